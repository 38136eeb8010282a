#pragma once

#include <QStringList>

namespace plumbline {

/// `41300.5` as `41,300.5`, digit for digit. Anything but a plain decimal is returned as it is.
QString groupedText(const QString &decimal);
QString groupedText(qint64 number);

/// `1 row`, `4,860 rows`.
QString rowsText(qint64 rows);

/// `$41,300.00`, or `41,300.00 CHF`. No digit is rounded away.
QString moneyText(const QString &decimal, const QString &currency);

/// A measurement as a plain decimal of at most six significant fractional digits.
QString decimalText(double value);

/// `a, b, c and 4 more`
QString shortenedList(const QStringList &names, qsizetype shown);

/// Trimmed, and without the empty ones.
QStringList itemsBetweenCommas(const QString &text);

/// `order_id` for `OrderId`, `orderID` or `Order Id`.
QString wordsOfName(const QString &name);

/// The candidate with the fewest edits from `word`, ignoring case. Empty if there are no candidates.
QString nearestWord(const QString &word, const QStringList &candidates);

/// Whether all of `text` matches a pattern in which `*` and `?` are wildcards, ignoring case.
bool globMatches(const QString &pattern, const QString &text);

/// An argument vector as a shell user would type it. For display only.
QString commandText(const QStringList &arguments);

/// Replaces each of `secrets` in `text` with a placeholder.
QString withoutSecrets(QString text, const QStringList &secrets);

/// The first characters of a hash, by which people name it.
QString shortId(const QString &hash);

} // namespace plumbline
