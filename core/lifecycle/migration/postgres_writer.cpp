#include "lifecycle/migration/writer.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

class PostgresWriter : public MigrationWriter
{
public:
    using MigrationWriter::MigrationWriter;

private:
    using Kind = TableDependent::Kind;

    /// So that nothing is written between the saving and the change.
    QStringList enclosed(const QStringList &statements) const override
    {
        const bool makesTable =
            m_change.kind == SchemaChange::Kind::TableDropped && statements == m_sql.rollback;
        return MigrationWriter::enclosed(
            (makesTable ? QStringList()
                        : QStringList{"LOCK TABLE " + m_table, "SET CONSTRAINTS ALL IMMEDIATE"}) +
            statements);
    }

    static QString typeOf(const ColumnDefinition &column)
    {
        return column.type + (column.collation.isEmpty() ? QString() : " COLLATE " + column.collation);
    }

    QString declared(const ColumnDefinition &column) const
    {
        return QString(quoted(column.name) + ' ' + typeOf(column) + ' ' +
                       (column.defaultValue.isEmpty() ? column.generation : "DEFAULT " + column.defaultValue))
            .trimmed();
    }

    /// What a column can be given only once it has its values.
    QStringList finishing(const ColumnDefinition &column) const
    {
        const QString name = quoted(column.name);
        QStringList statements;
        if (column.isNotNull)
            statements << altered("ALTER COLUMN " + name + " SET NOT NULL");
        if (!column.extra.isEmpty())
            statements << altered("ALTER COLUMN " + name + " ADD " + column.extra)
                       << "SELECT setval(pg_get_serial_sequence(" + m_dialect.literal(m_table) + ", " +
                              m_dialect.literal(column.name) + "), max(" + name + ")) FROM " + m_table;
        if (!column.sequence.isEmpty())
            statements << "ALTER SEQUENCE " + column.sequence + " OWNED BY " + m_table + '.' + name;
        if (!column.comment.isEmpty())
            statements << "COMMENT ON COLUMN " + m_table + '.' + name + " IS " +
                              m_dialect.literal(column.comment);
        return statements;
    }

    static QStringList freeingSequence(const ColumnDefinition &column)
    {
        return column.sequence.isEmpty()
                   ? QStringList()
                   : QStringList{"ALTER SEQUENCE " + column.sequence + " OWNED BY NONE"};
    }

    QStringList creating(const QList<TableDependent> &dependents) const
    {
        QStringList statements;
        for (const TableDependent &dependent : dependents) {
            if (dependent.kind != Kind::View)
                statements << (dependent.kind == Kind::Constraint ? altered("ADD " + dependent.definition)
                                                                  : dependent.definition);
        }
        return statements;
    }

    QString dropping(const TableDependent &dependent) const
    {
        return dependent.kind == Kind::Constraint ? altered("DROP CONSTRAINT " + quoted(dependent.name))
                                                  : "DROP INDEX " + beside(dependent.name);
    }

    /// A trigger would take the return of a value for news, and stamp or log it.
    QStringList withoutTriggers(QStringList statements) const
    {
        for (const TableDependent &trigger :
             statements.isEmpty() ? QList<TableDependent>() : definition().dependents) {
            if (trigger.kind != Kind::Trigger)
                continue;
            statements.prepend(altered("DISABLE TRIGGER " + quoted(trigger.name)));
            statements << altered("ENABLE TRIGGER " + quoted(trigger.name));
        }
        return statements;
    }

    void warnOfViews(const QList<TableDependent> &dependents)
    {
        QStringList views;
        for (const TableDependent &dependent : dependents) {
            if (dependent.kind == Kind::View)
                views << dependent.name;
        }
        if (!views.isEmpty())
            m_sql.warnings
                << Tr::tr("PostgreSQL refuses this while these views read it: %1. Change or drop them first.")
                       .arg(views.join(", "));
    }

    /// `into` is a column, perhaps after other assignments; by default the changed one.
    QStringList restoringValues(const QString &into = {}) const
    {
        const QString assignment = " SET " + (into.isEmpty() ? quoted(m_change.column) : into) + " = s." +
                                   quoted(m_change.column) + "\nFROM ";
        if (m_sql.savedAs.isEmpty())
            return {};
        if (hasKey())
            return {"UPDATE " + m_table + " o" + assignment + saved() + " s WHERE " + matching()};
        return {"UPDATE " + m_table + " t" + assignment +
                matchable(m_table, false, "tableoid AS plumbline_part, ctid AS plumbline_place") +
                " o\nJOIN " + matchable(saved(), true) + " s ON " + matching() +
                "\nWHERE t.tableoid = o.plumbline_part AND t.ctid = o.plumbline_place"};
    }

    /// A column can only be added last, so those that stood after it are added again too.
    QStringList restoringOrder()
    {
        const QList<ColumnDefinition> later =
            definition().columns.mid(definition().placeOf(m_change.column) + 1);
        if (later.isEmpty())
            return {};
        if (!std::ranges::all_of(later, &ColumnDefinition::isPlain)) {
            m_sql.warnings << Tr::tr(
                "The rollback puts the column last, as something depends on the columns after it.");
            return {};
        }
        m_sql.warnings << Tr::tr("To put the column back in its place, the rollback rewrites those after it. "
                                 "An index that is made on them meanwhile is lost.");
        QStringList statements;
        QStringList assignments;
        QStringList afterwards;
        for (const ColumnDefinition &column : later) {
            const QString former = "plumbline_former_" + QString::number(assignments.size() + 1);
            statements << altered("RENAME COLUMN " + quoted(column.name) + " TO " + former)
                       << altered("ADD COLUMN " + quoted(column.name) + ' ' + typeOf(column));
            assignments << quoted(column.name) + " = " + former;
            afterwards << altered("DROP COLUMN " + former) << settingDefault(column, column.defaultValue)
                       << finishing(column);
        }
        return statements << "UPDATE " + m_table + " SET " + assignments.join(", ") << afterwards;
    }

    QStringList settingDefault(const ColumnDefinition &column, const QString &value) const
    {
        return column.defaultValue.isEmpty()
                   ? QStringList()
                   : QStringList{altered("ALTER COLUMN " + quoted(column.name) + " SET DEFAULT " + value)};
    }

    void dropColumn() override
    {
        const ColumnDefinition column = changedColumn();
        const QList<TableDependent> dependents = definition().dependentsOn(column.name);
        warnOfViews(dependents);
        m_sql.forward << saving() << freeingSequence(column) << altered("DROP COLUMN " + quoted(column.name));
        m_sql.rollback << altered("ADD COLUMN " + declared(column))
                       << withoutTriggers(restoringValues() + restoringOrder()) << finishing(column)
                       << creating(dependents);
        if (!m_sql.savedAs.isEmpty())
            m_sql.rollback << droppingSaved();
    }

    /// Without USING, text that is too long is refused rather than cut.
    QString retyping(const QString &table, const QString &column, const QString &type,
                     const QString &conversion = {}) const
    {
        static const QRegularExpression textual(R"(\A(text|(var)?char(acter)?\b[^\[]*)( COLLATE .*)?\z)",
                                                QRegularExpression::CaseInsensitiveOption);
        const QString value = conversion.isEmpty()
                                  ? "CAST(" + quoted(column) + " AS " + type.section(" COLLATE ", 0, 0) + ')'
                                  : conversion;
        return "ALTER TABLE " + table + " ALTER COLUMN " + quoted(column) + " TYPE " + type +
               (conversion.isEmpty() && type.contains(textual) ? QString() : " USING " + value);
    }

    /// There may be no cast back from what a USING has made, so only the rows without a saved value are cast.
    QStringList unconverting(const ColumnDefinition &column) const
    {
        const QString value = "CASE WHEN plumbline_found THEN plumbline_former ELSE CAST(CAST(" +
                              quoted(column.name) + " AS text) AS " + column.type + ") END";
        return QStringList{
                   altered("ADD COLUMN plumbline_found boolean, ADD COLUMN plumbline_former " + column.type)}
               << withoutTriggers(restoringValues("plumbline_found = true, plumbline_former"))
               << retyping(m_table, column.name, typeOf(column), value)
               << altered("DROP COLUMN plumbline_found, DROP COLUMN plumbline_former");
    }

    void retypeColumn() override
    {
        const ColumnDefinition column = changedColumn();
        const QStringList clearing =
            column.defaultValue.isEmpty()
                ? QStringList()
                : QStringList{altered("ALTER COLUMN " + quoted(column.name) + " DROP DEFAULT")};
        QList<TableDependent> checks = definition().dependentsOn(column.name);
        warnOfViews(checks);
        // The engine rewrites a check with casts, which a second change of type does not take out.
        checks.removeIf([](const TableDependent &one) {
            return one.kind != Kind::Constraint || !one.definition.contains(" CHECK (");
        });
        m_sql.forward << saving() << clearing
                      << retyping(m_table, column.name, m_change.to, m_planned.conversion)
                      << settingDefault(column, "CAST((" + column.defaultValue + ") AS " + m_change.to + ')');
        m_sql.rollback << savingLater() << clearing;
        std::ranges::transform(checks, std::back_inserter(m_sql.rollback),
                               [&](const TableDependent &check) { return dropping(check); });
        if (!m_planned.conversion.isEmpty()) {
            m_sql.warnings << Tr::tr("The rollback fails on a value that is written meanwhile and is no %1.")
                                  .arg(column.type);
            m_sql.rollback << unconverting(column) << settingDefault(column, column.defaultValue)
                           << droppingSaved() << creating(checks);
            return;
        }
        m_sql.rollback << retyping(m_table, column.name, typeOf(column))
                       << settingDefault(column, column.defaultValue);
        if (!m_sql.savedAs.isEmpty())
            m_sql.rollback << retyping(saved(), imageColumn, typeOf(column))
                           << withoutTriggers(restoringValues()) << droppingSaved();
        m_sql.rollback << creating(checks);
    }

    void dropTable() override
    {
        warnOfViews(definition().dependents);
        QStringList declarations;
        QStringList finish;
        m_sql.forward << saving();
        for (const ColumnDefinition &column : definition().columns) {
            m_sql.forward << freeingSequence(column);
            declarations << "  " + declared(column);
            finish << finishing(column);
        }
        const QString columns = quotedList(storedColumns());
        m_sql.forward << "DROP TABLE " + m_table;
        m_sql.rollback << "CREATE TABLE " + m_table + " (\n" + declarations.join(",\n") + "\n)"
                       << "INSERT INTO " + m_table + " (" + columns + ") SELECT " + columns + " FROM " +
                              saved()
                       << finish << creating(definition().dependents) << "DROP TABLE " + saved();
        m_sql.warnings << Tr::tr("The rollback brings back no grants, policies or partitions.");
    }

    Result<> dropConstraint() override
    {
        const std::optional<TableDependent> constraint = namedDependent();
        if (!constraint)
            return noSuchConstraint();
        m_sql.forward << dropping(*constraint);
        m_sql.rollback << creating({*constraint});
        return {};
    }
};

} // namespace

std::unique_ptr<MigrationWriter> postgresWriter(const PlannedChange &planned)
{
    return std::make_unique<PostgresWriter>(planned);
}

} // namespace plumbline
