#include "lifecycle/migration/table_state.h"

#include "base/text.h"
#include "base/tr.h"
#include "lifecycle/type_names.h"
#include "sql/ddl.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

bool hasConstraint(const TableDefinition &table, const SchemaChange &change, const QString &name)
{
    const QString constraint = change.kind == SchemaChange::Kind::ConstraintAdded ? change.to : change.from;
    if (simpleConstraint(constraint) == "not null")
        return table.columns.value(table.placeOf(change.column)).isNotNull;
    const QStringList columns =
        table.placeOf(change.column) >= 0 ? QStringList{change.column} : change.column.split(", ");
    const auto isOfColumns = [&](const QStringList &key) {
        return std::ranges::is_permutation(key, columns);
    };
    if (simpleConstraint(constraint) == "unique")
        return std::ranges::any_of(table.table.uniqueKeys, isOfColumns) ||
               std::ranges::any_of(table.dependents, [&](const TableDependent &one) {
                   return one.isUnique && isOfColumns(one.columns);
               });
    // DuckDB keeps no constraint's name, and each engine spells a clause in its own way. So its names must
    // all be there.
    const auto isLikeIt = [&](const TableElement &element) {
        const Tokens wanted = tokenize(constraint);
        return !wanted.isEmpty() && std::ranges::all_of(wanted, [&](const Token &token) {
            return !token.isName() || element.mentions(token.name());
        });
    };
    const QList<TableElement> elements = elementsOfCreateTable(tokenize(table.statement));
    return std::ranges::any_of(table.dependents,
                               [&](const TableDependent &one) {
                                   return name.isEmpty() ? isLikeIt({tokenize(one.definition)})
                                                         : one.name.compare(name, Qt::CaseInsensitive) == 0;
                               }) ||
           std::ranges::any_of(elements, [&](const TableElement &element) {
               return (!name.isEmpty() && element.mentions(name)) || isLikeIt(element);
           });
}

/// Where a table is made again, its engine would not notice these until the next write.
QStringList usersOfColumn(const TableDefinition &table, const QString &column)
{
    QStringList users;
    for (const TableDependent &trigger :
         table.statement.isEmpty() ? QList<TableDependent>() : table.dependents) {
        if (trigger.kind == TableDependent::Kind::Trigger &&
            TableElement{tokenize(trigger.definition)}.mentions(column))
            users << trigger.name;
    }
    for (const TableElement &element : elementsOfCreateTable(tokenize(table.statement))) {
        const Tokens options = readColumnClause(element.tokens.mid(1)).options;
        const bool computes = std::ranges::any_of(options, [](const Token &token) {
            return token.isAnyOf({"check", "as"});
        });
        if (!element.column.isEmpty() && element.column != column && computes &&
            TableElement{options}.mentions(column))
            users << element.column;
    }
    if (std::ranges::any_of(table.table.uniqueKeys,
                            [&](const QStringList &key) { return key.contains(column); }))
        users += table.referrers;
    return users;
}

/// Empty where there is nothing to count.
QString violationsQuery(const PlannedChange &planned, const Dialect &dialect)
{
    const SchemaChange &change = planned.change;
    const TableDefinition table = planned.definition.value_or(TableDefinition());
    const QString from = " from " + table.table.fromItem(dialect) + " where ";
    if (change.kind == SchemaChange::Kind::ColumnAdded) {
        static const QRegularExpression unfilled(R"(\A(?!.*\b(default|as)\b).*\bnot null\b)");
        return planned.platform != "mysql" && planned.options.toLower().simplified().contains(unfilled)
                   ? "select count(*) as found" + from + "1 = 1"
                   : QString();
    }
    if (change.kind != SchemaChange::Kind::ConstraintAdded)
        return {};
    QStringList columns =
        table.placeOf(change.column) >= 0 ? QStringList{change.column} : change.column.split(", ");
    std::ranges::transform(columns, columns.begin(),
                           [&](const QString &name) { return dialect.identifier(name); });
    if (simpleConstraint(change.to) == "not null")
        return "select count(*) as found" + from + columns.first() + " is null";
    if (simpleConstraint(change.to) == "unique")
        return "select sum(copies) as found from (select count(*) as copies" + from +
               columns.join(" is not null and ") + " is not null group by " + columns.join(", ") +
               " having count(*) > 1) repeated";
    const QString clause = change.to.trimmed();
    return clause.startsWith("check", Qt::CaseInsensitive)
               ? "select count(*) as found" + from + "not " + clause.sliced(5)
               : QString();
}

} // namespace

bool holdsChange(const std::optional<TableDefinition> &table, const SchemaChange &change,
                 const QString &constraintName, const QString &platform)
{
    using enum SchemaChange::Kind;
    if (!table || change.kind == TableCreated || change.kind == TableDropped)
        return change.kind == (table ? TableCreated : TableDropped);
    const qsizetype place = table->placeOf(change.column);
    const bool hasType =
        place >= 0 && (change.to.isEmpty() || canonicalType(table->columns[place].type, platform) ==
                                                  canonicalType(change.to, platform));
    switch (change.kind) {
    case ColumnAdded:
    case TypeChanged:
        return hasType;
    case ColumnRemoved:
        return place < 0;
    case ColumnRenamed:
        // It may change only in its case.
        return table->placeOf(change.to) >= 0 && (place < 0 || table->columns[place].name == change.to);
    default:
        return hasConstraint(*table, change, constraintName) == (change.kind == ConstraintAdded);
    }
}

Result<> fitToTable(PlannedChange &planned, const TableDefinition &table)
{
    using enum SchemaChange::Kind;
    SchemaChange &change = planned.change;
    const QString name = table.table.relation.dotted();
    if (change.kind == ColumnAdded && table.placeOf(change.column) >= 0)
        return Error{Tr::tr("%1 already has a column %2, of another type.").arg(name, change.column)};
    if (change.kind != ColumnAdded && !change.column.isEmpty()) {
        TRY_LET(columns,
                table.table.columnsNamed(table.placeOf(change.column) >= 0 ? QStringList{change.column}
                                                                           : change.column.split(", ")));
        QStringList names;
        std::ranges::transform(columns, std::back_inserter(names), &Column::name);
        change.column = names.join(", ");
        if (const QStringList users = usersOfColumn(table, change.column);
            change.kind == ColumnRemoved && !users.isEmpty())
            return Error{Tr::tr("These use %1, so change or drop them first: %2.")
                             .arg(change.column, users.join(", "))};
        if (change.kind == ColumnRemoved || change.kind == TypeChanged)
            change.from = columns.first().type;
        if (change.kind == ColumnRenamed && table.placeOf(change.to) >= 0 &&
            change.to.compare(change.column, Qt::CaseInsensitive) != 0)
            return Error{Tr::tr("%1 already has a column %2.").arg(name, change.to)};
    }
    planned.definition = table;
    planned.isView = table.table.isView;
    return {};
}

QString obstacleInRows(const PlannedChange &planned, Warehouse &warehouse)
{
    const QStringList referrers = planned.definition.value_or(TableDefinition()).referrers;
    const bool addsColumn = planned.change.kind == SchemaChange::Kind::ColumnAdded;
    if (!referrers.isEmpty() && ((planned.platform == "duckdb" && !addsColumn) ||
                                 planned.change.kind == SchemaChange::Kind::TableDropped))
        return Tr::tr("It may fail, or break these tables, which have a foreign key to it: %1.")
            .arg(referrers.join(", "));
    if (addsColumn && planned.platform == "sqlite" && planned.options.contains("unique", Qt::CaseInsensitive))
        return Tr::tr("It would fail: SQLite adds no column that is unique. Add the constraint afterwards.");
    const QString query = planned.definition ? violationsQuery(planned, warehouse.dialect()) : QString();
    const Result<Rows> rows = query.isEmpty() ? Rows() : warehouse.select(query);
    if (!rows)
        return Tr::tr("Whether the rows meet the constraint is not known. %1").arg(rows.error().message);
    const qint64 found = rows->count("found");
    return found == 0 ? QString()
                      : Tr::tr("It would fail now: the constraint is not met by %1.").arg(rowsText(found));
}

} // namespace plumbline
