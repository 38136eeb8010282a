#pragma once

#include <QByteArray>
#include <QString>

namespace plumbline {

/// SHA-256, in lower-case hexadecimal.
QString sha256(const QByteArray &bytes);

} // namespace plumbline
