#include "lifecycle/migration/writer.h"

#include "base/tr.h"
#include "diagnose/dbt_edits/text_edits.h"
#include "model/holding_table.h"
#include "sql/ddl.h"

#include <algorithm>

namespace plumbline {
namespace {

/// What a table is rebuilt as.
struct Rebuilt
{
    QString statement;
    QString without; ///< A column that it lacks.
    QString
        value; ///< For the changed column, of the old rows `o` and any saved values `s`; by default its own.
    qsizetype found = 0; ///< The columns that the table must have before.
    bool restores = false;
};

class RebuildingWriter : public MigrationWriter
{
public:
    explicit RebuildingWriter(const PlannedChange &planned)
        : MigrationWriter(planned),
          m_tokens(tokenize(definition().statement)),
          m_elements(elementsOfCreateTable(m_tokens)),
          m_stage(holdingTableName(planned.table.table, planned.tag) + "_old")
    {
    }

private:
    using Kind = TableDependent::Kind;

    QStringList enclosed(const QStringList &statements) const override
    {
        const bool dropsTable = std::ranges::any_of(
            statements, [](const QString &statement) { return statement.startsWith("DROP TABLE"); });
        if (!isOn("sqlite") || !dropsTable)
            return MigrationWriter::enclosed(statements);
        // Else the rename would take other tables' references along, and the drop would cascade.
        return QStringList{"PRAGMA foreign_keys = OFF", "PRAGMA legacy_alter_table = ON"} +
               MigrationWriter::enclosed(statements) + QStringList{"PRAGMA legacy_alter_table = OFF"};
    }

    qsizetype width() const { return definition().columns.size(); }

    QString statementWith(const QList<TextEdit> &edits = {}) const
    {
        const QString statement = edited(definition().statement, edits);
        return isOn("sqlite") ? statement
                              : "CREATE TABLE " + m_table +
                                    statement.sliced(m_tokens[findTokens(m_tokens, tokenize("("))].begin);
    }

    Tokens tokensOfColumn(const QString &name) const
    {
        const auto found = std::ranges::find_if(m_elements, [&](const TableElement &element) {
            return element.column.compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == m_elements.end() ? Tokens() : found->tokens;
    }

    QList<TextEdit> removing(const std::function<bool(const TableElement &)> &goes) const
    {
        QList<TextEdit> edits;
        bool isAnyKept = false;
        for (qsizetype at = 0; at < m_elements.size(); ++at) {
            const Tokens &tokens = m_elements[at].tokens;
            if (!goes(m_elements[at]))
                isAnyKept = true;
            else if (isAnyKept)
                edits << TextEdit{m_elements[at - 1].tokens.last().end(), tokens.last().end()};
            else if (at + 1 < m_elements.size())
                edits << TextEdit{tokens.first().begin, m_elements[at + 1].tokens.first().begin};
        }
        return edits;
    }

    /// Those words of a column's definition.
    QList<TextEdit> removingFromColumn(const char *words) const
    {
        const Tokens tokens = tokensOfColumn(m_change.column);
        const Tokens wanted = tokenize(words);
        const qsizetype at = findTokens(tokens, wanted, 1);
        if (at < 0 || tokens[at].depth != tokens.first().depth)
            return {};
        const qsizetype first = tokens.value(at - 2).is("constraint") ? at - 2 : at;
        return {{tokens[first - 1].end(), tokens[at + wanted.size() - 1].end()}};
    }

    QStringList indexes(bool creates, const QString &without = {}) const
    {
        QStringList statements;
        for (const TableDependent &index : definition().dependents) {
            if (index.kind == Kind::Index && !index.columns.contains(without))
                statements << (creates ? index.definition : "DROP INDEX " + beside(index.name));
        }
        return statements;
    }

    QStringList dependents(const QString &without) const
    {
        QStringList statements = indexes(true, without);
        for (const TableDependent &trigger : definition().dependents) {
            if (trigger.kind == Kind::Trigger)
                statements << trigger.definition;
        }
        if (!definition().comment.isEmpty())
            statements << "COMMENT ON TABLE " + m_table + " IS " + m_dialect.literal(definition().comment);
        for (const ColumnDefinition &column : definition().columns) {
            if (!column.comment.isEmpty() && column.name != without)
                statements << "COMMENT ON COLUMN " + m_table + '.' + quoted(column.name) + " IS " +
                                  m_dialect.literal(column.comment);
        }
        return statements;
    }

    /// Whether the table has, or may be given, an INTEGER PRIMARY KEY.
    bool namesRowIds() const
    {
        const auto isInteger = [&](const QStringList &key) {
            return key.size() == 1 && definition()
                                              .columns.value(definition().placeOf(key.first()))
                                              .type.compare("integer", Qt::CaseInsensitive) == 0;
        };
        return m_change.to.contains("primary", Qt::CaseInsensitive) ||
               (findTokens(m_tokens, tokenize("primary key")) >= 0 &&
                (m_change.to.compare("integer", Qt::CaseInsensitive) == 0 ||
                 std::ranges::any_of(definition().table.uniqueKeys, isInteger)));
    }

    /// So that no id is given out twice.
    QStringList passingCounter(const QString &from, const QString &to) const
    {
        if (findTokens(m_tokens, tokenize("autoincrement")) < 0)
            return {};
        return {"UPDATE sqlite_sequence SET name = " + m_dialect.literal(to) +
                " WHERE name = " + m_dialect.literal(from)};
    }

    QString copying(const Rebuilt &table, const QString &savedTable) const
    {
        QStringList columns = storedColumns();
        columns.removeAll(table.without);
        QStringList values;
        for (const QString &name : std::as_const(columns))
            values << (name == m_change.column && !table.value.isEmpty() ? table.value : "o." + quoted(name));
        const bool hasRowIds = findTokens(m_tokens, tokenize("without rowid")) < 0;
        // A full-text index refers to rows by them.
        if (isOn("sqlite") && hasRowIds && !namesRowIds()) {
            columns << "_rowid_";
            values << (table.restores ? "o.plumbline_place" : "o._rowid_");
        }
        QString rows = beside(m_stage) + " o";
        if (table.restores) {
            rows = matchable(beside(m_stage), false, hasRowIds ? "rowid AS plumbline_place" : "") +
                   " o\nLEFT JOIN " + matchable(savedTable, true) + " s ON " + matching() +
                   (hasRowIds ? " ORDER BY o.plumbline_place" : "");
        }
        return "INSERT INTO " + m_table + " (" + quotedList(columns) + ")\nSELECT " + values.join(", ") +
               "\nFROM " + rows;
    }

    /// A shell goes on after an error. These end the transaction unless all rows have come over, and the
    /// table had the columns that it was written for.
    QStringList guarding(const Rebuilt &table) const
    {
        const QString counts =
            "(SELECT count(*) FROM " + m_table + ") = (SELECT count(*) FROM " + beside(m_stage) + ')';
        if (isOn("sqlite"))
            return {
                "CREATE TEMP TABLE plumbline_guard (all_rows_and_columns_were_copied NOT NULL)",
                QString("INSERT INTO plumbline_guard SELECT 1 WHERE %1\n    AND (SELECT count(*) FROM "
                        "pragma_table_xinfo(%2)) = %3 AND NOT (SELECT foreign_keys FROM pragma_foreign_keys)")
                    .arg(counts, m_dialect.literal(m_stage), QString::number(table.found)),
                "INSERT OR ROLLBACK INTO plumbline_guard SELECT max(all_rows_and_columns_were_copied) FROM "
                "plumbline_guard",
                "DROP TABLE plumbline_guard"};
        const auto columnsOf = [&](const QString &name) -> QString {
            return "(SELECT count(*) FROM duckdb_columns() WHERE table_name = " + m_dialect.literal(name) +
                   " AND schema_name = " + m_dialect.literal(definition().table.relation.schema) +
                   " AND database_name = " +
                   (m_planned.table.database.isEmpty() ? "current_database()"
                                                       : m_dialect.literal(m_planned.table.database)) +
                   ')';
        };
        return {"SELECT error('The table has other columns than this was written for') WHERE " +
                    columnsOf(m_stage) + " <> " + QString::number(table.found) + " OR " +
                    columnsOf(m_planned.table.table) + " = 0",
                "SELECT error('Not all rows were copied') WHERE NOT " + counts};
    }

    QStringList rebuilding(const Rebuilt &table)
    {
        m_sql.warnings << Tr::tr("The engine cannot do this in place, so the table is made again from its "
                                 "definition as it is now.");
        // Under a name that it has only within the transaction, so that it outlives one that fails.
        const bool hidesSaved = table.restores && hasKey() && isOn("sqlite");
        const QString savedTable = hidesSaved ? beside(m_stage + "_values") : saved();
        QStringList statements;
        if (hidesSaved)
            statements << "ALTER TABLE " + saved() + " RENAME TO " + quoted(m_stage + "_values");
        if (isOn("sqlite"))
            statements << altered("RENAME TO " + quoted(m_stage));
        else
            statements << "CREATE TABLE " + beside(m_stage) + " AS SELECT * FROM " + m_table
                       << "DROP TABLE " + m_table;
        statements << table.statement << copying(table, savedTable) << guarding(table);
        if (isOn("sqlite") && findTokens(tokenize(table.statement), tokenize("autoincrement")) >= 0)
            statements << "UPDATE sqlite_sequence SET seq = max(seq, coalesce((SELECT seq FROM "
                          "sqlite_sequence WHERE name = " +
                              m_dialect.literal(m_stage) +
                              "), 0)) WHERE name = " + m_dialect.literal(m_planned.table.table);
        statements << "DROP TABLE " + beside(m_stage) << dependents(table.without);
        if (table.restores && hasKey())
            statements << "DROP TABLE " + savedTable;
        if (isOn("sqlite"))
            m_sql.warnings << Tr::tr("It leaves `foreign_keys` off for the session that runs it.");
        return statements;
    }

    /// DuckDB alters no table that has an index.
    QStringList inPlace(const QString &statement, const QString &without = {}) const
    {
        QStringList drops = indexes(false);
        if (isOn("duckdb"))
            return drops << statement << indexes(true, without);
        const QStringList kept = indexes(false, without);
        drops.removeIf([&](const QString &drop) { return kept.contains(drop); });
        return drops << statement;
    }

    void addColumn() override
    {
        MigrationWriter::addColumn();
        const QString drop = m_sql.rollback.takeLast();
        m_sql.rollback << inPlace(drop);
    }

    void renameColumn() override
    {
        MigrationWriter::renameColumn();
        if (isOn("sqlite"))
            return;
        m_sql.rollback = inPlace(m_sql.rollback.first());
        m_sql.forward = indexes(false) + m_sql.forward;
        for (const QString &index : indexes(true)) {
            QList<TextEdit> edits;
            for (const Token &token : tokenize(index)) {
                if (token.depth > 0 && token.isName() &&
                    token.name().compare(m_change.column, Qt::CaseInsensitive) == 0)
                    edits << TextEdit{token.begin, token.end(), quoted(m_change.to)};
            }
            m_sql.forward << edited(index, edits);
        }
    }

    void dropColumn() override
    {
        const ColumnDefinition column = changedColumn();
        const auto isBound = [&](const TableElement &element) {
            return element.column.isEmpty() && element.mentions(column.name);
        };
        // DuckDB also refuses where a key has a later column, or an index that the same transaction drops.
        QList<QStringList> keys = definition().table.uniqueKeys;
        for (const TableDependent &index : isOn("duckdb") ? definition().dependents : QList<TableDependent>())
            keys << index.columns;
        const bool isKeyed = std::ranges::any_of(keys, [&](const QStringList &key) {
            return std::ranges::any_of(key, [&](const QString &name) {
                return name == column.name ||
                       (isOn("duckdb") && definition().placeOf(name) > definition().placeOf(column.name));
            });
        });
        m_sql.forward << saving();
        if (isKeyed || std::ranges::any_of(m_elements, isBound))
            m_sql.forward << rebuilding({statementWith(removing([&](const TableElement &element) {
                                             return isBound(element) || element.column == column.name;
                                         })),
                                         column.name,
                                         {},
                                         width()});
        else
            m_sql.forward << inPlace(altered("DROP COLUMN " + quoted(column.name)), column.name);
        m_sql.rollback << rebuilding(
            {statementWith(),
             {},
             restoredValue(column.defaultValue.isEmpty() ? "NULL" : column.defaultValue),
             width() - 1,
             !m_sql.savedAs.isEmpty()});
    }

    void retypeColumn() override
    {
        const Tokens tokens = tokensOfColumn(m_change.column);
        const Tokens type = readColumnClause(tokens.mid(1)).type;
        const qsizetype nameEnd = tokens.value(0).end();
        const QString own = "o." + quoted(m_change.column);
        // SQLite converts only what loses nothing by it; a cast would make 0 of a word.
        const QString back = isOn("sqlite") ? own : "CAST(" + own + " AS " + changedColumn().type + ')';
        m_sql.forward << saving()
                      << rebuilding({statementWith({{nameEnd, type.isEmpty() ? nameEnd : type.last().end(),
                                                     ' ' + m_change.to}}),
                                     {},
                                     isOn("sqlite") && m_planned.conversion.isEmpty() ? own : converted(),
                                     width()});
        const bool restores = !m_sql.savedAs.isEmpty();
        m_sql.rollback
            << savingLater()
            << rebuilding({statementWith(), {}, restores ? restoredValue(back) : back, width(), restores});
    }

    void dropTable() override
    {
        const QString columns = quotedList(storedColumns());
        m_sql.forward << saving();
        m_sql.forward << passingCounter(m_planned.table.table, m_sql.savedAs) << "DROP TABLE " + m_table;
        m_sql.rollback << passingCounter(m_sql.savedAs, m_planned.table.table) << statementWith()
                       << "INSERT INTO " + m_table + " (" + columns + ") SELECT " + columns + " FROM " +
                              saved()
                       << dependents({}) << "DROP TABLE " + saved();
    }

    Result<> rebuildWith(const QList<TextEdit> &edits)
    {
        if (edits.isEmpty())
            return noSuchConstraint();
        m_sql.forward << rebuilding({.statement = statementWith(edits), .found = width()});
        m_sql.rollback << rebuilding({.statement = statementWith(), .found = width()});
        return {};
    }

    Result<> changeNotNull(bool isAdded) override
    {
        const qsizetype end =
            tokensOfColumn(m_change.column).value(tokensOfColumn(m_change.column).size() - 1).end();
        return rebuildWith(isAdded ? QList<TextEdit>{{end, end, " NOT NULL"}}
                                   : removingFromColumn("not null"));
    }

    Result<> addConstraint() override
    {
        if (!simpleConstraint(m_change.to).isEmpty() || m_elements.isEmpty())
            return MigrationWriter::addConstraint();
        const qsizetype end = m_elements.last().tokens.last().end();
        return rebuildWith({{end, end, ", " + constraintClause(m_change.to)}});
    }

    Result<> dropConstraint() override
    {
        if (const std::optional<TableDependent> index = namedDependent()) {
            m_sql.forward << "DROP INDEX " + beside(index->name);
            m_sql.rollback << index->definition;
            return {};
        }
        const QStringList columns = definition().placeOf(m_change.column) >= 0 ? QStringList{m_change.column}
                                                                               : m_change.column.split(", ");
        const QList<TextEdit> edits = removing([&](const TableElement &element) {
            const bool isNamed = element.tokens.first().is("constraint");
            if (!element.column.isEmpty() || !m_planned.constraintName.isEmpty())
                return isNamed && element.tokens.value(1).name().compare(m_planned.constraintName,
                                                                         Qt::CaseInsensitive) == 0;
            return element.tokens.value(isNamed ? 2 : 0).is("unique") &&
                   std::ranges::count_if(element.tokens, [](const Token &token) { return token.is(","); }) ==
                       columns.size() - 1 &&
                   std::ranges::all_of(columns, [&](const QString &name) { return element.mentions(name); });
        });
        return rebuildWith(
            edits.isEmpty() && m_planned.constraintName.isEmpty() ? removingFromColumn("unique") : edits);
    }

    Tokens m_tokens;
    QList<TableElement> m_elements;
    QString m_stage; ///< The name of the old rows, while the table is made again.
};

} // namespace

std::unique_ptr<MigrationWriter> rebuildingWriter(const PlannedChange &planned)
{
    return std::make_unique<RebuildingWriter>(planned);
}

} // namespace plumbline
