#include "lifecycle/review/data_review.h"

#include "base/tr.h"
#include "lifecycle/parity/parity.h"
#include "lifecycle/review/query_change.h"
#include "model/platform.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostModelsCompared = 50;

/// dbt puts a model's own schema after the target's, unless a macro says otherwise.
Result<TableInfo> builtIn(const QString &schema, const DbtNode &model, ParitySide &warehouse)
{
    Relation table = model.relation;
    const QStringList parts = schema.split('.');
    if (schema.isEmpty())
        return warehouse.describe(table);
    table.database = parts.value(parts.size() - 2, table.database);
    table.schema = parts.last() + '_' + model.customSchema;
    if (Result<TableInfo> own = model.customSchema.isEmpty() ? Error() : warehouse.describe(table))
        return own;
    table.schema = parts.last();
    return warehouse.describe(table);
}

QList<const DbtNode *> modelsToCompare(const Project &project, const QStringList &changed, const Graph &graph)
{
    QStringList ids = changed;
    for (const QString &id : changed) {
        for (const Reach &reach : graph.downstream(assetIdOf(*project.dbt.node(id), project)))
            ids += reach.asset.dbtIds;
    }
    ids.removeDuplicates();
    QList<const DbtNode *> models;
    for (const QString &id : std::as_const(ids)) {
        if (const DbtNode *node = project.dbt.node(id);
            node && node->resourceType != "source" && !node->relation.table.isEmpty())
            models << node;
    }
    return models;
}

} // namespace

ComparedModels compareBuiltModels(const Project &project, const QStringList &changed, const Graph &graph,
                                  const BuiltSchemas &schemas, ParitySide &warehouse, const QDateTime &now)
{
    ComparedModels compared;
    for (const DbtNode *model : modelsToCompare(project, changed, graph)) {
        if (compared.comparisons.size() == mostModelsCompared) {
            compared.alterations.unassessed
                << Tr::tr("The data of only the first %1 models was compared.").arg(mostModelsCompared);
            break;
        }
        const Result<TableInfo> head = builtIn(schemas.head, *model, warehouse);
        const Result<TableInfo> base = head ? builtIn(schemas.base, *model, warehouse) : head;
        if (!base) {
            if (changed.contains(model->id))
                compared.alterations.unread
                    << Tr::tr("The data of %1 was not compared. %2").arg(model->name, base.error().message);
            continue;
        }
        const bool hasKey = base->columnsNamed(model->hints.key) && head->columnsNamed(model->hints.key);
        Parity parity = compareObject(
            {model->name, base->relation, head->relation, hasKey ? model->hints.key : QStringList()},
            &warehouse, &warehouse, WavePlan().tolerance.toDouble(), now);
        for (const QString &column : changed.contains(model->id) ? parity.missingColumns : QStringList())
            compared.alterations.found << columnRemoved(
                {.asset = assetIdOf(*model, project), .name = model->name, .file = model->file}, column);
        parity.checks.last().query.clear();
        compared.comparisons << DataComparison{model->name, parity.checks};
    }
    return compared;
}

} // namespace plumbline
