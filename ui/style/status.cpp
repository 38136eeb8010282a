#include "ui/style/status.h"

#include "base/tr.h"

namespace plumbline {

Status statusOf(IncidentState state)
{
    switch (state) {
    case IncidentState::Open:
        return {Tr::tr("Open"), Tone::Bad, "alert"};
    case IncidentState::Verifying:
        return {Tr::tr("Verifying"), Tone::Info, "clock"};
    case IncidentState::Resolved:
        return {Tr::tr("Resolved"), Tone::Good, "passed"};
    case IncidentState::Dismissed:
        break;
    }
    return {Tr::tr("Dismissed"), Tone::Neutral, "dropped"};
}

Status statusOf(CauseStatus status)
{
    switch (status) {
    case CauseStatus::Confirmed:
        return {Tr::tr("Cause confirmed"), Tone::Info, "plumb"};
    case CauseStatus::Suspected:
        return {Tr::tr("Cause suspected"), Tone::Warning, "unknown"};
    case CauseStatus::RuledOut:
        return {Tr::tr("Ruled out"), Tone::Neutral, "dropped"};
    case CauseStatus::Untestable:
        break;
    }
    return {Tr::tr("Could not be tested"), Tone::Warning, "unknown"};
}

Status statusOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Passed:
        return {Tr::tr("Passed"), Tone::Good, "passed"};
    case Outcome::Failed:
        return {Tr::tr("Failed"), Tone::Bad, "failed"};
    case Outcome::NotEvaluated:
        break;
    }
    return {Tr::tr("Not evaluated"), Tone::Warning, "unknown"};
}

Status statusOf(const Proposal &proposal)
{
    if (proposal.isRunning())
        return {Tr::tr("Running"), Tone::Info, "run"};
    switch (proposal.state) {
    case ProposalState::Waiting:
        return {Tr::tr("Needs approval"), Tone::Warning, "clock"};
    case ProposalState::Approved:
        return {Tr::tr("Approved"), Tone::Info, "sign"};
    case ProposalState::Rejected:
        return {Tr::tr("Rejected"), Tone::Bad, "failed"};
    case ProposalState::Expired:
        return {Tr::tr("Expired"), Tone::Neutral, "clock"};
    case ProposalState::Done:
        if (proposal.content.kind != ProposalKind::Diff)
            return {Tr::tr("Done"), Tone::Good, "passed"};
        if (proposal.approved)
            return {Tr::tr("Merged"), Tone::Good, "passed"};
        return {Tr::tr("Merged, not approved"), Tone::Warning, "clock"};
    case ProposalState::Failed:
        return {Tr::tr("Failed"), Tone::Bad, "failed"};
    case ProposalState::Withdrawn:
        break;
    }
    return {Tr::tr("Withdrawn"), Tone::Neutral, "dropped"};
}

QString iconOf(const Asset &asset)
{
    return asset.movesMoney ? "money" : asset.isReader ? "reader" : "table";
}

} // namespace plumbline
