#pragma once

#include <QString>

namespace plumbline {

// For GitHub, where a table's name must make no link and mention no one.

QString asMarkdownText(QString text);
/// A code span on one line, which may stand in a table's cell.
QString asMarkdownCode(const QString &text);

} // namespace plumbline
