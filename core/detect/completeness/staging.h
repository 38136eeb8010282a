#pragma once

#include "lineage/dbt_project.h"

#include <QMap>
#include <QSet>

#include <functional>

namespace plumbline {

/// The models between an incremental model and its sources. Those that are tables hold a load back until
/// they are built, so what the next build will read is told by their SELECTs.
class Staging
{
public:
    /// Whether an incremental model's table will be just what its SELECT gives, once it is built.
    using Keeper = std::function<bool(const DbtNode &)>;

    Staging(const DbtNode &model, const DbtProject &project, Keeper keepsUp);

    /// The names of the tables that are seen through.
    const QStringList &tables() const { return m_tables; }
    /// Why others are not, a sentence each.
    const QStringList &obstacles() const { return m_obstacles; }
    /// All that the model reads, at any distance, as far as is seen.
    const QList<Relation> &relations() const { return m_relations; }

    /// `sql`, reading those tables as they will be after their next build.
    QString onceBuilt(QString sql) const;

private:
    /// Whether what `node` gives can change with a build.
    bool visit(const DbtNode &node);
    bool visitParents(const DbtNode &node);

    const DbtProject *m_project;
    Keeper m_keepsUp;
    QMap<QString, bool> m_visited;
    QList<std::pair<const DbtNode *, QString>> m_selects;
    QStringList m_tables;
    QStringList m_obstacles;
    QList<Relation> m_relations;
};

} // namespace plumbline
