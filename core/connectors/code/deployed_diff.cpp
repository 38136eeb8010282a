#include "base/files.h"
#include "connectors/code/diff_format.h"
#include "connectors/code/unified_diff.h"
#include "sql/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

/// Reduces text to what counts in it: words, each after a space, so that layout does not.
using Wording = QString (*)(const QString &);

QString allWords(const QString &text)
{
    static const QRegularExpression word(R"(\w+|[^\s\x{feff}])",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QString words;
    for (const auto &match : word.globalMatch(text))
        words += ' ' + match.captured();
    return words;
}

/// Without comments and the case of keywords.
QString sqlWords(const QString &text)
{
    QStringList tokens;
    for (const Token &token : tokenize(text, Jinja::Present))
        tokens << (token.kind == TokenKind::Word ? token.text.toLower() : token.text);
    return allWords(tokens.join(' '));
}

/// Decides whether a file holds an edit as `patch` finds its place: by its context, then by less of it.
class EditFinder
{
public:
    EditFinder(const QString &file, Wording wording)
        : m_wording(wording), m_words(fileEdge + wording(file) + fileEdge + ' ')
    {
    }

    bool holds(const Edit &edit) const
    {
        for (const auto &[above, below] : {std::pair{3, 3}, {2, 2}, {1, 1}, {1, 0}, {0, 1}, {0, 0}}) {
            if (const auto verdict = judge(edit, above, below))
                return *verdict;
        }
        return m_wording(edit.added).isEmpty();
    }

    /// None if neither the old nor the new text stands between that many lines of context.
    std::optional<bool> judge(const Edit &edit, qsizetype linesAbove, qsizetype linesBelow) const
    {
        QString above =
            m_wording(edit.above.mid(std::max<qsizetype>(0, edit.above.size() - linesAbove)).join('\n'));
        QString below = m_wording(edit.below.mid(0, linesBelow).join('\n'));
        if (edit.startsFile && linesAbove > edit.above.size())
            above.prepend(fileEdge);
        if (edit.endsFile && linesBelow > edit.below.size())
            below.append(fileEdge);
        const auto pattern = [&](const QString &lines) {
            // That nothing stands somewhere can only be seen between two things.
            const QString words = m_wording(lines);
            return words.isEmpty() && (above.isEmpty() || below.isEmpty()) ? QString()
                                                                           : above + words + below + ' ';
        };
        const QString before = pattern(edit.removed);
        const QString after = pattern(edit.added);

        const QList<qsizetype> news = placesOf(after);
        for (const qsizetype old : placesOf(before)) {
            const auto covers = [&](qsizetype at) {
                return at <= old && old + before.size() <= at + after.size();
            };
            if (std::ranges::none_of(news, covers))
                return false;
        }
        return news.isEmpty() ? std::nullopt : std::optional(true);
    }

private:
    static inline const QString fileEdge = " <edge>";

    QList<qsizetype> placesOf(const QString &pattern) const
    {
        QList<qsizetype> places;
        if (!pattern.isEmpty()) {
            for (qsizetype at = m_words.indexOf(pattern); at >= 0; at = m_words.indexOf(pattern, at + 1))
                places << at;
        }
        return places;
    }

    Wording m_wording;
    QString m_words;
};

bool holdsEdits(const QString &text, const FileEdits &file)
{
    const EditFinder asText(text, allWords);
    const EditFinder asSql(text, sqlWords);
    return std::ranges::all_of(file.edits, [&](const Edit &edit) {
        if (!file.path.endsWith(".sql") || sqlWords(edit.removed) == sqlWords(edit.added))
            return asText.holds(edit);
        // Word for word first, as lines from inside a comment or a string cannot be read as SQL.
        const auto verbatim = asText.judge(edit, diffContextLines, diffContextLines);
        return verbatim ? *verbatim : asSql.holds(edit);
    });
}

} // namespace

Result<bool> isDeployed(const QString &diff, const Checkout &checkout)
{
    TRY_LET(files, readDiff(diff));
    for (const FileEdits &file : files) {
        TRY_LET(content, checkout.deployedFile(file.path));
        if (content.has_value() == file.isDeleted || (content && !holdsEdits(decodeText(*content), file)))
            return false;
    }
    return true;
}

} // namespace plumbline
