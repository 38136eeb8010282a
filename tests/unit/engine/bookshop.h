#pragma once

#include "watched_folder.h"

#include <QRegularExpression>
#include <QThread>

namespace plumbline::testing {

/// Orders and customers, and perhaps a dbt model `sales` of them, on SQLite or PostgreSQL; with a signed
/// policy.
class Bookshop : public WatchedFolder
{
public:
    static constexpr int ordersADay = 200;

    Signer owner{"owner", "pass"};
    QString afterFirstBuild = "select 1"; ///< Runs before the first scan.

    explicit Bookshop(const PostgresServer *server = nullptr) : m_server(server) {}

    Result<QString> run(const QString &statements) const
    {
        return m_server ? m_server->execute("postgres", statements) : sql(statements);
    }

    QString value(const QString &query) const
    {
        const auto found = run(query);
        return found ? *found : found.error().message;
    }

    /// Twenty days of orders, each loaded an hour after its day.
    Result<> create()
    {
        if (m_server)
            TRY(run("drop schema public cascade; create schema public"));
        TRY(run(
            "create table orders (order_id integer, customer_id integer, kind text, amount decimal(9, 2), "
            "created_at timestamp, _loaded_at timestamp);"
            "create table customers (customer_id integer, town text, note text);"
            "insert into customers select i, 'town ' || (i % 3), 'first' from (" +
            series(20) + ") as n"));
        for (int daysAgo = 20; daysAgo > 0; --daysAgo)
            TRY(load(now.date().addDays(-daysAgo)));
        return {};
    }

    /// `kind` and `customer` are SQL, in which `i` counts the day's orders. Each costs 12.50.
    Result<> load(QDate date, const QString &kind = usualKind, const QString &customer = "i % 20",
                  int rows = ordersADay)
    {
        const QString start = '\'' + date.toString(Qt::ISODate) + '\'';
        const QString time = m_server ? "timestamp " + start + " + i * interval '4 minutes'"
                                      : "datetime(" + start + ", (i * 4) || ' minutes')";
        TRY(run("insert into orders select " + QString::number(date.dayOfYear() * 1000) + " + i, " +
                customer + ", " + kind + ", 12.5, " + time + ", '" + date.addDays(1).toString(Qt::ISODate) +
                " 01:00:00' from (" + series(rows) + ") as n"));
        return {};
    }

    /// Writes the model and its manifest, and commits them. Without `isSqlKnown` only its lineage is there.
    void setModel(const QString &source, const QJsonObject &config = {{"materialized", "table"}},
                  bool isSqlKnown = true)
    {
        m_model = source;
        write("dbt_project.yml", "name: p\nprofile: p\n");
        write(".gitignore", "*.db*\ntarget/\n.plumbline/\n");
        if (isSqlKnown)
            write("models/sales.sql", source);
        const auto node = [&](const QString &name, QJsonObject more) {
            const QString schema = m_server ? "public" : "main";
            more.insert("name", name);
            more.insert("package_name", "p");
            more.insert("schema", schema);
            more.insert("relation_name", schema + '.' + name);
            return more;
        };
        QJsonArray parents;
        QJsonObject sources;
        for (const QString name : {"orders", "customers"}) {
            sources.insert("source.p.raw." + name, node(name, {{"source_name", "raw"}}));
            if (source.contains('\'' + name + '\''))
                parents << QString("source.p.raw." + name);
        }
        const QJsonObject model = node("sales", {{"config", config},
                                                 {"original_file_path", "models/sales.sql"},
                                                 {"raw_code", isSqlKnown ? source : QString()},
                                                 {"depends_on", QJsonObject{{"nodes", parents}}}});
        const QJsonObject metadata{{"dbt_schema_version", "https://schemas.getdbt.com/dbt/manifest/v12.json"},
                                   {"project_name", "p"}};
        write("target/manifest.json", QJsonDocument({{"metadata", metadata},
                                                     {"sources", sources},
                                                     {"nodes", QJsonObject{{"model.p.sales", model}}}})
                                          .toJson());
        commitAll("Model the sales");
    }

    /// As a full refresh does.
    Result<> build() const
    {
        QString select = m_model;
        select.remove(
            QRegularExpression("\\{% if .*endif %\\}", QRegularExpression::DotMatchesEverythingOption));
        select.replace(QRegularExpression("\\{\\{ source\\('raw', '(\\w+)'\\) \\}\\}"), "\\1");
        TRY(run("drop table if exists sales; create table sales as " + select));
        return {};
    }

    /// Builds the model if there is one, signs the policy, and scans.
    Result<> start(const QString &settings = {})
    {
        if (!m_model.isEmpty())
            TRY(build());
        TRY(run(afterFirstBuild));
        TRY_LET(key, Keyring(*openVault(keysFolder())).createPersonKey(owner.person, owner.passphrase));
        const QString all =
            settings + (m_model.isEmpty() ? "" : "projects: [{type: dbt, path: ., connection: db}]\n") +
            "policy:\n  people: {owner: {key: \"" + key +
            "\"}}\n  admins: [owner]\n"
            "  domains: {shop: {assets: [\"*\"], level: L2, approvers: [owner]}}\n" +
            (m_model.isEmpty() ? "" : "  jobs: {rebuild: {command: [sh, -c, exit], rebuilds: [sales]}}\n");
        TRY(m_server ? openOn(*m_server, all) : open(all));
        TRY(engine->signPolicy(owner));
        return scanAfter(0);
    }

    /// Loads today, builds, and scans at the same time tomorrow.
    Result<> nextDay(const QString &kind = usualKind, const QString &customer = "i % 20",
                     int rows = ordersADay)
    {
        TRY(load(now.date(), kind, customer, rows));
        if (!m_model.isEmpty())
            TRY(build());
        return scanAfter(day);
    }

    Cause cause(const QString &kind) const
    {
        const Diagnosis diagnosis = incident().diagnosis;
        const QList<Cause> causes = diagnosis.otherCauses + QList{diagnosis.cause};
        return causes.value(std::ranges::find(causes, kind, &Cause::kind) - causes.begin());
    }

    /// `loaded_twice confirmed`
    QString leading() const
    {
        return incident().diagnosis.cause.kind + ' ' + enumName(incident().diagnosis.cause.status);
    }

    /// For a failure's message.
    QString reasoning() const
    {
        QStringList lines = {story()};
        for (const Cause &one : QList{incident().diagnosis.cause} + incident().diagnosis.otherCauses)
            if (one.status >= CauseStatus::Suspected ||
                QStringList{"loaded_twice", "join_fanout", "rows_filtered", "overwritten", "changes_missed"}
                    .contains(one.kind))
                lines << one.kind + ' ' + enumName(one.status) + ": " + one.summary;
        for (const CheckResult &check : incident().checks)
            lines << check.name + ": " + enumName(check.outcome) + ' ' + check.summary;
        if (const auto overview = engine->overview())
            lines << overview->incidents.value(0).obstacle;
        return '\n' + lines.join('\n');
    }

    ProposalContent proposed(ProposalKind kind) const { return latest(kind).content; }

    Proposal latest(ProposalKind kind) const
    {
        QList<Proposal> proposals = incident().proposals;
        proposals.removeIf([&](const Proposal &one) { return one.content.kind != kind; });
        return proposals.value(proposals.size() - 1);
    }

    /// `rows 4200 -> 4000; sum(amount) 52500 -> 50000`
    QString previewed(ProposalKind kind) const
    {
        const Preview preview = proposed(kind).preview.value_or(Preview());
        QStringList lines;
        for (const Preview::Line &line : preview.lines)
            lines << line.name + ' ' + QString::number(line.before.toDouble()) + " -> " +
                         QString::number(line.after.toDouble());
        return lines.join("; ") + preview.problem;
    }

    Result<> runSteps(ProposalKind kind) const
    {
        for (const PlanStep &step : proposed(kind).steps) {
            if (!step.statement.isEmpty())
                TRY(run(step.statement));
        }
        return {};
    }

    Result<> runUndo(ProposalKind kind) const
    {
        TRY(run(proposed(kind).undo.section('\n', 1)));
        return {};
    }

    Result<> signDone(ProposalKind kind)
    {
        now = now.addSecs(60);
        for (const Verdict verdict : {Verdict::Approve, Verdict::Done})
            TRY(engine->decide(latest(kind).id, verdict, owner));
        return scanAfter(60);
    }

    Result<> mergeDiff(const QJsonObject &config = {{"materialized", "table"}})
    {
        TRY(engine->decide(latest(ProposalKind::Diff).id, Verdict::Approve, owner));
        if (const Finished applied = git(path(), {"apply", "-"}, proposed(ProposalKind::Diff).diff.toUtf8());
            applied.exitCode != 0)
            return Error{applied.err};
        setModel(read("models/sales.sql"), config);
        return scanAfter(60);
    }

    /// The job itself does nothing, so the table is built here.
    Result<> rebuild()
    {
        TRY(engine->decide(latest(ProposalKind::Rerun).id, Verdict::Approve, owner));
        TRY(build());
        TRY(scanAfter(60));
        for (bool isRunning = true; isRunning; QThread::msleep(10)) {
            TRY_LET(advanced, engine->advance());
            isRunning = advanced;
        }
        if (incident().isOpen() && latest(ProposalKind::Rerun).state != ProposalState::Done)
            return Error{"The rebuild has not run." + reasoning()};
        return scanAfter(60);
    }

private:
    static inline const QString usualKind =
        "case when i % 10 = 0 then 'sample' when i % 2 = 0 then 'book' else 'map' end";

    static QString series(int count)
    {
        return QString("with recursive s(i) as (select 0 union all select i + 1 from s where i + 1 < %1) "
                       "select i from s")
            .arg(count);
    }

    const PostgresServer *m_server;
    QString m_model;
};

} // namespace plumbline::testing

#define VERIFY_LEADS(shop, expected) QVERIFY2((shop).leading() == (expected), qPrintable((shop).reasoning()))
#define VERIFY_STATUS(shop, kind, expected)                                                                  \
    QVERIFY2((shop).cause(kind).status == CauseStatus::expected, qPrintable((shop).reasoning()))
#define VERIFY_RESOLVED(shop)                                                                                \
    QVERIFY2((shop).incident().state == IncidentState::Resolved, qPrintable((shop).reasoning()))
