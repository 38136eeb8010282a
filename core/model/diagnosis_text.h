#pragma once

#include "model/diagnosis.h"

namespace plumbline {

/// `Confirmed: ...`, `Only suspected: ...`, or that none was found, and whether the change may be real.
QString causeText(const Diagnosis &diagnosis);

/// `between 2026-09-21 21:00 UTC and 2026-09-21 21:05 UTC`, or the one time.
QString onsetText(const Diagnosis &diagnosis);

/// Its summary, with where it was read and who added it.
QString evidenceText(const Evidence &evidence);

/// A value that a query gave: `41,300.5`, or `NULL`.
QString figureText(const QString &value);
/// `rows = 4,860; total = 41,300.5`.
QString figuresText(const QMap<QString, QString> &figures);

/// The suspected first, then those that could not be tested, then those ruled out.
QList<Cause> otherCausesOf(const Diagnosis &diagnosis);

} // namespace plumbline
