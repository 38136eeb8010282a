#include "config/vaults/file_vault.h"

#include "base/files.h"
#include "base/tr.h"
#include "crypto/hash.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace plumbline {

FileVault::FileVault(const QString &folder) : m_folder(QDir::cleanPath(QDir(folder).absolutePath())) {}

Result<std::optional<QByteArray>> FileVault::read(const QString &name)
{
    const QString path = pathOf(name);
    // QFile::exists() is also false in a folder that cannot be entered, which must not read as "no pin".
    std::error_code error;
    const auto status = std::filesystem::symlink_status(QFileInfo(path).filesystemFilePath(), error);
    if (status.type() == std::filesystem::file_type::not_found)
        return std::nullopt;
    TRY_LET(content, readFile(path, mebibyte));
    return content;
}

Result<> FileVault::write(const QString &name, const QByteArray &value)
{
    QDir().mkpath(QFileInfo(m_folder).absolutePath());
    QDir().mkdir(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!QFileInfo(m_folder).isDir())
        return Error{Tr::tr("The folder for keys cannot be made. Name another with PLUMBLINE_KEYS.")}.at(
            m_folder);
    return writeFile(pathOf(name), value, Readers::OwnerOnly);
}

QString FileVault::pathOf(const QString &name) const
{
    constexpr qsizetype longestName = 160;
    // Capitals are escaped too, for file systems that ignore case.
    QString safe = QString::fromLatin1(name.toUtf8().toPercentEncoding({}, ".~ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    if (safe.size() > longestName)
        safe = safe.left(longestName / 2) + '~' + sha256(name.toUtf8());
    return m_folder + '/' + safe + ".json";
}

} // namespace plumbline
