#pragma once

#include "base/result.h"

#include <QByteArray>

#include <memory>

namespace plumbline {

/// An Ed25519 key. Its secret half stays in guarded memory, and is wiped with the last copy.
class SigningKey
{
public:
    static SigningKey generate();
    static Result<SigningKey> fromSeed(const QByteArray &seed);

    /// `ed25519:` and 64 hexadecimal digits.
    QString publicKey() const;
    /// 128 hexadecimal digits.
    QString sign(const QByteArray &message) const;
    /// The secret, for sealing it.
    QByteArray seed() const;

private:
    SigningKey() = default;

    std::shared_ptr<unsigned char> m_secret;
};

bool isPublicKey(const QString &text);

/// Strict: any other spelling of the key or the signature fails, upper case too.
bool signatureMatches(const QString &publicKey, const QByteArray &message, const QString &signature);

/// What people compare by eye: the first 16 digits of the SHA-256 of the key's text, in groups of four.
QString fingerprint(const QString &publicKey);

} // namespace plumbline
