#include "engine/policy_view.h"

#include "approve/policy_rules.h"
#include "base/tr.h"
#include "engine/workspace.h"

namespace plumbline {

Result<PolicyView> policyViewOf(Workspace &workspace)
{
    TRY(workspace.ledger().refresh());
    const Result<> read = workspace.isReadOnly() ? Result<>() : workspace.reloadSettings();
    const History &history = workspace.history();
    const Entry last = history.policyEntries().value(history.policyEntries().size() - 1);
    PolicyView view{.policies = {history.policy(), read ? workspace.settings().policy : history.policy()},
                    .problem = read ? QString() : read.error().message,
                    .workspace = history.workspaceId(),
                    .signedBy = last.body["statement"]["person"].toString(),
                    .signedAt = last.at,
                    .sealKey = history.sealKey(),
                    .records = trackRecords(history)};
    if (!view.isWaiting() || workspace.isReadOnly())
        return view;
    const auto &[inForce, written] = view.policies;
    if (const auto workable = requireWorkable(written); !workable)
        view.problem = workable.error().message;
    else if (const auto sound = requireSoundKeys(inForce, written, view.sealKey); !sound)
        view.problem = sound.error().message;
    else
        view.warning = lockOutWarning(workspace);
    return view;
}

QString lockOutWarning(Workspace &workspace)
{
    const Policy &written = workspace.settings().policy;
    for (const QString &admin : written.admins) {
        const QString key = written.people[admin].key;
        if (const auto own = workspace.keyring().publicKeyOf(admin);
            key == workspace.history().policy().people.value(admin).key || (own && *own == key))
            return {};
    }
    return Tr::tr("Every admin's key is new, and none is on this machine. If they are mistyped, no one can "
                  "sign another policy.");
}

QString changeText(const PolicyChange &change)
{
    const auto shown = [](const QString &value) { return value.isEmpty() ? Tr::tr("(none)") : value; };
    return Tr::tr("%1 %2, %3: %4 → %5")
        .arg(policyPartText(change.part), change.name, change.label, shown(change.before),
             shown(change.after))
        .replace('\n', u'⏎');
}

} // namespace plumbline
