#include "engine/trust.h"

#include "approve/authority.h"
#include "approve/gate.h"
#include "approve/policy_rules.h"
#include "base/text.h"
#include "engine/account.h"
#include "engine/backup/restore.h"
#include "engine/changes/changes.h"
#include "engine/documents.h"
#include "engine/ledger_end.h"
#include "store/stored_hash.h"

namespace plumbline {

Result<QString> pinnedWorkspace(Workspace &workspace)
{
    const QString &folder = workspace.settings().folder;
    const QString &id = workspace.history().workspaceId();
    TRY_LET(pin, workspace.keyring().pinOf(folder));
    if (!pin && !id.isEmpty())
        TRY(workspace.keyring().pin(folder, id));
    return pin.value_or(id);
}

namespace {

Result<> keepLedgerEnd(Workspace &workspace)
{
    return workspace.keyring().keepLastSeen(workspace.settings().folder,
                                            LedgerEnd::of(workspace.history()).text());
}

/// The end that this machine has kept, if any, with the ledger refreshed.
Result<std::optional<LedgerEnd>> keptLedgerEnd(Workspace &workspace)
{
    if (workspace.isReadOnly() || workspace.history().workspaceId().isEmpty())
        return std::nullopt;
    TRY_LET(kept, workspace.keyring().lastSeenOf(workspace.settings().folder));
    // Another process may have kept a later end than this one has read.
    TRY(workspace.ledger().refresh());
    return LedgerEnd::of(workspace.history().workspaceId(), kept);
}

/// A restore that this machine has not seen accounts for it, as that has stopped all actions.
Result<bool> isLostUnrecorded(Workspace &workspace, const std::optional<LedgerEnd> &end)
{
    if (!end || LedgerEnd::of(workspace.history()).restoredAt > end->restoredAt)
        return false;
    TRY_LET(hash, storedHashOf(workspace.store(), end->sequence));
    return hash != end->hash;
}

QString lostEndText(const LedgerEnd &end)
{
    return Tr::tr(
               "The ledger no longer holds entry %1 as this machine saw it: its end was cut off, or an older "
               "copy was put in its place. Nothing runs here, as it may have run already. Run `plumb restore "
               "FILE` with a newer backup, or `plumb trust %2` to record the loss.")
        .arg(QString::number(end.sequence), shortId(end.workspace));
}

} // namespace

QString witnessLedger(Workspace &workspace)
{
    const auto end = keptLedgerEnd(workspace);
    const Result<bool> isLost = end ? isLostUnrecorded(workspace, *end) : end.error();
    if (!isLost || workspace.isReadOnly() || workspace.history().workspaceId().isEmpty())
        return {};
    if (*isLost)
        return lostEndText(end->value_or(LedgerEnd()));
    if (end->value_or(LedgerEnd()).hash != workspace.history().head())
        std::ignore = keepLedgerEnd(workspace);
    return {};
}

Result<> requireWitnessedLedger(Workspace &workspace)
{
    TRY_LET(end, keptLedgerEnd(workspace));
    TRY_LET(isLost, isLostUnrecorded(workspace, end));
    return isLost ? Error{lostEndText(end.value_or(LedgerEnd()))} : Result<>();
}

QStringList trustNotices(Workspace &workspace)
{
    const History &history = workspace.history();
    const Policy &written = workspace.settings().policy;
    if (history.workspaceId().isEmpty()) {
        if (written == Policy())
            return {};
        if (const auto pin = workspace.keyring().pinOf(workspace.settings().folder); pin && *pin)
            return {Gate::requirePinned(history, pin->value_or(QString())).error().message};
        return {Tr::tr("The policy in plumbline.yml is not signed, so nothing is proposed or run. Sign it "
                       "with `%1 --as NAME`.")
                    .arg(written.people.isEmpty() ? "plumb init" : "plumb policy sign")};
    }
    QStringList notices;
    if (written != history.policy())
        notices << Tr::tr("The policy in plumbline.yml differs from the one in force, and counts once an "
                          "admin runs `plumb policy sign --as NAME`.");
    if (const auto pin = pinnedWorkspace(workspace); !pin)
        notices << pin.error().message;
    else if (const auto pinned = Gate::requirePinned(history, *pin); !pinned)
        notices << pinned.error().message;
    if (const QString cut = witnessLedger(workspace); !cut.isEmpty())
        notices << cut;
    return notices;
}

Result<> trustWorkspace(Workspace &workspace, const QString &id)
{
    const QString &actual = workspace.history().workspaceId();
    if (actual.isEmpty())
        return Error{Tr::tr("The workspace has no signed policy, so there is nothing to trust yet.")};
    if (!actual.startsWith(id) || id.size() < shortId(actual).size())
        return Error{Tr::tr("The store's workspace is %1, not '%2'. Check with an admin which is right.")
                         .arg(shortId(actual), id)};
    TRY_LET(end, keptLedgerEnd(workspace));
    TRY_LET(isLost, isLostUnrecorded(workspace, end));
    if (isLost) {
        const qint64 seen = end.value_or(LedgerEnd()).sequence;
        TRY(recordRestore(
            workspace.ledger(),
            {.account = accountName(),
             .reason = Tr::tr("The ledger has lost its entry %1. Before you resume, check for jobs, holds, "
                              "stops and policies that it lacks.")
                           .arg(seen),
             .lost = std::max<qint64>(seen - workspace.history().length(), 1)}));
    }
    TRY(workspace.keyring().pin(workspace.settings().folder, actual));
    return keepLedgerEnd(workspace);
}

namespace {

Result<QString> newSealKeyName(Workspace &workspace)
{
    TRY_LET(key, workspace.keyring().createSealKey());
    return key.publicKey();
}

Result<QString> sealKeyName(Workspace &workspace)
{
    if (!workspace.history().sealKey().isEmpty())
        return workspace.history().sealKey();
    TRY_LET(name, loadWorkspaceDocument<SealKeyName>(workspace.store()));
    if (name.publicKey.isEmpty()) {
        TRY_LET(made, newSealKeyName(workspace));
        name.publicKey = made;
        TRY(saveWorkspaceDocument(workspace.store(), name));
    }
    return name.publicKey;
}

} // namespace

Result<SigningKey> sealKeyOf(Workspace &workspace)
{
    TRY_LET(name, sealKeyName(workspace));
    return workspace.keyring().sealKey(name);
}

Result<SigningKey> keyOfSigner(Workspace &workspace, const Signer &signer)
{
    TRY(workspace.ledger().refresh());
    const History &history = workspace.history();
    const Policy &policy = history.policyEntries().isEmpty() ? workspace.settings().policy : history.policy();
    return workspace.keyring().unlock(signer.person, signer.passphrase,
                                      policy.people.value(signer.person).key);
}

Result<> writeSigned(Workspace &workspace, const Signer &signer,
                     const std::function<Result<>(const SigningKey &)> &work)
{
    TRY_LET(key, keyOfSigner(workspace, signer));
    TRY(workspace.ledger().write([&] { return work(key); }));
    witnessLedger(workspace);
    return {};
}

Result<> signPolicyOf(Workspace &workspace, const Signer &signer, SealKey sealKey,
                      const std::optional<SeenPolicies> &seen)
{
    const Policy policy = workspace.settings().policy;
    if (const auto workable = requireWorkable(policy); !workable)
        return workable.error().at(settingsFileName);
    TRY(writeSigned(workspace, signer, [&](const SigningKey &key) -> Result<> {
        const History &history = workspace.history();
        const bool isFirst = history.policyEntries().isEmpty();
        TRY(requireAdmin(isFirst ? policy : history.policy(), signer.person, key.publicKey()));
        if (seen && (seen->written != policy || seen->inForce != history.policy()))
            return Error{Tr::tr(
                "The policy has changed since it was shown, so nothing was signed. Look at it again.")};
        if (!isFirst && history.policy() == policy && sealKey == SealKey::Keep)
            return {};
        TRY_LET(seal, sealKey == SealKey::Keep ? sealKeyName(workspace) : newSealKeyName(workspace));
        if (const auto sound = requireSoundKeys(history.policy(), policy, seal); !sound)
            return sound.error().at(settingsFileName);
        const record::PolicySigned claim{policy, seal,
                                         isFirst ? QString() : history.policyEntries().last().hash};
        return workspace.ledger().recordSigned({}, claim, signer.person, key);
    }));
    TRY(pinnedWorkspace(workspace));
    return {};
}

Result<> signDecision(Workspace &workspace, const QString &proposal, Verdict verdict, const Signer &signer,
                      const QString &reason)
{
    return writeSigned(workspace, signer, [&](const SigningKey &key) -> Result<> {
        TRY_LET(current, findProposal(workspace.ledger(), proposal));
        TRY(admitDecision(workspace.history().policy(), current,
                          {verdict, signer.person, key.publicKey(), reason, workspace.now()}));
        if (const Incident *incident = workspace.history().incident(current.content.incident);
            incident && !incident->isOpen())
            return Error{Tr::tr("%1 is %2, so nothing is left to decide.")
                             .arg(incident->id, enumName(incident->state))};
        if (const Change *change = workspace.history().change(current.content.incident)) {
            TRY(requireOpen(*change));
            if (change->plan.wave && verdict == Verdict::Approve)
                TRY(gateOf(workspace.history(), *change, workspace.now()).requireOpen());
        }
        const record::Decided claim{current.id, verdict, reason, current.content.expiresAt};
        return workspace.ledger().recordSigned(current.content.incident, claim, signer.person, key);
    });
}

Result<> signResume(Workspace &workspace, const Signer &admin)
{
    return writeSigned(workspace, admin, [&](const SigningKey &key) -> Result<> {
        if (workspace.history().policyEntries().isEmpty())
            return Error{Tr::tr("No policy is in force, so no one is an admin yet. Run `plumb policy sign "
                                "--as NAME` first.")};
        TRY(requireAdmin(workspace.history().policy(), admin.person, key.publicKey()));
        // It may revoke a key that the restored policy still takes.
        if (workspace.history().stop().value_or(Stop()).followsRestore &&
            workspace.settings().policy != workspace.history().policy())
            return Error{Tr::tr(
                "The policy in plumbline.yml is not the one in force, and the restore may have lost its "
                "signature. Look at `plumb policy show`, and sign it before you resume.")};
        return workspace.history().isStopped()
                   ? workspace.ledger().recordSigned({}, record::Resumed{}, admin.person, key)
                   : Result<>();
    });
}

} // namespace plumbline
