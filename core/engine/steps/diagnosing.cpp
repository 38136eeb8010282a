#include "crypto/hash.h"
#include "diagnose/diagnose.h"
#include "diagnose/grouping.h"
#include "diagnose/rating.h"
#include "diagnose/reach.h"
#include "diagnose/upstream.h"
#include "engine/cost/bills.h"
#include "engine/documents.h"
#include "engine/steps/steps.h"
#include "engine/surroundings.h"
#include "engine/systems/activities.h"
#include "lifecycle/cost/spend_jump.h"

#include <algorithm>

namespace plumbline {
namespace {

/// When an incident was last investigated, whether or not that changed its diagnosis.
struct Investigated
{
    QDateTime at;
    qint64 entry = 0; ///< The incident's last then.
    QString outside;  ///< What `outsideMark` gave.
    bool wasHindered = false;

    static void fields(auto &self, auto &&field)
    {
        field("at", self.at);
        field("entry", self.entry);
        field("outside", self.outside);
        field("hindered", self.wasHindered);
    }
};

/// Differs once a change or a failure has been read that bears on the incident.
Result<QString> outsideMark(Workspace &workspace, const Incident &incident)
{
    TRY_LET(systems, systemsAround(incident, workspace));
    QStringList ids;
    for (const StoredSystem &system : std::as_const(systems)) {
        for (const Activity &activity : system.activities) {
            if (isChange(activity) || activity.outcome == Outcome::Failed)
                ids << activity.id;
        }
    }
    for (const Observation &seen : workspace.history().watchNotes().observations()) {
        if (seen.isOfFailedBuild())
            ids << seen.key;
    }
    return sha256(ids.join('\n').toUtf8());
}

bool hasEntrySince(const Incident &incident, qint64 sequence, const auto &fits)
{
    return std::ranges::any_of(incident.entries,
                               [&](const Entry &entry) { return entry.sequence > sequence && fits(entry); });
}

/// More rows have been found missing, its root has moved, or a person has added evidence.
bool voidsDiagnosis(const Entry &entry)
{
    return entry.kind == record::EvidenceAdded::kind ||
           (entry.kind == record::Signalled::kind &&
            (entry.body["signal"]["kind"] == enumName(SignalKind::Completeness) ||
             entry.body["root"].isObject()));
}

bool isDiagnosisVoid(const Incident &incident)
{
    const qsizetype diagnosed = lastEntryOf(incident, record::Diagnosed::kind);
    return diagnosed < 0 || hasEntrySince(incident, incident.entries[diagnosed].sequence, voidsDiagnosis);
}

/// Once a repair has begun, the tables no longer show what was wrong.
bool isBeingRepaired(const Incident &incident)
{
    return incident.state != IncidentState::Open ||
           std::ranges::any_of(incident.proposals, [](const Proposal &proposal) {
               return proposal.content.changesRows() && proposal.state == ProposalState::Done;
           });
}

Result<bool> isInvestigationDue(Workspace &workspace, const Incident &incident)
{
    constexpr qint64 shortestRest = 900;
    if (isDiagnosisVoid(incident))
        return true;
    // Its comparison says when there is news.
    if (isBeingRepaired(incident) || leadingSignal(incident).kind == SignalKind::Completeness)
        return false;
    TRY_LET(last, loadDocument<Investigated>(workspace.store(), document::investigation, incident.id));
    TRY_LET(lastScan, loadWorkspaceDocument<LastScan>(workspace.store()));
    if (hasEntrySince(incident, last.entry,
                      [](const Entry &entry) { return entry.kind == record::Signalled::kind; }))
        return true;
    if (lastScan.at <= last.at)
        return false;
    TRY_LET(outside, outsideMark(workspace, incident));
    const qint64 age = incident.openedAt.secsTo(last.at);
    return (last.wasHindered && age < shortestRest) || outside != last.outside ||
           last.at.secsTo(workspace.now()) >= std::max(shortestRest, age / 4);
}

/// Added evidence asks for a new diagnosis, which may find the warehouse down or the table half mended.
bool wouldForgetAProof(const Incident &incident, const Diagnosis &fresh)
{
    const qsizetype last = lastEntryOf(incident, record::Diagnosed::kind);
    return last >= 0 && incident.diagnosis.cause.status == CauseStatus::Confirmed &&
           fresh.cause.status < CauseStatus::Confirmed &&
           !hasEntrySince(incident, incident.entries[last].sequence, [](const Entry &entry) {
               return entry.kind == record::Signalled::kind && voidsDiagnosis(entry);
           });
}

/// The ledger is for good, so it takes only what a reader would act on. Evidence that is gone, as it is once
/// an owner has mended the table, takes nothing back.
bool isWorthRecording(const Diagnosis &fresh, const Diagnosis &known)
{
    constexpr double notableGrowth = 1.1;
    const auto weightOf = [](const Cause &cause) { return std::max(cause.status, CauseStatus::RuledOut); };
    if (weightOf(fresh.cause) != weightOf(known.cause))
        return weightOf(fresh.cause) > weightOf(known.cause);
    if (fresh.cause.kind != known.cause.kind || fresh.origin != known.origin ||
        fresh.looksReal != known.looksReal)
        return true;
    // The team has declared another amount since.
    if (const auto &money = fresh.damage.money; money && fresh.damage.rows >= known.damage.rows) {
        const Money before = known.damage.money.value_or(Money());
        if (money->column != before.column || money->currency != before.currency)
            return true;
    }
    const auto rows = [](const Diagnosis &of) { return static_cast<double>(of.damage.rows.value_or(0)); };
    const auto untested = [](const Diagnosis &of) {
        return std::ranges::count(of.otherCauses, CauseStatus::Untestable, &Cause::status);
    };
    return rows(fresh) >= rows(known) &&
           (rows(fresh) > notableGrowth * rows(known) || fresh.cause.details != known.cause.details ||
            untested(fresh) < untested(known) || fresh.findings.size() > known.findings.size());
}

Result<Diagnosis> diagnoseBill(Workspace &workspace, const Incident &incident, const Surroundings &around)
{
    const Signal &signal = incident.signals.first();
    TRY_LET(bills, storedBills(workspace.store()));
    TRY_LET(days, storedSpend(workspace.store(), billOf(incident), signal.onset().date().addDays(-15),
                              signal.at.date().addDays(1)));
    QList<Activity> activities;
    for (const StoredSystem &system : around.systems)
        activities += system.activities;
    return diagnoseSpend(incident, bills.value(billOf(incident)), days, around.estate->graph, activities);
}

} // namespace

Result<> diagnoseIfDue(Workspace &workspace, const QString &incident)
{
    TRY_LET(current, findIncident(workspace.ledger(), incident));
    TRY_LET(isDue, isInvestigationDue(workspace, current));
    return isDue ? diagnoseNow(workspace, incident) : Result<>();
}

Result<> diagnoseNow(Workspace &workspace, const QString &incident)
{
    TRY(workspace.requireLive());
    TRY_LET(current, findIncident(workspace.ledger(), incident));
    TRY(requireOpen(current));
    TRY_LET(around, surroundingsOf(workspace));
    TRY_LET(subject, Case::open(current, around));
    TRY_LET(diagnosis,
            billOf(current).isEmpty() ? diagnose(*subject) : diagnoseBill(workspace, current, around));
    const bool keepsItsCause =
        isBeingRepaired(current) && !subject->model && lastEntryOf(current, record::Diagnosed::kind) >= 0;
    if (keepsItsCause || wouldForgetAProof(current, diagnosis))
        diagnosis = current.diagnosis;

    return workspace.ledger().write([&]() -> Result<> {
        TRY_LET(latest, findIncident(workspace.ledger(), current.id));
        // Another process has got there first, or there is more to go on by now.
        if (!latest.isOpen() ||
            hasEntrySince(latest, current.entries.last().sequence, [](const Entry &entry) {
                return voidsDiagnosis(entry) || entry.kind == record::Diagnosed::kind;
            }))
            return {};
        if (isDiagnosisVoid(current) || isWorthRecording(diagnosis, current.diagnosis))
            TRY(workspace.ledger().record(current.id, record::Diagnosed{diagnosis}));
        TRY_LET(outside, outsideMark(workspace, *workspace.history().incident(current.id)));
        const Investigated noted{workspace.now(), current.entries.last().sequence, outside,
                                 subject->probes().wasHindered()};
        return workspace.store().putDocument(document::investigation, current.id, toJson(noted).toObject());
    });
}

Result<> rateIfDue(Workspace &workspace, const QString &incident)
{
    TRY_LET(current, findIncident(workspace.ledger(), incident));
    TRY_LET(estate, workspace.estate());
    const QDateTime now = workspace.now();
    Rating rating =
        ratingOf(blastRadiusOf(current, estate->graph, now, workspace.settings().timezone).reaches(), now);
    const Rating &before = current.rating;
    const bool reachesMore =
        std::ranges::any_of(rating.payouts, [&](const QString &id) { return !before.payouts.contains(id); });
    if (!before.reason.isEmpty() && rating.severity <= before.severity && !reachesMore)
        return {};
    rating.severity = std::max(rating.severity, before.severity);
    return workspace.ledger().record(incident, record::Rated{rating});
}

} // namespace plumbline
