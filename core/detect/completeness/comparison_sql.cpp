#include "detect/completeness/comparison.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

// The sides are stacked with UNION ALL and grouped by key, not joined: that treats NULL keys as equal,
// reads each side once, and needs no index.
namespace plumbline {
namespace {

QString indented(QString sql)
{
    // A string literal may span lines, and must not gain spaces.
    const Tokens tokens = tokenize(sql);
    const bool spansLines =
        std::ranges::any_of(tokens, [](const Token &token) { return token.text.contains('\n'); });
    return spansLines ? sql : "    " + sql.replace("\n", "\n    ");
}

QString cte(const QString &name, const QString &body)
{
    return "plumbline_" + name + " as (\n" + indented(body) + "\n)";
}

enum class Side { Expected, Built, Waiting };

QString sideRows(const Comparison &comparison, Side side, const QString &from, const Dialect &dialect)
{
    const auto onlyOn = [&](Side wanted, const QString &value) { return side == wanted ? value : "0"; };
    QStringList columns = {keyColumns(comparison), onlyOn(Side::Expected, "1") + " as expected",
                           onlyOn(Side::Built, "1") + " as built",
                           onlyOn(Side::Waiting, "1") + " as waiting"};
    if (comparison.watermark)
        columns << dialect.identifier(comparison.watermark->name) + " as stamp";
    for (qsizetype index = 0; index < comparison.summed.size(); ++index) {
        const Column &column = comparison.summed[index];
        const QString value =
            "coalesce(" + dialect.summable(dialect.identifier(column.name), column.kind) + ", 0)";
        columns << onlyOn(Side::Expected, value) + QString(" as expected_%1").arg(index + 1)
                << onlyOn(Side::Built, value) + QString(" as built_%1").arg(index + 1);
    }
    return "select " + columns.join(", ") + "\nfrom " + from;
}

QString perKey(const Comparison &comparison)
{
    QStringList columns = {"sum(expected) as expected", "sum(built) as built", "max(waiting) as waiting"};
    QStringList nullTests;
    for (qsizetype key = 1; key <= comparison.keys.size(); ++key)
        nullTests << QString("k%1 is null").arg(key);
    columns << "case when " + nullTests.join(" or ") + " then 1 else 0 end as null_key";
    if (comparison.watermark) {
        columns << "max(case when expected = 1 then stamp end) as stamp"
                << "max(case when built = 1 then stamp end) as built_stamp";
    }
    for (qsizetype index = 1; index <= comparison.summed.size(); ++index)
        columns << QString("sum(expected_%1) as expected_%1, sum(built_%1) as built_%1").arg(index);
    return "select " + columns.join(",\n    ") + "\nfrom plumbline_rows\ngroup by " + keyNames(comparison);
}

QString sumsDiffer(const Comparison &comparison)
{
    QStringList tests;
    for (qsizetype index = 0; index < comparison.summed.size(); ++index) {
        // Binary fractions depend on the order in which they were added.
        const bool isExact = comparison.summed[index].kind != ColumnKind::Float;
        tests << QString(isExact ? "abs(expected_%1 - built_%1) > 0.000001"
                                 : "abs(expected_%1 - built_%1) > 0.000001 + 0.000000001 * abs(expected_%1)")
                     .arg(index + 1);
    }
    return tests.isEmpty() ? "1 = 0" : '(' + tests.join(" or ") + ')';
}

/// `excused` says when a key that the next build will take is no damage.
QString gapsPerKey(const Comparison &comparison, const QString &excused)
{
    // A table with one row a key holds the latest of a source's versions; with several, the key names a
    // batch.
    const QString countsMatter =
        comparison.keysIdentifyRows ? " and (select max(built) from plumbline_keys) > 1" : "";
    QString differs = "built = expected and " + sumsDiffer(comparison);
    if (comparison.sql.aggregates && comparison.watermark) {
        // A source that purges old rows has also thinned the oldest total that it still gives.
        differs += "\n            and not (coalesce(stamp = (select min(stamp) from plumbline_keys), false)"
                   " and (select min(expected) from plumbline_keys) = 0)";
    }
    return QString("select plumbline_keys.*,\n"
                   "    case when %1 then 0\n"
                   "        when built = 0 or (built < expected%2) then expected - built\n"
                   "        else 0 end as missing,\n"
                   "    case when %1 then 0\n"
                   "        when %3 then expected\n"
                   "        else 0 end as differing\n"
                   "from plumbline_keys")
        .arg(excused, countsMatter, differs);
}

QString totals(const Comparison &comparison, const Dialect &dialect)
{
    const auto total = [](const QString &value, const QString &name) {
        return "coalesce(sum(" + value + "), 0) as " + name;
    };
    QStringList columns = {
        total("expected", "expected_rows"),
        total("built", "table_rows"),
        total("missing", "missing_rows"),
        total("differing", "differing_rows"),
        total("case when waiting = 1 and built = 0 and missing = 0 then expected else 0 end", "waiting_rows"),
        total("null_key", "null_keys"),
        "coalesce(max(expected), 0) as most_rows_per_key"};
    if (comparison.watermark) {
        columns << "min(case when missing + differing > 0 then stamp end) as damaged_from"
                << "max(case when missing + differing > 0 then stamp end) as damaged_to"
                << "max(built_stamp) as table_newest"
                << total("case when stamp <= (select max(built_stamp) from plumbline_keys) then missing + "
                         "differing else 0 end",
                         "behind_rows");
    }
    if (comparison.amount) {
        const QString sum =
            "coalesce(sum(case when missing + differing > 0 then expected_1 - built_1 else 0 end), 0)";
        columns << dialect.decimal(sum, comparison.amount->kind) + " as missing_amount";
    }
    return "select " + columns.join(",\n    ") + "\nfrom plumbline_gaps";
}

QString gapsQuery(const Comparison &comparison, const Dialect &dialect, const QString &excused)
{
    const QStringList sides = {sideRows(comparison, Side::Expected, "plumbline_expected", dialect),
                               sideRows(comparison, Side::Built, comparison.tableName, dialect),
                               sideRows(comparison, Side::Waiting, "plumbline_next_build", dialect)};
    const QStringList ctes = {cte("expected", comparison.sql.expected),
                              cte("next_build", comparison.sql.filtered),
                              cte("rows", sides.join("\nunion all\n")), cte("keys", perKey(comparison)),
                              cte("gaps", gapsPerKey(comparison, excused))};
    return "with " + ctes.join(",\n") + '\n' + totals(comparison, dialect);
}

} // namespace

QString keyNames(const Comparison &comparison)
{
    QStringList names;
    for (qsizetype key = 1; key <= comparison.keys.size(); ++key)
        names << QString("k%1").arg(key);
    return names.join(", ");
}

QString keyColumns(const Comparison &comparison)
{
    QStringList columns;
    for (const QString &key : comparison.keys)
        columns << key + QString(" as k%1").arg(columns.size() + 1);
    return columns.join(", ");
}

QString valueLiteral(const QString &value, const Column &column, const Dialect &dialect)
{
    static const QRegularExpression number(R"(\A-?\d+(\.\d+)?\z)");
    return column.kind != ColumnKind::Text && value.contains(number) ? value : dialect.literal(value);
}

QString comparisonQuery(const Comparison &comparison, const Dialect &dialect)
{
    return gapsQuery(comparison, dialect, "waiting = 1");
}

Check proofOfRepair(const Comparison &comparison, const Gaps &gaps, const Dialect &dialect,
                    const QString &connection)
{
    const QString newestDamaged = gaps.figures.value("damaged_to");
    QString excused = "1 = 0";
    if (comparison.watermark && !newestDamaged.isEmpty())
        excused = "waiting = 1 and stamp > " + valueLiteral(newestDamaged, *comparison.watermark, dialect);
    return {.name = Tr::tr("No row is missing from %1").arg(comparison.table.relation.table),
            .connection = connection,
            .query = gapsQuery(comparison, dialect, excused),
            .mustBeZero = {"missing_rows", "differing_rows"},
            .mustBePositive = {"expected_rows"}};
}

QString lostRowsQuery(const Comparison &comparison)
{
    const QString sides =
        QString(
            "select %1, 1 as rebuilt, 0 as built from plumbline_rebuilt\nunion all\nselect %1, 0, 1 from %2")
            .arg(keyColumns(comparison), comparison.tableName);
    const QString keys =
        "select sum(built) - sum(rebuilt) as surplus\nfrom plumbline_rows\ngroup by " + keyNames(comparison);
    const QStringList ctes = {cte("rebuilt", comparison.sql.unfiltered), cte("rows", sides),
                              cte("keys", keys)};
    return "with " + ctes.join(",\n") +
           "\nselect coalesce(sum(surplus), 0) as lost_rows\nfrom plumbline_keys\nwhere surplus > 0";
}

} // namespace plumbline
