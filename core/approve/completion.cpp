#include "approve/completion.h"

#include "approve/authority.h"
#include "approve/history.h"
#include "base/text.h"
#include "base/tr.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isWaived(const Policy &policy, const Change &change, const RequiredCheck &check)
{
    const std::optional<Waiver> &waiver = check.waiver;
    return waiver && waiver->finding == check.result.finding &&
           requireKeyOf(policy, waiver->person, waiver->key) &&
           whoMayWaive(policy, change, check.result.object).contains(waiver->person);
}

QDateTime staleFrom(const Change &change, const ChangeCheck &result)
{
    return change.plan.wave ? result.at.addSecs(change.plan.wave->freshFor.count()) : QDateTime();
}

CheckStanding standingOfCheck(const Policy &policy, const Change &change, const RequiredCheck &check,
                              const QDateTime &now)
{
    using enum CheckStanding;
    const ChangeCheck &result = check.result;
    const QDateTime stale = staleFrom(change, result);
    // A pass from the future, as after a clock was put back, proves nothing of now.
    const bool isFresh =
        !stale.isValid() ||
        (now < stale && result.at <= now.addSecs(change.plan.wave.value_or(WavePlan()).freshFor.count()));
    if (result.outcome == Outcome::Passed && isFresh)
        return Passed;
    if (isWaived(policy, change, check))
        return Waived;
    if (!result.at.isValid())
        return Unchecked;
    return result.outcome == Outcome::Passed ? Stale
                                             : (result.outcome == Outcome::Failed ? Failed : NotEvaluated);
}

} // namespace

qsizetype CompletionGate::count(CheckStanding standing) const
{
    return std::ranges::count(checks, standing, &RequiredCheck::standing);
}

Result<> CompletionGate::requireOpen() const
{
    const QStringList wordings = {Tr::tr("%1 not yet run"), Tr::tr("%1 not evaluated"), Tr::tr("%1 failed"),
                                  Tr::tr("%1 passed too long ago")};
    QStringList lacks;
    for (int standing = 0; standing < wordings.size(); ++standing) {
        if (const qsizetype number = count(static_cast<CheckStanding>(standing)); number > 0)
            lacks << wordings[standing].arg(groupedText(number));
    }
    if (!lacks.isEmpty())
        return Error{Tr::tr("The gate is closed. Of its %1 checks: %2.")
                         .arg(groupedText(checks.size()), lacks.join(", "))};
    if (!awaitedWaves.isEmpty())
        return Error{
            Tr::tr("The gate is closed until its inputs have moved, with %1.").arg(awaitedWaves.join(", "))};
    return {};
}

CompletionGate gateOf(const History &history, const Change &change, const QDateTime &now)
{
    CompletionGate gate{change.checks};
    if (!change.isOpen())
        return gate;
    for (RequiredCheck &check : gate.checks) {
        check.standing = standingOfCheck(history.policy(), change, check, now);
        if (const QDateTime stale = staleFrom(change, check.result);
            check.standing == CheckStanding::Passed && stale.isValid())
            gate.closesAt = gate.closesAt.isValid() ? std::min(gate.closesAt, stale) : stale;
    }
    // A receipt holds no other wave, and each of those has its own.
    for (const QString &id : change.plan.wave.value_or(WavePlan()).after) {
        if (const Change *earlier = history.change(id); earlier && earlier->state != ChangeState::Completed)
            gate.awaitedWaves << id;
    }
    return gate;
}

QStringList whoMayWaive(const Policy &policy, const Change &change, const QString &object)
{
    if (!change.plan.wave)
        return approversOf(policy, {.assetNames = change.plan.assetNames});
    const QList<MovedObject> &objects = change.plan.wave->objects;
    const auto found = std::ranges::find(objects, object, &MovedObject::name);
    return found == objects.end() ? QStringList() : approversOf(policy, {.assetNames = found->assetNames});
}

QList<Proposal> proposalsOf(const History &history, const Change &change)
{
    QList<Proposal> proposals;
    std::ranges::copy_if(history.looseProposals(), std::back_inserter(proposals),
                         [&](const Proposal &proposal) { return proposal.content.incident == change.id; });
    return proposals;
}

std::optional<Proposal> latestProposalOf(const History &history, const Change &change, ProposalKind kind)
{
    std::optional<Proposal> latest;
    for (const Proposal &proposal : proposalsOf(history, change))
        latest = proposal.content.kind == kind ? proposal : latest;
    return latest;
}

} // namespace plumbline
