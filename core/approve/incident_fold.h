#pragma once

#include "base/result.h"
#include "model/incident.h"

namespace plumbline {

Error outOfOrder();

/// Applies an entry that no person signs to its incident. Refuses one that could not have followed.
Result<> foldIntoIncident(Incident &incident, const Entry &entry);

/// The id of the proposal that an entry holds, or is about; empty if there is none.
QString proposalIdOf(const Entry &entry);

Result<Proposal *> proposalIn(Incident &incident, const QString &id);

/// Whether an entry of no incident is about a proposal other than a fact.
bool isOfLooseProposal(const Entry &entry);
/// Such proposals fare as an incident's do. `holder`, which has no id, keeps them.
Result<> foldLooseProposal(Incident &holder, const Entry &entry);

} // namespace plumbline
