#include "timing.h"

#include "base/enum_names.h"
#include "engine/steps/steps.h"
#include "trial.h"

#include <QElapsedTimer>

namespace plumbline::bench {

QList<const Variant *> timedVariants()
{
    const QStringList names{"default_filled/default-alone", "unit_change/minor-units",
                            "loaded_twice/redelivery",      "partial_feed/silent-host",
                            "rows_filtered/unmatched-keys", "unknown/slump"};
    QList<const Variant *> variants;
    for (const Variant &variant : allVariants()) {
        if (names.contains(variant.fullName()))
            variants << &variant;
    }
    return variants;
}

Result<QString> timeDiagnosis(const Variant &variant, quint32 seed, qint64 rows,
                              const testing::PostgresServer *server)
{
    Variant wide = variant;
    wide.needed |= (Keyed | Stamped | Releases | Hosts | Sequenced | Agents | Monitored | ScannedBefore) &
                   ~variant.barred;
    wide.barred = ~wide.needed;
    Scenario scenario =
        drawScenario(seed, wide, {.onPostgres = server != nullptr, .rows = rows, .age = 4 * day});
    Stage stage(scenario, server);
    TRY(stage.play());
    const std::optional<Incident> incident = judgedIncident(scenario, stage.engine());
    if (!incident)
        return Error{"Not detected; try another --seed."};

    QElapsedTimer timer;
    timer.start();
    TRY(diagnoseNow(stage.engine().workspace(), incident->id));
    const double seconds = double(timer.elapsed()) / 1000;
    TRY_LET(count, stage.tableRows());
    const Cause &cause = incident->diagnosis.cause;
    return QString::asprintf("%6.2f s  %lld rows, %d columns; said %s, %s", seconds, count,
                             int(scenario.feed.columns.size()), qPrintable(cause.kind),
                             qPrintable(enumName(cause.status)));
}

} // namespace plumbline::bench
