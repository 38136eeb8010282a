#pragma once

#include "engine/jobs/held_jobs.h"

/// Drafts of actions on orchestrated jobs and on guards. None is recorded.
namespace plumbline {

Result<ProposalContent> draftRun(Workspace &workspace, const QString &jobName);

/// `name` is that of a job of the policy in force, or else of an asset.
Result<ProposalContent> draftHold(Workspace &workspace, const QString &name);
Result<ProposalContent> draftHoldOf(Workspace &workspace, const NamedJob &named);

/// Asks the orchestrator what the release would launch.
Result<ProposalContent> draftRelease(Workspace &workspace, const QString &name);
Result<ProposalContent> draftReleaseOf(Workspace &workspace, const Job &heldJob);

} // namespace plumbline
