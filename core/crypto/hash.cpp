#include "crypto/hash.h"

#include "crypto/bytes.h"

#include <sodium.h>

namespace plumbline {

QString sha256(const QByteArray &bytes)
{
    crypto::startSodium();
    QByteArray digest(crypto_hash_sha256_BYTES, 0);
    crypto_hash_sha256(crypto::writableBytesOf(digest), crypto::bytesOf(bytes), bytes.size());
    return QString::fromLatin1(digest.toHex());
}

} // namespace plumbline
