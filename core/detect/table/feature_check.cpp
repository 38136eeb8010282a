#include "detect/table/table_run.h"

#include "base/text.h"
#include "base/tr.h"
#include "crypto/hash.h"
#include "detect/picks/time_column.h"
#include "detect/table/drift.h"

namespace plumbline {
namespace {

constexpr qint64 fewestFeatureRows = 100;
constexpr auto nullBin = "-1";

/// One feature's column. Its bins are numbered in the warehouse, so no value leaves it.
class FeatureCheck
{
public:
    FeatureCheck(TableRun &run, const WatchedFeature &feature)
        : m_run(run),
          m_feature(feature),
          m_status(run.status("drift", QString("drift(%1, %2)").arg(feature.column, feature.model)))
    {
        m_status.isDeclared = true;
    }

    const QString &metric() const { return m_status.metric; }

    Result<> run(FeatureState &state)
    {
        if (const Result<> found = findColumns(); !found) {
            m_run.blind(m_status, found.error().at(m_feature.place));
            return {};
        }
        const TrainingWindow &training = m_feature.training;
        const QString basis =
            sha256(QStringList{m_column.type, m_run.plan().time.column, m_run.access.where,
                               training.from.toString(Qt::ISODate), training.to.toString(Qt::ISODate)}
                       .join('\n')
                       .toUtf8());
        m_until = m_time ? m_run.state.buckets.closedUntil : m_run.scan.now.date().startOfDay(Qt::UTC);
        m_status.fingerprint = basis + toRfc3339(m_until) + QString::number(training.mostDrift);
        if (const MonitorStatus last = m_run.previous(m_status); last.fingerprint == m_status.fingerprint &&
                                                                 last.outcome == Outcome::Passed &&
                                                                 !m_run.scan.notBefore.isValid()) {
            m_run.result.statuses << last;
            return {};
        }
        const Result<> trained = state.basis == basis ? Result<>() : measureTraining(state, basis);
        const Result<BinCounts> recent = trained ? measureRecent(state) : trained.error();
        if (!recent)
            m_run.blind(m_status, recent.error());
        else if (rowsIn(*recent) < fewestFeatureRows)
            m_run.learning(m_status, Tr::tr("There are only %1 to judge by, and it takes %2.")
                                         .arg(rowsText(rowsIn(*recent)), groupedText(fewestFeatureRows)));
        else
            return judge(state, *recent);
        return {};
    }

private:
    Result<> findColumns()
    {
        TRY_LET(column, m_run.access.column(m_feature.column));
        m_column = column;
        if (column.isTime())
            return Error{
                Tr::tr("'%1' is a time, which always moves on. Watch an age or a weekday that is made of it.")
                    .arg(column.name)};
        if (!m_run.plan().time)
            return {};
        TRY_LET(time, m_run.access.timeColumn(m_run.plan().time));
        m_time = time;
        if (!m_run.state.buckets.closedUntil.isValid())
            return Error{Tr::tr("There are no rows to measure yet.")};
        return {};
    }

    const Dialect &dialect() const { return m_run.access.dialect(); }
    QString quoted() const { return dialect().identifier(m_column.name); }

    QStringList between(const QDateTime &from, const QDateTime &until) const
    {
        if (!m_time)
            return {};
        const auto edge = [this, time = *m_time](const QDateTime &moment) {
            return time.atOrAfter(
                time.holdsDates() ? moment.toTimeZone(m_run.scan.zone).date().startOfDay(Qt::UTC) : moment);
        };
        return {edge(from), "not (" + edge(until) + ')'};
    }

    /// Halfway between the means of neighbouring tenths: a tenth's own edge would be some row's value.
    Result<QStringList> edgesWithin(const QStringList &conditions) const
    {
        const QString value = dialect().approximate(quoted());
        TRY_LET(tenths,
                m_run.selectWhole("select avg(measured) as mean_value\nfrom (select " + value +
                                  " as measured, ntile(10) over (order by " + value + ") as tenth" +
                                  m_run.access.from(conditions + QStringList{quoted() + " is not null"}) +
                                  ") as ranked\ngroup by tenth\nhaving count(*) >= 5\norder by 1"));
        QList<double> means;
        for (const QStringList &row : std::as_const(tenths.rows)) {
            if (const double mean = row.first().toDouble();
                std::isfinite(mean) && (means.isEmpty() || !qFuzzyCompare(1 + mean, 1 + means.last())))
                means << mean;
        }
        // A constant gets a bin of its own, so that a move away from it shows.
        if (means.size() == 1)
            means = {means[0] - std::max(1.0, std::abs(means[0])) / 5, means[0],
                     means[0] + std::max(1.0, std::abs(means[0])) / 5};
        QStringList edges;
        for (qsizetype index = 1; index < means.size(); ++index)
            edges << QString::number((means[index - 1] + means[index]) / 2, 'g', 10);
        return edges;
    }

    Result<BinCounts> countBins(const QStringList &edges, const QStringList &conditions)
    {
        // A prime, and enough that a few labels seldom share a bin.
        constexpr qint64 labelBins = 251;
        QString bin = "case when " + quoted() + " is null then " + nullBin;
        for (qsizetype index = 0; index < edges.size(); ++index)
            bin += "\n    when " + dialect().approximate(quoted()) + " < " + edges[index] + " then " +
                   QString::number(index);
        bin +=
            "\n    else " +
            (m_column.isNumber() ? QString::number(edges.size())
                                 : dialect().remainder(dialect().hash(dialect().text(quoted())), labelBins)) +
            " end";
        m_status.query = "select " + bin + " as bin_number, count(*) as row_count" +
                         m_run.access.from(conditions) + "\ngroup by 1";
        TRY_LET(rows, m_run.selectWhole(m_status.query));
        BinCounts bins;
        for (qsizetype row = 0; row < rows.rows.size(); ++row)
            bins[QString::number(rows.count("bin_number", row))] = rows.count("row_count", row);
        return bins;
    }

    Result<> measureTraining(FeatureState &state, const QString &basis)
    {
        const TrainingWindow &training = m_feature.training;
        const QDateTime end = training.to.addDays(1).startOfDay(m_run.scan.zone);
        if (m_time && end > m_until)
            return Error{Tr::tr("The table is not yet complete up to the end of the training window.")}.at(
                m_feature.place);
        const QStringList conditions = between(training.from.startOfDay(m_run.scan.zone), end);
        TRY_LET(edges, m_column.isNumber() ? edgesWithin(conditions) : QStringList());
        TRY_LET(bins, countBins(edges, conditions));
        if (rowsIn(bins) < fewestFeatureRows)
            return Error{Tr::tr("The training window has only %1, and it takes %2.")
                             .arg(rowsText(rowsIn(bins)), groupedText(fewestFeatureRows))}
                .at(m_feature.place);
        state = {basis, edges, bins};
        return {};
    }

    /// The last whole day or, if that has few rows, the last week.
    Result<BinCounts> measureRecent(const FeatureState &state)
    {
        m_from = m_until.addDays(-1);
        Result<BinCounts> bins = countBins(state.edges, between(m_from, m_until));
        if (!m_time || !bins || rowsIn(*bins) >= fewestFeatureRows)
            return bins;
        m_from = m_until.addDays(-7);
        return countBins(state.edges, between(m_from, m_until));
    }

    QString moveOf(const Shifted &shift, const QStringList &edges) const
    {
        const auto percent = [](double share) { return QString::number(qRound(100 * share)) + '%'; };
        const auto edge = [&](qsizetype index) { return decimalText(edges.value(index).toDouble()); };
        const qsizetype bin = shift.bin.toLongLong();
        QString rows = m_column.name + " is null";
        if (shift.bin != nullBin && (edges.isEmpty() || m_column.isPersonal))
            return Tr::tr("One of its bins went from %1 of the rows to %2.")
                .arg(percent(shift.before), percent(shift.after));
        if (shift.bin != nullBin)
            rows = (bin > 0 ? edge(bin - 1) + " <= " : QString()) + m_column.name +
                   (bin < edges.size() ? " < " + edge(bin) : QString());
        return Tr::tr("The rows where `%1` went from %2 to %3.")
            .arg(rows, percent(shift.before), percent(shift.after));
    }

    Result<> judge(const FeatureState &state, const BinCounts &recent)
    {
        const Shifted shift = shiftBetween(state.bins, recent);
        const double most = m_feature.training.mostDrift + shift.noise;
        const bool fails = shift.index > most;
        TRY(m_run.notePoint(
            m_status,
            {.value = shift.index, .band = Band{0, 0, most}, .flagged = fails, .sample = rowsIn(recent)}));
        const QString summary = (m_time ? Tr::tr("Against the training window of %1, the stability index of "
                                                 "'%2' is %3 over %4; the limit is %5.")
                                        : Tr::tr("Against the table as first seen for %1, the stability "
                                                 "index of '%2' is %3 over %4; the limit is %5."))
                                    .arg(m_feature.model, m_column.name, QString::number(shift.index, 'f', 2),
                                         rowsText(rowsIn(recent)), QString::number(most, 'f', 2));
        if (!fails) {
            m_run.pass(m_status, summary);
            return {};
        }
        const bool isNews = m_time && !m_run.previous(m_status).failingSince.isValid();
        Signal &signal =
            m_run.fail(m_status, SignalKind::Drift,
                       Tr::tr("The feature '%1' of %2 has shifted in %3")
                           .arg(m_feature.name, m_feature.model, m_status.assetName),
                       summary + ' ' + moveOf(shift, state.edges), isNews ? m_from : QDateTime());
        signal.value = decimalText(shift.index);
        signal.columns = {m_column.name};
        return {};
    }

    TableRun &m_run;
    const WatchedFeature &m_feature;
    MonitorStatus m_status;
    Column m_column;
    std::optional<TimeColumn> m_time;
    QDateTime m_from;
    QDateTime m_until;
};

} // namespace

Result<> checkFeatures(TableRun &run)
{
    const QMap<QString, FeatureState> before = std::exchange(run.state.features, {});
    for (const WatchedFeature &feature : run.monitor.features) {
        FeatureCheck check(run, feature);
        // Several features may be made of one column.
        if (!run.state.features.contains(check.metric()))
            TRY(check.run(run.state.features[check.metric()] = before.value(check.metric())));
    }
    return {};
}

} // namespace plumbline
