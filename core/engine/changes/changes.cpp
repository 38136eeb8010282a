#include "engine/changes/changes.h"

#include "approve/authority.h"
#include "approve/change_records.h"
#include "base/text.h"
#include "engine/changes/migration_checks.h"
#include "engine/changes/signoff.h"
#include "engine/secret_check.h"
#include "engine/steps/steps.h"
#include "engine/trust.h"
#include "engine/workspace.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype longestReason = 2000;

Result<> requireSoundReason(Workspace &workspace, const QString &reason)
{
    if (reason.size() > longestReason)
        return Error{Tr::tr("A reason can have at most %1 characters.").arg(groupedText(longestReason))};
    if (holdsASecret(workspace, reason))
        return Error{Tr::tr("It holds a password or token of one of the connections, and the ledger would "
                            "keep that for good.")};
    return {};
}

Result<> recordWaiver(Workspace &workspace, const QString &change, const ChangeCheck &seen,
                      const QString &reason, const Signer &signer, const SigningKey &key)
{
    TRY_LET(current, findChange(workspace.history(), change));
    TRY_LET(unmet, checksToWaive(workspace, current, seen.object, seen.aspect));
    const Policy &policy = workspace.history().policy();
    if (const QStringList people = whoMayWaive(policy, current, seen.object); !people.contains(signer.person))
        return Error{
            Tr::tr("'%1' may not waive a check of %2. Those who may: %3.")
                .arg(signer.person, seen.object, people.isEmpty() ? Tr::tr("no one") : people.join(", "))};
    TRY(requireKeyOf(policy, signer.person, key.publicKey()));
    if (unmet.first().finding != seen.finding)
        return Error{Tr::tr("The check has found something else since it was shown, so nothing was signed. "
                            "Look at it again.")};
    return workspace.ledger().recordSigned(
        current.id, record::Waived{current.id, seen.object, seen.aspect, seen.finding, reason.trimmed()},
        signer.person, key);
}

} // namespace

Result<Change> findChange(const History &history, const QString &id)
{
    if (const Change *change = history.change(id.toUpper()))
        return *change;
    return Error{Tr::tr("There is no migration or wave '%1'. `plumb changes` lists them.").arg(id)};
}

Result<> requireOpen(const Change &change)
{
    if (!change.isOpen())
        return Error{Tr::tr("%1 is already %2.").arg(change.id, enumName(change.state))};
    return {};
}

QString nextChangeId(const History &history, const ChangePlan &plan)
{
    const auto earlier = std::ranges::count(history.changes(), plan.idPrefix(),
                                            [](const Change &change) { return change.plan.idPrefix(); });
    return plan.idPrefix() + QString::number(earlier + 1);
}

Result<QString> recordPlan(Workspace &workspace, const ChangePlan &plan)
{
    if (holdsASecret(workspace, toJson(plan)))
        return Error{Tr::tr("It holds a password or token of one of the connections, and the ledger would "
                            "keep that for good.")};
    QString id = nextChangeId(workspace.history(), plan);
    TRY(workspace.ledger().record(id, record::ChangePlanned{plan}));
    return id;
}

Result<> recordChecks(Workspace &workspace, const QString &change, QList<ChangeCheck> results)
{
    return workspace.ledger().write([&]() -> Result<> {
        TRY_LET(current, findChange(workspace.history(), change));
        TRY(requireOpen(current));
        for (const RequiredCheck &check : std::as_const(current.checks)) {
            const ChangeCheck &last = check.result;
            const auto result = std::ranges::find_if(results, [&](const ChangeCheck &one) {
                return one.aspect == last.aspect && one.object == last.object;
            });
            if (result == results.end())
                continue;
            // A migration's checks do not go stale, and a slow check must not replace one that began later.
            const bool isRepeat = (current.plan.migration || result->at == last.at) &&
                                  result->outcome == last.outcome && result->finding == last.finding &&
                                  (current.plan.migration || result->summary == last.summary);
            if (isRepeat ||
                (result->outcome == Outcome::Passed && result->at < last.at && last.at <= workspace.now()))
                results.erase(result);
            else if (result->query == last.query)
                result->query.clear();
        }
        return results.isEmpty() ? Result<>()
                                 : workspace.ledger().record(current.id, record::ChangeChecked{results});
    });
}

Result<QList<ChangeCheck>> checksToWaive(const Workspace &workspace, const Change &change,
                                         const QString &object, std::optional<Aspect> aspect)
{
    TRY(requireOpen(change));
    QStringList objects;
    QList<ChangeCheck> unmet;
    for (const RequiredCheck &check : gateOf(workspace.history(), change, workspace.now()).checks) {
        const ChangeCheck &result = check.result;
        if (result.object.compare(object, Qt::CaseInsensitive) != 0 &&
            !result.object.endsWith('.' + object, Qt::CaseInsensitive))
            continue;
        objects << result.object;
        if (!check.isMet() && result.aspect == aspect.value_or(result.aspect))
            unmet << result;
    }
    objects.removeDuplicates();
    if (objects.size() != 1)
        return Error{
            objects.isEmpty()
                ? Tr::tr("%1 has no object '%2'.").arg(change.id, object)
                : Tr::tr("'%1' could be %2 or %3. Give its schema too.").arg(object, objects[0], objects[1])};
    if (unmet.isEmpty())
        return Error{Tr::tr("No such check of %1 is left to waive.").arg(objects.first())};
    return unmet;
}

Result<> waiveChecks(Workspace &workspace, const QString &change, const QList<ChangeCheck> &shown,
                     const QString &reason, const Signer &signer)
{
    if (reason.trimmed().isEmpty())
        return Error{Tr::tr("A waiver takes a reason. Nothing was signed.")};
    TRY(requireSoundReason(workspace, reason));
    TRY(writeSigned(workspace, signer, [&](const SigningKey &key) -> Result<> {
        for (const ChangeCheck &seen : shown)
            TRY(recordWaiver(workspace, change, seen, reason, signer, key));
        return {};
    }));
    // The waiver stands, whatever keeps the next step back.
    std::ignore = advanceChange(workspace, change.toUpper());
    return {};
}

Result<> abandonChange(Workspace &workspace, const QString &change, const QString &note, const QString &by)
{
    TRY(requireSoundReason(workspace, note));
    return workspace.ledger().write([&]() -> Result<> {
        TRY_LET(current, findChange(workspace.history(), change));
        TRY(requireOpen(current));
        return workspace.ledger().record(current.id,
                                         record::ChangeClosed{ChangeState::Abandoned, note.trimmed(), by});
    });
}

Result<> checkMigration(Workspace &workspace, const QString &change)
{
    TRY_LET(current, findChange(workspace.history(), change));
    for (const Proposal &proposal : proposalsOf(workspace.history(), current))
        TRY(trackLooseProposal(workspace, proposal.id));
    return advanceChange(workspace, current.id);
}

Result<> advanceChange(Workspace &workspace, const QString &change)
{
    TRY_LET(current, findChange(workspace.history(), change));
    if (!current.isOpen())
        return {};
    return current.plan.wave ? askForSignoffIfDue(workspace, current.id)
                             : advanceMigration(workspace, current);
}

} // namespace plumbline
