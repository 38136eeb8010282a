#pragma once

#include "config/keyring.h"
#include "watched_folder.h"

#include <QTest>

#include <random>

namespace plumbline::testing {

/// A table of orders that come mostly by day, at L2, and perhaps a dbt model that is built from it.
class ShopOrders : public WatchedFolder
{
public:
    static constexpr int rowsADay = 600;
    static constexpr int daysOfHistory = 22;

    /// SQL, in which `i` counts a day's rows, `t` is their time, `x` is random, and `:today` starts the
    /// fault.
    struct Day
    {
        int rows = rowsADay;
        QString time = "t";
        QString channel = "case when x % 3 = 0 then 'app' else 'web' end";
        QString amount = "10 + x % 9000 / 100.0";
        QString version = "'1.0'";
        QString kept = "1 = 1";
    };

    Day usual;
    QString amountType = "numeric(12, 2)";
    QString modelAmount = "amount";
    QString afterLoad;
    bool isStamped = false;
    QDateTime faultDay;

    explicit ShopOrders(bool onPostgres = false) : m_isOnPostgres(onPostgres)
    {
        now = parseTime("2026-05-20 02:00");
    }

    static void addEngines()
    {
        QTest::addColumn<bool>("onPostgres");
        QTest::newRow("SQLite") << false;
        QTest::newRow("PostgreSQL") << true;
    }

    Result<> start(const QString &settings = {})
    {
        if (m_isOnPostgres) {
            TRY_LET(server, PostgresServer::start());
            m_server = std::move(server);
        }
        faultDay = now.date().startOfDay(Qt::UTC);
        TRY(run("create table orders (order_id integer, created_at timestamp, channel text, app_version "
                "text, amount " +
                amountType + (isStamped ? ", _loaded_at timestamp)" : ")")));
        for (int back = daysOfHistory; back > 0; --back)
            TRY(load(faultDay.addDays(-back), usual));
        TRY(build());

        const auto vault = openVault(keysFolder());
        TRY_LET(key, Keyring(*vault).createPersonKey(m_owner.person, m_owner.passphrase));
        const QString all =
            settings + "policy:\n  people: {owner: {key: \"" + key +
            "\"}}\n  admins: [owner]\n"
            "  domains: {all: {assets: [\"*\"], level: L2, approvers: [owner], expires_after: 7d}}\n";
        TRY(m_server ? openOn(*m_server, all) : open(all));
        TRY(engine->signPolicy(m_owner));
        return scanAfter(0);
    }

    Result<> startWithModel(const QString &settings = {})
    {
        m_hasModel = true;
        writeManifest({{"orders", {}}, {"fct_orders", {"orders"}}});
        QString manifest = read("target/manifest.json");
        manifest.replace(R"("name": "fct_orders",)",
                         R"("name": "fct_orders", "original_file_path": "models/fct_orders.sql",)");
        if (m_isOnPostgres)
            manifest.replace("main", "public");
        write("target/manifest.json", manifest);
        write("dbt_project.yml", "name: p\n");
        write("models/fct_orders.sql", "select\n    order_id,\n    created_at,\n    amount, -- in euros\n    "
                                       "channel\nfrom {{ source('raw', 'orders') }}\n");
        return start("projects: [{type: dbt, path: ., connection: db}]\n" + settings);
    }

    /// Loads each, builds, and scans at the same time on the next.
    Result<> nextDays(int days, const Day &rows)
    {
        for (int done = 0; done < days; ++done) {
            TRY(load(now.date().startOfDay(Qt::UTC), rows));
            TRY(build());
            TRY(scanAfter(day));
        }
        return {};
    }

    Result<QString> run(const QString &statements) const
    {
        return m_server ? m_server->execute("postgres", statements) : sql(statements);
    }

    qint64 number(const QString &query) const
    {
        const auto value = run(query);
        return value ? qRound64(value->toDouble()) : -1;
    }

    qint64 count(const QString &condition) const
    {
        return number("select count(*) from orders where " + condition);
    }
    qint64 total(const QString &column) const
    {
        return number("select round(sum(" + column + ")) from orders");
    }

    /// Approves a plan, runs its statements, and signs that it is done.
    Result<> carryOut(const Proposal &plan)
    {
        TRY(engine->decide(plan.id, Verdict::Approve, m_owner));
        for (const PlanStep &step : plan.content.steps) {
            if (!step.statement.isEmpty())
                TRY(run(step.statement));
        }
        return engine->decide(plan.id, Verdict::Done, m_owner);
    }

    Proposal proposal(ProposalKind kind) const
    {
        Proposal latest;
        for (const Proposal &one : incident().proposals)
            latest = one.content.kind == kind ? one : latest;
        return latest;
    }

    Cause cause(const QString &kind) const
    {
        const Diagnosis diagnosis = incident().diagnosis;
        for (const Cause &tested : diagnosis.otherCauses) {
            if (tested.kind == kind)
                return tested;
        }
        return diagnosis.cause.kind == kind
                   ? diagnosis.cause
                   : Cause{.status = CauseStatus::Confirmed, .summary = "It was not tested."};
    }

    /// The last incident's diagnosis in words.
    QString told() const
    {
        const Diagnosis diagnosis = incident().diagnosis;
        QStringList lines = {story()};
        for (const Cause &tested : QList{diagnosis.cause} + diagnosis.otherCauses) {
            lines << tested.kind + ' ' + enumName(tested.status) + ": " + tested.summary;
            for (const Evidence &evidence : tested.kind == diagnosis.cause.kind
                                                ? tested.evidence + diagnosis.findings
                                                : QList<Evidence>())
                lines << "    " + evidence.summary;
        }
        for (const CheckResult &check : incident().checks)
            lines << check.name + ": " + check.summary;
        return lines.join('\n');
    }

private:
    QString timeOf(const QString &seconds) const
    {
        return m_server ? "to_timestamp(" + seconds + ')' : "datetime(" + seconds + ", 'unixepoch')";
    }

    Result<> load(const QDateTime &midnight, const Day &rows)
    {
        std::uniform_int_distribution<qint64> third(0, day / 3 - 1);
        QList<qint64> times;
        for (int row = 0; row < rows.rows; ++row)
            times << (row % 5 == 0 ? 3 * third(m_random)
                                   : third(m_random) + third(m_random) + third(m_random));
        // Real counts vary.
        times.resize(times.size() - static_cast<qsizetype>(m_random() % 25));
        std::ranges::sort(times);
        QStringList values;
        for (const qint64 time : std::as_const(times))
            values << QString("(%1, %2, %3)")
                          .arg(values.size())
                          .arg(midnight.toSecsSinceEpoch() + time)
                          .arg(m_random() % 1'000'000);
        const QStringList items = {QString::number(m_lastId + 1) + " + i", timeOf(rows.time), rows.channel,
                                   rows.version, rows.amount};
        m_lastId += times.size();
        TRY(run(QString("with n(i, t, x) as (values " + values.join(',') +
                        ") insert into orders (order_id, created_at, channel, app_version, amount" +
                        (isStamped ? ", _loaded_at" : "") + ") select " + items.join(", ") +
                        (isStamped ? ", " + timeOf("t + 60 + x % 120") : QString()) + " from n where " +
                        rows.kept + ';' + afterLoad)
                    .replace(":today", QString::number(faultDay.toSecsSinceEpoch()))));
        return {};
    }

    Result<> build() const
    {
        if (m_hasModel)
            TRY(run("drop table if exists fct_orders; create table fct_orders (order_id integer, created_at "
                    "timestamp, amount numeric(12, 2), channel text);"
                    "insert into fct_orders select order_id, created_at, " +
                    modelAmount + ", channel from orders"));
        return {};
    }

    const Signer m_owner{"owner", "a long passphrase"};
    bool m_isOnPostgres;
    bool m_hasModel = false;
    std::unique_ptr<PostgresServer> m_server;
    std::mt19937 m_random{7};
    qint64 m_lastId = 0;
};

} // namespace plumbline::testing

#define VERIFY_CAUSE(shop, expectedKind, expectedStatus)                                                     \
    QVERIFY2((shop).incident().diagnosis.cause.kind == (expectedKind) &&                                     \
                 (shop).incident().diagnosis.cause.status == CauseStatus::expectedStatus,                    \
             qPrintable('\n' + (shop).told()))
