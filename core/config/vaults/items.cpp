#include "config/vaults/items.h"

#include "base/json.h"
#include "base/tr.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace plumbline {
namespace {

constexpr int vaultItemVersion = 1;

} // namespace

Result<std::optional<QString>> readVaultItem(Vault &vault, const QString &name)
{
    TRY_LET(bytes, vault.read(name));
    if (!bytes)
        return std::nullopt;
    const auto parsed = parseUnambiguousJsonObject(*bytes);
    const QJsonObject item = parsed ? *parsed : QJsonObject();
    if (item["version"].toInteger() > vaultItemVersion)
        return Error{
            Tr::tr("A newer Plumbline wrote `%1` in %2. Upgrade to use it.").arg(name, vault.location())};
    if (item["version"] != vaultItemVersion || !item["value"].isString())
        return Error{Tr::tr("`%1` in %2 is damaged. Restore it from a backup.").arg(name, vault.location())};
    return item["value"].toString();
}

Result<> writeVaultItem(Vault &vault, const QString &name, const QString &value)
{
    return vault.write(name, prettyJson(QJsonObject{{"version", vaultItemVersion}, {"value", value}}));
}

Result<> checkVaultName(const QString &name)
{
    static const QRegularExpression shape(R"(\A\P{C}{1,100}\z)");
    if (name != name.trimmed() || !shape.match(name).hasMatch())
        return Error{Tr::tr("A name must be 1 to 100 visible characters, with no space at either end.")};
    return {};
}

} // namespace plumbline
