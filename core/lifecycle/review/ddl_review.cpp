#include "lifecycle/review/ddl_review.h"

#include "base/tr.h"
#include "detect/schema_changes.h"
#include "lifecycle/review/ddl_scripts.h"
#include "lifecycle/review/query_change.h"
#include "lifecycle/type_names.h"
#include "lineage/detail_texts.h"

#include <algorithm>

namespace plumbline {
namespace {

QString comparableTableName(const Relation &table)
{
    return Relation{{}, table.schema, table.table}.dotted().toLower();
}

SchemaSnapshot snapshotOfCreation(const Tokens &statement)
{
    SchemaSnapshot snapshot{.uniqueKeys = QList<QStringList>()};
    for (const TableElement &element : elementsOfCreateTable(statement)) {
        QString type;
        for (const Token &token : readColumnClause(element.tokens.mid(1)).type)
            type += (token.isName() && !type.isEmpty() ? " " : "") + token.text.toLower();
        if (!element.column.isEmpty())
            snapshot.columns << SchemaSnapshot::Field{element.column.toLower(), type};
    }
    return snapshot;
}

class DdlReviewer
{
public:
    DdlReviewer(const QList<ChangedFile> &files, const Graph &graph, bool hasCatalogued)
        : m_graph(graph), m_hasCatalogued(hasCatalogued), m_after(statementsAt(files, Revision::Head))
    {
        for (const DdlStatement &statement : statementsAt(files, Revision::Base)) {
            m_known << spelling(statement.tokens);
            if (isCreation(statement.actions.value(0)))
                m_created.insert(comparableTableName(statement.actions.value(0).table), statement);
        }
    }

    Alterations review()
    {
        for (qsizetype at = 0; at < m_after.size(); ++at) {
            if (!m_known.contains(spelling(m_after[at].tokens)))
                reviewStatement(at);
        }
        return m_all;
    }

private:
    void reviewStatement(qsizetype at)
    {
        constexpr qsizetype wordsShown = 6;
        const DdlStatement &statement = m_after[at];
        if (statement.actions.isEmpty())
            m_all.unread << Tr::tr("%1: What this changes cannot be told: %2")
                                .arg(statement.file, spelling(statement.tokens.mid(0, wordsShown)).trimmed());
        for (const DdlAction &action : statement.actions) {
            const QList<Asset> tables = action.kind == DdlAction::Kind::DropSchema
                                            ? tablesIn(action.table.table)
                                            : tablesCalled(action.table);
            for (const Asset &table : tables)
                reviewAction(action, at, table);
            if (action.kind == DdlAction::Kind::RenameTable)
                reviewReplacement(action, at);
            if (!tables.isEmpty() || !takesAway(action) || creationBefore(action.table, at))
                continue;
            const QString unknown = Tr::tr("%1: It changes %2, which the graph does not know.")
                                        .arg(statement.file, action.table.dotted());
            if (m_hasCatalogued)
                m_all.unassessed << unknown;
            else
                m_all.unread << unknown + ' ' + Tr::tr("Run `plumb scan` first.");
        }
    }

    QList<Asset> tablesIn(const QString &schema) const
    {
        QList<Asset> tables = m_graph.assets();
        tables.removeIf([&](const Asset &asset) {
            return asset.relation.schema.compare(schema, Qt::CaseInsensitive) != 0;
        });
        return tables;
    }

    const DdlStatement *creationBefore(const Relation &table, qsizetype at) const
    {
        const auto found =
            std::find_if(m_after.begin(), m_after.begin() + at, [&](const DdlStatement &earlier) {
                return isCreation(earlier.actions.value(0)) &&
                       comparableTableName(earlier.actions.first().table) == comparableTableName(table);
            });
        return found == m_after.begin() + at ? nullptr : &*found;
    }

    bool isAddedLater(const DdlAction &removal, qsizetype at) const
    {
        const auto addsIt = [&](const DdlAction &action) {
            const QString added = action.kind == DdlAction::Kind::AddColumn      ? action.column
                                  : action.kind == DdlAction::Kind::RenameColumn ? action.to
                                                                                 : QString();
            return added.compare(removal.column, Qt::CaseInsensitive) == 0 &&
                   comparableTableName(action.table) == comparableTableName(removal.table);
        };
        return std::any_of(m_after.begin() + at + 1, m_after.end(), [&](const DdlStatement &later) {
            return std::ranges::any_of(later.actions, addsIt);
        });
    }

    /// A table that is made under another name, and then takes the place of one that the graph has.
    void reviewReplacement(const DdlAction &renaming, qsizetype at)
    {
        const DdlStatement *creation = creationBefore(renaming.table, at);
        for (const Asset &table :
             creation ? tablesCalled({{}, renaming.table.schema, renaming.to}) : QList<Asset>())
            reviewAgainstGraph(*creation, {.asset = table.id, .name = table.name, .file = m_after[at].file});
    }

    void reviewAgainstGraph(const DdlStatement &creation, const Alteration &subject)
    {
        const QList<TableElement> elements = elementsOfCreateTable(creation.tokens);
        if (std::ranges::all_of(elements, &QString::isEmpty, &TableElement::column) ||
            findTokens(creation.tokens, tokenize("(like")) >= 0) {
            m_all.found << altered(subject, Alteration::Kind::RowsChanged,
                                   Tr::tr("The rows of %1 are removed or replaced.").arg(subject.name));
            return;
        }
        for (const QString &column : columnNamesOf(m_graph.details(m_graph.indexOf(subject.asset)).columns)) {
            if (std::ranges::none_of(elements, [&](const TableElement &element) {
                    return element.column.compare(column, Qt::CaseInsensitive) == 0;
                }))
                m_all.found << columnRemoved(subject, column);
        }
    }

    static bool isCreation(const DdlAction &action)
    {
        return action.kind == DdlAction::Kind::CreateTable || action.kind == DdlAction::Kind::CreateView;
    }

    static bool takesAway(const DdlAction &action)
    {
        using enum DdlAction::Kind;
        return QList{DropColumn, RenameColumn, RetypeColumn, DropTable, RenameTable, ChangeRows, DropSchema}
            .contains(action.kind);
    }

    static QString spelling(const Tokens &tokens)
    {
        QString text;
        for (const Token &token : tokens)
            text += token.text.toLower() + ' ';
        return text;
    }

    QList<Asset> tablesCalled(const Relation &name) const
    {
        QList<Asset> tables = m_graph.named(name.dotted());
        if (tables.isEmpty())
            tables = m_graph.named(Relation{{}, name.schema, name.table}.dotted());
        // A script may name the database that its tables are loaded from, or leave the schema to its session.
        if (tables.isEmpty() && !name.schema.isEmpty()) {
            tables = m_graph.named(name.table);
            tables.removeIf([](const Asset &asset) {
                return !asset.relation.schema.isEmpty() && asset.relation.schema != "main";
            });
        }
        tables.removeIf([](const Asset &asset) { return asset.relation.table.isEmpty(); });
        return tables;
    }

    bool isCreatedLater(const Relation &table, qsizetype after) const
    {
        return std::any_of(m_after.begin() + after + 1, m_after.end(), [&](const DdlStatement &later) {
            const DdlAction action = later.actions.value(0);
            const QString name = action.kind == DdlAction::Kind::RenameTable ? action.to
                                 : isCreation(action)                        ? action.table.table
                                                                             : QString();
            return name.compare(table.table, Qt::CaseInsensitive) == 0;
        });
    }

    QString typeOf(const Asset &table, const QString &column) const
    {
        const int index = m_graph.indexOf(table.id);
        return m_graph.details(index).columns.value(m_graph.columnPosition(index, column)).type;
    }

    void reviewAction(const DdlAction &action, qsizetype at, const Asset &table)
    {
        using enum DdlAction::Kind;
        const Alteration subject{.asset = table.id, .name = table.name, .file = m_after[at].file};
        if (action.kind == AddColumn)
            m_all.harmless << Tr::tr("%1 gains %2.").arg(table.name, action.column);
        else if ((action.kind == DropColumn || action.kind == RenameColumn) && isAddedLater(action, at))
            m_all.found << altered(subject, Alteration::Kind::ValuesChanged,
                                   Tr::tr("The column %2 of %1 is made anew.").arg(table.name, action.column),
                                   {action.column});
        else if (action.kind == DropColumn)
            m_all.found << columnRemoved(subject, action.column);
        else if (action.kind == RenameColumn)
            m_all.found << columnRenamed(subject, action.column, action.to);
        else if (action.kind == RetypeColumn)
            reviewType(subject, action.column, typeOf(table, action.column), action.to);
        else if (isCreation(action))
            reviewCreation(action, m_after[at], subject, table);
        else if (action.kind == DropConstraint)
            m_all.found << altered(subject, Alteration::Kind::ValuesChanged,
                                   Tr::tr("%1 loses a constraint.").arg(table.name),
                                   action.column.isEmpty() ? QStringList() : QStringList{action.column});
        else if (action.kind == ChangeRows || ((action.kind == DropTable || action.kind == RenameTable) &&
                                               isCreatedLater(action.table, at) && table.kind != "view"))
            m_all.found << altered(subject, Alteration::Kind::RowsChanged,
                                   Tr::tr("The rows of %1 are removed or replaced.").arg(table.name));
        else if ((action.kind == DropTable || action.kind == DropSchema) &&
                 !isCreatedLater(table.relation, at))
            m_all.found << altered(subject, Alteration::Kind::TableRemoved,
                                   Tr::tr("%1 is dropped.").arg(table.name));
        else if (action.kind == RenameTable && !isCreatedLater(action.table, at))
            m_all.found << altered(subject, Alteration::Kind::TableRemoved,
                                   Tr::tr("%1 is renamed to %2.").arg(table.name, action.to));
    }

    void reviewType(const Alteration &subject, const QString &column, const QString &from, const QString &to)
    {
        if (keepsEveryValue(from, to, m_graph.asset(subject.asset)->platform))
            m_all.harmless << Tr::tr("The column %2 of %1 widens to %3.").arg(subject.name, column, to);
        else
            m_all.found << columnRetyped(subject, column, from, to);
    }

    void reviewCreation(const DdlAction &action, const DdlStatement &statement, const Alteration &subject,
                        const Asset &table)
    {
        const DdlStatement earlier = m_created.value(comparableTableName(action.table));
        const auto columnsOf = [&](const QString &name) {
            const Asset input = m_graph.named(name).value(0);
            return input.id.isEmpty() ? QStringList()
                                      : columnNamesOf(m_graph.details(m_graph.indexOf(input.id)).columns);
        };
        if (action.kind == DdlAction::Kind::CreateView) {
            // A migration that replaces a view has no earlier text, but the graph knows its columns.
            const QString known = "select \"" + columnsOf(table.id).join("\", \"") + "\" from earlier";
            m_all +=
                alterationsOf(compareQueries(earlier.actions.isEmpty() ? known : earlier.actions.first().to,
                                             action.to, table.platform, columnsOf),
                              subject);
            return;
        }
        if (earlier.tokens.isEmpty()) {
            if (findTokens(statement.tokens, tokenize("if not exists")) < 0)
                reviewAgainstGraph(statement, subject);
            return;
        }
        const SchemaSnapshot now = snapshotOfCreation(statement.tokens);
        for (const SchemaChange &change :
             now.columns.isEmpty() ? QList<SchemaChange>()
                                   : schemaChangesBetween(snapshotOfCreation(earlier.tokens), now)) {
            if (change.kind == SchemaChange::Kind::ColumnRemoved)
                m_all.found << columnRemoved(subject, change.column);
            else if (change.kind == SchemaChange::Kind::ColumnRenamed)
                m_all.found << columnRenamed(subject, change.column, change.to);
            else if (change.kind == SchemaChange::Kind::TypeChanged)
                reviewType(subject, change.column, change.from, change.to);
            else
                m_all.harmless << Tr::tr("%1 gains %2.").arg(table.name, change.column);
        }
    }

    const Graph &m_graph;
    bool m_hasCatalogued;
    QList<DdlStatement> m_after;
    QSet<QString> m_known; ///< The statements of the base.
    QHash<QString, DdlStatement> m_created;
    Alterations m_all;
};

} // namespace

Alterations reviewDdl(const QList<ChangedFile> &files, const Graph &graph, bool hasCatalogued)
{
    return DdlReviewer(files, graph, hasCatalogued).review();
}

} // namespace plumbline
