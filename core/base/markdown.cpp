#include "base/markdown.h"

#include <QRegularExpression>

namespace plumbline {

QString asMarkdownText(QString text)
{
    // Inside a word, underscores are no emphasis.
    static const QRegularExpression inWord(
        R"((?<=[A-Za-z0-9])_+(?=[A-Za-z0-9])(*SKIP)(*FAIL)|([\\`*_\[\]<>|~&!$]))");
    static const QRegularExpression link(R"((@|#|:(?=//)|\bwww(?=\.)))",
                                         QRegularExpression::CaseInsensitiveOption);
    return text.replace(inWord, R"(\\1)").replace(link, R"(\1<!-- -->)");
}

QString asMarkdownCode(const QString &text)
{
    QString fence = "`";
    while (text.contains(fence))
        fence += '`';
    const QString padding = fence.size() > 1 ? " " : "";
    // A backslash before the bar would undo its escape.
    const QString code = text.simplified().replace("\\|", "\\ |").replace('|', "\\|");
    return code.isEmpty() ? QString() : fence + padding + code + padding + fence;
}

} // namespace plumbline
