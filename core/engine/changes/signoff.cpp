#include "engine/changes/signoff.h"

#include "approve/authority.h"
#include "approve/records.h"
#include "base/text.h"
#include "engine/changes/changes.h"
#include "engine/steps/steps.h"
#include "engine/workspace.h"
#include "model/change_text.h"

#include <algorithm>

namespace plumbline {
namespace {

/// All that the signer vouches for, and all that falls short of it.
QString signoffSummary(const Change &change, const CompletionGate &gate)
{
    constexpr qsizetype namesShown = 20;
    const WavePlan wave = change.plan.wave.value_or(WavePlan());
    QStringList names;
    QStringList caveats;
    for (const MovedObject &object : wave.objects) {
        names << object.name;
        if (!object.where.isEmpty())
            caveats
                << Tr::tr("Of %1, only the rows that meet %2 were compared.").arg(object.name, object.where);
    }
    for (const RequiredCheck &check : gate.checks) {
        const ChangeCheck &result = check.result;
        if (const QString columns = result.figures.value("left_out"); !columns.isEmpty())
            caveats << Tr::tr("Left out of %1: %2.").arg(result.object, columns);
        if (check.standing == CheckStanding::Waived && check.waiver)
            caveats << Tr::tr("%1 of %2, waived by %3: \"%4\" %5")
                           .arg(aspectText(result.aspect), result.object, check.waiver->person,
                                check.waiver->reason, result.summary)
                           .trimmed();
        if (result.figures.contains("tolerance"))
            caveats << Tr::tr("Floats may differ by %1 of their size.").arg(result.figures["tolerance"]);
        if (result.isHandedIn)
            caveats << Tr::tr("Plumbline could not connect to both sides. A person ran its queries, and it "
                              "took their results as given.");
    }
    caveats.removeDuplicates();
    QStringList lines = {
        Tr::tr("Declares these moved from %1 to %2: %3.")
            .arg(sideText(wave.from), sideText(wave.to), shortenedList(names, namesShown)),
        Tr::tr("Checks passed: %1 of %2.")
            .arg(groupedText(gate.count(CheckStanding::Passed)), groupedText(gate.checks.size()))};
    if (!wave.readers.isEmpty())
        lines
            << Tr::tr("These readers can then switch over: %1.").arg(shortenedList(wave.readers, namesShown));
    return (lines + caveats).join('\n');
}

} // namespace

Result<Proposal> signoffOf(Workspace &workspace, const QString &wave)
{
    std::optional<Proposal> signoff;
    TRY(workspace.ledger().write([&]() -> Result<> {
        const History &history = workspace.history();
        const QDateTime now = workspace.now();
        TRY_LET(change, findChange(history, wave));
        TRY(requireOpen(change));
        if (!change.plan.wave)
            return Error{Tr::tr("%1 is no wave.").arg(change.id)};
        const CompletionGate gate = gateOf(history, change, now);
        TRY(gate.requireOpen());
        signoff = latestProposalOf(history, change, ProposalKind::Signoff);
        if (signoff && signoff->isPending() && now < signoff->content.expiresAt)
            return {};
        if (levelOf(history.policy(), change.plan.assetNames) < Level::Propose)
            return Error{Tr::tr(
                "The gate is open, but no one can sign: no signed policy puts all that it moves at L2.")};
        if (signoff)
            TRY(endIfPending(workspace.ledger(), signoff->id, ProposalState::Expired,
                             Tr::tr("No one answered in time.")));
        ProposalContent content{
            .incident = change.id,
            .kind = ProposalKind::Signoff,
            .title = Tr::tr("Sign off: %1").arg(change.plan.title),
            .summary = signoffSummary(change, gate),
            .undo = Tr::tr("Point its readers at the source again. Plumbline has changed neither side."),
            .assetNames = change.plan.assetNames,
            .escalated = escalatesAfter(latestProposalOf(history, change, ProposalKind::Signoff)),
            .createdAt = now,
            // Another draft at the same instant must have another id.
            .fixBasis = history.head()};
        const QDateTime expiry = expiryTimeOf(history.policy(), content);
        content.expiresAt = gate.closesAt.isValid() ? std::min(expiry, gate.closesAt) : expiry;
        TRY(workspace.ledger().record(change.id, record::Proposed{content}));
        signoff = history.looseProposals().last();
        return {};
    }));
    return signoff.value_or(Proposal());
}

Result<> askForSignoffIfDue(Workspace &workspace, const QString &wave)
{
    const History &history = workspace.history();
    TRY_LET(change, findChange(history, wave));
    const auto latest = latestProposalOf(history, change, ProposalKind::Signoff);
    const bool stands =
        latest && (latest->isPending() || (latest->state == ProposalState::Rejected &&
                                           latest->settledEntry == change.entries.last().sequence));
    if (stands || !gateOf(history, change, workspace.now()).requireOpen() ||
        levelOf(history.policy(), change.plan.assetNames) < Level::Propose)
        return {};
    TRY(signoffOf(workspace, wave));
    return {};
}

} // namespace plumbline
