#pragma once

#include "base/result.h"

#include <QByteArray>

namespace plumbline {

inline constexpr qint64 mebibyte = 1024LL * 1024;

/// Reads a whole file, inflating gzip. Refuses one larger than `maxBytes`, before or after inflation.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

Result<QByteArray> readStandardInput(qint64 maxBytes);

enum class Readers { Anyone, OwnerOnly };

/// Replaces a file atomically and durably, making its folder first.
Result<> writeFile(const QString &path, const QByteArray &content, Readers readers = Readers::Anyone);

/// Decodes a text file as people save it: UTF-8, UTF-16 or, failing those, Windows-1252.
QString decodeText(const QByteArray &bytes);

} // namespace plumbline
