#include "model/change_text.h"

#include "base/tr.h"

namespace plumbline {

QString migrationTitle(const Relation &table, const SchemaChange &change, const QString &constraintName)
{
    using enum SchemaChange::Kind;
    const QString name = Relation{{}, table.schema, table.table}.dotted();
    const QString rule = change.kind == ConstraintAdded ? change.to : change.from;
    const QString constraint = constraintName.isEmpty()
                                   ? rule + (change.column.isEmpty() ? QString() : " (" + change.column + ')')
                                   : constraintName;
    switch (change.kind) {
    case ColumnAdded:
        return Tr::tr("Add the column %1 to %2").arg(change.column, name);
    case ColumnRemoved:
        return Tr::tr("Drop the column %1 of %2").arg(change.column, name);
    case TypeChanged:
        return Tr::tr("Change %1 of %2 to %3").arg(change.column, name, change.to);
    case ColumnRenamed:
        return Tr::tr("Rename %1 of %2 to %3").arg(change.column, name, change.to);
    case TableCreated:
        return Tr::tr("Create %1").arg(name);
    case TableDropped:
        return Tr::tr("Drop %1").arg(name);
    case ConstraintAdded:
        return Tr::tr("Add the constraint %1 to %2").arg(constraint, name);
    case ConstraintRemoved:
        break;
    }
    return Tr::tr("Drop the constraint %1 of %2").arg(constraint, name);
}

QString standingText(CheckStanding standing)
{
    return QStringList{Tr::tr("Not yet run"), Tr::tr("Not evaluated"), Tr::tr("Failed"),
                       Tr::tr("Stale"),       Tr::tr("Waived"),        Tr::tr("Passed")}
        .at(static_cast<int>(standing));
}

QString aspectText(Aspect aspect)
{
    return QStringList{Tr::tr("Columns"), Tr::tr("Counts"), Tr::tr("Sums"),   Tr::tr("Checksums"),
                       Tr::tr("Schema"),  Tr::tr("Rows"),   Tr::tr("Readers")}
        .at(static_cast<int>(aspect));
}

QString effectText(Effect effect)
{
    return QStringList{Tr::tr("fails"), Tr::tr("is affected"), Tr::tr("goes stale")}.at(
        static_cast<int>(effect));
}

QString sideText(const QString &side)
{
    return side.startsWith(offlinePrefix)
               ? Tr::tr("%1 (not connected)").arg(side.sliced(offlinePrefix.size()))
               : side;
}

} // namespace plumbline
