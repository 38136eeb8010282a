#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// Whether signals on this asset, or pushed from this source, open incidents: at L0 they do not.
bool opensIncidents(const History &history, const Asset &asset);

/// The asset that a signal is on. A source that names none stands for itself.
Asset assetOfSignal(const Signal &signal, const Graph &graph);

/// Opens an incident for each signal, or adds it to the one that it belongs to. Gives the ids of those
/// opened.
Result<QStringList> takeInSignals(Ledger &ledger, QList<Signal> signals, const Graph &graph);

} // namespace plumbline
