#include "lifecycle/migration/writer.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

class MySqlWriter : public MigrationWriter
{
public:
    using MigrationWriter::MigrationWriter;

private:
    using Kind = TableDependent::Kind;

    /// MODIFY and ADD take a column's whole definition.
    QString declared(const ColumnDefinition &column) const
    {
        const qsizetype check = column.extra.indexOf("CHECK (");
        QStringList parts = {quoted(column.name), column.type,
                             column.collation.isEmpty() ? QString() : "COLLATE " + column.collation,
                             column.generation};
        if (column.generation.isEmpty())
            parts << (column.isNotNull ? "NOT NULL" : "NULL")
                  << (column.defaultValue.isEmpty() ? QString() : "DEFAULT " + column.defaultValue);
        parts << column.extra.left(check).trimmed()
              << (column.comment.isEmpty() ? QString() : "COMMENT " + m_dialect.literal(column.comment))
              << (check < 0 ? QString() : column.extra.sliced(check));
        parts.removeAll(QString());
        return parts.join(' ');
    }

    QString dropping(const TableDependent &dependent) const
    {
        if (dependent.kind == Kind::Constraint)
            return "DROP CONSTRAINT " + quoted(dependent.name);
        return dependent.name == "PRIMARY" ? QString("DROP PRIMARY KEY")
                                           : "DROP INDEX " + quoted(dependent.name);
    }

    QStringList restoringValues()
    {
        if (m_sql.savedAs.isEmpty())
            return {};
        m_sql.warnings << Tr::tr("MySQL commits each statement by itself. Pause what writes the table, and "
                                 "stop at the first error.");
        if (std::ranges::count(definition().dependents, Kind::Trigger, &TableDependent::kind) > 0)
            m_sql.warnings << Tr::tr("The table's triggers fire when the rollback puts the values back.");
        const QString alias = hasKey() ? "o." : "t.";
        QStringList assignments = {alias + quoted(m_change.column) + " = s." + quoted(m_change.column)};
        for (const ColumnDefinition &column : definition().columns) {
            // Else it would be stamped with the time of the rollback.
            if (column.name != m_change.column && column.extra.contains("on update", Qt::CaseInsensitive))
                assignments << alias + quoted(column.name) + " = " + alias + quoted(column.name);
        }
        const QString set = "\nSET " + assignments.join(", ");
        if (hasKey())
            return QStringList{"UPDATE " + m_table + " o JOIN " + saved() + " s ON " + matching() + set} +
                   droppingSaved();
        return {altered("ADD COLUMN plumbline_place BIGINT NOT NULL AUTO_INCREMENT UNIQUE"),
                "UPDATE " + m_table + " t\nJOIN " + matchable(m_table, false) +
                    " o ON t.plumbline_place = o.plumbline_place\nJOIN " + matchable(saved(), true) +
                    " s ON " + matching() + set,
                altered("DROP COLUMN plumbline_place")};
    }

    void dropColumn() override
    {
        const ColumnDefinition column = changedColumn();
        const qsizetype place = definition().placeOf(column.name);
        QStringList drops;
        QStringList finish = {"MODIFY COLUMN " + declared(column)};
        for (const TableDependent &dependent : definition().dependentsOn(column.name)) {
            drops << dropping(dependent);
            finish << "ADD " + dependent.definition;
        }
        // Until it has its values, it may be NULL and need meet no check.
        ColumnDefinition loose = column;
        loose.isNotNull = false;
        loose.extra.clear();
        m_sql.forward << saving() << altered((drops << "DROP COLUMN " + quoted(column.name)).join(", "));
        m_sql.rollback << altered("ADD COLUMN " + declared(loose) +
                                  (place == 0 ? QString(" FIRST")
                                              : " AFTER " + quoted(definition().columns[place - 1].name)))
                       << restoringValues();
        // The saved values go last of all.
        m_sql.rollback.insert(m_sql.rollback.size() - (hasKey() && !m_sql.savedAs.isEmpty() ? 1 : 0),
                              altered(finish.join(", ")));
    }

    void retypeColumn() override
    {
        static const QRegularExpression textual("char|text|enum|set",
                                                QRegularExpression::CaseInsensitiveOption);
        const ColumnDefinition column = changedColumn();
        ColumnDefinition retyped = column;
        retyped.type = m_change.to;
        if (!m_change.to.contains(textual))
            retyped.collation.clear();
        m_sql.forward << saving()
                      << altered("MODIFY COLUMN " +
                                 (m_planned.options.isEmpty()
                                      ? declared(retyped)
                                      : quoted(column.name) + ' ' + m_change.to + ' ' + m_planned.options));
        m_sql.rollback << savingLater() << altered("MODIFY COLUMN " + declared(column));
        if (!m_sql.savedAs.isEmpty())
            m_sql.rollback << "ALTER TABLE " + saved() + " MODIFY COLUMN " +
                                  declared({imageColumn, column.type, column.collation})
                           << restoringValues();
    }

    void dropTable() override
    {
        const QString columns = quotedList(storedColumns());
        saving();
        m_sql.forward << "CREATE TABLE " + saved() + " LIKE " + m_table
                      << "INSERT INTO " + saved() + " (" + columns + ") SELECT " + columns + " FROM " +
                             m_table
                      << "DROP TABLE " + m_table;
        m_sql.rollback << "ALTER TABLE " + saved() + " RENAME TO " + m_table;
        m_sql.warnings << Tr::tr("The rollback brings back no foreign keys or triggers.");
    }

    Result<> changeNotNull(bool isAdded) override
    {
        ColumnDefinition column = changedColumn();
        m_sql.rollback << altered("MODIFY COLUMN " + declared(column));
        column.isNotNull = isAdded;
        m_sql.forward << altered("MODIFY COLUMN " + declared(column));
        return {};
    }

    Result<> dropConstraint() override
    {
        const std::optional<TableDependent> constraint = namedDependent();
        if (!constraint)
            return m_planned.constraintName.isEmpty() ? noSuchConstraint()
                                                      : MigrationWriter::dropConstraint();
        m_sql.forward << altered(dropping(*constraint));
        m_sql.rollback << altered("ADD " + constraint->definition);
        return {};
    }
};

} // namespace

std::unique_ptr<MigrationWriter> mySqlWriter(const PlannedChange &planned)
{
    return std::make_unique<MySqlWriter>(planned);
}

} // namespace plumbline
