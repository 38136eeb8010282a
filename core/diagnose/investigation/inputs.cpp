#include "diagnose/investigation/inputs.h"

namespace plumbline {

namespace {

constexpr qsizetype mostInputs = 8;

QList<Asset> tablesFeeding(const QString &id, const Graph &graph, QSet<QString> &seen)
{
    QList<Asset> tables;
    for (const Asset &parent : graph.parents(id)) {
        if (seen.contains(parent.id))
            continue;
        seen << parent.id;
        if (!parent.relation.table.isEmpty() && !parent.connection.isEmpty())
            tables << parent;
        else
            tables += tablesFeeding(parent.id, graph, seen);
    }
    return tables;
}

QMap<QString, QStringList> columnsMadeFrom(const ProbedTable &ours, const ProbedTable &theirs,
                                           const Graph &graph)
{
    const int from = graph.indexOf(theirs.asset.id);
    const int to = graph.indexOf(ours.asset.id);
    const Flow *flow = from < 0 || to < 0 ? nullptr : graph.flow(from, to);
    const ColumnLinks links = flow ? flow->columns : ColumnLinks();
    const bool namesPassThrough =
        !flow || !flow->hasAllColumns || links.contains(ColumnLink{everyColumn, everyColumn});
    QMap<QString, QStringList> madeFrom;
    for (const ColumnLink &link : links) {
        const auto own = ours.info.column(link.to);
        const auto their = theirs.info.column(link.from);
        if (!link.isIndirect && own && their && !madeFrom.value(own->name).contains(their->name))
            madeFrom[own->name] << their->name;
    }
    for (const Column &column : ours.info.columns) {
        if (const auto same = theirs.info.column(column.name);
            same && namesPassThrough && !madeFrom.contains(column.name))
            madeFrom[column.name] << same->name;
    }
    return madeFrom;
}

void pairDeclaredColumns(Input &input, const ProbedTable &ours, const ReconcileSettings &settings)
{
    const QStringList own = settings.copy.key + settings.copy.sums + QStringList{settings.copy.time};
    const QStringList their = settings.source.key + settings.source.sums + QStringList{settings.source.time};
    for (qsizetype index = 0; index < std::min(own.size(), their.size()); ++index) {
        const auto ourColumn = ours.info.column(own[index]);
        const auto theirColumn = input.table.info.column(their[index]);
        if (ourColumn && theirColumn)
            input.madeFrom[ourColumn->name] = {theirColumn->name};
    }
    input.table.where = settings.source.where;
}

void alignInput(Input &input, const ProbedTable &ours)
{
    for (const Column &column : ours.key) {
        if (const auto theirs = input.columnFor(column))
            input.key << *theirs;
    }
    if (input.key.size() < ours.key.size())
        input.key.clear();

    const auto column = ours.time ? input.columnFor(ours.time->column()) : std::nullopt;
    if (!column)
        return;
    ProbedTable &table = input.table;
    if (!table.time || table.time->column().name != column->name) {
        // A number's unit is known only where it is passed on as it is.
        const TimePick &pick = ours.state.plan.time;
        if (column->isNumber() && !ours.info.column(pick.column).value_or(Column()).isNumber())
            return;
        table.state.plan.time = {column->name, column->isNumber() ? pick.ticksPerSecond : 1, pick.isLoadTime,
                                 column->isNumber() && pick.isDateKey};
        table.time = table.state.plan.time.isDateKey
                         ? TimeColumn::ofDateKeys(*column, table.dialect())
                         : TimeColumn(*column, table.dialect(), table.state.plan.time.ticksPerSecond);
        // What its monitor counted was by another time.
        table.state.buckets.source.clear();
    }
    table.state.plan.every = ours.state.plan.every;
    input.isAligned = true;
}

} // namespace

std::optional<Column> Input::columnFor(const Column &ours) const
{
    const QStringList names = madeFrom.value(ours.name);
    return names.size() == 1 ? table.info.column(names.first()) : std::nullopt;
}

Result<QList<Input>> inputsOf(const ProbedTable &ours, const Surroundings &around,
                              const std::function<Result<ProbedTable>(const Asset &)> &open)
{
    const Graph &graph = around.estate->graph;
    QList<Input> inputs;
    Result<> failure;
    QSet<QString> seen = {ours.asset.id};
    const auto add = [&](const Asset &asset, const std::optional<Reconciliation> &declared) {
        const Result<ProbedTable> table = open(asset);
        if (!table) {
            failure = table.error();
            return;
        }
        Input input{
            .table = *table, .madeFrom = columnsMadeFrom(ours, *table, graph), .reconciliation = declared};
        // Its monitor's filter says what that watches, not what is read from it.
        input.table.where.clear();
        if (declared)
            pairDeclaredColumns(input, ours, declared->settings);
        alignInput(input, ours);
        inputs << input;
    };
    for (const Reconciliation &reconciliation : around.reconciliations) {
        if (reconciliation.copy.id == ours.asset.id && !seen.contains(reconciliation.source.id)) {
            seen << reconciliation.source.id;
            add(reconciliation.source, reconciliation);
        }
    }
    for (const Asset &parent : tablesFeeding(ours.asset.id, graph, seen).mid(0, mostInputs))
        add(parent, std::nullopt);
    if (inputs.isEmpty())
        TRY(failure);
    return inputs;
}

} // namespace plumbline
