#pragma once

#include "base/result.h"

#include <QStringList>
#include <array>

namespace plumbline {

/// Splits RFC 4180 records, forgiving spaces around a field. The text has LF line ends, and must outlive it.
class CsvScanner
{
public:
    static constexpr std::array separators = {u',', u';', u'\t', u'|'};

    CsvScanner(QStringView text, QChar separator, qsizetype line)
        : m_text(text), m_separator(separator), m_line(line)
    {
    }

    bool atEnd() const { return m_at >= m_text.size(); }
    qsizetype line() const { return m_line; }
    Result<QStringList> record();

private:
    QStringView restOfField();
    Result<QString> field();

    QStringView m_text;
    QChar m_separator;
    qsizetype m_line;
    qsizetype m_at = 0;
};

/// One quoted cell. Whatever a spreadsheet would take for a formula gets an apostrophe before it, also after
/// any separator at which it might split the cell.
QString csvCell(QString text);

Error errorAtLine(qsizetype line, const QString &message);

} // namespace plumbline
