#include "crypto/signing.h"

#include "base/tr.h"
#include "crypto/bytes.h"
#include "crypto/hash.h"

#include <QStringList>

#include <sodium.h>

namespace plumbline {
namespace {

constexpr QLatin1StringView publicKeyPrefix("ed25519:");

std::optional<QByteArray> publicKeyBytes(const QString &text)
{
    if (!text.startsWith(publicKeyPrefix))
        return std::nullopt;
    return crypto::fromStrictHex(text.mid(publicKeyPrefix.size()), crypto_sign_PUBLICKEYBYTES);
}

std::shared_ptr<unsigned char> guardedSecret()
{
    crypto::startSodium();
    auto *secret = static_cast<unsigned char *>(sodium_malloc(crypto_sign_SECRETKEYBYTES));
    if (!secret)
        qFatal("There is no memory for a signing key.");
    return {secret, sodium_free};
}

} // namespace

SigningKey SigningKey::generate()
{
    SigningKey key;
    key.m_secret = guardedSecret();
    QByteArray publicHalf(crypto_sign_PUBLICKEYBYTES, 0);
    crypto_sign_keypair(crypto::writableBytesOf(publicHalf), key.m_secret.get());
    return key;
}

Result<SigningKey> SigningKey::fromSeed(const QByteArray &seed)
{
    if (seed.size() != crypto_sign_SEEDBYTES)
        return Error{Tr::tr("The signing key is damaged: it has the wrong length.")};
    SigningKey key;
    key.m_secret = guardedSecret();
    QByteArray publicHalf(crypto_sign_PUBLICKEYBYTES, 0);
    crypto_sign_seed_keypair(crypto::writableBytesOf(publicHalf), key.m_secret.get(), crypto::bytesOf(seed));
    return key;
}

QString SigningKey::publicKey() const
{
    QByteArray publicHalf(crypto_sign_PUBLICKEYBYTES, 0);
    crypto_sign_ed25519_sk_to_pk(crypto::writableBytesOf(publicHalf), m_secret.get());
    return publicKeyPrefix + QString::fromLatin1(publicHalf.toHex());
}

QString SigningKey::sign(const QByteArray &message) const
{
    QByteArray signature(crypto_sign_BYTES, 0);
    crypto_sign_detached(crypto::writableBytesOf(signature), nullptr, crypto::bytesOf(message),
                         message.size(), m_secret.get());
    return QString::fromLatin1(signature.toHex());
}

QByteArray SigningKey::seed() const
{
    QByteArray seed(crypto_sign_SEEDBYTES, 0);
    crypto_sign_ed25519_sk_to_seed(crypto::writableBytesOf(seed), m_secret.get());
    return seed;
}

bool isPublicKey(const QString &text)
{
    return publicKeyBytes(text).has_value();
}

bool signatureMatches(const QString &publicKey, const QByteArray &message, const QString &signature)
{
    crypto::startSodium();
    const auto key = publicKeyBytes(publicKey);
    const auto signatureBytes = crypto::fromStrictHex(signature, crypto_sign_BYTES);
    return key && signatureBytes &&
           crypto_sign_verify_detached(crypto::bytesOf(*signatureBytes), crypto::bytesOf(message),
                                       message.size(), crypto::bytesOf(*key)) == 0;
}

QString fingerprint(const QString &publicKey)
{
    const QString digest = sha256(publicKey.toUtf8());
    return QStringList{digest.mid(0, 4), digest.mid(4, 4), digest.mid(8, 4), digest.mid(12, 4)}.join(' ');
}

} // namespace plumbline
