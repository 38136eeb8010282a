#pragma once

#include "config/settings.h"
#include "lineage/graph.h"

namespace plumbline {

/// Whether its name says that a column holds personal data: `email` does, and `email_opt_in` does not.
bool isNamedAsPersonal(const QString &column);

/// Says which columns of one asset hold personal data, whether or not the graph knows them.
class PersonalColumns
{
public:
    /// Has none.
    PersonalColumns() = default;
    PersonalColumns(const Asset &asset, const Graph &graph, const PrivacySettings &privacy);

    /// None where nothing is said of it.
    std::optional<PersonalMark> markOf(const QString &column) const;
    bool has(const QString &column) const;
    /// The first personal tag of a series such as `rows{email=...}`; empty if it has none.
    QString tagOf(const QString &series) const;

private:
    QStringList m_names;
    PersonalMarks m_marks;
    PrivacySettings m_privacy{.suggests = false};
};

/// Whether a pattern of `privacy` is for an asset with these names.
bool isPatternFor(const QString &pattern, const QStringList &assetNames);

QStringList personalColumnsOf(const NodeDetails &details);

/// A sentence.
QString personalReason(const PersonalMark &mark);

/// Personal data that reaches a reader.
struct PersonalRead
{
    Asset reader;
    QString from; ///< The name of what it reads.
    QStringList columns;
    bool isCertain = false; ///< If not, which of that asset's columns it reads is not known.

    static void fields(auto &self, auto &&field)
    {
        field("reader", self.reader.name);
        field("kind", self.reader.kind);
        field("owner", self.reader.owner);
        field("from", self.from);
        field("columns", self.columns);
        field("certain", self.isCertain);
    }
};

/// Of the asset at `reader`, which need not be a reader.
QList<PersonalRead> personalReadsOf(const Graph &graph, int reader);

} // namespace plumbline
