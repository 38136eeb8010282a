#pragma once

#include "config/vault.h"

namespace plumbline {

/// One file an item, which only its owner can read.
class FileVault : public Vault
{
public:
    explicit FileVault(const QString &folder);

    Result<std::optional<QByteArray>> read(const QString &name) override;
    Result<> write(const QString &name, const QByteArray &value) override;
    QString location() override { return m_folder; }

private:
    QString pathOf(const QString &name) const;

    QString m_folder;
};

} // namespace plumbline
