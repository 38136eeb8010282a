#include "base/csv.h"
#include "base/tr.h"
#include "detect/point_files/point_rows.h"

#include <QStringList>

#include <algorithm>

namespace plumbline::point_files {
namespace {

constexpr qsizetype linesSearchedForHeader = 100;

struct CsvHeader
{
    QChar separator;
    QStringList names; ///< In lower case, but for the keys of tags.
    qsizetype line = 0;
    QStringView body;
};

/// The first line that names the time and the value. The separator is the one that makes it do so.
std::optional<CsvHeader> findCsvHeader(QStringView text)
{
    for (qsizetype line = 1; line <= linesSearchedForHeader && !text.isEmpty(); ++line) {
        const QStringView candidate = text.left(text.indexOf(u'\n'));
        text = text.mid(candidate.size() + 1);
        for (const QChar separator : CsvScanner::separators) {
            const auto fields = CsvScanner(candidate, separator, 0).record();
            const QStringList names = fields ? columnNames(*fields) : QStringList();
            if (names.contains("timestamp") && names.contains("value"))
                return CsvHeader{separator, names, line, text};
        }
    }
    return std::nullopt;
}

Result<CsvHeader> csvHeaderWith(QStringView text, const QStringList &wanted)
{
    const auto header = findCsvHeader(text);
    if (!header) {
        return Error{Tr::tr("No line names the columns. Begin the file with `%1` or, for JSON Lines, with "
                            "its first point.")
                         .arg(wanted.join(','))};
    }
    TRY(checkColumns(header->names, wanted, header->line));
    return *header;
}

Tags tagsOfRecord(const CsvHeader &header, const QStringList &fields)
{
    Tags tags;
    for (qsizetype column = 0; column < std::min(header.names.size(), fields.size()); ++column) {
        if (header.names[column].startsWith(tagColumnStart))
            tags.insert(header.names[column].sliced(tagColumnStart.size()), fields[column]);
    }
    return tags;
}

bool areEmptyFrom(const QStringList &fields, qsizetype first)
{
    return std::all_of(fields.begin() + std::min(first, fields.size()), fields.end(),
                       [](const QString &field) { return field.isEmpty(); });
}

} // namespace

Result<Rows> csvRows(QStringView text, bool namesMetrics)
{
    TRY_LET(header, csvHeaderWith(text, namesMetrics ? QStringList{"timestamp", "metric", "source", "value"}
                                                     : QStringList{"timestamp", "value"}));
    const qsizetype time = header.names.indexOf("timestamp");
    const qsizetype value = header.names.indexOf("value");
    const qsizetype metric = header.names.indexOf("metric");
    const qsizetype source = header.names.indexOf("source");

    Rows rows{.rows = {}, .pointIsDecimal = header.separator == u','};
    for (CsvScanner scanner(header.body, header.separator, header.line + 1); !scanner.atEnd();) {
        const qsizetype line = scanner.line();
        TRY_LET(fields, scanner.record());
        if (areEmptyFrom(fields, 0))
            continue;
        // An unquoted `1,5` would otherwise be read as 1.
        if (!areEmptyFrom(fields, header.names.size())) {
            return errorAtLine(line, Tr::tr("The row has more fields than the header. Put quotes around a "
                                            "field that holds '%1'.")
                                         .arg(header.separator));
        }
        TRY(rows.add({line,
                      fields.value(time),
                      fields.value(value),
                      std::nullopt,
                      {fields.value(source), fields.value(metric)}},
                     tagsOfRecord(header, fields)));
    }
    return rows;
}

} // namespace plumbline::point_files
