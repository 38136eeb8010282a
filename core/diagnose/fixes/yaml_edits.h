#pragma once

#include "config/yaml/yaml_node.h"

namespace plumbline {

// Each changes as little of a YAML file's text as it can, in the style of what is there. The nodes are those
// that `parseEditedYaml` gave for that text. None if the place is written in a way that is not handled. A
// line can hold the same value twice, so read the result again before relying on it.

/// For text with any kind of line break.
Result<YamlNode> parseEditedYaml(const QString &text, const QString &file);

/// `after` is an item of the list, whose style the new one takes; null for an empty list.
std::optional<QString> withItemAdded(const QString &text, const YamlNode &list, const YamlNode *after,
                                     const QString &item);

/// A block list goes with its last item.
std::optional<QString> withItemRemoved(const QString &text, const YamlNode &list, const YamlNode &item);

/// `member` is a scalar in a map.
std::optional<QString> withValueChanged(const QString &text, const YamlNode &member, const QString &value);

/// Adds `members` to `map`: after its `name`, or else before its first key.
std::optional<QString> withMembersAdded(const QString &text, const YamlNode &map,
                                        const QList<YamlNode> &members);

} // namespace plumbline
