#include "engine/changes/workloads.h"

#include "approve/change_records.h"
#include "base/text.h"
#include "base/text_files.h"
#include "engine/changes/changes.h"
#include "engine/changes/sides.h"
#include "engine/workspace.h"
#include "lifecycle/waves/planning.h"
#include "sql/query_lineage.h"

#include <algorithm>

namespace plumbline {
namespace {

/// By the source's schema, in lower case.
QMap<QString, Relation> targetSchemasOf(const QStringList &pairs)
{
    QMap<QString, Relation> schemas;
    for (const QString &pair : pairs) {
        const QStringList target = pair.section('=', -1).trimmed().split('.');
        schemas.insert(pair.section('=', 0, 0).trimmed().toLower(),
                       {target.value(target.size() - 2), target.last()});
    }
    return schemas;
}

/// With the catalogue's tables too, for a connection that no scan has read.
Result<Inventory> inventoryOfConnection(Workspace &workspace, const QString &connection,
                                        const QStringList &schemas)
{
    if (connection.startsWith(offlinePrefix))
        return Error{Tr::tr("Plumbline cannot list what is in %1. Give an inventory.").arg(connection)};
    TRY_LET(known, workspace.estate());
    Estate estate = *known;
    TRY_LET(warehouse, workspace.warehouse(connection));
    TRY_LET(tables, warehouse->catalogue(schemas));
    TRY_LET(views, warehouse->views());
    const auto idOf = [&](const Relation &table) {
        const QList<Asset> named = estate.graph.named(Relation{{}, table.schema, table.table}.dotted());
        const auto own = std::ranges::find(named, connection, &Asset::connection);
        return own == named.end() ? QString() : own->id;
    };
    for (const TableInfo &table : std::as_const(tables)) {
        if (idOf(table.relation).isEmpty())
            estate.graph.add(tableAsset(connection, table.relation, table.relation.table, table.isView));
    }
    for (const ViewDefinition &view : std::as_const(views)) {
        for (QueryInput &input : traceQuery(view.sql, platformOfSide(workspace, connection)).inputs) {
            input.relation.schema =
                input.relation.schema.isEmpty() ? view.relation.schema : input.relation.schema;
            if (const QString from = idOf(input.relation), to = idOf(view.relation);
                !from.isEmpty() && !to.isEmpty())
                estate.graph.connect(from, to);
        }
    }
    return inventoryOfGraph(estate, connection, schemas);
}

Result<InventoryFile> inventoryOfFile(const QString &path)
{
    TRY_LET(text, readTextFile(path, maxInventoryBytes));
    Result<InventoryFile> file = parseInventory(text);
    return file ? file : file.error().at(path);
}

QList<Change> wavesOfWorkload(const History &history, const QString &name, ChangeState state)
{
    QList<Change> waves = history.changes();
    waves.removeIf([&](const Change &change) {
        return !change.plan.wave || change.plan.wave->workload != name || change.state != state;
    });
    return waves;
}

Result<> requireSoundRequest(const Workspace &workspace, const WorkloadRequest &request)
{
    constexpr qsizetype longestName = 80;
    TRY(requireSide(workspace, request.from));
    TRY(requireSide(workspace, request.to));
    TRY(toleranceWritten(request.tolerance));
    if (request.name.isEmpty() || request.name.size() > longestName ||
        request.name != request.name.simplified())
        return Error{
            Tr::tr("A workload needs a name of one line, and of at most %1 characters.").arg(longestName)};
    if (request.size < 1 || request.size > WorkloadRequest::mostInWave)
        return Error{
            Tr::tr("A wave can have from 1 to %1 objects.").arg(groupedText(WorkloadRequest::mostInWave))};
    if (request.freshFor < std::chrono::minutes(1))
        return Error{Tr::tr("A check must stay fresh for a minute at least.")};
    return {};
}

Result<> requireComparable(const Settings &settings, const MovedObject &object,
                           const WorkloadRequest &request)
{
    const bool isOffline = request.to.startsWith(offlinePrefix);
    // Which schema a person's session starts in is not known.
    if ((isOffline && object.target.schema.isEmpty()) ||
        (request.from.startsWith(offlinePrefix) && object.source.schema.isEmpty()))
        return Error{Tr::tr("Give the schema of %1 too.").arg(object.name)};
    const auto isSame = [](const QString &one, const QString &other) {
        return one.isEmpty() || other.isEmpty() || one.compare(other, Qt::CaseInsensitive) == 0;
    };
    const ConnectionSettings from = settings.connections.value(request.from);
    const bool isOnePlace =
        request.from == request.to ||
        (!from.options.isEmpty() && from.options == settings.connections.value(request.to).options);
    if (isOnePlace && !isOffline && isSame(object.target.table, object.source.table) &&
        isSame(object.target.schema, object.source.schema) &&
        (object.target.database.isEmpty() ||
         object.target.database.compare(object.source.database, Qt::CaseInsensitive) == 0))
        return Error{
            Tr::tr("%1 would be compared with itself. Give its schema another target.").arg(object.name)};
    return {};
}

} // namespace

Result<double> toleranceWritten(const QString &text)
{
    constexpr double least = 1e-15;
    constexpr double most = 0.01;
    bool isNumber = false;
    const double tolerance = text.toDouble(&isNumber);
    if (!isNumber || (tolerance != 0 && !(tolerance >= least && tolerance <= most)))
        return Error{Tr::tr("The tolerance is 0, or a number from 1e-15 to 0.01.")};
    return tolerance;
}

Result<InventoryFile> inventoryOf(Workspace &workspace, const WorkloadRequest &request)
{
    TRY(workspace.requireLive());
    TRY(requireSide(workspace, request.from));
    const QMap<QString, Relation> schemas = targetSchemasOf(request.schemas);
    QStringList chosen;
    for (const QString &pair : request.schemas)
        chosen << pair.section('=', 0, 0).trimmed();
    TRY_LET(ofGraph, request.inventory.isEmpty() ? inventoryOfConnection(workspace, request.from, chosen)
                                                 : Inventory());
    TRY_LET(inventory,
            request.inventory.isEmpty() ? InventoryFile{ofGraph} : inventoryOfFile(request.inventory));
    for (const QString &schema : std::as_const(chosen)) {
        if (std::ranges::none_of(inventory.items, [&](const InventoryItem &item) {
                return item.object.source.schema.compare(schema, Qt::CaseInsensitive) == 0;
            }))
            return Error{Tr::tr("No object is in the schema '%1'.").arg(schema)};
    }
    TRY_LET(estate, workspace.estate());
    addNamesFrom(estate->graph, request.from, inventory.items);
    // Engines call their default schemas by other names.
    const bool keepsDefault = request.to.startsWith(offlinePrefix);
    for (InventoryItem &item : inventory.items) {
        MovedObject &object = item.object;
        const QString schema = object.source.schema.toLower();
        if (item.isReader || request.to.isEmpty())
            continue;
        const QString platform = platformOfSide(workspace, request.to);
        const bool isForeignDefault =
            platform == "sqlite" ||
            (schema == "public" && platform != "postgres" && platform != "snowflake") ||
            (schema == "main" && platform != "duckdb");
        const Relation place =
            schemas.value(schema, {{}, isForeignDefault && !keepsDefault ? QString() : object.source.schema});
        if (object.target.schema.isEmpty())
            object.target = {place.database, place.schema,
                             object.target.table.isEmpty() ? object.source.table : object.target.table};
        object.ignored += request.ignored;
    }
    return std::move(inventory);
}

Result<WorkloadPlan> planWorkload(Workspace &workspace, const WorkloadRequest &request)
{
    TRY(requireSoundRequest(workspace, request));
    TRY_LET(inventory, inventoryOf(workspace, request));
    const History &history = workspace.history();
    QSet<QString> moved;
    int number = 0;
    for (const Change &done : wavesOfWorkload(history, request.name, ChangeState::Completed)) {
        const WavePlan wave = done.plan.wave.value_or(WavePlan());
        if (wave.from != request.from || wave.to != request.to)
            return Error{
                Tr::tr("%1 has moved part of this workload from %2 to %3. Give another move another name.")
                    .arg(done.id, wave.from, wave.to)};
        number = std::max(number, wave.number);
        for (const MovedObject &object : wave.objects)
            moved << object.name;
    }
    inventory.items.removeIf(
        [&](const InventoryItem &item) { return !item.isReader && moved.contains(item.object.name); });
    for (const InventoryItem &item : std::as_const(inventory.items))
        TRY(item.isReader ? Result<>() : requireComparable(workspace.settings(), item.object, request));
    const QList<PlannedWave> planned = planWaves(inventory.items, request.size);
    if (planned.isEmpty())
        return Error{Tr::tr("There is no table or view left to move.")};

    WorkloadPlan result{.notices = inventory.notices};
    if (!moved.isEmpty())
        result.notices << Tr::tr("Objects that have moved already: %1.").arg(groupedText(moved.size()));
    const QString prefix = ChangePlan{.wave = WavePlan()}.idPrefix();
    const qsizetype firstId = nextChangeId(history, {.wave = WavePlan()}).sliced(prefix.size()).toLongLong();
    for (const PlannedWave &wave : planned) {
        WavePlan plan{request.name, ++number, request.from,     request.to,       wave.objects,
                      wave.readers, {},       request.freshFor, request.tolerance};
        for (const qsizetype earlier : wave.after)
            plan.after << result.waves[earlier].id;
        QStringList names;
        for (const MovedObject &object : wave.objects)
            names += object.assetNames;
        names.removeDuplicates();
        result.waves << Change{
            prefix + QString::number(firstId + result.waves.size()),
            {Tr::tr("Wave %1 of %2").arg(QString::number(number), request.name), names, request.by, plan}};
        if (wave.objects.size() > request.size)
            result.notices << Tr::tr("Wave %1 has %2 objects, as its readers or a cycle keep them together.")
                                  .arg(QString::number(number), groupedText(wave.objects.size()));
    }
    return result;
}

Result<WorkloadPlan> recordWorkload(Workspace &workspace, const WorkloadRequest &request)
{
    TRY(workspace.ledger().refresh());
    TRY_LET(plan, planWorkload(workspace, request));
    const qsizetype completed =
        wavesOfWorkload(workspace.history(), request.name, ChangeState::Completed).size();
    TRY(workspace.ledger().write([&]() -> Result<> {
        const History &history = workspace.history();
        if (nextChangeId(history, plan.waves.first().plan) != plan.waves.first().id ||
            wavesOfWorkload(history, request.name, ChangeState::Completed).size() != completed)
            return Error{Tr::tr("Another wave was planned or completed meanwhile. Plan again.")};
        QStringList replaced;
        for (const Change &earlier : wavesOfWorkload(history, request.name, ChangeState::Open)) {
            TRY(workspace.ledger().record(
                earlier.id, record::ChangeClosed{ChangeState::Abandoned,
                                                 Tr::tr("The workload was planned again."), request.by}));
            replaced << earlier.id;
        }
        if (!replaced.isEmpty())
            plan.notices << Tr::tr("This plan replaces %1.").arg(shortenedList(replaced, 10));
        for (const Change &wave : std::as_const(plan.waves))
            TRY(recordPlan(workspace, wave.plan));
        return {};
    }));
    return std::move(plan);
}

} // namespace plumbline
