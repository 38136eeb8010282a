#include "diagnose/dbt_edits/text_edits.h"

#include <algorithm>

namespace plumbline {

QString edited(QString text, QList<TextEdit> edits)
{
    const bool usesCrLf = text.contains("\r\n");
    std::ranges::stable_sort(edits, {}, &TextEdit::begin);
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (usesCrLf)
            edit->text.remove('\r').replace("\n", "\r\n");
        text.replace(edit->begin, edit->end - edit->begin, edit->text);
    }
    return text;
}

qsizetype startOfLine(const QString &text, qsizetype at)
{
    return QStringView(text).first(at).lastIndexOf('\n') + 1;
}

qsizetype endOfLine(const QString &text, qsizetype at)
{
    return std::find_if(text.begin() + at, text.end(), [](QChar c) { return c == '\n' || c == '\r'; }) -
           text.begin();
}

QString indentationAt(const QString &text, qsizetype at)
{
    const auto start = text.begin() + startOfLine(text, at);
    const auto end = std::find_if(start, text.end(), [](QChar c) { return c != ' ' && c != '\t'; });
    return QString(start, end - start);
}

} // namespace plumbline
