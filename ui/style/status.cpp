#include "ui/style/status.h"

#include "base/tr.h"
#include "ui/style/wording.h"

namespace plumbline {

Status statusOf(IncidentState state)
{
    switch (state) {
    case IncidentState::Open:
        return {Tr::tr("Open", "The state of an incident"), Tone::Bad, "alert"};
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
        if (proposal.run && proposal.run->isUnasked())
            return {Tr::tr("Done unasked"), Tone::Good, "passed"};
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

Status statusOf(const Incident &incident)
{
    if (incident.handling.dismissal == Dismissal::Merged)
        return {Tr::tr("Merged"), Tone::Neutral, "change"};
    if (incident.handling.dismissal == Dismissal::NewNormal)
        return {Tr::tr("New normal"), Tone::Neutral, "pulse"};
    if (incident.handling.dismissal == Dismissal::FalseAlarm)
        return {Tr::tr("False alarm"), Tone::Neutral, "dropped"};
    return statusOf(incident.state);
}

Status statusOf(Severity severity)
{
    switch (severity) {
    case Severity::Critical:
        return {Tr::tr("Critical"), Tone::Bad, "critical"};
    case Severity::High:
        return {Tr::tr("High"), Tone::Bad, "high"};
    case Severity::Medium:
        return {Tr::tr("Medium"), Tone::Warning, "medium"};
    case Severity::Low:
        break;
    }
    return {Tr::tr("Low"), Tone::Neutral, "low"};
}

Status statusOf(const MonitorStatus &monitor)
{
    return monitor.outcome == Outcome::NotEvaluated && monitor.isLearning ? learningStatus()
                                                                          : statusOf(monitor.outcome);
}

Status learningStatus()
{
    return {Tr::tr("Learning"), Tone::Neutral, "learning"};
}

Status statusOf(Depth depth)
{
    switch (depth) {
    case Depth::Rows:
        return {Tr::tr("By its rows"), Tone::Info, "pulse"};
    case Depth::Metadata:
        return {Tr::tr("By metadata only"), Tone::Neutral, "table"};
    case Depth::None:
        break;
    }
    return {Tr::tr("Not watched"), Tone::Warning, "dropped"};
}

Status statusOf(Lesson::Kind kind)
{
    switch (kind) {
    case Lesson::Kind::Excluded:
        return {Tr::tr("Quiet period"), Tone::Neutral};
    case Lesson::Kind::FalseAlarm:
        return {Tr::tr("False alarm"), Tone::Warning};
    case Lesson::Kind::NewNormal:
        return {Tr::tr("New normal"), Tone::Good};
    case Lesson::Kind::Fault:
        break;
    }
    return {Tr::tr("Incident"), Tone::Bad};
}

QList<Status> handlingOf(const Incident &incident, const QDateTime &now)
{
    if (!incident.isOpen())
        return {};
    const Handling &handling = incident.handling;
    QList<Status> marks;
    if (handling.isSnoozed(now))
        marks << Status{Tr::tr("Snoozed until %1").arg(localTimeText(handling.snoozedUntil)), Tone::Neutral,
                        "quiet"};
    if (!handling.assignee.isEmpty())
        marks << Status{Tr::tr("Assigned to %1").arg(handling.assignee), Tone::Neutral, "person"};
    if (!handling.acknowledgedBy.isEmpty())
        marks << Status{Tr::tr("Acknowledged by %1").arg(handling.acknowledgedBy), Tone::Neutral, "passed"};
    return marks;
}

QString iconOf(const Asset &asset)
{
    static const QHash<QString, QString> byKind = {
        {"source", "source"}, {"seed", "source"},  {"topic", "stream"},    {"stream", "stream"},
        {"file", "folder"},   {"job", "run"},      {"pipeline", "run"},    {"loader", "run"},
        {"extractor", "run"}, {"metric", "pulse"}, {"ml_model", "learner"}};
    return asset.movesMoney ? "money" : byKind.value(asset.kind, asset.isReader ? "reader" : "table");
}

} // namespace plumbline
