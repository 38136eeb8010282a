#pragma once

#include <QList>
#include <QString>

namespace plumbline {

/// Replaces a range of a text. Its own line breaks are `\n`.
struct TextEdit
{
    qsizetype begin = 0;
    qsizetype end = 0;
    QString text;
};

/// Applies edits that do not overlap, keeping the text's kind of line break. Those at one place keep their
/// order.
QString edited(QString text, QList<TextEdit> edits);

qsizetype startOfLine(const QString &text, qsizetype at);
/// Before its line break.
qsizetype endOfLine(const QString &text, qsizetype at);
QString indentationAt(const QString &text, qsizetype at);

} // namespace plumbline
