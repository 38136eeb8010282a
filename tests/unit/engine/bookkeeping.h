#pragma once

#include "base/json.h"
#include "detect/check_runner.h"
#include "watched_folder.h"

#ifndef Q_MOC_RUN // moc cannot read raw strings.
namespace plumbline::testing {

/// Invoices, payments and refunds, each day's loaded at 02:00 on the next; on SQLite or PostgreSQL.
class Bookkeeping : public WatchedFolder
{
public:
    static constexpr int days = 30;
    Signer owner{"owner", "pass"};
    QString jobs = "{}";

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

    QString schema() const { return m_server ? "public" : "main"; }
    QString loader() const { return m_server ? "target-postgres" : "target-sqlite"; }
    QDateTime at(int daysAgo, int hours, int minutes = 0) const
    {
        return now.date().addDays(-daysAgo).startOfDay(Qt::UTC).addSecs(hours * hour + minutes * 60LL);
    }
    static int usualRows(int daysAgo) { return 200 + (daysAgo * daysAgo * 7 + daysAgo * 3) % 23; }

    /// The rows of one day, spread over it. Each has an amount of 10.
    QString daySql(const QString &table, int daysAgo, int rows, const QDateTime &loadedAt) const
    {
        const auto time = [&](const QString &seconds) -> QString {
            return m_server ? QString("to_timestamp(" + seconds + ") at time zone 'utc'")
                            : QString("datetime(" + seconds + ", 'unixepoch')");
        };
        const QString start = QString::number(at(daysAgo, 0).toSecsSinceEpoch());
        return QString("with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < %1) "
                       "insert into %2 select %3 / 86400 * 10000 + i, 10, %4, %5 from n;")
            .arg(QString::number(rows), table, start,
                 time(start + " + (2 * i + 1) * 43200 / " + QString::number(rows)),
                 time(QString::number(loadedAt.toSecsSinceEpoch())));
    }

    Result<> create(const QString &table) const
    {
        TRY(run("create table " + table +
                " (id integer primary key, amount real, created_at timestamp, _sdc_batched_at timestamp)"));
        return {};
    }

    /// The days from `first` to `last` days ago, each at its usual time.
    Result<> load(const QString &table, int first, int last) const
    {
        QString statements;
        for (int daysAgo = first; daysAgo >= last; --daysAgo)
            statements += daySql(table, daysAgo, usualRows(daysAgo), at(daysAgo - 1, 2));
        TRY(run(m_server ? statements : QString("begin;" + statements + "commit")));
        return {};
    }

    /// Those in `stopped` have missed the last two loads.
    Result<> fill(const QStringList &stopped) const
    {
        for (const char *table : {"invoices", "payments", "refunds"}) {
            TRY(create(table));
            TRY(load(table, days, stopped.contains(table) ? 3 : 1));
        }
        return {};
    }

    /// `rules` are keys of the extractor.
    void writeMeltano(const QString &rules) const
    {
        write("meltano.yml", QString(R"(default_environment: prod
environments: [{name: prod}]
plugins:
  extractors:
  - name: tap-books
%1
  loaders:
  - {name: %2, config: {default_target_schema: %3}}
)")
                                 .arg(rules, loader(), schema()));
    }

    /// Gives the commit's hash.
    QString commitAt(const QDateTime &time, const QString &message) const
    {
        write(".gitignore", "*.db\n.meltano/\n.plumbline/\ntarget/\nplumbline.yml\n");
        qputenv("GIT_COMMITTER_DATE", time.toString(Qt::ISODate).toUtf8());
        commitAll(message);
        qunsetenv("GIT_COMMITTER_DATE");
        return git(path(), {"rev-parse", "HEAD"}).out.trimmed();
    }

    /// A run on each of the last days, in these states; and the bookmarks, as JSON.
    Result<> noteMeltanoRuns(const QStringList &states, const QString &bookmarks = "{}") const
    {
        QDir().mkpath(path(".meltano"));
        const QString id = "prod:tap-books-to-" + loader();
        QString statements = "drop table if exists runs; drop table if exists state;"
                             "create table runs (id integer primary key, job_name, state, payload_flags, "
                             "started_at, last_heartbeat_at, ended_at);"
                             "create table state (state_id, completed_state, partial_state);"
                             "insert into state values ('" +
                             id + R"(', '{"singer_state": {"bookmarks": )" + bookmarks + "}}', '{}');";
        int daysAgo = static_cast<int>(states.size());
        for (const QString &state : states) {
            const QString time = at(--daysAgo, 2, 1).toString("yyyy-MM-dd HH:mm:ss");
            statements += QString("insert into runs values (null, '%1', '%2', 1, '%3', '%3', '%3');")
                              .arg(id, state, time);
        }
        TRY(executeSqlite(path(".meltano/meltano.db"), statements));
        return {};
    }

    /// The source `books`, and a model `ledger` that copies its invoices.
    void writeDbt(const QString &version = "1.11.0") const
    {
        write("dbt_project.yml", "name: p\nprofile: p\n");
        write("models/sources.yml", "sources:\n  - name: books\n    tables:\n      - name: refunds # By "
                                    "finance.\n      - name: invoices\n");
        const auto source = [&](const char *name) {
            return QString(
                       R"("source.p.books.%1": {"source_name": "books", "name": "%1", "package_name": "p", "schema": "%2",
                "relation_name": "%2.%1", "original_file_path": "models/sources.yml"})")
                .arg(name, schema());
        };
        write("target/manifest.json",
              QString(R"({
            "metadata": {"dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json", "project_name": "p", "dbt_version": "%1"},
            "sources": {%2, %3, %4},
            "nodes": {"model.p.ledger": {"name": "ledger", "package_name": "p", "schema": "%5", "relation_name": "%5.ledger",
                "original_file_path": "models/ledger.sql", "config": {"materialized": "table"},
                "depends_on": {"nodes": ["source.p.books.invoices"]}}}})")
                  .arg(version, source("invoices"), source("payments"), source("refunds"), schema()));
    }

    /// Builds `ledger` from the invoices that meet `condition`, and reports that as dbt does.
    Result<> buildLedger(const QString &condition, const QDateTime &startedAt,
                         const QString &status = "success") const
    {
        TRY(run("drop table if exists ledger; create table ledger as select id, amount, created_at from "
                "invoices where " +
                condition));
        if (startedAt.isValid())
            write("target/run_results.json",
                  QString(R"({"metadata": {"generated_at": "%2"}, "results": [{"unique_id": "model.p.ledger",
                "status": "%3", "timing": [{"started_at": "%1", "completed_at": "%2"}]}]})")
                      .arg(toRfc3339(startedAt), toRfc3339(startedAt.addSecs(30)), status));
        return {};
    }

    /// Signs a policy at L2, and scans.
    Result<> watch(const QString &moreSettings = {})
    {
        TRY_LET(key, Keyring(*openVault(keysFolder())).createPersonKey(owner.person, owner.passphrase));
        const QString settings = moreSettings + QString(R"(
policy:
  people: {owner: {key: "%1"}}
  admins: [owner]
  domains: {all: {assets: ["*"], level: L2, approvers: [owner]}}
  jobs: %2
)")
                                                    .arg(key, jobs);
        TRY(m_server ? openOn(*m_server, settings) : open(settings));
        TRY(engine->signPolicy(owner));
        return scanAfter(0);
    }

    Cause cause(const QString &kind) const
    {
        const Diagnosis diagnosis = incident().diagnosis;
        const QList<Cause> causes = QList{diagnosis.cause} + diagnosis.otherCauses;
        const auto found = std::ranges::find(causes, kind, &Cause::kind);
        return found == causes.end() ? Cause() : *found;
    }

    /// The leading cause with its evidence, for a test to look into.
    QString finding() const { return QString::fromUtf8(canonicalJson(toJson(incident().diagnosis.cause))); }

    Proposal fix(const QString &name) const
    {
        const QList<Proposal> proposals = incident().proposals;
        const auto found = std::find_if(proposals.crbegin(), proposals.crend(), [&](const Proposal &one) {
            return one.content.fix.endsWith('/' + name);
        });
        return found == proposals.crend() ? Proposal() : *found;
    }

    Result<> merge(const Proposal &diff)
    {
        TRY(engine->decide(diff.id, Verdict::Approve, owner));
        if (const Finished applied = git(path(), {"apply", "-"}, diff.content.diff.toUtf8());
            applied.exitCode != 0)
            return Error{applied.err};
        commitAt(now, diff.content.title);
        return {};
    }

    QList<Outcome> checkOutcomes() const
    {
        QList<Outcome> outcomes;
        for (const Check &check : incident().diagnosis.checks)
            outcomes << runCheck(check, engine->workspace().warehouse("db"), now).outcome;
        return outcomes;
    }

private:
    std::unique_ptr<PostgresServer> m_server;
};

} // namespace plumbline::testing
#endif

#define VERIFY_LEADS(books, expectedKind, expectedStatus)                                                    \
    QVERIFY2(                                                                                                \
        (books).incident().diagnosis.cause.kind == (expectedKind) &&                                         \
            (books).incident().diagnosis.cause.status == (expectedStatus),                                   \
        qPrintable((books).finding() + '\n' + (books).cause(expectedKind).summary + '\n' + (books).story()))
