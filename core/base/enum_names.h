#pragma once

#include <QStringList>

#include <optional>

namespace plumbline {

/// An enum whose stored names, in the order of its values, come from `namesOf(Enum)` beside it.
template <typename Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
QString enumName(Enum value)
{
    return namesOf(value).at(static_cast<qsizetype>(value));
}

template <NamedEnum Enum>
std::optional<Enum> enumNamed(const QString &name)
{
    const qsizetype index = namesOf(Enum{}).indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace plumbline
