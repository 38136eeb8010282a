#include "lifecycle/migration/writer.h"

#include "base/tr.h"
#include "connectors/warehouses/dialects.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Snowflake's quotes are the standard's.
const Dialect &quotingDialectOf(const QString &platform)
{
    const Dialect *own = dialectOf(platform);
    return own ? *own : *dialectOf("snowflake");
}

} // namespace

MigrationWriter::MigrationWriter(const PlannedChange &planned)
    : m_planned(planned),
      m_change(planned.change),
      m_dialect(quotingDialectOf(planned.platform)),
      m_definition(planned.definition.value_or(TableDefinition())),
      m_relation(planned.table)
{
    if (!m_relation.schema.isEmpty() && (isOn("sqlite") || isLikeMySql()))
        m_relation.database.clear();
    m_table = m_dialect.relation(m_relation);
    m_key = keyForSaving();
}

Result<MigrationSql> MigrationWriter::write()
{
    using enum SchemaChange::Kind;
    const bool isAdded = m_change.kind == ConstraintAdded;
    switch (m_change.kind) {
    case ColumnAdded:
        addColumn();
        break;
    case ColumnRemoved:
        dropColumn();
        if (const ColumnDefinition column = changedColumn();
            column.isNotNull && column.defaultValue.isEmpty() && column.generation.isEmpty())
            m_sql.warnings << Tr::tr(
                "Rows that are added meanwhile have no value for it, and would make the rollback fail.");
        break;
    case ColumnRenamed:
        renameColumn();
        break;
    case TypeChanged:
        retypeColumn();
        break;
    case TableCreated:
        createTable();
        break;
    case TableDropped:
        if (!m_planned.isView) {
            dropTable();
            break;
        }
        m_sql = {.forward = {"DROP VIEW " + m_table},
                 .warnings = {Tr::tr("There is no rollback: keep the view's SELECT.")}};
        break;
    case ConstraintAdded:
    case ConstraintRemoved:
        TRY(simpleConstraint(isAdded ? m_change.to : m_change.from) == "not null" ? changeNotNull(isAdded)
            : isAdded                                                             ? addConstraint()
                                                                                  : dropConstraint());
        break;
    }
    for (QStringList *script : {&m_sql.forward, &m_sql.rollback})
        *script = script->size() > 1 ? enclosed(*script) : *script;
    m_sql.warnings.removeDuplicates();
    return m_sql;
}

QStringList MigrationWriter::enclosed(const QStringList &statements) const
{
    return isOn("postgres") || isOn("duckdb") || isOn("sqlite")
               ? QStringList{"BEGIN"} + statements + QStringList{"COMMIT"}
               : statements;
}

QString MigrationWriter::quotedList(QStringList names, const QString &qualifier) const
{
    for (QString &name : names)
        name = qualifier + quoted(name);
    return names.join(", ");
}

QString MigrationWriter::beside(const QString &table) const
{
    return m_dialect.relation({m_relation.database, m_relation.schema, table});
}

QStringList MigrationWriter::storedColumns() const
{
    QStringList names;
    for (const ColumnDefinition &column : m_definition.columns) {
        if (column.generation.isEmpty())
            names << column.name;
    }
    return names;
}

QString MigrationWriter::typeOrText(const QString &type)
{
    if (!type.isEmpty())
        return type;
    QString text = isOn("bigquery") || isLikeSpark() ? "STRING" : "TEXT";
    m_sql.warnings << Tr::tr("A column whose type is not known is written as %1.").arg(text);
    return text;
}

void MigrationWriter::addColumn()
{
    m_sql.forward << altered("ADD COLUMN " + quoted(m_change.column) + ' ' + typeOrText(m_change.to) + ' ' +
                             m_planned.options)
                         .trimmed();
    m_sql.rollback << savingLater() << altered("DROP COLUMN " + quoted(m_change.column));
}

void MigrationWriter::dropColumn()
{
    m_sql.forward << saving() << altered("DROP COLUMN " + quoted(m_change.column));
    m_sql.rollback << altered("ADD COLUMN " + quoted(m_change.column) + ' ' + typeOrText(m_change.from))
                   << restoring();
    m_sql.warnings << Tr::tr("The rollback puts the column last, without its default or constraints.");
}

void MigrationWriter::renameColumn()
{
    const auto renamed = [&](const QString &from, const QString &to) {
        return altered(isOn("singlestore") ? "CHANGE " + quoted(from) + ' ' + quoted(to)
                                           : "RENAME COLUMN " + quoted(from) + " TO " + quoted(to));
    };
    m_sql.forward << renamed(m_change.column, m_change.to);
    m_sql.rollback << renamed(m_change.to, m_change.column);
}

QString MigrationWriter::converted() const
{
    return m_planned.conversion.isEmpty() ? "CAST(" + quoted(m_change.column) + " AS " + m_change.to + ')'
                                          : m_planned.conversion;
}

QStringList MigrationWriter::retyped(const QString &table, const QString &column, const QString &type)
{
    const QString alter = "ALTER TABLE " + table + ' ';
    const QString cast = type == m_change.to ? converted() : "CAST(" + quoted(column) + " AS " + type + ')';
    if (isOn("sqlite")) {
        m_sql.warnings << Tr::tr("SQLite cannot change a type, so the column is replaced: it moves to the "
                                 "end and loses its default and NOT NULL.");
        const QString interim = quoted(column + "_retyped");
        return {alter + "ADD COLUMN " + interim + ' ' + type,
                "UPDATE " + table + " SET " + interim + " = " + quoted(column),
                alter + "DROP COLUMN " + quoted(column),
                alter + "RENAME COLUMN " + interim + " TO " + quoted(column)};
    }
    if (isLikeMySql()) {
        m_sql.warnings << Tr::tr(
            "MODIFY replaces the column's whole definition: add its default and whatever else it has.");
        return {alter + "MODIFY COLUMN " + quoted(column) + ' ' + type};
    }
    if (isOn("postgres") || isOn("duckdb"))
        return {alter + "ALTER COLUMN " + quoted(column) + " TYPE " + type + " USING " + cast};
    m_sql.warnings << Tr::tr("Some warehouses only widen a type in place, and refuse any other change.");
    return {alter + "ALTER COLUMN " + quoted(column) +
            (isLikeSpark() || isOn("redshift") ? " TYPE " : " SET DATA TYPE ") + type};
}

void MigrationWriter::retypeColumn()
{
    m_sql.forward << saving() << retyped(m_table, m_change.column, m_change.to);
    if (m_change.from.isEmpty()) {
        m_sql.warnings << Tr::tr("There is no rollback without `oldType`.");
        return;
    }
    m_sql.rollback << savingLater() << retyped(m_table, m_change.column, m_change.from);
    if (!m_sql.savedAs.isEmpty() && m_planned.definition)
        m_sql.rollback << retyped(saved(), imageColumn, m_change.from);
    m_sql.rollback << restoring();
}

void MigrationWriter::createTable()
{
    QStringList columns;
    for (const SchemaSnapshot::Field &column : m_planned.columns)
        columns << "  " + quoted(column.name) + ' ' + typeOrText(column.type) +
                       (column.isNullable == false ? " NOT NULL" : "");
    m_sql.forward << "CREATE TABLE " + m_table + " (\n" + columns.join(",\n") + "\n)";
    m_sql.rollback << savingLater() << "DROP TABLE " + m_table;
}

void MigrationWriter::dropTable()
{
    m_sql.forward << saving() << "DROP TABLE " + m_table;
    const bool takesPath = isOn("snowflake") || isLikeSpark() || isLikeMySql();
    m_sql.rollback << "ALTER TABLE " + saved() + " RENAME TO " +
                          (takesPath ? m_table : quoted(m_relation.table));
    m_sql.warnings << Tr::tr(
        "The rollback brings back the columns and the rows, but no keys, defaults or grants.");
}

Result<> MigrationWriter::changeNotNull(bool isAdded)
{
    if (isOn("sqlite") || (isOn("bigquery") && isAdded))
        return Error{
            Tr::tr("On %1, that takes a new table with the rows copied in.").arg(m_planned.platform)};
    const QString column = quoted(m_change.column);
    m_sql.forward << altered("ALTER COLUMN " + column + " SET NOT NULL");
    m_sql.rollback << altered("ALTER COLUMN " + column + " DROP NOT NULL");
    if (isLikeMySql()) {
        if (m_planned.columnType.isEmpty())
            return Error{Tr::tr("It is required, as MODIFY repeats the column's type.")}.at("oldType");
        m_sql.forward = retyped(m_table, m_change.column, m_planned.columnType + " NOT NULL");
        m_sql.rollback = retyped(m_table, m_change.column, m_planned.columnType + " NULL");
    } else if (isOn("bigquery")) {
        m_sql.forward.clear();
        m_sql.warnings << Tr::tr("There is no rollback: BigQuery cannot make a column required again.");
    }
    if (!isAdded)
        std::swap(m_sql.forward, m_sql.rollback);
    return {};
}

QString MigrationWriter::constraintName() const
{
    constexpr qsizetype longestStem = 28;
    const QString constraint =
        m_change.kind == SchemaChange::Kind::ConstraintAdded ? m_change.to : m_change.from;
    const QString kind = simpleConstraint(constraint).isEmpty()
                             ? constraint.trimmed().section(' ', 0, 0).section('(', 0, 0).toLower()
                             : "key";
    QStringList parts = QStringList{m_relation.table} + m_change.column.split(", ", Qt::SkipEmptyParts);
    return m_planned.constraintName.isEmpty() ? parts.join('_').left(2 * longestStem) + '_' + kind
                                              : m_planned.constraintName;
}

QString MigrationWriter::constraintClause(const QString &constraint) const
{
    const bool isOfOneColumn = m_definition.placeOf(m_change.column) >= 0;
    return "CONSTRAINT " + quoted(constraintName()) + ' ' +
           (simpleConstraint(constraint).isEmpty()
                ? constraint
                : "UNIQUE (" +
                      quotedList(isOfOneColumn ? QStringList{m_change.column} : m_change.column.split(", ")) +
                      ')');
}

Result<> MigrationWriter::addConstraint()
{
    const QString constraint =
        m_change.kind == SchemaChange::Kind::ConstraintAdded ? m_change.to : m_change.from;
    const bool isUnique = !simpleConstraint(constraint).isEmpty();
    const QString clause = constraintClause(constraint);
    const QString name = quoted(constraintName());
    if (isUnique && (isOn("bigquery") || isLikeSpark()))
        return Error{Tr::tr("%1 enforces no unique constraint.").arg(m_planned.platform)};
    if (!isOn("sqlite") && !isOn("duckdb")) {
        const bool isPrimary =
            isLikeMySql() && constraint.trimmed().startsWith("primary", Qt::CaseInsensitive);
        m_sql.forward << altered("ADD " + clause);
        m_sql.rollback << altered(
            isPrimary ? QString("DROP PRIMARY KEY")
                      : (isLikeMySql() && isUnique ? "DROP INDEX " : "DROP CONSTRAINT ") + name);
        return {};
    }
    if (!isUnique)
        return Error{
            Tr::tr("On %1, that takes a new table with the rows copied in.").arg(m_planned.platform)};
    // In these two a constraint cannot be added to a table, and an index does the same.
    const QString key = clause.sliced(QString("CONSTRAINT " + name + " UNIQUE").size());
    m_sql.forward << "CREATE UNIQUE INDEX " +
                         (isOn("sqlite") ? beside(constraintName()) + " ON " + quoted(m_relation.table)
                                         : name + " ON " + m_table) +
                         key;
    m_sql.rollback << "DROP INDEX " + beside(constraintName());
    return {};
}

Result<> MigrationWriter::dropConstraint()
{
    if (m_change.from.isEmpty()) {
        m_sql.forward << altered("DROP CONSTRAINT " + quoted(m_planned.constraintName));
        m_sql.warnings << Tr::tr("There is no rollback without `oldConstraint`.");
        return {};
    }
    if (m_planned.constraintName.isEmpty())
        m_sql.warnings << Tr::tr(
                              "The constraint is taken to be called %1. Give `constraintName` if it is not.")
                              .arg(constraintName());
    TRY(MigrationWriter::addConstraint());
    std::swap(m_sql.forward, m_sql.rollback);
    return {};
}

std::optional<TableDependent> MigrationWriter::namedDependent() const
{
    const QStringList columns = m_change.column.split(", ");
    for (const TableDependent &dependent : m_definition.dependents) {
        const bool isThatKey =
            dependent.isUnique && (std::ranges::is_permutation(dependent.columns, columns) ||
                                   dependent.columns == QStringList{m_change.column});
        if (dependent.kind <= TableDependent::Kind::Index &&
            (m_planned.constraintName.isEmpty()
                 ? isThatKey
                 : dependent.name.compare(m_planned.constraintName, Qt::CaseInsensitive) == 0))
            return dependent;
    }
    return std::nullopt;
}

Error MigrationWriter::noSuchConstraint() const
{
    return {Tr::tr("%1 has no constraint %2.")
                .arg(m_relation.dotted(), m_planned.constraintName.isEmpty()
                                              ? m_change.from + " (" + m_change.column + ')'
                                              : m_planned.constraintName)};
}

} // namespace plumbline
