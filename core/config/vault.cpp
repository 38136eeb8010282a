#include "config/vault.h"

#include "config/vaults/system_vault.h"

#include <QStandardPaths>

namespace plumbline {

std::unique_ptr<Vault> openVault(const QString &folder)
{
    // Long enough to type the password that unlocks a keychain.
    constexpr std::chrono::seconds deadline(45);
    const QString chosen = folder.isEmpty() ? qEnvironmentVariable("PLUMBLINE_KEYS") : folder;
    if (!chosen.isEmpty())
        return std::make_unique<FileVault>(chosen);
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return std::make_unique<SystemVault>(data + "/plumbline/keys", Keychain(deadline));
}

} // namespace plumbline
