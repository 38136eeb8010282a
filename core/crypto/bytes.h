#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

/// What this layer's files share to talk to libsodium.
namespace plumbline::crypto {

/// Call before any of libsodium's functions. Safe from any thread.
void startSodium();

inline const unsigned char *bytesOf(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

inline unsigned char *writableBytesOf(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

QByteArray randomBytes(qsizetype size);

void wipe(QByteArray &secret);

/// None unless `text` is exactly `size` bytes in lower-case hexadecimal.
std::optional<QByteArray> fromStrictHex(const QString &text, qsizetype size);

} // namespace plumbline::crypto
