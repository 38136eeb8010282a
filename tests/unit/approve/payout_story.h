#pragma once

#include "approve/incident_fold.h"
#include "approve/ledger.h"
#include "approve/receipt.h"
#include "approve/receipt_text.h"
#include "base/json.h"

#include <QTemporaryDir>

namespace plumbline::testing {

/// The ledger of an incident in earnings that a nightly payout reads, told a step at a time. A minute passes
/// with each entry.
class PayoutStory
{
public:
    static inline const QString id = "INC-1";
    static inline const Job rebuild{{"dbt", "build", "--full-refresh"}, {}, {"earnings"}};
    static inline const Job guard = Job::guardOf("reader:payouts", "payouts");

    QMap<QString, SigningKey> keys = {{"admin", SigningKey::generate()},
                                      {"owner", SigningKey::generate()},
                                      {"lead", SigningKey::generate()},
                                      {"finance", SigningKey::generate()}};
    SigningKey seal = SigningKey::generate();
    QDateTime now = parseTime("2026-04-01 09:00");
    Policy policy{.admins = {"admin"},
                  .domains = {{"pay",
                               {.assets = {"Earn*", "payout?"},
                                .level = Level::ActReversibly,
                                .approvers = {"owner", "lead"},
                                .approvals = 2,
                                .unaskedAfter = 2}}},
                  .jobs = {{"rebuild", rebuild}}};
    Diagnosis diagnosis{
        .title = "earnings is missing 731 rows",
        .cause = {"late_rows_skipped",
                  CauseStatus::Confirmed,
                  "The model’s filter skips trips that land late.",
                  {{"731 trips landed after newer ones were built.",
                    "select count(*)\nfrom trips\nwhere ended_at < \"built\""},
                   {"The filter takes only newer rows.",
                    {},
                    "models/earnings.sql:12",
                    "where ended_at > (select max(ended_at) from {{ this }})"}}},
        .damage = {731, Money{"9120.55", "EUR", "fare"}, Basis::Measured, "ended_at", "2026-03-28 06:00",
                   "2026-03-30 22:15"},
        .onset = parseTime("2026-04-01 06:00"),
        .blastRadius = {{.asset = {.id = "model:statements", .kind = "model", .name = "statements"}},
                        {.asset = {.id = "reader:payouts",
                                   .kind = "job",
                                   .name = "payouts",
                                   .label = "Driver payouts",
                                   .isReader = true,
                                   .movesMoney = true},
                         .nextRead = parseTime("2026-04-02 03:00"),
                         .firstRead = parseTime("2026-04-02 03:00")}}};
    QString diff;
    QString rerun;
    QString hold;

    const History &history() const { return m_ledger->history(); }
    const Incident &incident() const { return *history().incident(id); }
    const SigningKey &keyOf(const QString &person) const { return *keys.constFind(person); }

    template <typename Record>
    Result<> add(const Record &body, const QString &incident = id)
    {
        now = now.addSecs(60);
        return m_ledger->record(incident, body);
    }

    template <typename Record>
    Result<> sign(const Record &claim, const QString &person, const QString &incident = id)
    {
        now = now.addSecs(60);
        return m_ledger->recordSigned(incident, claim, person, keyOf(person));
    }

    /// With each person's present key.
    Result<> signPolicy()
    {
        for (const QString &name : keys.keys())
            policy.people[name] = {keyOf(name).publicKey()};
        const QList<Entry> &earlier = history().policyEntries();
        return sign(record::PolicySigned{policy, seal.publicKey(),
                                         earlier.isEmpty() ? QString() : earlier.last().hash},
                    "admin", {});
    }

    Result<> begin()
    {
        TRY_LET(store, Store::open(m_folder.path()));
        m_store = std::move(store);
        m_ledger = std::make_unique<Ledger>(*m_store, [this] { return now; });
        TRY(signPolicy());
        TRY(add(record::IncidentOpened{{.name = "earnings"},
                                       {.at = now, .summary = "It lacks rows that its SELECT gives."}}));
        TRY(add(record::Observed{}, {})); // Of no incident, so the receipt has a gap.
        return add(record::Diagnosed{diagnosis});
    }

    Result<QString> propose(ProposalContent content, const QString &incident = id)
    {
        content.incident = incident;
        content.assetNames = {content.kind == ProposalKind::Hold ? "payouts" : "earnings"};
        content.createdAt = now;
        content.expiresAt = now.addDays(1);
        TRY(add(record::Proposed{content}, incident));
        return (incident.isEmpty() ? history().looseProposals() : this->incident().proposals).last().id;
    }

    Result<> decide(const QString &proposal, Verdict verdict, const QString &person,
                    const QString &reason = {})
    {
        const ProposalContent content = history().proposal(proposal)->content;
        return sign(record::Decided{proposal, verdict, reason, content.expiresAt}, person, content.incident);
    }

    Result<> approve(const QString &proposal)
    {
        TRY(decide(proposal, Verdict::Approve, "owner"));
        return decide(proposal, Verdict::Approve, "lead");
    }

    Result<> run(const QString &proposal, const QStringList &precedents = {})
    {
        const QString incident = history().proposal(proposal)->content.incident;
        TRY(add(record::RunStarted{.proposal = proposal, .runner = "worker", .precedents = precedents},
                incident));
        return add(record::RunEnded{proposal, 0, {}}, incident);
    }

    Result<> holdPayouts()
    {
        TRY_LET(proposed, propose({.kind = ProposalKind::Hold,
                                   .title = "Hold payouts",
                                   .undo = "Propose its release.",
                                   .jobName = "payouts",
                                   .job = guard}));
        hold = proposed;
        TRY(approve(hold));
        return run(hold);
    }

    Result<> releasePayouts()
    {
        TRY_LET(release, propose({.kind = ProposalKind::Hold,
                                  .title = "Release payouts",
                                  .undo = "Hold it again.",
                                  .jobName = "payouts",
                                  .job = guard,
                                  .releases = {hold}},
                                 {}));
        TRY(approve(release));
        return run(release);
    }

    /// Proposed, edited by the lead, approved, offered and merged.
    Result<> mergeDiff()
    {
        TRY_LET(draft, propose({.title = "Take late trips",
                                .undo = "Revert the diff.",
                                .diff = "-where ended_at > latest\n+where true"}));
        ProposalContent edit = history().proposal(draft)->content;
        edit.diff = "-where ended_at > latest\n+where loaded_at > latest";
        edit.replaces = draft;
        edit.editedBy = "lead";
        TRY(sign(record::Edited{edit}, "lead"));
        diff = incident().proposals.last().id;
        TRY(approve(diff));
        TRY(add(record::PullRequested{diff, "acme/models", "fix", "https://git.example/acme/models/pull/7"}));
        return add(record::Merged{diff, "main", QString(40, 'c')});
    }

    /// Unasked, if it has precedents.
    Result<> rebuildEarnings(const QStringList &precedents = {})
    {
        TRY_LET(proposed, propose({.kind = ProposalKind::Rerun,
                                   .title = "Rebuild earnings",
                                   .undo = "Restore the table from its backup.",
                                   .jobName = "rebuild",
                                   .job = rebuild,
                                   .rowsLost = 0}));
        rerun = proposed;
        if (precedents.isEmpty())
            TRY(approve(rerun));
        return run(rerun, precedents);
    }

    Result<> check(Outcome outcome, const std::optional<Damage> &remaining)
    {
        return add(record::Checked{
            {{.name = "No trip is missing",
              .outcome = outcome,
              .summary = remaining ? QString("It counted %1 missing rows.").arg(remaining->rows.value_or(0))
                                   : QString(),
              .query = "select count(*) as missing_rows from missing_trips",
              .at = now,
              .remaining = remaining}}});
    }

    Result<> resolve(const std::optional<Damage> &remaining = Damage{0, Money{"0", "EUR", "fare"}})
    {
        TRY(check(Outcome::Passed, remaining));
        return add(record::IncidentClosed{});
    }

    Result<> attest(Attestable figure, const QString &value, const QString &person = "finance")
    {
        return sign(record::Attested{id,
                                     {figure, value, figure == Attestable::MoneyBefore ? "EUR" : "",
                                      "Matches the bank’s report"}},
                    person);
    }

    Result<> replaceKeyOf(const QString &person, bool revokes)
    {
        if (revokes)
            policy.revoked << keyOf(person).publicKey();
        keys.insert(person, SigningKey::generate());
        return signPolicy();
    }

    /// A hold, an edited diff, an unasked rebuild that leaves rows missing, a replay by hand, an attested
    /// figure, a rotated key and the release.
    Result<> tellAll()
    {
        TRY(begin());
        TRY(holdPayouts());
        TRY(mergeDiff());
        TRY(rebuildEarnings({QString(64, 'a'), QString(64, 'b')}));
        TRY(check(Outcome::Failed, Damage{37, Money{"410.2", "EUR", "fare"}}));
        TRY(add(
            record::ProposalEnded{rerun, ProposalState::Failed, "It ran, but the damage is still there."}));
        TRY_LET(replay,
                propose({.kind = ProposalKind::Replay,
                         .title = "Replay the last 37 trips",
                         .undo = "Copy the saved rows back.",
                         .submittedBy = "on-call",
                         .steps = {{"Set the offsets back.", "ALTER PIPELINE trips SET OFFSETS EARLIEST"}}}));
        TRY(approve(replay));
        TRY(decide(replay, Verdict::Done, "owner"));
        TRY(resolve());
        TRY(attest(Attestable::MoneyBefore, "9120.55"));
        TRY(replaceKeyOf("lead", false));
        return releasePayouts();
    }

    QJsonObject sealed() const { return sealReceipt(history(), incident(), seal, now); }
    Result<Receipt> receipt() const { return verifyReceipt(prettyJson(sealed())); }

    Result<ReceiptText> text() const
    {
        TRY_LET(verified, receipt());
        return receiptText(verified);
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Store> m_store;
    std::unique_ptr<Ledger> m_ledger;
};

} // namespace plumbline::testing
