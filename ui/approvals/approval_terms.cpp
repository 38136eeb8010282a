#include "ui/approvals/approval_terms.h"

#include "approve/authority.h"
#include "base/text.h"
#include "base/tr.h"
#include "crypto/signing.h"
#include "ui/dialogs/questions.h"
#include "ui/models/proposals.h"
#include "ui/style/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

Status termMark(const char *icon, Tone tone = Tone::Neutral)
{
    return {{}, tone, icon};
}

bool isOfClosedIncident(const Overview &overview, const Proposal &proposal)
{
    const IncidentView *view = findIncident(overview, proposal.content.incident);
    return view && !view->incident.isOpen();
}

QString verdictText(const Decision &decision)
{
    const QStringList titles = {Tr::tr("Approved by %1"), Tr::tr("Rejected by %1"),
                                Tr::tr("Carried out by %1")};
    return titles.at(static_cast<int>(decision.verdict)).arg(decision.person);
}

Note decisionNote(const Decision &decision)
{
    return {verdictText(decision),
            joinedText({decision.reason, localTimeText(decision.at)}) + '\n' +
                Tr::tr("Key %1").arg(fingerprint(decision.key)),
            termMark("sign", decision.verdict == Verdict::Reject ? Tone::Bad : Tone::Good)};
}

/// Those whom only escalation makes its approvers.
QStringList escalationContacts(const Policy &policy, const ProposalContent &content)
{
    ProposalContent request = content;
    request.escalated = false;
    const QStringList usual = approversOf(policy, request);
    request.escalated = true;
    QStringList contacts = approversOf(policy, request);
    contacts.removeIf([&](const QString &person) { return usual.contains(person); });
    return contacts;
}

QList<Note> requestNotes(const Overview &overview, const Proposal &proposal, const ProposalStanding &standing)
{
    const ProposalContent &content = proposal.content;
    const bool isAsking = !standing.deciders.isEmpty();
    if (!isAsking && !(proposal.isPending() && !proposal.run))
        return {};
    const bool canExpire = content.job || !isApprovedUnder(overview.policy, proposal);
    const QString contacts = escalationContacts(overview.policy, content).join(", ");
    const QString escalation = !isAsking || contacts.isEmpty() ? QString()
                               : content.escalated
                                   ? Tr::tr("No one answered in time, so %1 may decide too.").arg(contacts)
                                   : Tr::tr("If it expires, a new request also goes to %1.").arg(contacts);
    return {{Tr::tr("Signed so far"), approvalsText(overview.policy, proposal), termMark("sign")},
            {Tr::tr("Expires"), canExpire ? deadlineText(content.expiresAt, overview.now) : QString(),
             termMark("clock")},
            {content.escalated ? Tr::tr("Escalated") : Tr::tr("Escalation"), escalation,
             termMark("ascending", content.escalated ? Tone::Warning : Tone::Neutral)},
            {Tr::tr("Copied", "Those who are told too"),
             copiesOf(overview.policy, content.assetNames).join(", "), termMark("person")}};
}

Note stateNote(const Overview &overview, const Proposal &proposal)
{
    const Status state = statusOf(proposal);
    const HoldView *hold = findHold(overview, proposal.id);
    if (!hold)
        return {state.text, messageText(proposal.stateReason), {{}, state.tone, state.icon}};
    return {Tr::tr("Held for %1").arg(durationText(Seconds(hold->since.secsTo(overview.now)))),
            Tr::tr("Since %1, until a release is approved. %2")
                .arg(localTimeText(hold->since), messageText(proposal.stateReason))
                .trimmed(),
            termMark("hold", Tone::Warning)};
}

Note reachNote(const IncidentView &view, const QDateTime &now)
{
    constexpr qsizetype mostNamed = 2;
    QStringList lines;
    for (const Reach &reach : view.blastRadius.mid(0, mostNamed))
        lines << joinedText({breakableText(labelOf(reach.asset)),
                             reach.nextRead.isValid()
                                 ? Tr::tr("Reads %1").arg(relativeText(reach.nextRead, now))
                                 : QString()});
    if (view.blastRadius.size() > mostNamed)
        lines << Tr::tr("%1 more").arg(groupedText(view.blastRadius.size() - mostNamed));
    const bool reachesMoney =
        std::ranges::any_of(view.blastRadius, [](const Reach &reach) { return reach.asset.movesMoney; });
    return {reachesMoney ? Tr::tr("Reaches money") : Tr::tr("Reaches"), lines.join('\n'),
            termMark(reachesMoney ? "money" : "reached", Tone::Warning)};
}

QList<Note> runNotes(const Proposal &proposal)
{
    const Run run = proposal.run.value_or(Run());
    QList<Note> notes;
    if (run.isUnasked())
        notes << Note{
            Tr::tr("Ran unasked"),
            Tr::tr("No one signed it. Its kind had a clean record of %n case(s) that people approved.",
                   nullptr, static_cast<int>(run.precedents.size())),
            termMark("plumb", Tone::Info)};
    if (proposal.run)
        notes << Note{Tr::tr("Started by Plumbline"),
                      joinedText({localTimeText(run.startedAt), run.remoteId}), termMark("run")};
    return notes;
}

QList<Note> relationNotes(const Overview &overview, const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    QList<Note> notes;
    forEachProposal(overview, [&](const Proposal &each) {
        const ProposalContent &other = each.content;
        const bool isLive = each.isPending() || each.state == ProposalState::Done;
        const auto add = [&](const QString &title, const char *icon) {
            notes << Note{.title = title,
                          .text = joinedText({titleOf(other), statusOf(each).text}),
                          .status = termMark(icon),
                          .link = each.id,
                          .isAside = true};
        };
        if (content.after.contains(each.id))
            add(Tr::tr("Comes after"), "change");
        if (content.replaces == each.id)
            add(Tr::tr("Replaces"), "back");
        if (other.replaces == proposal.id)
            add(Tr::tr("Replaced by"), "change");
        if (content.releases.contains(each.id))
            add(Tr::tr("Ends"), "hold");
        if (isLive && other.releases.contains(proposal.id))
            add(Tr::tr("Its release"), "run");
        if (content.undoes == each.id && !content.isRelease())
            add(Tr::tr("Takes back"), "back");
        if (isLive && other.undoes == proposal.id && !other.isRelease())
            add(Tr::tr("Its undo"), "back");
    });
    return notes;
}

QList<Note> originNotes(const ProposalContent &content)
{
    const QString time = localTimeText(content.createdAt);
    const Note author{authorText(content), content.editedBy.isEmpty() ? time : Tr::tr("Before the edit"),
                      termMark(content.submittedBy.isEmpty() ? "plumb" : "person")};
    if (content.editedBy.isEmpty())
        return {author};
    return {{Tr::tr("Edited by %1").arg(content.editedBy), time, termMark("sign")}, author};
}

} // namespace

Status kindOf(const ProposalContent &content)
{
    if (content.isRelease())
        return {Tr::tr("Release"), Tone::Warning, "run"};
    const QList<std::pair<QString, QString>> kinds = {
        {Tr::tr("Diff"), "change"},       {Tr::tr("Replay"), "plan"},  {Tr::tr("Cleanup"), "plan"},
        {Tr::tr("Hold"), "hold"},         {Tr::tr("Rerun"), "rerun"},  {Tr::tr("Fact"), "lineage"},
        {Tr::tr("Migration"), "columns"}, {Tr::tr("Sign-off"), "seal"}};
    const auto &[text, icon] = kinds.at(static_cast<int>(content.kind));
    return {text, Tone::Warning, icon};
}

QString approvalsText(const Policy &policy, const Proposal &proposal)
{
    const QStringList domains = domainNamesOf(policy, proposal.content.assetNames);
    QStringList parts;
    for (const QString &name : domains) {
        // The rules themselves say whose approval counts, when they are asked of one domain alone.
        Policy alone = policy;
        alone.domains = {{name, policy.domains[name]}};
        const int needed = std::max(policy.domains[name].approvals, 1);
        const qsizetype given =
            isApprovedUnder(alone, proposal)
                ? needed
                : approversOf(alone, proposal.content).size() - awaitedApprovers(alone, proposal).size();
        const QString count = Tr::tr("%1 of %n approval(s)", nullptr, needed).arg(given);
        parts << (domains.size() == 1 ? count : Tr::tr("%1 in %2").arg(count, name));
    }
    return parts.join(", ");
}

QStringList possibleSigners(const Overview &overview, const Proposal &proposal, Verdict verdict)
{
    const Policy &policy = overview.policy;
    QStringList people =
        isOfClosedIncident(overview, proposal) ? QStringList() : signersOf(policy, proposal.content, verdict);
    people.removeIf([&](const QString &person) {
        return !admitDecision(policy, proposal,
                              {verdict, person, policy.people[person].key, {}, overview.now});
    });
    return people;
}

QStringList possibleEditors(const Overview &overview, const Proposal &proposal)
{
    QStringList people =
        isOfClosedIncident(overview, proposal) ? QStringList() : editorsOf(overview.policy, proposal.content);
    people.removeIf([&](const QString &person) {
        ProposalContent edit = proposal.content;
        edit.editedBy = person;
        return !admitEdit(overview.policy, proposal, edit, overview.now);
    });
    return people;
}

QString provenanceText(const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    QStringList parts = {content.editedBy.isEmpty() ? QString()
                                                    : Tr::tr("Edited by %1").arg(content.editedBy)};
    for (const Decision &decision : proposal.decisions)
        parts << verdictText(decision);
    if (proposal.run && proposal.run->isUnasked())
        parts << Tr::tr("Ran unasked, on a clean record");
    return joinedText(parts);
}

QList<Note> termNotes(const Overview &overview, const Proposal &proposal, const IncidentView &view)
{
    const ProposalStanding standing = view.standings.value(proposal.id);
    const ProposalContent &content = proposal.content;
    QList<Note> notes = {
        {Tr::tr("Waiting on"), messageText(standing.waitingOn), termMark("clock", Tone::Warning)},
        stateNote(overview, proposal)};
    notes += requestNotes(overview, proposal, standing);
    if (proposal.isPending())
        notes << reachNote(view, overview.now);
    for (const Decision &decision : proposal.decisions)
        notes << decisionNote(decision);
    notes += runNotes(proposal);
    notes << Note{Tr::tr("Deployed at"),
                  proposal.commit.isEmpty() ? QString() : Tr::tr("Commit %1").arg(shortId(proposal.commit)),
                  termMark("change")}
          << Note{Tr::tr("Rows lost"), rowsLostText(content), termMark("table")}
          << Note{Tr::tr("Runs in"), content.job ? content.job->directory : QString(), termMark("folder")}
          << Note{Tr::tr("Undo"), draftedText(content, content.undo), termMark("back")};
    notes += relationNotes(overview, proposal) + originNotes(content);
    notes.removeIf([](const Note &note) { return note.text.isEmpty(); });
    return notes;
}

} // namespace plumbline
