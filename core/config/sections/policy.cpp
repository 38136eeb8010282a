#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"
#include "crypto/signing.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace plumbline::sections {
namespace {

Result<> readPeople(const YamlNode &node, Policy &policy)
{
    TRY_LET(members, namedMembers(node));
    QHash<QString, QString> holderOf;
    for (const YamlNode &member : members) {
        Person person;
        YamlFields fields(member, {"key"});
        fields.require({"key"});
        fields.read("key", person.key);
        fields.check("key", isPublicKey(person.key),
                     Tr::tr("The key of `%1` is not a public key: `ed25519:` and 64 lower-case hexadecimal "
                            "digits. Paste what `plumb key create %1` printed.")
                         .arg(member.key));
        fields.check("key", !holderOf.contains(person.key),
                     Tr::tr("`%1` has the same key as `%2`, so a signature would not show who signed. Run "
                            "`plumb key create %1`.")
                         .arg(member.key, holderOf.value(person.key)));
        TRY(fields.result());
        holderOf.insert(person.key, member.key);
        policy.people.insert(member.key, person);
    }
    return {};
}

void readPersonNames(YamlFields &fields, const QString &key, const Policy &policy, QStringList &names)
{
    fields.read(key, names);
    names.removeDuplicates();
    for (const QString &name : names) {
        if (policy.people.contains(name))
            continue;
        const QString nearest = nearestWord(name, policy.people.keys());
        fields.check(key, false,
                     nearest.isEmpty()
                         ? Tr::tr("`%1` is not among `people`. Add them there, with their key.").arg(name)
                         : Tr::tr("`%1` is not among `people`, where the nearest is `%2`. Mend the name, or "
                                  "add them there with their key.")
                               .arg(name, nearest));
        return;
    }
}

void readCount(YamlFields &fields, const QString &key, int &count)
{
    constexpr double most = 1000;
    double number = count;
    fields.read(key, number);
    const bool isCount = number >= 1 && number <= most && number == std::floor(number);
    fields.check(key, isCount, Tr::tr("`%1` must be a whole number from 1 to %2.").arg(key).arg(most));
    count = isCount ? static_cast<int>(number) : count;
}

void readRevokedKeys(YamlFields &fields, Policy &policy)
{
    fields.read("revoked", policy.revoked);
    policy.revoked.removeDuplicates();
    policy.revoked.sort();
    fields.check("revoked", std::ranges::all_of(policy.revoked, isPublicKey),
                 Tr::tr("`revoked` must list public keys, each as it stood under `people`."));
}

/// Where approved diffs go is signed with the policy.
QMap<QString, Route> codeHostsOf(const Settings &settings)
{
    QMap<QString, Route> hosts;
    for (const ProjectSettings &project : settings.projects) {
        if (!project.codeHost.isEmpty())
            hosts.insert(project.path, settings.connections[project.codeHost].route());
    }
    return hosts;
}

Result<Domain> readDomain(const YamlNode &node, const Policy &policy)
{
    Domain domain;
    QString level = enumName(domain.level);
    YamlFields fields(node, {"assets", "level", "approvers", "approvals", "copy", "escalate_to",
                             "expires_after", "unasked_after", "remind_every", "verify"});
    fields.require({"assets"});
    fields.read("assets", domain.assets);
    fields.readChoice("level", namesOf(domain.level), level);
    readPersonNames(fields, "approvers", policy, domain.approvers);
    readPersonNames(fields, "escalate_to", policy, domain.escalateTo);
    fields.read("expires_after", domain.expiresAfter);
    fields.check("expires_after", domain.expiresAfter > Seconds(0),
                 Tr::tr("`expires_after` must be more than zero."));
    readCount(fields, "approvals", domain.approvals);
    readCount(fields, "unasked_after", domain.unaskedAfter);
    fields.read("copy", domain.copies);
    fields.read("remind_every", domain.remindEvery);
    fields.check("remind_every", domain.remindEvery >= std::chrono::minutes(1),
                 Tr::tr("`remind_every` must be at least 1m."));
    TRY(fields.result());
    YamlFields verify(node["verify"], {"catch_up", "after_build_of"});
    verify.read("catch_up", domain.verification.catchUp);
    verify.read("after_build_of", domain.verification.afterBuildOf);
    TRY(verify.result());
    domain.level = enumNamed<Level>(level).value_or(domain.level);
    return domain;
}

} // namespace

Result<> readPolicy(const YamlNode &node, Settings &settings)
{
    Policy &policy = settings.policy;
    YamlFields fields(node, {"people", "admins", "domains", "jobs", "revoked"});
    TRY(fields.result());
    TRY(readPeople(node["people"], policy));
    readPersonNames(fields, "admins", policy, policy.admins);
    policy.admins.sort();
    readRevokedKeys(fields, policy);
    TRY(fields.result());
    if (!node.isNull())
        policy.codeHosts = codeHostsOf(settings);

    TRY_LET(domains, namedMembers(node["domains"]));
    for (const YamlNode &member : domains) {
        TRY_LET(domain, readDomain(member, policy));
        policy.domains.insert(member.key, domain);
    }
    TRY_LET(jobs, namedMembers(node["jobs"]));
    for (const YamlNode &member : jobs) {
        TRY_LET(job, readJob(member, settings));
        if (job.waitsForCi && policy.codeHosts.isEmpty())
            return member["wait_for_ci"].error(
                Tr::tr("`wait_for_ci` needs a project with a `code_host`, which is asked for the result."));
        policy.jobs.insert(member.key, job);
    }
    return {};
}

} // namespace plumbline::sections
