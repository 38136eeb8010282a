#include "engine/changes/wave_checks.h"

#include "connectors/cancellation.h"
#include "engine/changes/changes.h"
#include "engine/changes/signoff.h"
#include "engine/changes/workloads.h"
#include "engine/documents.h"
#include "engine/workspace.h"
#include "lineage/privacy.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

/// The document of a wave that has an offline side.
struct ExchangeRound
{
    QString folder;
    QDateTime startedAt;

    static void fields(auto &self, auto &&field)
    {
        field("folder", self.folder);
        field("started_at", self.startedAt);
    }
};

Result<ExchangeRound> currentRound(Workspace &workspace, const Change &change,
                                   const WaveCheckRequest &request)
{
    TRY_LET(round, loadDocument<ExchangeRound>(workspace.store(), document::exchange, change.id));
    const QDateTime now = workspace.now();
    if (!request.folder.isEmpty() || round.folder.isEmpty())
        round.folder =
            QDir(request.folder.isEmpty() ? stateFolderOf(workspace.settings()) + "/exchange/" + change.id
                                          : request.folder)
                .absolutePath();
    if (request.startsOver || !round.startedAt.isValid() || round.startedAt > now ||
        Seconds(round.startedAt.secsTo(now)) >= change.plan.wave.value_or(WavePlan()).freshFor)
        round.startedAt = now;
    TRY(workspace.store().putDocument(document::exchange, change.id, toJson(round).toObject()));
    return round;
}

Result<QList<MovedObject>> objectsToCheck(const Workspace &workspace, const Change &change,
                                          const WaveCheckRequest &request)
{
    QSet<QString> unmet;
    for (const RequiredCheck &check : gateOf(workspace.history(), change, workspace.now()).checks)
        unmet << (check.isMet() ? QString() : check.result.object);
    QList<MovedObject> objects = change.plan.wave.value_or(WavePlan()).objects;
    objects.removeIf([&](const MovedObject &object) {
        return !request.object.isEmpty() && !object.assetNames.contains(request.object, Qt::CaseInsensitive);
    });
    if (objects.isEmpty())
        return Error{Tr::tr("%1 has no object '%2'.").arg(change.id, request.object)};
    objects.removeIf(
        [&](const MovedObject &object) { return request.onlyUnmet && !unmet.contains(object.name); });
    return objects;
}

QString keyOfDifferences(const QString &wave, const QString &object)
{
    return wave + ' ' + object;
}

/// A number's difference would give its value away where the other side has none.
RowDifferences withoutPersonalValues(const PersonalColumns &personal, RowDifferences rows)
{
    for (KeyDifference &difference : rows.keys) {
        for (qsizetype part = 0; part < difference.key.size(); ++part) {
            if (personal.has(rows.keyColumns.value(part)))
                difference.key[part] = "(personal)";
        }
        for (const auto &[column, amount] : difference.columns.asKeyValueRange()) {
            if (personal.has(column))
                amount.clear();
        }
    }
    return rows;
}

Result<> keepDifferences(Store &store, const QString &key, const RowDifferences &rows)
{
    return rows.keys.isEmpty() ? store.removeDocument(document::differingKeys, key)
                               : store.putDocument(document::differingKeys, key, toJson(rows).toObject());
}

} // namespace

Result<WaveCheckOutcome> checkWave(Workspace &workspace, const QString &wave, const WaveCheckRequest &request,
                                   const Progress &progress)
{
    TRY(workspace.requireLive());
    TRY(workspace.ledger().refresh());
    TRY_LET(change, findChange(workspace.history(), wave));
    TRY(requireOpen(change));
    const WavePlan plan = change.plan.wave.value_or(WavePlan());
    TRY_LET(tolerance, toleranceWritten(plan.tolerance));
    TRY_LET(objects, objectsToCheck(workspace, change, request));

    WaveCheckOutcome outcome;
    std::optional<Exchange> exchange;
    if (plan.from.startsWith(offlinePrefix) || plan.to.startsWith(offlinePrefix)) {
        TRY_LET(round, currentRound(workspace, change, request));
        TRY_LET(opened, Exchange::open(round.folder, round.startedAt));
        exchange = std::move(opened);
        outcome.folder = round.folder;
    }
    const auto open = [&](const QString &name, const char *role) -> Result<std::unique_ptr<ParitySide>> {
        TRY(requireSide(workspace, name));
        if (exchange && name.startsWith(offlinePrefix))
            return std::make_unique<OfflineSide>(*exchange, platformOfSide(workspace, name), role);
        return connectedSide(workspace, name, request.timeLimit);
    };
    const auto source = open(plan.from, "source");
    const auto target = open(plan.to, "target");
    const auto pointerTo = [](const Result<std::unique_ptr<ParitySide>> &side) {
        return side ? Result<ParitySide *>(side->get()) : side.error();
    };
    for (const MovedObject &object : std::as_const(objects)) {
        const Error cancelled{Tr::tr("The check was cancelled.")};
        if (progress && !progress(Tr::tr("Comparing %1").arg(object.name)))
            return cancelled;
        TRY_LET(estate, workspace.estate());
        const PersonalColumns personal(estate->graph.named(object.source.dotted())
                                           .value(0, {.name = object.name, .relation = object.source}),
                                       estate->graph, workspace.settings().privacy);
        const Parity parity =
            compareObject(object, pointerTo(source), pointerTo(target), tolerance, workspace.now(), personal);
        if (threadCancellation.stop_requested())
            return cancelled;
        TRY(recordChecks(workspace, change.id, parity.checks));
        TRY(keepDifferences(workspace.store(), keyOfDifferences(change.id, object.name),
                            withoutPersonalValues(personal, parity.rows)));
    }
    outcome.awaited = exchange ? exchange->awaited() : QStringList();
    TRY(askForSignoffIfDue(workspace, change.id));
    return outcome;
}

Result<QMap<QString, RowDifferences>> differingKeysOf(Workspace &workspace, const Change &wave)
{
    QMap<QString, RowDifferences> keys;
    for (const RequiredCheck &check : wave.checks) {
        if (check.result.aspect != Aspect::Checksums || check.result.outcome != Outcome::Failed)
            continue;
        TRY_LET(rows, loadDocument<RowDifferences>(workspace.store(), document::differingKeys,
                                                   keyOfDifferences(wave.id, check.result.object)));
        if (!rows.keys.isEmpty())
            keys.insert(check.result.object, rows);
    }
    return keys;
}

} // namespace plumbline
