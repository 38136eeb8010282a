#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// Whether signals on this asset, or pushed from this source, open incidents: at L0 they do not.
bool opensIncidents(const History &history, const Asset &asset);

/// What stands for a source of pushed points that names no asset.
Asset pushedAsset(const QString &source);

/// The asset that a signal is on. A source that names none stands for itself.
Asset assetOfSignal(const Signal &signal, const Graph &graph);

/// Adds each signal to the incident that it belongs to, or opens one if there are grounds and no quiet
/// period. Gives the ids of those opened.
Result<QStringList> takeInSignals(Ledger &ledger, QList<Signal> signals, const Graph &graph,
                                  const QDateTime &now);

/// The same, for signals whose grounds are settled.
Result<QStringList> openOnGrounds(Ledger &ledger, QList<Signal> signals, const Graph &graph);

} // namespace plumbline
