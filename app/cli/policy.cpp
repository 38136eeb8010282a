#include "approve/policy_terms.h"
#include "approve/track_record.h"
#include "base/text.h"
#include "command.h"
#include "engine/policy_view.h"
#include "engine/trust.h"
#include "terminal.h"

#include <QJsonArray>

namespace plumbline::cli {
namespace {

/// Each person, domain or job is named once.
class PolicyTable
{
public:
    void add(PolicyPart part, const QString &name, const QString &label, const QString &text)
    {
        const QString subject = policyPartText(part) + ' ' + oneLine(name);
        m_rows << QStringList{std::exchange(m_subject, subject) == subject ? QString() : subject, label,
                              oneLine(text)};
    }
    QString text() const { return tableText(m_rows); }

private:
    QString m_subject;
    QList<QStringList> m_rows;
};

QString changesText(const QList<PolicyChange> &changes)
{
    PolicyTable table;
    for (const PolicyChange &change : changes) {
        table.add(change.part, change.name, change.label,
                  change.before.isEmpty()  ? "+ " + change.after
                  : change.after.isEmpty() ? "- " + change.before
                                           : change.before + "  ->  " + change.after);
    }
    return changes.isEmpty() ? Tr::tr("No term changes.") : table.text();
}

Result<Exit> runPolicyShow(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    const History &history = engine->workspace().history();
    const Policy &written = engine->workspace().settings().policy;
    PolicyTable inForce;
    for (const PolicyTerm &term : termsOf(history.policy()))
        inForce.add(term.part, term.name, term.label, term.value);
    QStringList parts = {Tr::tr("No policy is signed, so the workspace is at L1.")};
    if (!history.policyEntries().isEmpty()) {
        const Entry &last = history.policyEntries().last();
        parts = {Tr::tr("In force in workspace %1, signed by %2 at %3:")
                     .arg(shortId(history.workspaceId()), last.body["statement"]["person"].toString(),
                          minuteText(last.at)),
                 inForce.text()};
    }

    QJsonArray records;
    QList<QStringList> rows;
    for (const TrackRecord &record : trackRecords(history)) {
        records << QJsonObject{{"domain", record.domain}, {"kind", enumName(record.kind)},
                               {"job", record.jobName},   {"cases", toJson(record.cases)},
                               {"needed", record.needed}, {"unasked", record.isClean()}};
        rows << QStringList{record.domain, enumName(record.kind) + ' ' + record.jobName,
                            (record.isClean() ? Tr::tr("%1 of %2; runs unasked") : Tr::tr("%1 of %2; asks"))
                                .arg(groupedText(record.cases.size()), groupedText(record.needed))};
    }
    if (!rows.isEmpty())
        parts << Tr::tr("Clean cases since the last failure:") << tableText(rows);

    QJsonArray waiting;
    const QList<PolicyChange> changes = changesBetween(history.policy(), written);
    for (const PolicyChange &change : changes)
        waiting << QJsonObject{{"part", policyPartText(change.part)},
                               {"name", change.name},
                               {"term", change.label},
                               {"before", change.before},
                               {"after", change.after}};
    if (written != history.policy())
        parts << Tr::tr("Only in plumbline.yml, and waiting for an admin's signature:")
              << changesText(changes);
    const QJsonObject json{{"workspace", history.workspaceId()},
                           {"in_force", toJson(history.policy())},
                           {"waiting", written != history.policy()},
                           {"changes", waiting},
                           {"track_records", records}};
    return invocation.report(json, parts.join("\n\n"));
}

Result<Exit> runPolicySign(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    const SeenPolicies seen{workspace.history().policy(), workspace.settings().policy};
    const QString warning = lockOutWarning(workspace);
    TRY(invocation.confirmSigning(changesText(changesBetween(seen.inForce, seen.written)) +
                                      (warning.isEmpty() ? QString() : "\n\n" + warning),
                                  Tr::tr("Put this in force, as %1?")));
    TRY_LET(signer, invocation.signer());
    TRY(signPolicyOf(workspace, signer, invocation.has("--new-seal-key") ? SealKey::Replace : SealKey::Keep,
                     seen));
    const QString id = workspace.history().workspaceId();
    for (const QString &notice : trustNotices(workspace))
        tell("plumb: note: " + notice);
    return invocation.report(QJsonObject{{"workspace", id}},
                             Tr::tr("The policy is in force, in workspace %1.").arg(shortId(id)));
}

Result<Exit> runTrust(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY(trustWorkspace(engine->workspace(), invocation.value("ID")));
    const QString id = engine->workspace().history().workspaceId();
    return invocation.report(QJsonObject{{"workspace", id}},
                             Tr::tr("This machine now trusts workspace %1 in this folder.").arg(shortId(id)));
}

} // namespace

void addPolicyCommands(Commands &commands)
{
    commands << Command{"policy sign",
                        "Put the policy of plumbline.yml in force",
                        {{"--as", "An admin", Parameter::Required},
                         {"--new-seal-key", "Seal receipts with a new key from now on, kept on this machine",
                          Parameter::Flag},
                         {"-y,--yes", "Do not show the policy and ask", Parameter::Flag}},
                        runPolicySign}
             << Command{"policy show",
                        "Show the policy in force, and what a signature would change",
                        {},
                        runPolicyShow}
             << Command{"trust",
                        "Trust a store that was replaced or restored on purpose",
                        {{"ID", "Its workspace's id", Parameter::Required}},
                        runTrust};
}

} // namespace plumbline::cli
