#include "approve/history.h"

#include "approve/authority.h"
#include "approve/change_records.h"
#include "approve/completion.h"
#include "approve/incident_fold.h"
#include "approve/records.h"
#include "base/json_mapping.h"

#include <algorithm>

namespace plumbline {
namespace {

// How History folds the entries of a migration or a wave.

Result<Change> plannedChange(const Entry &entry)
{
    TRY_LET(planned, fromJson<record::ChangePlanned>(entry.body));
    const ChangePlan &plan = planned.plan;
    Change change{.id = entry.incident, .plan = plan, .plannedAt = entry.at};
    const auto require = [&](const QString &object, const QList<Aspect> &aspects) {
        for (const Aspect aspect : aspects)
            change.checks << RequiredCheck{{.object = object, .aspect = aspect}};
    };
    for (const MovedObject &object : plan.wave.value_or(WavePlan()).objects)
        require(object.name, parityAspects);
    if (plan.migration)
        require(plan.migration->table.dotted(), migrationAspects);
    if (plan.wave.has_value() == plan.migration.has_value() || change.checks.isEmpty() ||
        !change.id.startsWith(plan.idPrefix()))
        return outOfOrder();
    return change;
}

Result<RequiredCheck *> checkIn(Change &change, const QString &object, Aspect aspect)
{
    const auto found = std::ranges::find_if(change.checks, [&](const RequiredCheck &check) {
        return check.result.aspect == aspect && check.result.object == object;
    });
    if (found == change.checks.end())
        return Error{Tr::tr("It names a check that %1 does not have.").arg(change.id)};
    return &*found;
}

Result<> takeResults(Change &change, const Entry &entry)
{
    TRY_LET(checked, fromJson<record::ChangeChecked>(entry.body));
    for (ChangeCheck &result : checked.results) {
        TRY_LET(check, checkIn(change, result.object, result.aspect));
        if (!result.at.isValid() || result.at > entry.at)
            return outOfOrder();
        if (result.query.isEmpty())
            result.query = check->result.query;
        check->result = result;
    }
    change.failedAttempts +=
        std::ranges::count(checked.results, Outcome::Failed, &ChangeCheck::outcome) > 0 ? 1 : 0;
    return {};
}

} // namespace

const Change *History::change(const QString &id) const
{
    const auto found = std::ranges::find(m_changes, id, &Change::id);
    return found == m_changes.end() ? nullptr : &*found;
}

QString History::chainOfProposalIn(const Entry &entry) const
{
    if (entry.kind == record::Proposed::kind)
        return entry.body["content"]["incident"].toString();
    const bool isEdit = entry.kind == record::Edited::kind;
    const QString id =
        isEdit ? entry.body["statement"]["claim"]["content"]["replaces"].toString() : proposalIdOf(entry);
    const auto named = std::ranges::find(m_loose.proposals, id, &Proposal::id);
    return named == m_loose.proposals.end() ? QString() : named->content.incident;
}

Result<> History::applyToChange(const Entry &entry)
{
    const Change *known = change(entry.incident);
    if (entry.previousInIncident != (known ? known->entries.constLast().hash : QString()))
        return Error{Tr::tr("The entry before it in %1 is missing or changed.").arg(entry.incident)};
    if ((entry.kind == record::ChangePlanned::kind) == (known != nullptr) || (known && !known->isOpen()))
        return outOfOrder();
    // On a copy, so that an error leaves the history as it was.
    TRY_LET(next, known ? *known : plannedChange(entry));
    if (known)
        TRY(applyWithinChange(next, entry));
    next.entries << entry;
    if (known)
        m_changes[known - m_changes.constData()] = next;
    else
        m_changes << next;
    return {};
}

Result<> History::applyWithinChange(Change &change, const Entry &entry)
{
    if (entry.kind == record::ChangeChecked::kind || entry.kind == record::Waived::kind) {
        TRY(entry.kind == record::Waived::kind ? applyWaiver(change, entry) : takeResults(change, entry));
        // It spoke of the checks as they were.
        withdrawProposalsOf(change, entry, ProposalKind::Signoff, Tr::tr("The checks have changed since."));
        return {};
    }
    if (entry.kind != record::ChangeClosed::kind)
        return applyProposalOfChange(change, entry);

    TRY_LET(closed, fromJson<record::ChangeClosed>(entry.body));
    if (closed.state != ChangeState::Abandoned) {
        const auto migration = latestProposalOf(*this, change, ProposalKind::Migration);
        if (closed.state != ChangeState::Completed || !migration || migration->state != ProposalState::Done)
            return outOfOrder();
        TRY(gateOf(*this, change, entry.at).requireOpen());
    }
    closeChange(change, entry, closed.state, closed.note);
    return {};
}

Result<> History::applyWaiver(Change &change, const Entry &entry) const
{
    TRY_LET(statement, statementOf(entry));
    TRY_LET(waived, fromJson<record::Waived>(statement.claim));
    TRY(requireKeyOf(policy(), statement.person, statement.key));
    TRY_LET(check, checkIn(change, waived.object, waived.aspect));
    if (waived.change != change.id || waived.finding != check->result.finding ||
        waived.reason.trimmed().isEmpty() ||
        !whoMayWaive(policy(), change, waived.object).contains(statement.person))
        return Error{Tr::tr("'%1' could not waive that check as it stood.").arg(statement.person)};
    check->waiver = Waiver{waived.finding, waived.reason, statement.person, statement.key, entry.at};
    return {};
}

Result<> History::applyProposalOfChange(Change &change, const Entry &entry)
{
    if (chainOfProposalIn(entry) != change.id)
        return outOfOrder();
    if (entry.kind == record::Edited::kind)
        return applyEdit(entry, m_loose);
    if (entry.kind == record::Decided::kind)
        return applyDecisionOnChange(change, entry);
    if (entry.kind == record::Proposed::kind) {
        TRY_LET(proposed, fromJson<record::Proposed>(entry.body));
        const ProposalContent &content = proposed.content;
        const bool fits = change.plan.wave
                              ? content.kind == ProposalKind::Signoff
                              : content.kind == ProposalKind::Migration || content.kind == ProposalKind::Diff;
        const QSet<QString> names(content.assetNames.begin(), content.assetNames.end());
        if (!fits || content.job ||
            !names.contains(QSet(change.plan.assetNames.cbegin(), change.plan.assetNames.cend())))
            return outOfOrder();
    } else if (entry.kind != record::ProposalEnded::kind && entry.kind != record::PullRequested::kind &&
               entry.kind != record::Merged::kind) {
        return outOfOrder();
    }
    return foldLooseProposal(m_loose, entry);
}

Result<> History::applyDecisionOnChange(Change &change, const Entry &entry)
{
    const QJsonValue verdict = entry.body["statement"]["claim"]["verdict"];
    if (change.plan.wave && verdict != enumName(Verdict::Reject))
        TRY(verdict == enumName(Verdict::Approve) ? gateOf(*this, change, entry.at).requireOpen()
                                                  : outOfOrder());
    TRY_LET(decided, decide(entry, [&](const QString &id) { return proposalIn(m_loose, id); }));
    // To approve a sign-off is all there is to do.
    if (change.plan.wave && decided->state == ProposalState::Approved) {
        decided->state = ProposalState::Done;
        closeChange(change, entry, ChangeState::Completed, {});
    }
    return {};
}

void History::closeChange(Change &change, const Entry &entry, ChangeState state, const QString &note)
{
    change.checks = gateOf(*this, change, entry.at).checks;
    change.state = state;
    change.closedAt = entry.at;
    change.closingNote = note;
    withdrawProposalsOf(change, entry, std::nullopt, Tr::tr("%1 was closed without it.").arg(change.id));
}

void History::withdrawProposalsOf(const Change &change, const Entry &entry, std::optional<ProposalKind> kind,
                                  const QString &reason)
{
    for (Proposal &proposal : m_loose.proposals) {
        if (proposal.content.incident == change.id && proposal.isPending() &&
            proposal.content.kind == kind.value_or(proposal.content.kind)) {
            proposal.state = ProposalState::Withdrawn;
            proposal.stateReason = reason;
            proposal.settledEntry = entry.sequence;
        }
    }
}

} // namespace plumbline
