#include "lifecycle/parity/exchange.h"

#include "base/files.h"
#include "base/text.h"
#include "base/text_files.h"
#include "base/times.h"
#include "base/tr.h"
#include "connectors/warehouses/dialects.h"
#include "connectors/warehouses/query_rules.h"
#include "crypto/hash.h"
#include "lifecycle/parity/column_listing.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QUrl>

namespace plumbline {
namespace {

constexpr qsizetype mostExchangeFiles = 10'000;
// No cell can hold these, as its percent signs are escaped.
constexpr auto nullCell = "%null";
constexpr auto rowStart = "%plumbline|";
constexpr auto rowEnd = "|%end";

/// Without what a CSV, JSON or a terminal would escape or split at.
QString escapedCell(const QString &column, const Dialect &dialect)
{
    QString text = dialect.text("answer." + column);
    for (const char special : {'%', '|', '"', '\\'})
        text = "replace(" + text + ", " + dialect.literal(QChar(special)) + ", '" +
               QUrl::toPercentEncoding(QChar(special)) + "')";
    return "coalesce(" + text + ", '" + nullCell + "')";
}

/// It gives a row even where `query` gives none.
QString asOneColumn(const SideQuery &query, const Dialect &dialect, const QString &ticket)
{
    QStringList parts = {dialect.literal(rowStart + ticket + '|'), dialect.text("count(*) over ()")};
    for (const QString &column : query.columns)
        parts << "\n    '|'" << escapedCell(column, dialect);
    parts << dialect.literal(rowEnd);
    return "select " + dialect.concatenation(parts) +
           " as answer\nfrom (select 1 as one) one_row left join (\n" + query.sql + "\n) answer on 1 = 1";
}

/// A backslash of the value's own is a percent escape by now.
QString withoutJsonEscapes(const QString &cell)
{
    return cell.contains('\\') ? QJsonDocument::fromJson("[\"" + cell.toUtf8() + "\"]")[0].toString(cell)
                               : cell;
}

QString fileNameOf(QString label, const QString &ticket)
{
    constexpr qsizetype longest = 80;
    static const QRegularExpression unfit(R"([^A-Za-z0-9_.-]+|\A[.-])");
    return label.replace(unfit, "_").left(longest) + '.' + ticket + ".sql";
}

} // namespace

Result<Exchange> Exchange::open(const QString &folder, const QDateTime &startedAt)
{
    Exchange exchange(folder, startedAt);
    const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files, QDir::Time | QDir::Reversed);
    if (files.size() > mostExchangeFiles)
        return Error{Tr::tr("It holds more than %1 files. Name a folder of its own.")
                         .arg(groupedText(mostExchangeFiles))}
            .at(folder);
    for (const QFileInfo &file : files) {
        const QString suffix = file.suffix().toLower();
        if (suffix == "xlsx" || suffix == "xls" || suffix == "parquet")
            return Error{Tr::tr("Save this result as text, such as CSV.")}.at(file.filePath());
        TRY_LET(text, suffix == "sql" ? QString() : readTextFile(file.filePath(), maxResultBytes));
        for (const QString &row : text.split(rowStart).sliced(1)) {
            QStringList cells = row.left(row.indexOf(rowEnd)).split('|');
            Answer &answer = exchange.m_answers[cells.takeFirst()];
            if (answer.file != file.filePath())
                answer = {file.filePath()};
            answer.rows << (row.contains(rowEnd) ? cells : cells.mid(0, 1));
        }
    }
    return exchange;
}

Result<Rows> Exchange::answer(const SideQuery &query, const Dialect &dialect, const QString &label)
{
    constexpr qsizetype ticketLength = 16;
    const QString ticket =
        sha256(QString(toRfc3339(m_startedAt) + label + query.sql).toUtf8()).left(ticketLength);
    const QString path = QDir(m_folder).filePath(fileNameOf(label, ticket));
    const Answer found = m_answers.value(ticket);
    const auto await = [&](const Error &reason) -> Error {
        const QString script = "-- " +
                               Tr::tr("Run this, and save its whole result as text in the same folder.") +
                               '\n' + asOneColumn(query, dialect, ticket) + ";\n";
        const Result<> written = writeFile(path, script.toUtf8());
        m_awaited << path;
        return written ? reason : written.error();
    };
    if (found.rows.isEmpty())
        return await({Tr::tr("The result of %1 is awaited.").arg(QFileInfo(path).fileName())});
    const qint64 expected = found.rows.first().value(0).toLongLong();
    if (expected != found.rows.size() ||
        std::ranges::count(found.rows, query.columns.size() + 1, &QStringList::size) != expected)
        return await(Error{Tr::tr("The query gave %1, and they are not all there whole, or some are there "
                                  "twice. Save the result again.")
                               .arg(rowsText(expected))}
                         .at(QFileInfo(found.file).fileName()));
    Rows rows{query.columns};
    for (const QStringList &saved : found.rows) {
        QStringList cells;
        for (const QString &cell : saved.sliced(1))
            cells << (cell == nullCell
                          ? QString()
                          : QString("").append(QUrl::fromPercentEncoding(withoutJsonEscapes(cell).toUtf8())));
        if (!cells.first().isNull())
            rows.rows << cells;
    }
    return rows;
}

Result<> OfflineSide::requireKnown(const QString &platform)
{
    if (!listedPlatforms().contains(platform))
        return Error{Tr::tr("Queries cannot be written for '%1'. They can for: %2.")
                         .arg(platform, listedPlatforms().join(", "))};
    return {};
}

const Dialect &OfflineSide::dialect() const
{
    return *dialectOf(m_platform);
}

Result<TableInfo> OfflineSide::describe(const Relation &relation)
{
    m_table = relation.dotted();
    TRY_LET(query, columnListingQuery(m_platform, relation));
    TRY_LET(listed, select(query));
    return tableOfListing(m_platform, relation, listed);
}

Result<Rows> OfflineSide::select(const SideQuery &query)
{
    TRY(singleSelect(query.sql, m_platform));
    return m_exchange.answer(query, dialect(), m_table + '.' + m_role);
}

} // namespace plumbline
