#pragma once

#include <QString>

#include <optional>

namespace plumbline {

/// One name for a type that its engine takes, or lists, under several.
QString canonicalType(const QString &type, const QString &platform);

/// How many digits an exact number may have before its point; none if its type does not say.
std::optional<int> wholeDigitsOf(const QString &type, const QString &platform);

/// Whether the change of type is sure to round or cut no value.
bool keepsEveryValue(const QString &from, const QString &to, const QString &platform);

} // namespace plumbline
