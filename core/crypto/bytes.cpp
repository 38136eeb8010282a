#include "crypto/bytes.h"

#include <sodium.h>

namespace plumbline::crypto {

void startSodium()
{
    static const bool started = sodium_init() >= 0;
    if (!started)
        qFatal("libsodium cannot start.");
}

QByteArray randomBytes(qsizetype size)
{
    startSodium();
    QByteArray bytes(size, 0);
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

void wipe(QByteArray &secret)
{
    sodium_memzero(secret.data(), secret.size());
}

std::optional<QByteArray> fromStrictHex(const QString &text, qsizetype size)
{
    if (text.size() != 2 * size)
        return std::nullopt;
    // fromHex() skips what it does not know, so only the way back shows that the spelling was exact.
    const QByteArray bytes = QByteArray::fromHex(text.toLatin1());
    return QString::fromLatin1(bytes.toHex()) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace plumbline::crypto
