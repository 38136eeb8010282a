#include "engine/audit_wording.h"

#include "approve/change_records.h"
#include "approve/incident_fold.h"
#include "approve/policy_terms.h"
#include "approve/restored.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "base/tr.h"
#include "crypto/signing.h"
#include "engine/policy_view.h"
#include "engine/timeline.h"

namespace plumbline {
namespace {

AuditTopic auditTopicOf(const Entry &entry)
{
    using namespace record;
    using enum AuditTopic;
    static const QHash<QString, AuditTopic> topics = {
        {Proposed::kind, Proposal},   {ProposalEnded::kind, Proposal}, {PullRequested::kind, Proposal},
        {Merged::kind, Proposal},     {CiNoted::kind, Proposal},       {Decided::kind, Decision},
        {Edited::kind, Decision},     {Attested::kind, Decision},      {RunStarted::kind, Action},
        {RunNoted::kind, Action},     {RunEnded::kind, Action},        {Checked::kind, Check},
        {PolicySigned::kind, Policy}, {Stopped::kind, Stop},           {Resumed::kind, Stop},
        {Restored::kind, Stop},       {ChangePlanned::kind, Proposal}, {ChangeChecked::kind, Check},
        {Waived::kind, Decision},     {ChangeClosed::kind, Proposal}};
    return topics.value(entry.kind, entry.incident.isEmpty() ? Monitoring : Incident);
}

QString policyEntryText(const QString &signer, const History &history, const Policy &before)
{
    if (history.policyEntries().size() == 1)
        return Tr::tr("%1 signed the first policy, which founds workspace %2.")
            .arg(signer, shortId(history.workspaceId()));
    QStringList changes;
    for (const PolicyChange &change : changesBetween(before, history.policy()))
        changes << changeText(change);
    return changes.isEmpty() ? Tr::tr("%1 signed the same terms again. The seal key is %2.")
                                   .arg(signer, fingerprint(history.sealKey()))
                             : Tr::tr("%1 changed the policy: %2.").arg(signer, changes.join("; "));
}

QString auditTextOf(const record::Stopped &stopped)
{
    const QString text = stopped.account.isEmpty()
                             ? Tr::tr("All actions were stopped.")
                             : Tr::tr("The account %1 stopped all actions.").arg(stopped.account);
    return stopped.reason.isEmpty() ? text : Tr::tr("%1 The reason given: %2").arg(text, stopped.reason);
}

QString auditTextOf(const record::Restored &restored)
{
    return Tr::tr("The account %1 recorded: %2").arg(restored.account, restored.reason);
}

QString auditTextOf(const record::Observed &observed)
{
    return Tr::tr("Observed of %1: %2").arg(observed.observation.asset, observed.observation.summary);
}

QString auditTextOf(const record::Quieted &quieted)
{
    const QuietPeriod &period = quieted.period;
    return Tr::tr("%1 planned a quiet period for %2, from %3 to %4: %5")
        .arg(period.by, period.assetName, minuteText(period.from), minuteText(period.until), period.reason);
}

QString quietEndedText(const Entry &entry, const History &history)
{
    const auto ended = fromJson<record::QuietEnded>(entry.body);
    if (!ended)
        return ended.error().message;
    const QList<QuietPeriod> &periods = history.watchNotes().quietPeriods();
    const auto period = std::ranges::find(periods, ended->asset, &QuietPeriod::asset);
    return Tr::tr("%1 ended the quiet period of %2.")
        .arg(ended->by, period == periods.end() ? ended->asset : period->assetName);
}

QString auditTextOf(const record::SensitivitySet &set)
{
    return Tr::tr("%1 set the sensitivity of %2 of %3 to %4.")
        .arg(set.by, set.metric.name, set.metric.source,
             set.sensitivity ? enumName(*set.sensitivity) : Tr::tr("that of plumbline.yml"));
}

QString auditTextOf(const record::EdgeStated &stated)
{
    return Tr::tr("%1 stated an edge from %2 to %3.").arg(stated.by, stated.edge.from, stated.edge.to);
}

template <typename... Records>
QString auditTextAs(const Entry &entry)
{
    QString text;
    const auto tellIf = [&]<typename Record>(Record parsed) {
        if (entry.kind == Record::kind && readJson(entry.body, parsed))
            text = auditTextOf(parsed);
    };
    (tellIf(Records{}), ...);
    return text;
}

/// As an incident's timeline has it.
QString narratedText(const AuditLine &line, const History &history)
{
    const Incident *incident = history.incident(line.entry.incident);
    Incident holder;
    if (const Proposal *loose = incident ? nullptr : history.proposal(line.proposal))
        holder.proposals << *loose;
    QStringList summaries;
    for (const Moment &moment : momentsOf(incident ? *incident : holder, line.entry))
        summaries << moment.summary;
    return summaries.join(' ');
}

QString auditSummaryOf(const AuditLine &line, const History &history, const Policy &before)
{
    using namespace record;
    if (line.topic == AuditTopic::Policy)
        return policyEntryText(line.signer, history, before);
    if (line.entry.kind == Resumed::kind)
        return Tr::tr("%1 lifted the stop.").arg(line.signer);
    if (line.entry.kind == QuietEnded::kind)
        return quietEndedText(line.entry, history);
    const QString text =
        line.topic == AuditTopic::Stop || line.topic == AuditTopic::Monitoring
            ? auditTextAs<Stopped, Restored, Observed, Quieted, SensitivitySet, EdgeStated>(line.entry)
            : narratedText(line, history);
    return text.isEmpty() ? Tr::tr("An entry of the kind %1.").arg(line.entry.kind) : text;
}

AuditLine withKeywords(AuditLine line)
{
    const Entry &entry = line.entry;
    line.keywords = QStringList{'#' + QString::number(entry.sequence),
                                entry.kind,
                                entry.incident,
                                entry.json["at"].toString(),
                                line.summary,
                                line.signer,
                                line.fingerprint,
                                line.proposal,
                                entry.hash}
                        .join(' ')
                        .toCaseFolded();
    return line;
}

} // namespace

AuditLine verifiedLine(const Entry &entry, const History &history, const Policy &before)
{
    AuditLine line{.entry = entry, .topic = auditTopicOf(entry), .proposal = proposalIdOf(entry)};
    // Only of these kinds has the history checked a signature, whatever another's body may hold.
    if (line.topic == AuditTopic::Decision || line.topic == AuditTopic::Policy ||
        entry.kind == record::Resumed::kind) {
        const QJsonValue statement = entry.body["statement"];
        line.signer = statement["person"].toString();
        line.fingerprint = fingerprint(statement["key"].toString());
    }
    line.summary = auditSummaryOf(line, history, before);
    return withKeywords(line);
}

AuditLine unprovenLine(const Entry &entry, Proof proof, const QString &summary)
{
    return withKeywords({.entry = entry, .proof = proof, .topic = auditTopicOf(entry), .summary = summary});
}

} // namespace plumbline
