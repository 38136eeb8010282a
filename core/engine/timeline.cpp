#include "engine/timeline.h"

#include "approve/change_records.h"
#include "approve/claims.h"
#include "approve/records.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "model/attestation_text.h"
#include "model/change_text.h"
#include "model/damage_text.h"

#include <algorithm>

namespace plumbline {
namespace {

using Lane = Moment::Lane;

QString wordingOf(const record::Handled &handled)
{
    switch (handled.act) {
    case record::Act::Acknowledged:
        return Tr::tr("%1 acknowledged it.").arg(handled.by);
    case record::Act::Assigned:
        return handled.text.isEmpty() ? Tr::tr("%1 left it unassigned.").arg(handled.by)
                                      : Tr::tr("%1 assigned it to %2.").arg(handled.by, handled.text);
    case record::Act::Snoozed:
        return handled.until.isValid()
                   ? Tr::tr("%1 snoozed it until %2.").arg(handled.by, minuteText(handled.until))
                   : Tr::tr("%1 woke it.").arg(handled.by);
    case record::Act::Commented:
        break;
    }
    return Tr::tr("%1: %2").arg(handled.by, handled.text);
}

QString wordingOf(const record::IncidentClosed &closed)
{
    const QStringList wordings = {Tr::tr("%1 dismissed it as a false alarm: %2"),
                                  Tr::tr("%1 dismissed it as a fault that will not be repaired: %2"),
                                  Tr::tr("%1 took it as the new normal: %2"), Tr::tr("%1: %2")};
    return closed.by.isEmpty()
               ? closed.note
               : wordings[static_cast<int>(closed.dismissal.value_or(Dismissal::RealFault))].arg(closed.by,
                                                                                                 closed.note);
}

/// Words one entry. The ledger has checked each already, so reading one cannot fail.
class Narrator
{
public:
    Narrator(const Incident &incident, const Entry &entry) : m_incident(incident), m_entry(entry) {}

    QList<Moment> moments()
    {
        using namespace record;
        tellAs<IncidentOpened, PullRequested, Signalled, Diagnosed, EvidenceAdded, Rated, Handled, Proposed,
               Merged, ProposalEnded, RunStarted, RunNoted, RunEnded, Checked, IncidentClosed, Decided,
               CiNoted, Edited, Attested, ChangePlanned, ChangeChecked, Waived, ChangeClosed>();
        return m_moments;
    }

private:
    template <typename... Records>
    void tellAs()
    {
        const bool isSigned = m_entry.body.contains("statement");
        const QJsonValue body = isSigned ? m_entry.body["statement"]["claim"] : QJsonValue(m_entry.body);
        const auto tellIf = [&]<typename Record>(Record parsed) {
            if (m_entry.kind == Record::kind && readJson(body, parsed))
                tell(parsed);
        };
        (tellIf(Records{}), ...);
    }

    void add(Lane lane, const QString &summary, std::optional<Outcome> outcome = {})
    {
        m_moments << Moment{m_entry.at, lane, summary, outcome};
    }

    void addSignal(const QString &summary, const Signal &signal)
    {
        m_moments << Moment{m_entry.at,
                            Lane::Signal,
                            summary,
                            Outcome::Failed,
                            signal.asset,
                            signal.metric,
                            signal.isPoint() ? signal.at : QDateTime()};
    }

    QString signer() const { return m_entry.body["statement"]["person"].toString(); }

    QString titleOf(const QString &proposal) const
    {
        return std::ranges::find(m_incident.proposals, proposal, &Proposal::id)->content.title;
    }

    void tell(const record::IncidentOpened &opened)
    {
        addSignal(Tr::tr("Opened: %1.").arg(opened.signal.title), opened.signal);
    }

    void tell(const record::Signalled &signalled)
    {
        if (signalled.isCatchUp)
            add(Lane::Plumbline,
                Tr::tr("Metrics rose as the rows came back. That is the repair's catch-up."));
        else
            addSignal(signalled.signal.isPoint() ? signalled.signal.summary : signalled.signal.title + '.',
                      signalled.signal);
        if (signalled.root)
            add(Lane::Plumbline, Tr::tr("It is rooted further upstream, at %1.").arg(signalled.root->name));
    }

    void tell(const record::Rated &rated)
    {
        add(Lane::Plumbline,
            Tr::tr("Severity %1. %2").arg(enumName(rated.rating.severity), rated.rating.reason));
    }

    void tell(const record::Handled &handled) { add(Lane::Person, wordingOf(handled)); }

    void tell(const record::Diagnosed &diagnosed)
    {
        const Cause &cause = diagnosed.diagnosis.cause;
        const QString size = damageText(diagnosed.diagnosis.damage);
        const QString found =
            cause.status < CauseStatus::Suspected
                ? Tr::tr("No cause found.")
                : Tr::tr("Cause %1: %2.").arg(enumName(cause.status), QString(cause.kind).replace('_', ' '));
        add(Lane::Plumbline, size.isEmpty() ? found : Tr::tr("%1 Damage: %2.").arg(found, size));
    }

    void tell(const record::EvidenceAdded &record)
    {
        const Evidence &evidence = record.added.evidence;
        add(Lane::Person, Tr::tr("%1 added evidence: %2").arg(evidence.by, evidence.summary));
    }

    void tell(const record::Proposed &proposed)
    {
        const ProposalContent &content = proposed.content;
        if (!content.submittedBy.isEmpty() && content.replaces.isEmpty())
            add(Lane::Person, Tr::tr("%1 proposed: %2.").arg(content.submittedBy, content.title));
        else
            add(Lane::Plumbline, (content.escalated ? Tr::tr("Proposed, also to the escalation contacts: %1.")
                                                    : Tr::tr("Proposed: %1."))
                                     .arg(content.title));
    }

    void tell(const record::Edited &edited)
    {
        add(Lane::Person,
            Tr::tr("%1 edited: %2. It needs approving again.").arg(signer(), edited.content.title));
    }

    void tell(const record::Attested &attested)
    {
        add(Lane::Person, Tr::tr("%1 attested: %2").arg(signer(), attestationText(attested.said)));
    }

    void tell(const record::CiNoted &noted)
    {
        add(Lane::Change, Tr::tr("CI of commit %1. %2").arg(shortId(noted.commit), noted.summary),
            noted.outcome == Outcome::NotEvaluated ? std::nullopt : std::optional(noted.outcome));
    }

    void tell(const record::PullRequested &requested)
    {
        add(Lane::Plumbline, requested.url.isEmpty()
                                 ? Tr::tr("Offering the diff to %1, on the branch %2.")
                                       .arg(requested.repository, requested.branch)
                                 : Tr::tr("Opened the pull request %1").arg(requested.url));
    }

    void tell(const record::Merged &merged)
    {
        add(Lane::Change,
            merged.branch.isEmpty()
                ? Tr::tr("The project's files hold the diff.")
                : Tr::tr("%1 holds the diff, as of commit %2.").arg(merged.branch, shortId(merged.commit)));
    }

    void tell(const record::ProposalEnded &ended)
    {
        add(Lane::Plumbline,
            Tr::tr("%1: %2. %3").arg(titleOf(ended.proposal), enumName(ended.state), ended.reason));
    }

    void tell(const record::RunStarted &started)
    {
        add(Lane::Run, started.precedents.isEmpty()
                           ? Tr::tr("Started: %1.").arg(titleOf(started.proposal))
                           : Tr::tr("Started unasked, as its kind has a clean record: %1.")
                                 .arg(titleOf(started.proposal)));
    }

    void tell(const record::RunNoted &noted)
    {
        add(Lane::Run, noted.summary,
            noted.remoteId.isEmpty() ? std::optional(Outcome::NotEvaluated) : std::nullopt);
    }

    void tell(const record::RunEnded &ended)
    {
        add(Lane::Run, ended.summary,
            !ended.exitCode ? Outcome::NotEvaluated
                            : (*ended.exitCode == 0 ? Outcome::Passed : Outcome::Failed));
    }

    void tell(const record::Checked &checked)
    {
        const QStringList wordings = {Tr::tr("Check not evaluated: %1. %2"), Tr::tr("Check passed: %1. %2"),
                                      Tr::tr("Check failed: %1. %2")};
        for (const CheckResult &result : checked.results)
            add(Lane::Plumbline, wordings[static_cast<int>(result.outcome)].arg(result.name, result.summary),
                result.outcome);
    }

    void tell(const record::IncidentClosed &closed)
    {
        if (closed.state == IncidentState::Resolved)
            add(Lane::Plumbline, Tr::tr("Resolved. %1").arg(closed.note).trimmed(), Outcome::Passed);
        else
            add(closed.by.isEmpty() ? Lane::Plumbline : Lane::Person, wordingOf(closed));
    }

    void tell(const record::ChangePlanned &planned)
    {
        add(Lane::Person, Tr::tr("%1 planned: %2.").arg(planned.plan.by, planned.plan.title));
    }

    void tell(const record::ChangeChecked &checked)
    {
        for (const ChangeCheck &result : checked.results)
            tell(record::Checked{{{Tr::tr("%1 of %2").arg(aspectText(result.aspect), result.object),
                                   result.outcome, result.summary}}});
    }

    void tell(const record::Waived &waived)
    {
        add(Lane::Person, Tr::tr("%1 of %2, waived by %3: \"%4\"")
                              .arg(aspectText(waived.aspect), waived.object, signer(), waived.reason));
    }

    void tell(const record::ChangeClosed &closed)
    {
        if (closed.state == ChangeState::Completed)
            add(Lane::Plumbline, Tr::tr("Verified, and completed."), Outcome::Passed);
        else
            add(closed.by.isEmpty() ? Lane::Plumbline : Lane::Person,
                Tr::tr("Abandoned. %1").arg(closed.note).trimmed());
    }

    void tell(const record::Decided &decided)
    {
        const QStringList wordings = {Tr::tr("%1 approved: %2. %3"), Tr::tr("%1 rejected: %2. %3"),
                                      Tr::tr("%1 carried out: %2. %3")};

        add(Lane::Person, wordings[static_cast<int>(decided.verdict)]
                              .arg(signer(), titleOf(decided.proposal), decided.reason)
                              .trimmed());
    }

    const Incident &m_incident;
    const Entry &m_entry;
    QList<Moment> m_moments;
};

} // namespace

QList<Moment> momentsOf(const Incident &incident, const Entry &entry)
{
    return Narrator(incident, entry).moments();
}

QList<Moment> timelineOf(const Incident &incident)
{
    QList<Moment> timeline;
    for (const Event &event : incident.diagnosis.events)
        timeline << Moment{event.at, Lane::Change, event.summary, std::nullopt, incident.diagnosis.origin};
    std::ranges::stable_sort(timeline, std::less{}, &Moment::at);
    for (const Entry &entry : incident.entries)
        timeline += momentsOf(incident, entry);
    const auto repeats = std::ranges::unique(timeline, {}, &Moment::summary);
    timeline.erase(repeats.begin(), repeats.end());
    return timeline;
}

} // namespace plumbline
