#include "engine/changes/migration_checks.h"

#include "approve/change_records.h"
#include "base/text.h"
#include "connectors/code/checkout.h"
#include "crypto/hash.h"
#include "engine/changes/changes.h"
#include "engine/changes/sides.h"
#include "engine/steps/steps.h"
#include "engine/workspace.h"
#include "lifecycle/migration/table_state.h"

#include <algorithm>

namespace plumbline {
namespace {

class MigrationChecker
{
public:
    MigrationChecker(Workspace &workspace, MigrationPlan plan)
        : m_workspace(workspace), m_plan(std::move(plan))
    {
    }

    QList<ChangeCheck> check()
    {
        QList<ChangeCheck> results;
        for (const auto step : {&MigrationChecker::checkSchema, &MigrationChecker::checkRows,
                                &MigrationChecker::checkReaders}) {
            ChangeCheck result{.object = m_plan.table.dotted(),
                               .aspect = migrationAspects[results.size()],
                               .at = m_workspace.now()};
            QStringList faults;
            if (const Result<> checked = (this->*step)(result, faults); !checked)
                result.summary = checked.error().message;
            else
                result.outcome = faults.isEmpty() ? Outcome::Passed : Outcome::Failed;
            if (result.outcome == Outcome::Failed)
                result.summary = faults.join(' ');
            result.finding =
                shortId(sha256((QStringList{enumName(result.outcome)} + faults).join('\n').toUtf8()));
            results << result;
        }
        return results;
    }

private:
    /// None if the catalogue can be read, and lacks it.
    Result<std::optional<TableDefinition>> definitionOf(const Relation &table)
    {
        TRY_LET(warehouse, m_workspace.warehouse(m_plan.connection));
        const Result<TableDefinition> definition =
            readTableDefinition(*warehouse, platformOfSide(m_workspace, m_plan.connection), table);
        if (definition)
            return *definition;
        TRY_LET(listed,
                warehouse->catalogueOf(table.database,
                                       table.schema.isEmpty() ? QStringList() : QStringList{table.schema}));
        if (std::ranges::any_of(listed,
                                [&](const TableInfo &one) { return one.relation.table == table.table; }))
            return definition.error();
        return std::nullopt;
    }

    Result<> checkSchema(ChangeCheck &result, QStringList &faults)
    {
        TRY_LET(table, definitionOf(m_plan.table));
        const SchemaChange &change = m_plan.change;
        result.figures = {{"columns", QString::number(table ? table->columns.size() : 0)}};
        result.summary = Tr::tr("The catalogue shows the change.");
        if (holdsChange(table, change, m_plan.constraintName, platformOfSide(m_workspace, m_plan.connection)))
            return {};
        const qsizetype place =
            table && change.kind == SchemaChange::Kind::TypeChanged ? table->placeOf(change.column) : -1;
        faults << (!table || place < 0 ? Tr::tr("The catalogue does not show the change.")
                                       : Tr::tr("%1 is %2, and not %3.")
                                             .arg(change.column, table->columns[place].type, change.to));
        return {};
    }

    /// None if there is no such table.
    Result<std::optional<qint64>> countOf(const Relation &name, ChangeCheck &result)
    {
        TRY_LET(table, definitionOf(name));
        if (!table)
            return std::nullopt;
        TRY_LET(warehouse, m_workspace.warehouse(m_plan.connection));
        const QString query =
            "select count(*) as found from " + warehouse->dialect().relation(table->table.relation);
        result.query += (result.query.isEmpty() ? "" : ";\n") + query;
        TRY_LET(rows, warehouse->select(query));
        return rows.count("found");
    }

    Result<> checkRows(ChangeCheck &result, QStringList &faults)
    {
        const qint64 before = m_plan.rows.value_or(0);
        QStringList sentences;
        const auto require = [&](const QString &table, const char *figure) -> Result<> {
            TRY_LET(rows, countOf({m_plan.table.database, m_plan.table.schema, table}, result));
            if (!rows) {
                faults << Tr::tr("%1 is not there, or may not be read.").arg(table);
                return {};
            }
            result.figures.insert(figure, QString::number(*rows));
            sentences << Tr::tr("%1 has %2.").arg(table, rowsText(*rows));
            if (*rows < before)
                faults << Tr::tr("%1 has %2 fewer than the table had when this was planned.")
                              .arg(table, rowsText(before - *rows));
            return {};
        };
        if (m_plan.change.kind != SchemaChange::Kind::TableDropped)
            TRY(require(m_plan.table.table, "rows"));
        if (!m_plan.savedAs.isEmpty())
            TRY(require(m_plan.savedAs, "saved_rows"));
        if (m_plan.rows)
            sentences << Tr::tr("When this was planned, the table had %1.").arg(rowsText(before));
        result.summary = sentences.join(' ');
        return {};
    }

    Result<> checkReaders(ChangeCheck &result, QStringList &faults)
    {
        QStringList views;
        for (const Consequence &consequence : std::as_const(m_plan.consequences)) {
            TRY_LET(estate, m_workspace.estate());
            const Asset *view = estate->graph.asset(consequence.reach.asset.id);
            if (!view || view->kind != "view" || view->connection != m_plan.connection)
                continue;
            TRY_LET(warehouse, m_workspace.warehouse(m_plan.connection));
            views << view->name;
            if (!warehouse->select("select * from " + warehouse->dialect().relation(view->relation) +
                                   " where 1 = 0"))
                faults << Tr::tr("The view %1 can no longer be read.").arg(view->name);
        }
        for (const auto &[path, hash] : m_plan.code.asKeyValueRange()) {
            TRY_LET(checkout, checkoutOf(m_workspace, {.project = m_plan.project}));
            TRY_LET(file, checkout->deployedFile(path));
            if (file && sha256(*file) == hash)
                faults
                    << Tr::tr("%1 reads the column, and has not changed on the deployed branch.").arg(path);
        }
        result.summary =
            views.isEmpty() && m_plan.code.isEmpty()
                ? Tr::tr("No view or dbt model is known that it breaks.")
                : Tr::tr("Views that still run: %1. dbt models that had to change, and have: %2.")
                      .arg(groupedText(views.size()), groupedText(m_plan.code.size()));
        return {};
    }

    Workspace &m_workspace;
    MigrationPlan m_plan;
};

} // namespace

Result<> advanceMigration(Workspace &workspace, const Change &change)
{
    const History &history = workspace.history();
    const Proposal migration =
        latestProposalOf(history, change, ProposalKind::Migration).value_or(Proposal());
    const bool isUndone = std::ranges::any_of(history.looseProposals(), [&](const Proposal &undo) {
        return undo.content.undoes == migration.id && undo.state == ProposalState::Done;
    });
    if (migration.isPending())
        return {};
    if (migration.state != ProposalState::Done || isUndone)
        return abandonChange(workspace, change.id,
                             isUndone ? Tr::tr("It was rolled back.")
                                      : Tr::tr("Its proposal is %1.").arg(enumName(migration.state)),
                             {});

    TRY(recordChecks(workspace, change.id,
                     MigrationChecker(workspace, change.plan.migration.value_or(MigrationPlan())).check()));
    return workspace.ledger().write([&]() -> Result<> {
        TRY_LET(current, findChange(history, change.id));
        return current.isOpen() && gateOf(history, current, workspace.now()).requireOpen()
                   ? workspace.ledger().record(current.id, record::ChangeClosed{ChangeState::Completed})
                   : Result<>();
    });
}

} // namespace plumbline
