#pragma once

#include "base/result.h"

#include <QSet>

namespace plumbline {

/// The lines, counted from 1, on which SQL holds a CONFIG or CREDENTIALS string, or an address with a
/// password.
QSet<qsizetype> credentialLinesOf(const QString &sql);

/// The hunks of a file's diff, cut so that none shows one of the old file's `hidden` lines as context. An
/// error if a change stands right above one, as `git apply` needs a line below each hunk.
Result<QString> withoutContextLines(const QString &hunks, const QSet<qsizetype> &hidden);

} // namespace plumbline
