#include "lifecycle/migration/writer.h"

#include "base/tr.h"
#include "lifecycle/type_names.h"
#include "model/holding_table.h"

#include <algorithm>

namespace plumbline {

// How MigrationWriter saves values, and finds their rows again.

QStringList MigrationWriter::keyForSaving() const
{
    for (const QStringList &key : m_definition.table.uniqueKeys) {
        const bool isFirm = std::ranges::all_of(key, [&](const QString &name) {
            return name != m_change.column &&
                   m_definition.columns.value(m_definition.placeOf(name)).isNotNull;
        });
        if (isFirm)
            return key;
    }
    return {};
}

QStringList MigrationWriter::saving()
{
    using enum SchemaChange::Kind;
    const bool isRetyped = m_change.kind == TypeChanged;
    if ((isRetyped && keepsEveryValue(m_change.from, m_change.to, m_planned.platform) &&
         m_planned.conversion.isEmpty()) ||
        !changedColumn().generation.isEmpty())
        return {};
    m_sql.savedAs = holdingTableName(m_relation.table, m_planned.tag);
    m_sql.warnings << (isRetyped
                           ? Tr::tr("Values may be rounded or cut, which a rollback alone would lose. So "
                                    "they are first saved in %1.")
                           : Tr::tr("A rollback alone would lose the data, so it is first saved in %1."))
                          .arg(m_sql.savedAs);
    if (m_change.kind != TableDropped && m_planned.definition && !hasKey())
        m_sql.warnings
            << Tr::tr("No key can match saved values to their rows, so all other columns do. A row that is "
                      "changed meanwhile "
                      "does not get its value back, and so the rollback keeps %1: drop it once you are sure.")
                   .arg(m_sql.savedAs);

    const QString columns =
        hasKey() && m_change.kind != TableDropped ? quotedList(m_key + QStringList{m_change.column}) : "*";
    const QString create = "CREATE TABLE " + saved() + " AS SELECT " + columns;
    if (!isRetyped || !m_planned.definition)
        return {create + " FROM " + m_table};
    // With what each value becomes, by which the rollback tells the rows that have not been changed since.
    if (!isOn("sqlite") && !isLikeMySql())
        return {create + ", " +
                (m_planned.conversion.isEmpty() ? converted()
                                                : "CAST(" + converted() + " AS " + m_change.to + ')') +
                " AS " + quoted(imageColumn) + " FROM " + m_table};
    return {create + " FROM " + m_table,
            "ALTER TABLE " + saved() + " ADD COLUMN " + quoted(imageColumn) + ' ' + m_change.to,
            "UPDATE " + saved() + " SET " + quoted(imageColumn) + " = " +
                (m_planned.conversion.isEmpty() ? quoted(m_change.column) : converted())};
}

QStringList MigrationWriter::savingLater()
{
    if (m_change.kind == SchemaChange::Kind::TypeChanged &&
        keepsEveryValue(m_change.to, m_change.from, m_planned.platform))
        return {};
    m_sql.laterSavedAs = holdingTableName(m_relation.table, m_planned.tag) + "_later";
    m_sql.warnings
        << Tr::tr("The rollback could lose what is written after the change, so it first saves that in %1.")
               .arg(m_sql.laterSavedAs);
    const QString column = quoted(m_change.column);
    return {"CREATE TABLE " + beside(m_sql.laterSavedAs) + " AS SELECT " +
            (hasKey() ? quotedList(m_key) + ", " + column : "*") + " FROM " + m_table +
            (m_change.column.isEmpty() ? QString() : " WHERE " + column + " IS NOT NULL")};
}

/// One value that is equal for two rows only if each of `columns`, as SQL, is the same or is NULL in both.
QString MigrationWriter::digestOf(const QStringList &columns) const
{
    const auto each = [&](const QString &pattern, const char *separator) {
        QStringList parts;
        for (const QString &column : columns)
            parts << pattern.arg(column);
        return parts.join(separator);
    };
    if (isOn("sqlite"))
        return each("quote(%1)", " || ',' || ");
    if (isLikeMySql())
        return "MD5(CONCAT_WS(',', " + each("COALESCE(MD5(CAST(%1 AS BINARY)), '-')", ", ") + "))";
    if (isOn("postgres"))
        return "CAST(ROW(" + columns.join(", ") + ") AS text)";
    if (isOn("bigquery"))
        return "CONCAT(" + each("TO_JSON_STRING(%1)", ", ',', ") + ')';
    return isOn("snowflake") ? "HASH(" + columns.join(", ") + ')'
                             : each("COALESCE(MD5(" + m_dialect.text("%1") + "), '-')", " || ");
}

QString MigrationWriter::matchable(const QString &rows, bool areSaved, const QString &extra) const
{
    if (hasKey())
        return extra.isEmpty() ? rows : "(SELECT *, " + extra + " FROM " + rows + ')';
    QStringList columns = storedColumns();
    columns.removeAll(m_change.column);
    if (m_change.kind == SchemaChange::Kind::TypeChanged)
        columns << (areSaved ? imageColumn : m_change.column);
    std::ranges::transform(columns, columns.begin(), [&](const QString &name) { return quoted(name); });
    const QString digest = columns.isEmpty() ? m_dialect.text("0") : digestOf(columns);
    // Rows that are alike are paired off by number.
    return "(SELECT *, " + (extra.isEmpty() ? QString() : extra + ", ") + digest +
           " AS plumbline_rest,\n    ROW_NUMBER() OVER (PARTITION BY " + digest + " ORDER BY " + digest +
           ") AS plumbline_number FROM " + rows + ')';
}

QString MigrationWriter::matching() const
{
    QStringList terms;
    for (const QString &name : m_key)
        terms << "o." + quoted(name) + " = s." + quoted(name);
    if (!hasKey())
        terms << "o.plumbline_rest = s.plumbline_rest"
              << "o.plumbline_number = s.plumbline_number";
    else if (m_change.kind == SchemaChange::Kind::TypeChanged)
        terms << digestOf({"o." + quoted(m_change.column)}) + " = " + digestOf({"s." + quoted(imageColumn)});
    return terms.join(" AND ");
}

QString MigrationWriter::restoredValue(const QString &otherwise) const
{
    return "CASE WHEN s." + (hasKey() ? quoted(m_key.first()) : "plumbline_number") + " IS NULL THEN " +
           otherwise + " ELSE s." + quoted(m_change.column) + " END";
}

/// A hosted warehouse replaces all rows in one statement, which fails if the table has gained a column since.
QStringList MigrationWriter::restoring()
{
    if (m_sql.savedAs.isEmpty())
        return {};
    if (!m_planned.definition) {
        m_sql.restoresAll = false;
        m_sql.warnings << Tr::tr("The table could not be read, so the rollback does not put the values back. "
                                 "Join them in from %1.")
                              .arg(m_sql.savedAs);
        return {};
    }
    const QString restored = restoredValue("o." + quoted(m_change.column)) + " AS " + quoted(m_change.column);
    QStringList items;
    for (const QString &name : storedColumns())
        items << (name == m_change.column ? restored : "o." + quoted(name));
    if (m_change.kind == SchemaChange::Kind::ColumnRemoved)
        items.move(items.indexOf(restored), items.size() - 1);
    const QString rows = "SELECT " + items.join(", ") + "\nFROM " + matchable(m_table, false) +
                         " o\nLEFT JOIN " + matchable(saved(), true) + " s ON " + matching();
    if (isOn("bigquery"))
        return {"MERGE " + m_table + " USING (" + rows +
                ") ON FALSE\nWHEN NOT MATCHED BY SOURCE THEN DELETE WHEN NOT MATCHED THEN INSERT ROW"};
    return {(isOn("snowflake") ? "INSERT OVERWRITE INTO " : "INSERT OVERWRITE ") + m_table + '\n' + rows};
}

} // namespace plumbline
