#pragma once

#include "config/vault.h"

namespace plumbline {

/// One text in a vault, inside a versioned JSON object.
Result<std::optional<QString>> readVaultItem(Vault &vault, const QString &name);
Result<> writeVaultItem(Vault &vault, const QString &name, const QString &value);

/// Checks a name that a user gives to a person or a secret.
Result<> checkVaultName(const QString &name);

} // namespace plumbline
