#include "diagnose/lookouts/lookouts.h"

#include "base/text.h"
#include "diagnose/investigation/zone_offset.h"

namespace plumbline {

Spotted lookAtLag(const Lookout &lookout)
{
    constexpr qint64 longestSteadyLag = 3LL * 3600;
    constexpr qint64 room = 1500;
    const ProbedTable &table = lookout.table;
    const QDateTime newest = lookout.newest();
    if (!newest.isValid() || !table.loadTime || !table.eventTime || table.asset.kind == "model" ||
        table.loadTime->holdsDates() || table.eventTime->holdsDates() ||
        table.loadTime->column().name == table.eventTime->column().name)
        return std::nullopt;
    const QString lag = lagOf(*table.loadTime, *table.eventTime);
    const auto loadedIn = [&](const Period &period) {
        return table.from({table.within(period, *table.loadTime)});
    };
    TRY_LET(usual, table.probe("select count(" + lag + ") as row_count, min(" + lag + ") as least_lag, max(" +
                               lag + ") as most_lag" + loadedIn({newest.addDays(-8), newest.addDays(-7)})));
    if (usual.count("row_count") < 30 ||
        usual.number("most_lag") - usual.number("least_lag") > longestSteadyLag)
        return std::nullopt;

    const Period lastDay{newest.addDays(-1), newest.addSecs(1)};
    const QString strays =
        countIf(lag + " not between " + QString::number(qRound64(usual.number("least_lag")) - room) +
                " and " + QString::number(qRound64(usual.number("most_lag")) + room));
    // Rows that are loaded again get a new stamp, and so leave the count.
    TRY_LET(recent, table.probe("select " + strays + " as damaged_rows" + loadedIn(lastDay)));
    const qint64 rows = recent.count("damaged_rows");
    if (rows < 20 || rows * 50 < usual.count("row_count"))
        return std::nullopt;
    Signal signal = lookout.signalOver(
        lastDay, rowsMetric,
        Tr::tr("In the last day, %1 landed sooner or later after their %2 than any did a week ago.")
            .arg(rowsText(rows), table.eventTime->column().name));
    signal.isVolume = true;
    signal.value = QString::number(rows);
    signal.query = "select (" + recent.query + ") as damaged_rows, count(*) as checked_rows" +
                   loadedIn({lastDay.from, {}});
    return signal;
}

} // namespace plumbline
