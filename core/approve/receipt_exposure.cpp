#include "approve/receipt_exposure.h"

#include "approve/receipt_findings.h"
#include "approve/records.h"
#include "base/json_mapping.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Those of every diagnosis, each as it was when it had the earliest read before it.
QList<Reach> readersEverReached(const Incident &incident)
{
    QMap<QString, Reach> readers;
    for (const Entry &entry : incident.entries) {
        record::Diagnosed diagnosed;
        if (entry.kind != record::Diagnosed::kind || !readJson(entry.body, diagnosed))
            continue;
        for (const Reach &reach : std::as_const(diagnosed.diagnosis.blastRadius)) {
            const auto known = readers.constFind(reach.asset.id);
            if (reach.asset.isReader && (known == readers.constEnd() || !known->nextRead.isValid() ||
                                         (reach.firstRead.isValid() && reach.firstRead < known->firstRead)))
                readers.insert(reach.asset.id, reach);
        }
    }
    return readers.values();
}

bool isHoldOn(const Proposal &hold, const Asset &reader)
{
    const Job job = hold.content.job.value_or(Job());
    if (job.isGuard())
        return job.guarded == reader.id;
    return reader.name == job.name || reader.name == hold.content.jobName ||
           (reader.id.contains(':' + job.via + '/') && reader.id.endsWith('/' + job.name));
}

/// The holds that were in force until `end`.
QList<Proposal> holdsLastingUntil(const Receipt &receipt, const QDateTime &end)
{
    QList<Proposal> holds = receipt.proposals();
    holds.removeIf([&](const Proposal &hold) {
        return !hold.content.isHold() || hold.state != ProposalState::Done ||
               std::ranges::any_of(reversalsOf(receipt, hold), [&](const Proposal &release) {
                   return release.doneAt().isValid() && release.doneAt() < end;
               });
    });
    return holds;
}

ExposedReader exposureOf(const Reach &reach, const QList<Proposal> &holds, const QDateTime &end)
{
    ExposedReader reader{.reach = reach,
                         .readAt = reach.firstRead.isValid() ? reach.firstRead : reach.nextRead};
    for (const Proposal &hold : holds) {
        if (isHoldOn(hold, reach.asset) && (!reader.heldAt.isValid() || hold.doneAt() < reader.heldAt))
            reader.heldAt = hold.doneAt();
    }
    const bool wasHeld = reader.heldAt.isValid() && reader.heldAt <= reader.readAt;
    const bool wasDue = reader.readAt.isValid() && reader.readAt <= end;
    if (wasDue && !wasHeld)
        reader.exposure = Exposure::Due;
    else if (reach.firstRead.isValid()) // Without it, a read may have come before the diagnosis.
        reader.exposure = wasDue ? Exposure::Held : Exposure::NotDue;
    return reader;
}

WentOut estimateOf(const Incident &incident, const QList<ExposedReader> &readers)
{
    const auto anyIs = [&](Exposure exposure) {
        return std::ranges::count(readers, exposure, &ExposedReader::exposure) > 0;
    };
    if (readers.isEmpty() || incident.handling.dismissal == Dismissal::FalseAlarm ||
        incident.handling.dismissal == Dismissal::NewNormal)
        return WentOut::Unknown;
    // What was caught ahead of a build was not yet wrong at the onset.
    if (anyIs(Exposure::Due) && !std::ranges::all_of(incident.signals, &Signal::isAhead))
        return WentOut::Probably;
    const bool mayHave =
        anyIs(Exposure::Due) || anyIs(Exposure::Unknown) || !incident.diagnosis.gaps.isEmpty();
    return mayHave ? WentOut::Possibly : WentOut::No;
}

} // namespace

Outflow outflowOf(const Receipt &receipt)
{
    const Incident &incident = receipt.incident;
    const QDateTime end = incident.state == IncidentState::Resolved ? incident.closedAt : receipt.issuedAt;
    const QList<Proposal> holds = holdsLastingUntil(receipt, end);
    Outflow outflow{.attestations = standingAttestations(incident, Attestable::WentOut)};
    for (const Reach &reach : readersEverReached(incident))
        outflow.readers << exposureOf(reach, holds, end);
    std::ranges::stable_sort(outflow.readers, {}, [](const ExposedReader &reader) {
        return std::pair(!reader.reach.asset.movesMoney, reader.exposure);
    });

    const bool oneSaysYes = std::ranges::any_of(
        outflow.attestations, [](const Attestation &attestation) { return attestation.said.value != "no"; });
    if (outflow.attestations.isEmpty())
        outflow.answer = estimateOf(incident, outflow.readers);
    else
        outflow.answer = oneSaysYes ? WentOut::Yes : WentOut::No;
    return outflow;
}

} // namespace plumbline
