#include "lifecycle/migration/migration_sql.h"

#include "base/tr.h"
#include "lifecycle/migration/writer.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype longestClause = 1000;

/// `numeric(12, 2)`, `timestamp(3) with time zone`, `int[]`, `array<struct<a: int>>`, `enum('a','b')`: a
/// comma or a quote stands only within brackets, and nothing can end the statement or start a comment.
Result<> requirePlainType(const QString &type)
{
    static const QRegularExpression plain(
        R"(\A[A-Za-z_](?:[\w .]|\[\d*\]|(?<nested>\((?<inside>(?:[\w .,:]|\[\d*\]|'[\w ]*'|(?&nested))*+)\)|<(?&inside)>))*+\z)");
    if (type.isEmpty() || (type.size() <= longestClause && plain.match(type).hasMatch()))
        return {};
    return Error{Tr::tr("'%1' is not the name of a type.").arg(type.left(100))};
}

/// It closes what it opens, in every engine's reading, and so can start no other action or statement.
Result<> requirePlainClause(const QString &clause)
{
    static const QRegularExpression plain(
        R"(\A(?<part>'[^'\\]*'|"[^"\\]*"|`[^`\\]*`|\((?:(?&part)|,)*+\)|(?!--|/\*|//)[^'"`\\(),;#$\[\]])*+\z)");
    if (clause.size() <= longestClause && plain.match(clause).hasMatch())
        return {};
    return Error{Tr::tr("'%1' is more than one plain clause.").arg(clause.left(100))};
}

std::unique_ptr<MigrationWriter> writerFor(const PlannedChange &planned)
{
    if (planned.definition && planned.platform == "postgres")
        return postgresWriter(planned);
    if (planned.definition && (planned.platform == "mysql" || planned.platform == "singlestore"))
        return mySqlWriter(planned);
    if (planned.definition && !planned.definition->statement.isEmpty())
        return rebuildingWriter(planned);
    return std::make_unique<MigrationWriter>(planned);
}

} // namespace

Result<MigrationSql> migrationSqlOf(const PlannedChange &planned)
{
    using enum SchemaChange::Kind;
    const SchemaChange &change = planned.change;
    QStringList types = {planned.definition ? QString() : planned.columnType};
    if (change.kind == ColumnAdded || change.kind == ColumnRemoved || change.kind == TypeChanged)
        types << change.to << (planned.definition ? QString() : change.from);
    for (const SchemaSnapshot::Field &column :
         change.kind == TableCreated ? planned.columns : QList<SchemaSnapshot::Field>())
        types << column.type;
    for (const QString &type : std::as_const(types))
        TRY(requirePlainType(type));
    for (const QString &clause :
         {planned.options, planned.conversion, change.kind == ConstraintAdded ? change.to : QString(),
          change.kind == ConstraintRemoved ? change.from : QString()})
        TRY(requirePlainClause(clause));
    if (!planned.conversion.isEmpty() && planned.platform != "postgres" && planned.platform != "duckdb" &&
        (planned.platform != "sqlite" || !planned.definition))
        return Error{Tr::tr("On %1, a change of type takes no USING.").arg(planned.platform)};
    if (planned.isView && change.kind != TableDropped)
        return Error{Tr::tr("%1 is a view: change its SELECT instead.").arg(planned.table.dotted())};
    TRY_LET(sql, writerFor(planned)->write());
    if ((sql.forward + sql.rollback).join(QString()).contains(QChar::Null))
        return Error{Tr::tr("A name can hold no NUL.")};
    return std::move(sql);
}

QString scriptOf(const QStringList &statements)
{
    return statements.isEmpty() ? QString() : statements.join(";\n") + ';';
}

QString simpleConstraint(const QString &constraint)
{
    const QString words = constraint.toLower().replace('_', ' ').simplified();
    return words == "not null" || words == "unique" ? words : QString();
}

} // namespace plumbline
