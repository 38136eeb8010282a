#include "diagnose/dbt_edits/missing_rows_test.h"

#include "diagnose/dbt_edits/references.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// Rendering the model's own source keeps the test true as the model changes. A package's model needs its
/// package's variables, so its compiled SQL is copied instead.
QString ownSelect(const DamagedModel &model)
{
    const DbtProject &project = model.project->dbt;
    const IncrementalSql &sql = model.comparison.sql;
    const bool isRendered = model.node->package == project.name && sql.expected == sql.unfiltered;
    QStringList lines;
    QString copy = sql.expected;
    for (const QString &id : model.node->parents) {
        const DbtNode *parent = project.node(id);
        if (parent && parent->resourceType != "source")
            lines << "    -- depends_on: " + referenceTo(*parent, project);
        if (parent && !parent->relationName.isEmpty())
            copy.replace(QRegularExpression(QRegularExpression::escape(parent->relationName) + R"((?!\w))"),
                         referenceTo(*parent, project));
    }
    if (!isRendered)
        return copy;
    lines
        << "    -- The model's own SELECT. In a test, is_incremental() is false."
        << QString("    {{ render(graph.nodes[%1].raw_code) if execute }}").arg(jinjaString(model.node->id));
    return lines.join('\n');
}

} // namespace

QString missingRowsTest(const DamagedModel &model, TestSeverity severity)
{
    const Comparison &comparison = model.comparison;
    const Dialect &dialect = model.warehouse->dialect();
    const QString table = referenceTo(*model.node, model.project->dbt);
    QStringList columns = comparison.keys;
    for (const Column &column : comparison.summed) {
        if (comparison.sql.aggregates && column.kind != ColumnKind::Float)
            columns << dialect.identifier(column.name);
    }

    QStringList lines = {QString("-- Finds rows that %1 should hold and does not.").arg(model.node->name)};
    if (severity == TestSeverity::Warn)
        lines << "-- It warns, so that builds pass until the table is rebuilt."
              << "{{ config(severity='warn') }}";
    lines << "with expected as (" << ownSelect(model) << ")"
          << ""
          << "select " + columns.join(", ") + " from expected";
    if (comparison.watermark) {
        lines << "-- Newer rows may be waiting for the next build."
              << QString("where %1 < (select max(%1) from %2)")
                     .arg(dialect.identifier(comparison.watermark->name), table);
    }
    lines << dialect.except() << "select " + columns.join(", ") + " from " + table;
    return lines.join('\n') + '\n';
}

} // namespace plumbline
