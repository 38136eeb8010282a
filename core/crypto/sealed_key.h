#pragma once

#include "crypto/signing.h"

namespace plumbline {

/// A signing key under a passphrase: Argon2id derives the key with which XChaCha20-Poly1305 seals its seed.
/// The name and the public key are readable, and cannot be changed without breaking the seal.
class SealedKey
{
public:
    static Result<SealedKey> seal(const SigningKey &key, const QString &name, const QString &passphrase);

    /// Refuses a cost outside fixed bounds, so that a damaged file cannot exhaust the machine.
    static Result<SealedKey> parse(const QByteArray &json);
    QByteArray serialized() const;

    QString name() const { return m_name; }
    QString publicKey() const { return m_publicKey; }

    /// None if the passphrase is wrong or the sealed key was altered, which cannot be told apart.
    Result<std::optional<SigningKey>> open(const QString &passphrase) const;

private:
    SealedKey() = default;

    Result<QByteArray> deriveKey(const QString &passphrase) const;
    QByteArray associatedData() const;

    QString m_name;
    QString m_publicKey;
    qint64 m_passes = 3;
    qint64 m_memoryKiB = 64LL * 1024;
    QByteArray m_salt;
    QByteArray m_nonce;
    QByteArray m_sealedSeed;
};

} // namespace plumbline
