#include "approve/policy_terms.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "crypto/signing.h"

#include <algorithm>

namespace plumbline {
namespace {

using LabelledValues = QList<std::pair<QString, QString>>;

/// Unrounded, so that no change is hidden.
QString exactDurationText(Seconds duration)
{
    const QList<std::pair<qint64, QString>> units = {
        {86400, Tr::tr("%1 d")}, {3600, Tr::tr("%1 h")}, {60, Tr::tr("%1 min")}};
    for (const auto &[length, wording] : units) {
        if (duration.count() % length == 0)
            return wording.arg(duration.count() / length);
    }
    return Tr::tr("%1 s").arg(duration.count());
}

LabelledValues valuesOf(const Domain &domain)
{
    const Verification &verification = domain.verification;
    const bool usesRecord =
        domain.level >= Level::ActReversibly || domain.unaskedAfter != Domain().unaskedAfter;
    return {{Tr::tr("assets"), domain.assets.isEmpty() ? Tr::tr("none") : domain.assets.join(", ")},
            {Tr::tr("level"), enumName(domain.level)},
            {Tr::tr("approvers"), domain.approvers.join(", ")},
            {Tr::tr("approvals needed"), QString::number(domain.approvals)},
            {Tr::tr("copied"), domain.copies.join(", ")},
            {Tr::tr("requests expire after"), exactDurationText(domain.expiresAfter)},
            {Tr::tr("then also go to"), domain.escalateTo.join(", ")},
            {Tr::tr("clean cases before acting unasked"),
             usesRecord ? QString::number(domain.unaskedAfter) : QString()},
            {Tr::tr("reminds of a hold every"), exactDurationText(domain.remindEvery)},
            {Tr::tr("catch-up after a repair"),
             verification.catchUp > Seconds(0) ? exactDurationText(verification.catchUp) : QString()},
            {Tr::tr("verifies after a build of"), verification.afterBuildOf.join(", ")}};
}

LabelledValues valuesOf(const Route &route)
{
    const QString type = route["type"];
    return {{Tr::tr("repository"), route["repository"]},
            {Tr::tr("address"), route["url"].isEmpty() ? type : Tr::tr("%1 (%2)").arg(route["url"], type)},
            {Tr::tr("proxy"), route["proxy"]}};
}

LabelledValues valuesOf(const Job &job)
{
    const QString may = !job.mayHold ? Tr::tr("run") : job.mayRun ? Tr::tr("run and held") : Tr::tr("held");
    return LabelledValues{{Tr::tr("command"), commandText(job.command)},
                          {Tr::tr("folder"), job.directory},
                          {Tr::tr("job"), job.name},
                          {Tr::tr("connection"), job.via}} +
           valuesOf(job.route) +
           LabelledValues{{Tr::tr("parameters"), job.parameters},
                          {Tr::tr("may be"), may},
                          {Tr::tr("rebuilds"), job.rebuilds.join(", ")},
                          {Tr::tr("waits for"), job.waitsForCi ? Tr::tr("the merge's CI") : QString()}};
}

void addTerms(QList<PolicyTerm> &terms, PolicyPart part, const QString &name, const LabelledValues &values)
{
    for (const auto &[label, value] : values) {
        if (!value.isEmpty())
            terms << PolicyTerm{part, name, label, value};
    }
}

template <typename Item>
void addTerms(QList<PolicyTerm> &terms, PolicyPart part, const QMap<QString, Item> &items)
{
    for (auto item = items.begin(); item != items.end(); ++item)
        addTerms(terms, part, item.key(), valuesOf(*item));
}

} // namespace

QString policyPartText(PolicyPart part)
{
    const QStringList texts = {Tr::tr("person"), Tr::tr("domain"), Tr::tr("job"), Tr::tr("code host"),
                               Tr::tr("revoked key")};
    return texts[static_cast<int>(part)];
}

QList<PolicyTerm> termsOf(const Policy &policy)
{
    QList<PolicyTerm> terms;
    for (auto person = policy.people.begin(); person != policy.people.end(); ++person)
        addTerms(terms, PolicyPart::Person, person.key(),
                 {{Tr::tr("key"), fingerprint(person->key)},
                  {Tr::tr("role"), policy.admins.contains(person.key()) ? Tr::tr("admin") : QString()}});
    addTerms(terms, PolicyPart::Domain, policy.domains);
    addTerms(terms, PolicyPart::Job, policy.jobs);
    addTerms(terms, PolicyPart::CodeHost, policy.codeHosts);
    for (const QString &key : policy.revoked)
        terms << PolicyTerm{PolicyPart::RevokedKey, fingerprint(key), Tr::tr("key"), key};
    return terms;
}

QList<PolicyChange> changesBetween(const Policy &inForce, const Policy &written)
{
    QList<PolicyChange> changes;
    QMap<std::tuple<PolicyPart, QString, QString>, qsizetype> places;
    const auto changeOf = [&](const PolicyTerm &term) -> PolicyChange & {
        const std::tuple key(term.part, term.name, term.label);
        if (!places.contains(key)) {
            places.insert(key, changes.size());
            changes << PolicyChange{term.part, term.name, term.label};
        }
        return changes[places[key]];
    };
    for (const PolicyTerm &term : termsOf(written))
        changeOf(term).after = term.value;
    for (const PolicyTerm &term : termsOf(inForce))
        changeOf(term).before = term.value;
    changes.removeIf([](const PolicyChange &change) { return change.before == change.after; });
    std::ranges::stable_sort(changes, std::less{},
                             [](const PolicyChange &change) { return std::pair(change.part, change.name); });
    return changes;
}

} // namespace plumbline
