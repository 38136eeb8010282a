#pragma once

#include "lineage/graph.h"
#include "model/incident.h"

namespace plumbline {

/// Where a signal belongs.
struct Placement
{
    enum class Kind {
        NewIncident,
        Joins,   ///< An open incident on its asset, or upstream of it.
        CatchUp, ///< The rows that a repair has just brought back.
        Known,   ///< It says nothing that an incident has not.
    };

    Kind kind = Kind::NewIncident;
    QString incident;
};

Placement placeSignal(const Signal &signal, const QList<Incident> &incidents, const Graph &graph);

/// Orders signals so that each incident is opened by its strongest, furthest upstream.
void sortByPrecedence(QList<Signal> &signals, const Graph &graph);

} // namespace plumbline
