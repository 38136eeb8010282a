#pragma once

#include "base/result.h"

#include <QByteArray>

#include <memory>

namespace plumbline {

/// Where this machine keeps keys, pins and secrets: outside every workspace.
class Vault
{
public:
    virtual ~Vault() = default;

    virtual Result<std::optional<QByteArray>> read(const QString &name) = 0;
    virtual Result<> write(const QString &name, const QByteArray &value) = 0;
    /// For messages: "the system keychain", or a folder.
    virtual QString location() = 0;
};

/// Files in `folder` if it is given, else in $PLUMBLINE_KEYS if that is set, else the system keychain,
/// else files in the user's data folder. Touches none of them until it is used.
std::unique_ptr<Vault> openVault(const QString &folder = {});

} // namespace plumbline
