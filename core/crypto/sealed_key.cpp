#include "crypto/sealed_key.h"

#include "base/json.h"
#include "base/tr.h"
#include "crypto/bytes.h"

#include <QJsonObject>
#include <QScopeGuard>

#include <sodium.h>

namespace plumbline {
namespace {

using crypto::bytesOf;
using crypto::writableBytesOf;

constexpr int sealedKeyVersion = 1;
constexpr auto sealedKeyFormat = "plumbline-sealed-key";
constexpr qsizetype nonceSize = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype sealedSeedSize = crypto_sign_SEEDBYTES + crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr qint64 maxPasses = 16;
constexpr qint64 minMemoryKiB = 8LL * 1024;
constexpr qint64 maxMemoryKiB = 1024LL * 1024;

} // namespace

Result<SealedKey> SealedKey::seal(const SigningKey &key, const QString &name, const QString &passphrase)
{
    SealedKey sealed;
    sealed.m_name = name;
    sealed.m_publicKey = key.publicKey();
    sealed.m_salt = crypto::randomBytes(crypto_pwhash_SALTBYTES);
    sealed.m_nonce = crypto::randomBytes(nonceSize);
    sealed.m_sealedSeed.resize(sealedSeedSize);

    TRY_LET(derived, sealed.deriveKey(passphrase));
    QByteArray seed = key.seed();
    const QByteArray associated = sealed.associatedData();
    crypto_aead_xchacha20poly1305_ietf_encrypt(writableBytesOf(sealed.m_sealedSeed), nullptr, bytesOf(seed),
                                               seed.size(), bytesOf(associated), associated.size(), nullptr,
                                               bytesOf(sealed.m_nonce), bytesOf(derived));
    crypto::wipe(seed);
    crypto::wipe(derived);
    return sealed;
}

Result<SealedKey> SealedKey::parse(const QByteArray &json)
{
    const Error damaged{Tr::tr("The sealed key is damaged. Restore it from a backup.")};
    const auto parsed = parseUnambiguousJsonObject(json);
    if (!parsed || parsed->value("format") != sealedKeyFormat)
        return damaged;
    const QJsonObject &object = *parsed;
    if (object["version"].toInteger() > sealedKeyVersion)
        return Error{Tr::tr("A newer Plumbline sealed this key. Upgrade to use it.")};

    SealedKey sealed;
    sealed.m_name = object["name"].toString();
    sealed.m_publicKey = object["public_key"].toString();
    sealed.m_passes = object["passes"].toInteger();
    sealed.m_memoryKiB = object["memory_kib"].toInteger();
    const auto salt = crypto::fromStrictHex(object["salt"].toString(), crypto_pwhash_SALTBYTES);
    const auto nonce = crypto::fromStrictHex(object["nonce"].toString(), nonceSize);
    const auto sealedSeed = crypto::fromStrictHex(object["sealed_seed"].toString(), sealedSeedSize);
    const bool costIsBounded = sealed.m_passes >= 1 && sealed.m_passes <= maxPasses &&
                               sealed.m_memoryKiB >= minMemoryKiB && sealed.m_memoryKiB <= maxMemoryKiB;
    if (object["version"] != sealedKeyVersion || !isPublicKey(sealed.m_publicKey) || !costIsBounded ||
        !salt || !nonce || !sealedSeed)
        return damaged;
    sealed.m_salt = *salt;
    sealed.m_nonce = *nonce;
    sealed.m_sealedSeed = *sealedSeed;
    return sealed;
}

QByteArray SealedKey::serialized() const
{
    const auto hex = [](const QByteArray &bytes) { return QString::fromLatin1(bytes.toHex()); };
    return prettyJson(QJsonObject{{"format", sealedKeyFormat},
                                  {"version", sealedKeyVersion},
                                  {"name", m_name},
                                  {"public_key", m_publicKey},
                                  {"passes", m_passes},
                                  {"memory_kib", m_memoryKiB},
                                  {"salt", hex(m_salt)},
                                  {"nonce", hex(m_nonce)},
                                  {"sealed_seed", hex(m_sealedSeed)}});
}

Result<std::optional<SigningKey>> SealedKey::open(const QString &passphrase) const
{
    TRY_LET(derived, deriveKey(passphrase));
    QByteArray seed(crypto_sign_SEEDBYTES, 0);
    const auto cleanup = qScopeGuard([&] {
        crypto::wipe(seed);
        crypto::wipe(derived);
    });
    const QByteArray associated = associatedData();
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            writableBytesOf(seed), nullptr, nullptr, bytesOf(m_sealedSeed), m_sealedSeed.size(),
            bytesOf(associated), associated.size(), bytesOf(m_nonce), bytesOf(derived)) != 0)
        return std::nullopt;
    TRY_LET(key, SigningKey::fromSeed(seed));
    return key;
}

Result<QByteArray> SealedKey::deriveKey(const QString &passphrase) const
{
    crypto::startSodium();
    // Keyboards differ in whether an accented letter arrives as one character or two.
    QByteArray text = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
    QByteArray derived(crypto_aead_xchacha20poly1305_ietf_KEYBYTES, 0);
    const int status =
        crypto_pwhash(writableBytesOf(derived), derived.size(), text.constData(), text.size(),
                      bytesOf(m_salt), m_passes, m_memoryKiB * 1024, crypto_pwhash_ALG_ARGON2ID13);
    crypto::wipe(text);
    if (status != 0)
        return Error{Tr::tr("There is not enough memory to check a passphrase: it takes %1 MiB.")
                         .arg(m_memoryKiB / 1024)};
    return derived;
}

QByteArray SealedKey::associatedData() const
{
    // The public key has a fixed length, so no two pairs give the same bytes.
    return (m_publicKey + m_name).toUtf8();
}

} // namespace plumbline
