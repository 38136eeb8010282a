#pragma once

#include "base/result.h"
#include "lineage/arcs.h"
#include "lineage/details.h"
#include "model/asset.h"
#include "model/fact.h"

#include <QHash>
#include <QSet>

namespace plumbline {

/// An edge with all that is known of it.
struct Flow
{
    int from = -1; ///< Indexes of `Graph::assets`.
    int to = -1;
    int through = -1; ///< A job between them. Such a flow only states columns, and is no edge.
    ColumnLinks columns;
    bool hasAllColumns = false; ///< A column of `from` that is not among `columns` has no effect on `to`.
    QList<Sighting> sightings;
    QDateTime goneAt; ///< Since when no origin has it, or an approved fact denies it.

    /// Whether it has existed at any time from `since` on; if that is invalid, whether it does now.
    bool isLive(const QDateTime &since = {}) const
    {
        return !goneAt.isValid() || (since.isValid() && goneAt > since);
    }
};

struct ColumnEdge
{
    QString from; ///< Ids.
    QString to;
    ColumnLink link;

    static void fields(auto &self, auto &&field)
    {
        field("from", self.from);
        field("from_column", self.link.from);
        field("to", self.to);
        field("to_column", self.link.to);
        field("indirect", self.link.isIndirect);
    }
};

enum class Standing {
    Own,        ///< A dbt project, a watched catalogue or plumbline.yml names it.
    Traced,     ///< Only lineage does, so it is not watched unasked.
    Incidental, ///< A view's input, a topic, a scheduled job or a metric: it yields its name to any other.
};

/// What the graph knows of an asset beyond the asset itself.
struct NodeDetails : AssetDetails
{
    Standing standing = Standing::Own;
    QStringList origins;
    QStringList aliases;
    QList<ApprovedFact> facts;
    PersonalMarks personal;
    QStringList feeds; ///< The ML models that have features made of its columns.
};

/// Assets, and which feeds which. A copy is cheap, and may be read on another thread.
class Graph
{
public:
    /// Returns its index. An asset that is already there gains the dbt ids, and whatever it lacked.
    int add(const Asset &asset);
    /// The same, for an asset that is already there at `index` under another id. Both ids then find it.
    int merge(const Asset &asset, int index);
    void setStanding(int index, Standing standing) { m_details[index].standing = standing; }
    void setOwner(int index, const QString &owner) { m_assets[index].owner = owner; }
    /// Another name or id by which the asset is found.
    void addAlias(int index, const QString &alias);
    /// Fills in what is not yet known of it.
    void describe(int index, const AssetDetails &details, const QString &origin);
    void addFact(int index, const ApprovedFact &fact);
    void markColumn(int index, const QString &column, const PersonalMark &mark)
    {
        m_details[index].personal[column] = mark;
    }
    void addFedModel(int index, const QString &model) { m_details[index].feeds << model; }
    /// A flow that is already there gains the sightings and columns. One from an asset to itself is dropped.
    void connect(Flow flow);
    /// Both must have been added.
    void connect(const QString &from, const QString &to, const Sighting &sighting = {});
    /// Ends the edge at `time`, and the flows through a job that depend on it.
    void disconnect(int from, int to, const QDateTime &time);
    /// Its assets are ids.
    void addGap(const Gap &gap) { m_gaps << gap; }
    /// Copy a node or a flow of a finished graph. `ids` are the node's others.
    void restore(const Asset &asset, const NodeDetails &details, const QStringList &ids);
    void restore(const Flow &flow);

    const QList<Asset> &assets() const { return m_assets; }
    const NodeDetails &details(int index) const { return m_details.at(index); }
    const QList<Flow> &flows() const { return m_flows; }
    /// Indexes of `flows`, gone ones and those through a job too.
    const QList<int> &flowsFrom(int index) const { return m_flowsFrom.at(index); }
    const QList<int> &flowsInto(int index) const { return m_flowsInto.at(index); }
    const Arcs &arcs() const { return m_arcs; }
    /// Null if there never was such an edge.
    const Flow *flow(int from, int to) const;
    const QList<Gap> &gaps() const { return m_gaps; }

    QList<Edge> edges() const;
    QList<Edge> edgesAmong(const QList<Asset> &assets) const;
    QList<ColumnEdge> columnEdgesAmong(const QList<Asset> &assets) const;

    /// -1, or null, if there is no such id.
    int indexOf(const QString &id) const { return m_indexById.value(id, -1); }
    const Asset *asset(const QString &id) const;
    /// Those with `name` among their names: in its exact case if any, else in any case.
    QList<Asset> named(const QString &name) const;
    /// The one asset so named. An unknown or ambiguous name is an error, with suggestions.
    Result<Asset> find(const QString &name) const;
    /// The asset's own spelling of a column: the exact one, or else one in another case. Empty if it has
    /// none.
    QString columnNamed(int index, const QString &name) const;
    /// The same, as a position among its columns, or -1.
    int columnPosition(int index, const QString &name) const;

    /// Its name or, where another asset has that too, its id: what its points are stored under.
    QString uniqueName(const Asset &asset) const;

    QList<Asset> parents(const QString &id) const;
    QList<Asset> children(const QString &id) const;
    /// Everything that `id` reads, or that reads it, at any distance; nearest first.
    QList<Reach> upstream(const QString &id) const;
    QList<Reach> downstream(const QString &id) const;
    /// The ids of what is upstream.
    QSet<QString> ancestors(const QString &id) const;

private:
    enum class Direction { Up, Down };

    QList<int> neighbours(int index, Direction direction) const;
    QList<Asset> neighbourAssets(const QString &id, Direction direction) const;
    QList<Reach> walk(const QString &id, Direction direction) const;
    void indexName(int index, const QString &name);
    /// Respells `name` as the asset does, and returns its position. Adds the column if the asset has none
    /// such.
    int placeColumn(int index, QString &name);

    void addColumn(int index, const AssetColumn &column);

    QList<Asset> m_assets;
    QList<NodeDetails> m_details;
    QList<QMultiHash<QString, int>> m_columnsByFoldedName;
    QList<Flow> m_flows;
    QList<QList<int>> m_flowsFrom;
    QList<QList<int>> m_flowsInto;
    Arcs m_arcs;
    QHash<std::pair<qint64, int>, int> m_flowByEnds;
    QHash<QString, int> m_indexById;
    QHash<QString, QList<int>> m_indexesByFoldedName;
    QList<Gap> m_gaps;
};

} // namespace plumbline
