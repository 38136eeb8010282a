#pragma once

#include "base/enum_names.h"
#include "base/result.h"
#include "base/shared_text.h"
#include "base/times.h"
#include "base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <concepts>

/// Maps values to JSON and back. A struct takes part by listing its fields once:
///
///     static void fields(auto &self, auto &&field) { field("rows", self.rows); }
///
/// An absent field keeps its default and an unknown one is ignored, so a format can gain fields.
namespace plumbline {
namespace mapping {

template <typename T>
inline constexpr bool isOptional = false;
template <typename T>
inline constexpr bool isOptional<std::optional<T>> = true;

template <typename T>
inline constexpr bool isList = false;
template <typename T>
inline constexpr bool isList<QList<T>> = true;

template <typename T>
inline constexpr bool isMap = false;
template <typename T>
inline constexpr bool isMap<QMap<QString, T>> = true;

} // namespace mapping

template <typename T>
QJsonValue toJson(const T &value)
{
    if constexpr (std::same_as<T, QDateTime>) {
        return value.isValid() ? QJsonValue(toRfc3339(value)) : QJsonValue();
    } else if constexpr (std::same_as<T, QDate>) {
        return value.isValid() ? QJsonValue(value.toString(Qt::ISODate)) : QJsonValue();
    } else if constexpr (std::same_as<T, Seconds>) {
        return static_cast<qint64>(value.count());
    } else if constexpr (NamedEnum<T>) {
        return enumName(value);
    } else if constexpr (mapping::isOptional<T>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (mapping::isList<T>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(toJson(item));
        return array;
    } else if constexpr (mapping::isMap<T>) {
        QJsonObject object;
        for (auto item = value.begin(); item != value.end(); ++item)
            object.insert(item.key(), toJson(item.value()));
        return object;
    } else if constexpr (std::constructible_from<QJsonValue, T>) {
        return QJsonValue(value);
    } else {
        QJsonObject object;
        T::fields(value, [&](const char *name, const auto &field) {
            object.insert(QLatin1StringView(name), toJson(field));
        });
        return object;
    }
}

/// False if the JSON has another shape than `value`.
template <typename T>
bool readJson(const QJsonValue &json, T &value)
{
    if (json.isNull() || json.isUndefined())
        return true;
    bool fits = true;
    if constexpr (std::same_as<T, QString>) {
        value = sharedText(json.toString());
        fits = json.isString();
    } else if constexpr (std::same_as<T, bool>) {
        value = json.toBool();
        fits = json.isBool();
    } else if constexpr (std::floating_point<T>) {
        value = json.toDouble();
        fits = json.isDouble();
    } else if constexpr (std::integral<T> || std::same_as<T, Seconds>) {
        value = static_cast<T>(json.toInteger());
        fits = json.isDouble();
    } else if constexpr (std::same_as<T, QDateTime>) {
        value = parseTime(json.toString());
        fits = value.isValid();
    } else if constexpr (std::same_as<T, QDate>) {
        value = QDate::fromString(json.toString(), Qt::ISODate);
        fits = value.isValid();
    } else if constexpr (std::same_as<T, QJsonObject>) {
        value = json.toObject();
        fits = json.isObject();
    } else if constexpr (NamedEnum<T>) {
        const auto named = enumNamed<T>(json.toString());
        value = named.value_or(T{});
        fits = named.has_value();
    } else if constexpr (mapping::isOptional<T>) {
        value = typename T::value_type{};
        fits = readJson(json, *value);
    } else if constexpr (mapping::isList<T>) {
        fits = json.isArray();
        const QJsonArray array = json.toArray();
        value.clear();
        value.reserve(array.size());
        for (const auto item : array)
            fits &= readJson(item, value.emplace_back());
    } else if constexpr (mapping::isMap<T>) {
        fits = json.isObject();
        const QJsonObject object = json.toObject();
        for (auto item = object.begin(); item != object.end(); ++item)
            fits &= readJson(item.value(), value[sharedText(item.key())]);
    } else {
        fits = json.isObject();
        const QJsonObject object = json.toObject();
        T::fields(value, [&](const char *name, auto &field) {
            fits &= readJson(object.value(QLatin1StringView(name)), field);
        });
    }
    return fits;
}

template <typename T>
Result<T> fromJson(const QJsonValue &json)
{
    T value{};
    if (!readJson(json, value))
        return Error{Tr::tr("The record is damaged, or a newer Plumbline wrote it.")};
    return value;
}

} // namespace plumbline
