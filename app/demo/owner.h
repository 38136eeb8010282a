#pragma once

#include "demo/stories/story.h"

namespace plumbline::demo {

/// Is told of each thing that the owner does, with the proposal that it is about if that is news.
using Narrator = std::function<void(const QString &deed, const Proposal *proposal)>;

/// Plays the owner from the approvals to the incident's end: signs, merges, runs errands and lifts holds.
Result<> playOwner(Engine &engine, const QString &folder, const Story &story, const Narrator &narrate);

/// Null if there is none.
const IncidentView *incidentOf(const Story &story, const Overview &overview);

} // namespace plumbline::demo
