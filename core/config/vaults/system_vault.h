#pragma once

#include "config/vaults/file_vault.h"
#include "config/vaults/keychain.h"

namespace plumbline {

/// The system keychain or, at a login that has none, files. One user may have logins of both kinds, and
/// neither may take an item of the other for absent: an absent pin means trust on first use. So an item
/// in a file stays there and is found first, and an item in the keychain leaves a note among the files.
class SystemVault : public Vault
{
public:
    SystemVault(const QString &folder, Keychain keychain) : m_files(folder), m_keychain(keychain) {}

    Result<std::optional<QByteArray>> read(const QString &name) override;
    Result<> write(const QString &name, const QByteArray &value) override;
    /// Of the item that was last read or written.
    QString location() override;

private:
    FileVault m_files;
    Keychain m_keychain;
    std::optional<bool> m_usedFiles;
};

} // namespace plumbline
