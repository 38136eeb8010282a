#include "config/keyring.h"

#include "base/tr.h"
#include "config/vaults/items.h"
#include "crypto/hash.h"
#include "crypto/sealed_key.h"

#include <QDir>

namespace plumbline {
namespace {

QString personItem(const QString &person)
{
    return "person-" + person;
}

QString sealItem(const QString &publicKey)
{
    return "seal-" + publicKey.section(':', -1);
}

Result<QString> pinItem(const QString &folder)
{
    const QString canonical = QDir(folder).canonicalPath();
    if (canonical.isEmpty())
        return Error{Tr::tr("The folder does not exist.")}.at(folder);
    return "pin-" + sha256(canonical.toUtf8());
}

Result<std::optional<SealedKey>> readPersonKey(Vault &vault, const QString &person)
{
    TRY_LET(bytes, vault.read(personItem(person)));
    if (!bytes)
        return std::nullopt;
    const QString place = Tr::tr("The key of %1 in %2").arg(person, vault.location());
    const auto sealed = SealedKey::parse(*bytes);
    if (!sealed)
        return sealed.error().at(place);
    if (sealed->name() != person)
        return Error{Tr::tr("It was made for %1. Restore it from a backup.").arg(sealed->name())}.at(place);
    return *sealed;
}

} // namespace

Result<QString> Keyring::createPersonKey(const QString &person, const QString &passphrase)
{
    TRY(checkVaultName(person));
    if (passphrase.isEmpty())
        return Error{Tr::tr("A key needs a passphrase, and this one is empty.")};
    TRY_LET(existing, publicKeyOf(person));
    if (existing)
        return Error{Tr::tr("%1 already has a key in %2, which is never replaced. Its public half is %3.")
                         .arg(person, m_vault.location(), *existing)};
    TRY_LET(sealed, SealedKey::seal(SigningKey::generate(), person, passphrase));
    TRY(m_vault.write(personItem(person), sealed.serialized()));
    return sealed.publicKey();
}

Result<std::optional<QString>> Keyring::publicKeyOf(const QString &person)
{
    TRY_LET(sealed, readPersonKey(m_vault, person));
    return sealed ? std::optional(sealed->publicKey()) : std::nullopt;
}

Result<SigningKey> Keyring::unlock(const QString &person, const QString &passphrase)
{
    TRY_LET(sealed, readPersonKey(m_vault, person));
    if (!sealed)
        return Error{Tr::tr("There is no key for %1 in %2. Sign on the machine that has it, or make one with "
                            "`plumb key create %1` and have an admin add it to the policy.")
                         .arg(person, m_vault.location())};
    TRY_LET(key, sealed->open(passphrase));
    if (!key) {
        const QString remedy = qEnvironmentVariableIsSet("PLUMBLINE_PASSPHRASE")
                                   ? Tr::tr("Check PLUMBLINE_PASSPHRASE.")
                                   : Tr::tr("Type it again.");
        return Error{Tr::tr("The passphrase is wrong for the key of %1 in %2. %3 If it is lost, make a key "
                            "under a new name and have an admin add it to the policy.")
                         .arg(person, m_vault.location(), remedy)};
    }
    return *key;
}

Result<SigningKey> Keyring::createSealKey()
{
    const SigningKey key = SigningKey::generate();
    TRY(writeVaultItem(m_vault, sealItem(key.publicKey()), QString::fromLatin1(key.seed().toHex())));
    return key;
}

Result<SigningKey> Keyring::sealKey(const QString &publicKey)
{
    TRY_LET(seed, readVaultItem(m_vault, sealItem(publicKey)));
    if (!seed)
        return Error{Tr::tr("The workspace's own key (%1) is not in %2. Use the machine where the policy was "
                            "signed, or set PLUMBLINE_KEYS to the folder that holds the key.")
                         .arg(fingerprint(publicKey), m_vault.location())};
    auto key = SigningKey::fromSeed(QByteArray::fromHex(seed->toLatin1()));
    if (!key || key->publicKey() != publicKey)
        return Error{Tr::tr("The workspace's own key (%1) in %2 is damaged. Restore it from a backup.")
                         .arg(fingerprint(publicKey), m_vault.location())};
    return key;
}

Result<std::optional<QString>> Keyring::pinOf(const QString &folder)
{
    TRY_LET(name, pinItem(folder));
    return readVaultItem(m_vault, name);
}

Result<> Keyring::pin(const QString &folder, const QString &workspaceId)
{
    TRY_LET(name, pinItem(folder));
    return writeVaultItem(m_vault, name, workspaceId);
}

} // namespace plumbline
