#pragma once

#include "diagnose/meltano/selection_history.h"

namespace plumbline {

/// A rule by which a stream is not selected.
struct BlockingRule
{
    enum class Kind { Omission, Exclusion, Metadata };

    Kind kind = Kind::Omission;
    YamlNode list; ///< `select` or `select_filter`.
    YamlNode item; ///< The pattern that excludes it, or the value in `metadata`.

    bool isOfFilter() const { return list.key.endsWith("select_filter"); }
    /// Where it is written; the file is empty if a variable holds it.
    const YamlNode &node() const { return kind == Kind::Omission ? list : item; }
};

QList<BlockingRule> rulesBlocking(const StreamRoute &route, const MeltanoRules &rules);

struct Reselection
{
    QMap<QString, QString> texts; ///< The files that change, by their paths from the project's folder.
    QStringList otherExtractors;  ///< That share the rule, and so gain the stream too.
    QStringList wildcardsRemoved; ///< Exclusions that may also have fitted streams that are not known.
};

/// The least edit after which the rules select the stream, and treat every other that is known as before.
/// That is checked by evaluating the edited files. The error says why there is none.
Result<Reselection> reselect(const Asset &table, const SelectionHistory &history, const KnownStreams &known);

} // namespace plumbline
