#include "detect/point_files/point_rows.h"

#include "base/text.h"
#include "base/tr.h"
#include "detect/point_files/point_file.h"

#include <algorithm>

#include <QHash>

namespace plumbline::point_files {

Result<> Rows::add(Row row, const Tags &tags)
{
    if (rows.size() == maxPointsInFile) {
        return errorAtLine(
            row.line,
            Tr::tr("A file may hold at most %1 points. Split it.").arg(groupedText(maxPointsInFile)));
    }
    for (QString *name : {&row.metric.source, &row.metric.name}) {
        // Names that look alike must be one metric. The time that this takes can grow with a length's square.
        if (name->size() <= longestMetricName)
            *name = name->replace(QChar::Nbsp, u' ').normalized(QString::NormalizationForm_C);
    }
    const auto segment = segmentName(row.metric.name, tags);
    if (!segment)
        return errorAtLine(row.line, segment.error().message);
    row.metric.name = *segment;
    rows << std::move(row);
    return {};
}

QStringList columnNames(QStringList written)
{
    for (QString &name : written) {
        name = name.trimmed();
        // A tool that writes `TAGS.` has put the key in capitals too.
        const bool keepsKey = name.startsWith(tagColumnStart, Qt::CaseInsensitive) && name != name.toUpper();
        name = keepsKey ? tagColumnStart.toString() + name.sliced(tagColumnStart.size()) : name.toLower();
    }
    if (!written.contains("timestamp")) {
        std::ranges::replace_if(
            written,
            [](const QString &name) { return name == "time" || name == "date" || name == "datetime"; },
            QString("timestamp"));
    }
    return written;
}

Result<> checkColumns(const QStringList &names, const QStringList &wanted, qsizetype line)
{
    QStringList single = wanted;
    QHash<QString, qsizetype> counts;
    for (const QString &name : names) {
        ++counts[name];
        if (name.startsWith(tagColumnStart))
            single << name;
    }
    for (const QString &name : std::as_const(single)) {
        if (name.size() > longestMetricName)
            return errorAtLine(
                line, Tr::tr("The name of a column may have at most %1 characters.").arg(longestMetricName));
        if (counts.value(name) != 1) {
            return errorAtLine(line, Tr::tr("There must be one `%1` column, and there are %2.")
                                         .arg(excerptOf(name), QString::number(counts.value(name))));
        }
    }
    return {};
}

QString excerptOf(const QString &cell)
{
    constexpr qsizetype longest = 60;
    return cell.size() > longest ? cell.left(longest) + "..." : cell;
}

} // namespace plumbline::point_files
