#pragma once

#include "base/json.h"
#include "engine/engine.h"
#include "engine/workspace.h"
#include "support/plumb_user.h"
#include "support/results.h"
#include "support/sqlite_file.h"

#include <QThread>

#ifndef Q_MOC_RUN // moc cannot read raw strings.
namespace plumbline::testing {

/// A workspace on SQLite with a clock of its own: a clinic's visits, and an incremental model that bills
/// them.
class Clinic : public PlumbUser
{
public:
    static constexpr auto model =
        "select visit_id, ward, fee, seen_at from {{ source('desk', 'visits') }}\n"
        "{% if is_incremental() %}\nwhere seen_at > (select max(seen_at) from {{ this }})\n{% endif %}\n";

    QDateTime now = parseTime("2026-05-20 12:00");
    Signer owner{"owner", "pass"};
    Signer lead{"lead", "pass"};
    std::unique_ptr<Engine> engine;

    /// Forty days of 240 visits, all built. The job notes that it ran, then runs `job.sh`.
    Result<> create(const QString &moreSettings = {}, const QString &level = "L2")
    {
        qputenv("XDG_STATE_HOME", environment["XDG_STATE_HOME"].toUtf8());
        qputenv("XDG_CACHE_HOME", environment["XDG_CACHE_HOME"].toUtf8());
        const auto vault = openVault(keysFolder());
        TRY_LET(ownerKey, Keyring(*vault).createPersonKey(owner.person, owner.passphrase));
        TRY_LET(leadKey, Keyring(*vault).createPersonKey(lead.person, lead.passphrase));
        write("plumbline.yml", QString(R"(version: 1
connections: {db: {type: sqlite, path: clinic.db}}
projects: [{type: dbt, path: .}]
policy:
  people: {owner: {key: "%1"}, lead: {key: "%2"}}
  admins: [owner]
  domains: {billing: {assets: ["*"], level: %3, approvers: [owner], escalate_to: [lead], expires_after: 4h}}
  jobs: {rebuild: {command: [sh, -c, "echo ran >> runs.txt; sh job.sh"], rebuilds: [bills]}}
)")
                                       .arg(ownerKey, leadKey, level) +
                                   moreSettings);
        write("dbt_project.yml", "name: clinic\nprofile: clinic\n");
        write(".gitignore", "*.db\n*.txt\n*.sh\ntarget/\n");
        write("job.sh", "cp rebuilt.db clinic.db\n");
        setModel(model);
        commitAll("Bill the visits");
        TRY(sql("create table visits (visit_id integer primary key, ward text, fee real, seen_at text, "
                "_loaded_at text)"));
        for (int daysAgo = 40; daysAgo > 0; daysAgo -= 20)
            TRY(land(20 * 240, now.addDays(-daysAgo), now.addDays(20 - daysAgo), now.addDays(20 - daysAgo)));
        TRY(sql("create table bills as select visit_id, ward, fee, seen_at from visits"));
        TRY(reopen());
        return engine->signPolicy(owner);
    }

    QString keysFolder() const { return environment["PLUMBLINE_KEYS"]; }

    Result<> reopen()
    {
        engine.reset();
        TRY_LET(opened, Engine::open(path(), {.keysFolder = keysFolder(), .clock = [this] { return now; }}));
        engine = std::move(opened);
        return {};
    }

    void setModel(const QString &text) const
    {
        write("models/bills.sql", text);
        write("target/manifest.json", QString(R"({
            "metadata": {"dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json", "project_name": "clinic"},
            "sources": {"source.clinic.desk.visits": {"source_name": "desk", "name": "visits", "schema": "main", "relation_name": "main.visits"}},
            "nodes": {"model.clinic.bills": {"name": "bills", "package_name": "clinic", "schema": "main", "relation_name": "main.bills",
                "original_file_path": "models/bills.sql", "config": {"materialized": "incremental", "unique_key": "visit_id"},
                "depends_on": {"nodes": ["source.clinic.desk.visits"]}, "raw_code": %1}}})")
                                          .arg(QString::fromUtf8(canonicalJson(text))));
    }

    Result<QString> sql(const QString &statements) const
    {
        return executeSqlite(path("clinic.db"), statements);
    }

    /// Visits spread evenly from one time up to another. Each has a fee of 10.10.
    Result<> land(int rows, const QDateTime &from, const QDateTime &to, const QDateTime &loadedAt) const
    {
        TRY(sql(
            QString("with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < %1) "
                    "insert into visits (ward, fee, seen_at, _loaded_at) "
                    "select 'ward ' || (i % 2), 10.10, datetime(%2 + i * %3 / %1, 'unixepoch'), '%4' from n")
                .arg(rows)
                .arg(from.toSecsSinceEpoch())
                .arg(from.secsTo(to))
                .arg(toRfc3339(loadedAt))));
        return {};
    }

    /// Lands backdated visits, and scans.
    Result<> importLate(int rows = 333)
    {
        TRY(land(rows, now.addDays(-2), now.addDays(-1), now.addSecs(1)));
        return scan(60);
    }

    /// Prepares the database that the job puts in place.
    Result<> prepareRebuild(const QString &condition = "1") const
    {
        QFile::remove(path("rebuilt.db"));
        QFile::copy(path("clinic.db"), path("rebuilt.db"));
        TRY(executeSqlite(path("rebuilt.db"),
                          "drop table bills; create table bills as select * from visits where " + condition));
        return {};
    }

    Result<> mergeDiff() const
    {
        const Finished applied =
            git(path(), {"apply", "-"}, latest(ProposalKind::Diff).content.diff.toUtf8());
        return applied.exitCode == 0 && commitAll("Take late visits").exitCode == 0 ? Result<>()
                                                                                    : Error{applied.err};
    }

    Result<> approveAndMerge()
    {
        for (const ProposalKind kind : {ProposalKind::Diff, ProposalKind::Rerun})
            TRY(engine->decide(latest(kind).id, Verdict::Approve, owner));
        return mergeDiff();
    }

    /// Lets time pass, scans, and waits for any job.
    Result<> scan(qint64 secondsLater = 60)
    {
        now = now.addSecs(secondsLater);
        TRY_LET(report, engine->scan());
        return report.jobsRunning ? waitForJobs() : Result<>();
    }

    Result<> waitForJobs() const
    {
        for (;; QThread::msleep(10)) {
            TRY_LET(isRunning, engine->advance());
            if (!isRunning)
                return {};
        }
    }

    QList<Incident> all() const { return engine->workspace().history().incidents(); }
    Incident incident() const { return all().value(all().size() - 1); }
    qsizetype runs() const { return read("runs.txt").count("ran"); }

    Proposal latest(ProposalKind kind) const
    {
        QList<Proposal> proposals = incident().proposals;
        proposals.removeIf([&](const Proposal &proposal) { return proposal.content.kind != kind; });
        return proposals.value(proposals.size() - 1);
    }

    QString obstacle() const
    {
        const auto overview = engine->overview();
        return overview ? overview->incidents.value(0).obstacle : overview.error().message;
    }

    MonitorStatus monitor(const QString &kind) const
    {
        const auto overview = engine->overview();
        for (const MonitorStatus &status : overview ? overview->monitors : QList<MonitorStatus>()) {
            if (status.kind == kind)
                return status;
        }
        return {};
    }
};

} // namespace plumbline::testing
#endif
