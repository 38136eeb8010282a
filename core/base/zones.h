#pragma once

#include "base/result.h"

#include <QTimeZone>

namespace plumbline {

/// UTC, or an IANA region and city in any case. The error continues a sentence that names the setting.
Result<QTimeZone> parseZone(const QString &name);

} // namespace plumbline
