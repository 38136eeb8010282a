#include "trial.h"

#include "base/enum_names.h"
#include "diagnose/diagnose.h"
#include "engine/surroundings.h"
#include "variants.h"

#include <QElapsedTimer>

namespace plumbline::bench {
namespace {

double secondsOn(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e9;
}

QList<Incident> unmergedIncidents(Engine &engine)
{
    QList<Incident> incidents = engine.workspace().history().incidents();
    incidents.removeIf([](const Incident &incident) { return !incident.handling.mergedInto.isEmpty(); });
    return incidents;
}

Result<> noteMonitoring(Trial &trial, Engine &engine)
{
    TRY_LET(overview, engine.overview());
    for (const MonitorStatus &monitor : std::as_const(overview.monitors)) {
        const QString name = monitor.assetName + ' ' + monitor.metric;
        trial.monitoring << name + ' ' + enumName(monitor.outcome) + ": " + monitor.summary;
        if (monitor.outcome == Outcome::Failed)
            trial.failingMonitors << name;
    }
    for (const Observation &observation : engine.workspace().history().watchNotes().observations())
        trial.monitoring << "Noted: " + observation.summary;
    return {};
}

void noteWrongCauses(Trial &trial)
{
    const auto isWrong = [&](const Cause &cause) {
        return cause.status == CauseStatus::Confirmed && cause.kind != trial.variant->cause;
    };
    for (const Incident &incident : std::as_const(trial.incidents)) {
        if (isWrong(incident.diagnosis.cause))
            trial.wrongLeading << incident.diagnosis.cause.kind;
        for (const Cause &other : incident.diagnosis.otherCauses) {
            if (isWrong(other))
                trial.wrongOthers << other.kind;
        }
    }
}

/// The ledger keeps a count until it has grown by a tenth, so the count and the cost are taken afresh.
Result<> diagnoseAgain(Trial &trial, Workspace &workspace)
{
    QElapsedTimer timer;
    timer.start();
    TRY_LET(around, surroundingsOf(workspace));
    TRY_LET(subject, Case::open(trial.incidents.first(), around));
    const Diagnosis fresh = diagnose(*subject);
    trial.diagnosisSeconds = secondsOn(timer);
    trial.queries = subject->probes().queriesSent();
    const bool isFault = trial.variant->cause != noFault;
    if (isFault && trial.isRight && fresh.cause.kind == trial.variant->cause &&
        fresh.damage.basis == Basis::Measured)
        trial.measuredRows = fresh.damage.rows;
    return {};
}

Result<> playAndJudge(Trial &trial, const Scenario &scenario, Stage &stage)
{
    TRY(stage.play());
    TRY_LET(damaged, stage.damagedRows());
    trial.damagedRows = damaged;
    if (damaged <= 0 && trial.variant->cause != noFault)
        return Error{"The fault is not in the data."};
    trial.incidents = unmergedIncidents(stage.engine());
    noteWrongCauses(trial);
    TRY(noteMonitoring(trial, stage.engine()));
    const std::optional<Incident> judged = judgedIncident(scenario, stage.engine());
    // No fault, and no alarm.
    trial.isRight = !judged && trial.variant->cause == noFault;
    if (!judged)
        return {};
    std::ranges::stable_partition(trial.incidents, [&](const Incident &one) { return one.id == judged->id; });
    const Cause &cause = judged->diagnosis.cause;
    trial.isDetected = true;
    trial.isRight = cause.kind == trial.variant->cause;
    trial.isConfirmed = trial.isRight && cause.status == CauseStatus::Confirmed;
    return diagnoseAgain(trial, stage.engine().workspace());
}

} // namespace

std::optional<Incident> judgedIncident(const Scenario &scenario, Engine &engine)
{
    const Design &design = scenario.design;
    const auto isOnSibling = [&](const QString &asset) {
        return std::ranges::any_of(design.names.siblings, [&](const QString &table) {
            return asset.contains(table, Qt::CaseInsensitive);
        });
    };
    std::optional<Incident> earlier;
    for (const Incident &incident : unmergedIncidents(engine)) {
        const auto reaches = [&](qint64 since) {
            return std::ranges::any_of(incident.signals, [&](const Signal &signal) {
                return !isOnSibling(signal.asset) &&
                       std::max(signal.at, signal.until).toSecsSinceEpoch() >= since;
            });
        };
        if (incident.openedAt.toSecsSinceEpoch() >= design.onset && reaches(0))
            return incident;
        // A false alarm that the fault has joined.
        if (!earlier && reaches(design.onset))
            earlier = incident;
    }
    return earlier;
}

Trial runTrial(quint32 seed, const testing::PostgresServer *server, const QString &keptIn)
{
    QElapsedTimer timer;
    timer.start();
    Trial trial{.seed = seed, .variant = &variantOf(seed)};
    Scenario scenario = drawScenario(seed, *trial.variant, {.onPostgres = server != nullptr});
    Stage stage(scenario, server);
    if (const auto judged = playAndJudge(trial, scenario, stage); !judged)
        trial.error = judged.error().message;
    if (const auto kept = keptIn.isEmpty() ? Result<>() : stage.keepIn(keptIn + '/' + QString::number(seed));
        !kept)
        trial.error += kept.error().message;
    trial.age = scenario.design.end - scenario.design.onset;
    scenario.notes.removeDuplicates();
    trial.estate = (QStringList{describe(scenario.design)} + scenario.notes).join("; ");
    trial.seconds = secondsOn(timer);
    return trial;
}

} // namespace plumbline::bench
