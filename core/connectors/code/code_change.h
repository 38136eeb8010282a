#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace plumbline {

enum class Revision { Base, Head };

/// Its path runs from the repository's root. A moved file is one that goes and one that comes.
struct ChangedFile
{
    QString path;
    std::optional<QByteArray> before; ///< Empty, if the file is no code; none, if there was no such file.
    std::optional<QByteArray> after;

    const std::optional<QByteArray> &at(Revision revision) const
    {
        return revision == Revision::Base ? before : after;
    }
    /// With LF line ends; empty if there is no such file.
    QString textAt(Revision revision) const;
};

/// What a branch, a pull request or a diff does to one repository.
struct CodeChange
{
    static constexpr qsizetype mostFiles = 20'000;
    static constexpr qint64 maxFileBytes = 64LL * 1024 * 1024;

    QString root;
    QString base; ///< The commit that the unchanged files are read at; empty for the disk.
    QString head; ///< A commit, if it is one.
    QList<ChangedFile> files;
    QString title; ///< The first line of the head's message.

    /// Those under `folder`, with paths from there.
    QList<ChangedFile> filesIn(const QString &folder) const;
    /// All files under `folder` that end in one of `suffixes`, by their paths from there.
    Result<QMap<QString, QByteArray>> contentOf(const QString &folder, Revision revision,
                                                const QStringList &suffixes) const;
};

/// Whether a review may need what the file holds.
bool isCodeFile(const QString &path);

/// The root of the repository that holds `folder`; empty if none does.
QString repositoryRootOf(const QString &folder);

/// `BASE..HEAD` or `BASE...HEAD`, from where the two parted, as in a pull request. `BASE` alone is compared
/// with the files on disk.
Result<CodeChange> readCodeChange(const QString &root, const QString &range);

} // namespace plumbline
