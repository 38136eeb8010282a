#include "approve/policy_rules.h"

#include "base/enum_names.h"
#include "base/tr.h"

namespace plumbline {

Result<> requireWorkable(const Policy &policy)
{
    if (policy.admins.isEmpty()) {
        return Error{Tr::tr("The policy has no admin. Run `plumb init --as NAME`, or put the key that `plumb "
                            "key create NAME` "
                            "prints under policy.people, and NAME under policy.admins.")};
    }
    for (auto domain = policy.domains.begin(); domain != policy.domains.end(); ++domain) {
        if (domain->level >= Level::Propose && domain->approvers.isEmpty())
            return Error{Tr::tr("The domain '%1' is at %2 but has no approvers. Name one.")
                             .arg(domain.key(), enumName(domain->level))};
        if (domain->level >= Level::Propose && domain->approvers.size() < domain->approvals)
            return Error{Tr::tr("The domain '%1' needs %2 approvals but has fewer approvers. Name more, or "
                                "lower `approvals`.")
                             .arg(domain.key(), QString::number(domain->approvals))};
    }
    return {};
}

Result<> requireSoundKeys(const Policy &inForce, const Policy &next, const QString &sealKey)
{
    for (const QString &key : inForce.revoked) {
        if (!next.revoked.contains(key))
            return Error{Tr::tr("A revoked key stays revoked. Put %1 back under policy.revoked.").arg(key)};
    }
    if (next.revoked.contains(sealKey))
        return Error{Tr::tr("The workspace's own key is revoked. Sign with `--new-seal-key`.")};
    QStringList taken = {sealKey};
    for (auto person = next.people.begin(); person != next.people.end(); ++person) {
        if (next.revoked.contains(person->key))
            return Error{Tr::tr("The key of '%1' is revoked. List the one that `plumb key rotate %1` prints, "
                                "or take '%1' out of the policy.")
                             .arg(person.key())};
        if (taken.contains(person->key))
            return Error{
                Tr::tr("The key of '%1' is also someone else's, or the workspace's own.").arg(person.key())};
        taken << person->key;
    }
    return {};
}

} // namespace plumbline
