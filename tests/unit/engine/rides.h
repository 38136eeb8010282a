#pragma once

#include "detect/check_runner.h"
#include "engine/lineage/facts.h"
#include "watched_folder.h"

namespace plumbline::testing {

/// Three weeks of rides, one every five minutes. On the last day, something happens to those by van.
class Rides : public WatchedFolder
{
public:
    /// SQL for the completed rides by van since the onset, in which `km` is the true distance.
    struct Fault
    {
        QString km = "km";
        QString fields = "''"; ///< The payload's, in place of `fare`.
        QString other = "null";
        QString state = "state";
    };

    static constexpr int rowsPerDay = 288;
    static constexpr int days = 21;
    static constexpr int firstDamaged = days * rowsPerDay - 210;
    static constexpr qint64 damagedRows = 60;

    bool hasPayloads = false;
    QString otherColumn;
    QString monitored = "rides";
    Signer owner{"owner", "pass"};

    static QString movedFields() { return "'\"leg\": {\"metres\": ' || (km * 1000) || ', \"stops\": 2}'"; }
    QDateTime first() const { return parseTime("2026-04-29 00:00"); }
    QDateTime onset() const { return first().addSecs(firstDamaged * 300LL); }

    Result<> usePostgres()
    {
        TRY_LET(server, PostgresServer::start());
        m_server = std::move(server);
        return {};
    }

    Result<QString> run(const QString &statements) const
    {
        return m_server ? m_server->execute("postgres", statements) : sql(statements);
    }

    Result<> load(const Fault &fault) const
    {
        const auto ifHit = [](const QString &then, const QString &otherwise) -> QString {
            return "case when i >= " + QString::number(firstDamaged) +
                   " and kind = 'van' and state = 'done' then " + then + " else " + otherwise + " end";
        };
        const QString seconds = QString::number(first().toSecsSinceEpoch()) + " + i * 300";
        QString columns = "id integer primary key, ended_at timestamp, kind text, state text, km real";
        QStringList values = {"i",
                              m_server ? "to_timestamp(" + seconds + ") at time zone 'utc'"
                                       : "datetime(" + seconds + ", 'unixepoch')",
                              "kind", ifHit(fault.state, "state"),
                              ifHit(fault.km, "case when state = 'done' then km else 0 end")};
        if (hasPayloads) {
            columns += m_server ? ", payload jsonb" : ", payload text";
            values << "('{\"id\": ' || i || ', ' || " +
                          ifHit(fault.fields, "case when state = 'done' then '\"fare\": {\"km\": ' || km || "
                                              "'}' else '\"fare\": {}' end") +
                          " || '}')" + (m_server ? "::jsonb" : "");
        }
        if (!otherColumn.isEmpty()) {
            columns += ", \"" + otherColumn + "\" real";
            values << ifHit(fault.other, "null");
        }
        TRY(run("create table rides (" + columns +
                "); with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < " +
                QString::number(days * rowsPerDay) + ") insert into rides select " + values.join(", ") +
                " from (select i, case i % 3 when 0 then 'van' when 1 then 'car' else 'bike' end as kind, "
                "case when i % 7 = 0 then 'void' else 'done' end as state, "
                "case when i % 3 = 0 then 18 else 2 end + (i * i / 11 + i) % 13 as km from n) as truth"));
        return {};
    }

    Result<> watch(const QString &moreSettings = {})
    {
        const QString settings = "monitors: [{table: " + monitored +
                                 ", connection: db, time: ended_at, every: 1d, by: [kind], "
                                 "metrics: {typical: avg(km), known: count(km)}}]\n" +
                                 moreSettings;
        return m_server ? openOn(*m_server, settings) : open(settings);
    }

    Result<> start(const Fault &fault)
    {
        TRY(load(fault));
        TRY(watch());
        return scanAfter(0);
    }

    /// Under a signed policy at L2, whose one job puts `rebuilt.db` in place.
    Result<> startWithOwner(const QString &moreSettings = {})
    {
        const auto vault = openVault(keysFolder());
        TRY_LET(key, Keyring(*vault).createPersonKey(owner.person, owner.passphrase));
        write(".gitignore", "*.db\ntarget/\n");
        commitAll("Load rides");
        TRY(watch(moreSettings + "policy:\n  people: {owner: {key: '" + key +
                  "'}}\n  admins: [owner]\n"
                  "  domains: {all: {assets: ['*'], level: L2, approvers: [owner]}}\n"
                  "  jobs: {build: {command: [cp, rebuilt.db, data.db], rebuilds: [" +
                  monitored + "]}}\n"));
        TRY(engine->signPolicy(owner));
        return scanAfter(0);
    }

    Proposal latest(ProposalKind kind) const
    {
        QList<Proposal> proposals =
            incident().proposals + factsArisingFrom(engine->workspace().history(), incident().id);
        proposals.removeIf([&](const Proposal &proposal) { return proposal.content.kind != kind; });
        return proposals.value(proposals.size() - 1);
    }

    /// Whether it leads or not.
    Cause cause() const
    {
        const Diagnosis diagnosis = incident().diagnosis;
        for (const Cause &tested : QList{diagnosis.cause} + diagnosis.otherCauses) {
            if (tested.kind == "default_filled")
                return tested;
        }
        return {};
    }

    bool passesChecks() const
    {
        const QList<Check> checks = incident().diagnosis.checks;
        return !checks.isEmpty() && std::ranges::all_of(checks, [&](const Check &check) {
            return runCheck(check, engine->workspace().warehouse("db"), now).outcome == Outcome::Passed;
        });
    }

private:
    std::unique_ptr<PostgresServer> m_server;
};

} // namespace plumbline::testing

#define VERIFY_CAUSE(rides, expected)                                                                        \
    do {                                                                                                     \
        VERIFY_INCIDENTS(rides, 1);                                                                          \
        QVERIFY2((rides).cause().status == (expected), qPrintable((rides).cause().summary));                 \
        QCOMPARE((rides).incident().diagnosis.cause.kind, "default_filled");                                 \
    } while (false)
