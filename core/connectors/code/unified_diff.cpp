#include "connectors/code/unified_diff.h"

#include "base/tr.h"
#include "connectors/code/credential_lines.h"
#include "connectors/code/diff_format.h"
#include "connectors/code/git_handle.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

QSet<qsizetype> secretLinesOf(const QString &path, const QString &text)
{
    static const QRegularExpression secret(
        R"((passw|secret|token|credential|(api|access|private)_?key)[\w-]*["']?\s*:\s*[^\s$]|://[^\s/:@]+:[^\s@]+@|^\s*[A-Za-z0-9+/=]{40,}\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    if (path.endsWith(".sql", Qt::CaseInsensitive))
        return credentialLinesOf(text);
    const QStringList lines =
        path.endsWith(".yml") || path.endsWith(".yaml") ? text.split('\n') : QStringList();
    QSet<qsizetype> numbers;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at].contains(secret))
            numbers << at + 1;
    }
    return numbers;
}

bool isUtf8Text(const QByteArray &bytes)
{
    return bytes.isValidUtf8() && !bytes.contains('\0');
}

/// libgit2's own would claim a mode for the file, which is not known here, and spell é as \303\251.
QString diffHeader(const FileChange &change)
{
    const QString from = quotedDiffPath("a/" + change.path);
    const QString to = quotedDiffPath("b/" + change.path);
    const QString end = change.path.contains(' ') ? "\t\n" : "\n";
    const QString header = "diff --git " + from + ' ' + to + '\n';
    if (change.isDeleted)
        return header + "deleted file mode 100644\n--- " + from + end + "+++ /dev/null\n";
    return header + (change.before ? "--- " + from + end : "new file mode 100644\n--- /dev/null\n") + "+++ " +
           to + end;
}

int appendHunkLine(const git_diff_delta * /*delta*/, const git_diff_hunk * /*hunk*/,
                   const git_diff_line *line, void *hunks)
{
    auto &text = *static_cast<QByteArray *>(hunks);
    if (line->origin == GIT_DIFF_LINE_CONTEXT || line->origin == GIT_DIFF_LINE_ADDITION ||
        line->origin == GIT_DIFF_LINE_DELETION)
        text += line->origin;
    if (line->origin != GIT_DIFF_LINE_FILE_HDR)
        text.append(line->content, static_cast<qsizetype>(line->content_len));
    return 0;
}

Result<QString> diffHunks(const QByteArray &before, const QByteArray &after)
{
    if (!isUtf8Text(before) || !isUtf8Text(after))
        return Error{Tr::tr("The file is not UTF-8 text, so no diff can be drafted. Save it as UTF-8.")};
    GitHandle<git_patch, git_patch_free> patch;
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    options.context_lines = diffContextLines;
    QByteArray hunks;
    if (git_patch_from_buffers(patch.out(), before.constData(), before.size(), nullptr, after.constData(),
                               after.size(), nullptr, &options) != 0 ||
        git_patch_print(patch.get(), appendHunkLine, &hunks) != 0)
        return Error{Tr::tr("No diff can be drafted (%1).").arg(lastGitError())};
    return QString::fromUtf8(hunks);
}

} // namespace

Result<QString> unifiedDiff(const QList<FileChange> &changes)
{
    QString diff;
    for (const FileChange &change : changes) {
        if (change.before == change.after)
            continue;
        const QByteArray before = change.before.value_or(QByteArray());
        auto hunks = diffHunks(before, change.after);
        // A diff is signed, and so can never be redacted.
        const QSet<qsizetype> hidden = secretLinesOf(change.path, QString::fromUtf8(before));
        if (hunks && !hidden.isEmpty())
            hunks = withoutContextLines(*hunks, hidden);
        if (!hunks)
            return hunks.error().at(change.path);
        diff += diffHeader(change) + *hunks;
    }
    return diff;
}

} // namespace plumbline
