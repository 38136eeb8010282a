#pragma once

#include "approve/gate.h"
#include "approve/incident_fold.h"
#include "base/json_mapping.h"
#include "model.h"
#include "store/chain.h"

namespace plumbline::testing {

/// A real ledger, to which events are told in the model's terms.
struct Mirror
{
    History history;
    QStringList ids; ///< Of the model's proposals.
    QList<Entry> signedEntries;

    static const SigningKey &key(int index)
    {
        static const std::vector<SigningKey> keys = [] {
            std::vector<SigningKey> made;
            for (char seed = 0; seed <= model::people * model::keysEach; ++seed)
                made.push_back(*SigningKey::fromSeed(QByteArray(32, seed)));
            return made;
        }();
        return keys[index];
    }

    static QString personName(int person)
    {
        return person == model::none ? QString() : QString("role-%1").arg(person);
    }
    static QString incidentName(int incident)
    {
        return incident == model::none ? QString() : QString("INC-%1").arg(incident + 1);
    }
    static QString assetName(int asset)
    {
        return QStringList{"tax_daily", "tax_payouts", "scratch", "fee_payouts"}[asset];
    }
    static QDateTime timeOf(int hour)
    {
        return QDateTime::fromSecsSinceEpoch(1'800'000'000 + hour * 3600LL, Qt::UTC);
    }

    static QStringList namesIn(model::Set set, QString (*nameOf)(int))
    {
        QStringList names;
        for (int member = 0; set >> member != 0; ++member)
            names += model::has(set, member) ? QStringList{nameOf(member)} : QStringList();
        return names;
    }

    static Job jobOf(int index, const model::Job &job)
    {
        return {.via = "flows",
                .route = {{"url", QString::number(job.address)}},
                .name = assetName(index),
                .mayRun = job.mayRun,
                .mayHold = job.mayHold,
                .waitsForCi = job.waitsForCi};
    }

    record::PolicySigned claimOf(const model::Policy &rules) const
    {
        Policy policy{.admins = namesIn(rules.admins, personName),
                      .revoked = namesIn(rules.revoked, [](int index) { return key(index).publicKey(); })};
        for (int person = 0; person < model::people; ++person)
            policy.people[personName(person)] = {key(rules.keyOf[person]).publicKey()};
        for (const int index : {0, 1}) {
            const model::Domain &domain = rules.domains[index];
            policy.domains[QString::number(index)] = {.assets = {index == 0 ? "tax_*" : "*_payouts"},
                                                      .level = Level(domain.level),
                                                      .approvers = namesIn(domain.approvers, personName),
                                                      .escalateTo = namesIn(domain.escalateTo, personName),
                                                      .approvals = domain.approvals,
                                                      .unaskedAfter = domain.unaskedAfter};
        }
        for (int job = 0; job < model::jobs; ++job)
            policy.jobs[assetName(job)] = jobOf(job, rules.job[job]);
        const QList<Entry> &earlier = history.policyEntries();
        return {policy, key(model::people * model::keysEach).publicKey(),
                earlier.value(earlier.size() - 1).hash};
    }

    ProposalContent contentOf(const model::Proposal &draft, const model::World &world) const
    {
        using enum model::Kind;
        ProposalContent content{.incident = incidentName(draft.incident),
                                .kind = draft.kind == Diff    ? ProposalKind::Diff
                                        : draft.kind == Rerun ? ProposalKind::Rerun
                                                              : ProposalKind::Hold,
                                .title = QString::number(world.step),
                                .assetNames = namesIn(draft.assets, assetName),
                                .after = draft.after == model::none ? QStringList()
                                                                    : QStringList{ids[draft.after]},
                                .submittedBy = personName(draft.submitter),
                                .escalated = draft.escalated,
                                .expiresAt = timeOf(draft.expires),
                                .rowsLost = draft.losesNothing ? 0 : 7};
        if (draft.kind != Diff) {
            content.jobName = assetName(draft.job);
            content.job = jobOf(draft.job, draft.jobAsDrafted);
        }
        // Plumbline lists holds by incident, and then those of none.
        std::vector<int> holds(draft.releases.begin(), draft.releases.end());
        std::ranges::stable_sort(holds, {},
                                 [&](int hold) { return unsigned(world.proposals[hold].incident); });
        for (const int hold : holds)
            content.releases << ids[hold];
        return content;
    }

    Result<> append(const QString &kind, const QString &incident, const QJsonObject &body,
                    const QDateTime &at)
    {
        const Incident *earlier = history.incident(incident);
        const Entry entry = hashedEntry({history.length() + 1, at, kind, incident, body, history.head(),
                                         earlier ? earlier->entries.last().hash : QString()});
        TRY(history.append(entry));
        if (body.contains("signature"))
            signedEntries << entry;
        if (kind == record::Proposed::kind || kind == record::Edited::kind)
            ids << proposalIdOf(entry);
        return {};
    }

    template <typename Record>
    Result<> add(const Record &body, int incident, int hour)
    {
        return append(Record::kind, incidentName(incident), toJson(body).toObject(), timeOf(hour));
    }

    template <typename Record>
    Result<> sign(const Record &claim, model::Signer signer, int incident, int hour, const QString &workspace)
    {
        const Statement statement{Record::kind,
                                  workspace,
                                  history.head(),
                                  timeOf(hour),
                                  personName(signer.person),
                                  key(signer.key).publicKey(),
                                  toJson(claim).toObject()};
        return append(Record::kind, incidentName(incident), signedBody(statement, key(signer.key)),
                      statement.at);
    }
};

} // namespace plumbline::testing
