#pragma once

#include "model/incident.h"

namespace plumbline {

/// Makes %n read well in English.
void installTranslations();

/// In this machine's zone: `Mon 21 Sep, 21:00 CEST`, with the year if that is not the present one.
QString localTimeText(const QDateTime &time);

/// `in 26 h`, `12 min ago` or `just now`. It never counts seconds, so that a view at rest stays still.
QString relativeText(const QDateTime &time, const QDateTime &now);

/// Both: `Mon 21 Sep, 21:00 CEST (in 26 h)`.
QString deadlineText(const QDateTime &time, const QDateTime &now);

/// The parts that are not empty, with a dot between them.
QString joinedText(QStringList parts);

/// `late_rows_skipped` as `Late rows skipped`.
QString kindText(const QString &kind);

/// A sentence of the engine's, which puts names in backticks for the terminal, with quotation marks instead.
QString messageText(QString message);

/// Lets a label wrap inside a long name, after `_`, `.` or `/`.
QString breakableText(QString text);
/// Lets a label wrap inside any word that is too long for a line, and leaves the others as they are.
QString wrappableText(QString text);
/// Cut to `length`, with an ellipsis.
QString shortenedText(const QString &text, qsizetype length);

/// Says that a blast radius may be incomplete, with the first of `gaps`; empty if there are none.
QString incompletenessText(const QStringList &gaps);

QString basisText(Basis basis);
QString labelOf(const Asset &asset);

/// The diagnosis's title or, until there is one, the first signal's.
QString titleOf(const Incident &incident);

/// Tooltips guess at HTML; this one shows `text` as it is.
QString plainTip(const QString &text);

} // namespace plumbline
