#pragma once

#include "lifecycle/migration/migration_sql.h"

namespace plumbline {

/// Writes a migration as plain ALTER statements. An engine whose catalogue says more has a writer that does
/// more.
class MigrationWriter
{
public:
    explicit MigrationWriter(const PlannedChange &planned);
    virtual ~MigrationWriter() = default;

    Result<MigrationSql> write();

protected:
    // Each fills in both directions.
    virtual void addColumn();
    virtual void dropColumn();
    virtual void renameColumn();
    virtual void retypeColumn();
    virtual void dropTable();
    virtual Result<> changeNotNull(bool isAdded);
    virtual Result<> addConstraint();
    virtual Result<> dropConstraint();
    /// As one transaction, where the engine has that for DDL.
    virtual QStringList enclosed(const QStringList &statements) const;

    bool isOn(const char *platform) const { return m_planned.platform == platform; }
    QString quoted(const QString &name) const { return m_dialect.identifier(name); }
    QString quotedList(QStringList names, const QString &qualifier = {}) const;
    /// A table in the same schema, as SQL.
    QString beside(const QString &table) const;
    QString altered(const QString &action) const { return "ALTER TABLE " + m_table + ' ' + action; }
    QString constraintName() const;
    /// What follows ADD.
    QString constraintClause(const QString &constraint) const;
    QString converted() const;
    /// Of the definition, which the caller knows to be there.
    const TableDefinition &definition() const { return m_definition; }
    ColumnDefinition changedColumn() const
    {
        return m_definition.columns.value(m_definition.placeOf(m_change.column));
    }
    QStringList storedColumns() const;
    /// The dependent that a dropped constraint is, by its name or as the unique key of its columns.
    std::optional<TableDependent> namedDependent() const;
    Error noSuchConstraint() const;

    // These are in writer_saving.cpp. In a join, the table is `o` and the saved values are `s`.
    /// Statements that save what the change would take, and what the rollback would.
    QStringList saving();
    QStringList savingLater();
    QString saved() const { return beside(m_sql.savedAs); }
    /// Whether saved values are matched to rows by a key. If not, by all other columns, and they are kept.
    bool hasKey() const { return !m_key.isEmpty(); }
    QStringList droppingSaved() const
    {
        return hasKey() ? QStringList{"DROP TABLE " + saved()} : QStringList();
    }
    /// `rows` with what `matching` needs; `extra` are further select items.
    QString matchable(const QString &rows, bool areSaved, const QString &extra = {}) const;
    QString matching() const;
    /// The changed column's saved value where there is one, and else `otherwise`.
    QString restoredValue(const QString &otherwise) const;

    static inline const QString imageColumn = QStringLiteral("plumbline_converted");

    const PlannedChange &m_planned;
    const SchemaChange &m_change;
    const Dialect &m_dialect;
    QString m_table;
    MigrationSql m_sql;

private:
    bool isLikeMySql() const { return isOn("mysql") || isOn("singlestore"); }
    bool isLikeSpark() const { return isOn("databricks") || isOn("spark"); }
    QString typeOrText(const QString &type);
    QStringList retyped(const QString &table, const QString &column, const QString &type);
    void createTable();
    QStringList keyForSaving() const;
    QString digestOf(const QStringList &columns) const;
    QStringList restoring();

    TableDefinition m_definition;
    Relation m_relation;
    QStringList m_key;
};

// Each needs the table's definition.
std::unique_ptr<MigrationWriter> postgresWriter(const PlannedChange &planned);
std::unique_ptr<MigrationWriter> mySqlWriter(const PlannedChange &planned);
/// For SQLite and DuckDB, which alter little in place.
std::unique_ptr<MigrationWriter> rebuildingWriter(const PlannedChange &planned);

} // namespace plumbline
