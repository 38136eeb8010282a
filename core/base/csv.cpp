#include "base/csv.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <utility>

namespace plumbline {

Result<QStringList> CsvScanner::record()
{
    constexpr qsizetype mostColumns = 16'384;
    QStringList fields;
    while (fields.size() < mostColumns) {
        TRY_LET(text, field());
        fields << std::move(text);
        if (atEnd() || m_text[m_at++] == u'\n') {
            ++m_line;
            return fields;
        }
    }
    return errorAtLine(m_line, Tr::tr("A row may have at most %1 columns.").arg(mostColumns));
}

QStringView CsvScanner::restOfField()
{
    const qsizetype start = m_at;
    while (!atEnd() && m_text[m_at] != m_separator && m_text[m_at] != u'\n')
        ++m_at;
    return m_text.sliced(start, m_at - start).trimmed();
}

Result<QString> CsvScanner::field()
{
    while (!atEnd() && m_text[m_at] == u' ')
        ++m_at;
    if (atEnd() || m_text[m_at] != u'"')
        return restOfField().toString();
    qsizetype close = m_text.indexOf(u'"', m_at + 1);
    while (close >= 0 && m_text.sliced(close + 1).startsWith(u'"'))
        close = m_text.indexOf(u'"', close + 2);
    const qsizetype start = std::exchange(m_at, close + 1) + 1;
    if (close < 0 || !restOfField().isEmpty())
        return errorAtLine(m_line, Tr::tr("A quoted field does not end in a quote. Close it, and double "
                                          "any quote inside it."));
    const QStringView quoted = m_text.sliced(start, close - start);
    m_line += quoted.count(u'\n');
    return quoted.trimmed().toString().replace("\"\"", "\"");
}

QString csvCell(QString text)
{
    static const QRegularExpression formula(R"((\A|[,;\t\r\n])(?=[\s\p{Z}\p{C}"]*[=+\-@＝＋－＠]))");
    return '"' + text.replace(formula, "\\1'").replace('"', "\"\"") + '"';
}

Error errorAtLine(qsizetype line, const QString &message)
{
    return Error{message}.at(Tr::tr("Line %1").arg(line));
}

} // namespace plumbline
