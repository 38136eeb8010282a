#pragma once

#include "base/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plumbline {

/// Reads a JSON object. An error gives the line and column.
Result<QJsonObject> parseJsonObject(const QByteArray &text);

/// Also refuses a repeated key, with which a signed file could show a reader one value and a checker another.
Result<QJsonObject> parseUnambiguousJsonObject(const QByteArray &text);

/// The bytes that are hashed and signed: RFC 8785, for values whose only numbers are integers.
QByteArray canonicalJson(const QJsonValue &value);

/// An object or array, indented for people.
QByteArray prettyJson(const QJsonValue &value);

} // namespace plumbline
