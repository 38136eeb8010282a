#include "diagnose/fixes/preview.h"

namespace plumbline {

Preview previewOf(const ProbedTable &table, const QString &select, const QList<Column> &summed)
{
    const Dialect &dialect = table.dialect();
    QStringList names = {"rows"};
    QStringList totals = {"count(*)"};
    const auto addSum = [&](const QString &name, const QString &value, ColumnKind kind) {
        if (names.contains("sum(" + name + ')'))
            return;
        names << "sum(" + name + ')';
        totals << dialect.decimal("sum(" + value + ')', kind);
    };
    if (table.amount)
        addSum(table.amount->name, table.amount->sql, table.amount->kind);
    for (const Column &column : summed) {
        if (column.isNumber() && !column.isPersonal)
            addSum(column.name, dialect.summable(table.quoted(column), column.kind), column.kind);
    }
    const auto totalsOf = [&](const QString &suffix, const QString &source) {
        QStringList items;
        for (const QString &total : std::as_const(totals))
            items << total + " as " + (items.isEmpty() ? "rows" : "sum_" + QString::number(items.size())) +
                         suffix;
        return "(select " + items.join(", ") + " from " + source + ") as totals" + suffix;
    };
    // The line break ends any comment in the SELECT.
    Preview preview{.asset = table.asset.name,
                    .connection = table.asset.connection,
                    .query = "select *\nfrom " + totalsOf("_before", table.fromItem()) + "\ncross join " +
                             totalsOf("_after", "(\n" + select + "\n) as fixed")};
    const auto found = table.probe(preview.query);
    if (!found) {
        preview.problem = found.error().message;
        return preview;
    }
    const QStringList row = found->rows.rows.value(0);
    for (qsizetype index = 0; index < names.size(); ++index)
        preview.lines << Preview::Line{names[index], row.value(index), row.value(names.size() + index)};
    return preview;
}

QString selectWith(const ProbedTable &table, const QMap<QString, QString> &replaced, const QString &kept)
{
    QStringList items;
    for (const Column &column : table.info.columns)
        items << (replaced.contains(column.name) ? replaced[column.name] + " as " : QString()) +
                     table.quoted(column);
    return "select " + items.join(", ") + "\nfrom " + table.fromItem() +
           (kept.isEmpty() ? QString() : "\nwhere " + kept);
}

} // namespace plumbline
