#pragma once

#include "lifecycle/cost/spend.h"
#include "lineage/estate.h"

namespace plumbline {

/// Says what a query was for, by what dbt and its users write on it.
class Attribution
{
public:
    Attribution(const Estate &estate, const QString &connection);

    /// `node` is a dbt unique id, as it is or as BigQuery's labels spell it. A test counts to what it tests.
    SpendLine lineOf(const QString &node, const QString &tag) const;

private:
    const Graph &m_graph;
    QString m_connection;
    QHash<QString, QString> m_assets; ///< By either spelling of an id; empty where two share one.
};

/// Adds to the line of the same item and pool, or else as a new one.
void addSpend(QMap<QString, SpendLine> &lines, const SpendLine &line);

} // namespace plumbline
