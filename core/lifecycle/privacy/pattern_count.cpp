#include "lifecycle/privacy/pattern_count.h"

#include "detect/picks/column_names.h"
#include "diagnose/probed_table.h"

namespace plumbline {
namespace {

constexpr int rowsSampledForPatterns = 10'000;
constexpr qsizetype columnsCountedAtOnce = 40;

struct ValuePattern
{
    QString name;
    QString condition;
    double leastShare = 0; ///< Of the values that are not null.
};

/// With LIKE and REPLACE alone, as the engines share no regular expressions.
QList<ValuePattern> valuePatternsOf(const QString &value, const QString &digitless)
{
    const auto has = [&](int fewest, int most) {
        return QString("length(%1) - length(%2) between %3 and %4")
            .arg(value, digitless, QString::number(fewest), QString::number(most));
    };
    const auto leaves = [&](const QString &separators) {
        QString rest = digitless;
        for (const QChar separator : separators)
            rest = QString("replace(%1, '%2', '')").arg(rest, separator);
        return rest;
    };
    const QString isCardShaped = "(replace(" + value + ", '-', ' ') like '____ ____ ____ %' or (length(" +
                                 value + ") = 16 and substr(" + value + ", 1, 1) in ('4', '5')))";
    // One address in a hundred notes is personal data. Any code may look like a number now and then.
    return {{"email address", allOf({value + " like '%_@_%._%'", digitless + " like '%@%.__%'"}), 0.01},
            {"phone number", allOf({leaves(" -().") + " = '+'", value + " like '+%'", has(8, 15)}), 0.3},
            {"social security number", allOf({value + " like '___-__-____'", digitless + " = '--'"}), 0.3},
            {"card number", allOf({isCardShaped, leaves(" -") + " = ''", has(14, 19)}), 0.3},
            {"IBAN",
             allOf({"substr(" + digitless + ", 1, 2) = substr(" + value + ", 1, 2)",
                    "substr(" + value + ", 1, 1) between 'A' and 'Z'",
                    "substr(" + value + ", 3, 2) between '02' and '98'",
                    "length(" + leaves(" ") + ") in (2, 3, 6)", has(12, 30), value + " not like '%-%'"}),
             0.3},
            {"IP address", allOf({digitless + " = '...'", value + " like '_%._%._%._%'", has(7, 12)}), 0.3}};
}

Result<> countSome(Warehouse &warehouse, const TableInfo &table, const QList<Column> &columns,
                   PersonalMarks &marks)
{
    const Dialect &dialect = warehouse.dialect();
    QStringList sampled;
    QStringList counts;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const QString value = "value_" + QString::number(index);
        const QString digitless = "digitless_" + QString::number(index);
        const QString text = dialect.text(dialect.identifier(columns[index].name));
        QString stripped = text;
        for (int digit = 0; digit < 10; ++digit)
            stripped = "replace(" + stripped + ", '" + QString::number(digit) + "', '')";
        sampled << text + " as " + value << stripped + " as " + digitless;
        counts << "count(" + value + ") as count_" + QString::number(counts.size());
        for (const ValuePattern &pattern : valuePatternsOf(value, digitless))
            counts << countIf(pattern.condition) + " as count_" + QString::number(counts.size());
    }
    TRY_LET(rows, warehouse.select("select " + counts.join(",\n    ") + "\nfrom (select " +
                                   sampled.join(", ") + " from " + table.fromItem(dialect) + " limit " +
                                   QString::number(rowsSampledForPatterns) + ") as sampled"));

    const QStringList row = rows.rows.value(0);
    const QList<ValuePattern> patterns = valuePatternsOf("value", "digitless");
    qsizetype next = 0;
    for (const Column &column : columns) {
        const double values = row.value(next++).toDouble();
        for (const ValuePattern &pattern : patterns) {
            if (const double fitting = row.value(next++).toDouble();
                fitting > 0 && fitting >= pattern.leastShare * values)
                marks.insert(column.name, {PersonalMark::Basis::Counted, pattern.name});
        }
    }
    return {};
}

} // namespace

Result<PersonalMarks> countPersonalPatterns(Warehouse &warehouse, const TableInfo &table)
{
    QList<Column> texts = table.columns;
    texts.removeIf(
        [](const Column &column) { return column.kind != ColumnKind::Text || isBookkeeping(column); });
    PersonalMarks marks;
    for (qsizetype first = 0; first < texts.size(); first += columnsCountedAtOnce)
        TRY(countSome(warehouse, table, texts.mid(first, columnsCountedAtOnce), marks));
    return marks;
}

} // namespace plumbline
