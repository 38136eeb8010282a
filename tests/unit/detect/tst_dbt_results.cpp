#include "../../system/freight_project.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "detect/dbt_results/dbt_results.h"
#include "lineage/readers/dbt_manifest.h"
#include "support/paths.h"

#include <QDir>
#include <QTest>

#include <algorithm>

using namespace plumbline;
using namespace plumbline::testing;
using namespace std::chrono_literals;

namespace {

/// Scans one project again and again, keeping its results as the store would.
struct Watcher
{
    /// All of a scan's measurements, as one.
    Measurement scan(const QDateTime &now = QDateTime::currentDateTimeUtc())
    {
        DbtResults results;
        readJson(stored, results);
        Measurement all;
        for (const Measurement &one :
             measureDbtResults(project, buildEstate({project}, {}).graph, warehouse, results, now)) {
            all.statuses += one.statuses;
            all.signals += one.signals;
            all.observations += one.observations;
        }
        stored = toJson(results);
        return all;
    }

    Project project;
    Result<Warehouse *> warehouse = Error{"The warehouse is down."};
    QJsonValue stored;
};

MonitorStatus statusOf(const Measurement &scan, const QString &assetName)
{
    const auto found = std::ranges::find(scan.statuses, assetName, &MonitorStatus::assetName);
    return found == scan.statuses.end() ? MonitorStatus() : *found;
}

Signal signalOf(const Measurement &scan, const QString &test)
{
    const auto found = std::ranges::find_if(
        scan.signals, [&](const Signal &signal) { return signal.metric.name == "test:" + test; });
    return found == scan.signals.end() ? Signal() : *found;
}

const QDateTime noon = parseTime("2026-03-10 12:00");

QDateTime hour(int afterNoon)
{
    return noon.addSecs(3600LL * afterNoon);
}

DbtNode tableNode(const QString &id)
{
    const QString name = id.section('.', -1);
    return {.id = id, .resourceType = id.section('.', 0, 0), .name = name, .relation = {{}, "public", name}};
}

/// A model `orders` with the test `sound`, and a source `feed` with a limit to its age.
Project smallProject(const QString &artifactsFolder)
{
    return {{.connection = "main"},
            {.nodes = {tableNode("model.a.orders"), tableNode("source.a.feed")},
             .tests = {{"source.a.feed", "source_freshness", "source.a.feed"},
                       {"test.a.sound", "sound", "model.a.orders"}}},
            artifactsFolder};
}

QString runResults(const QString &status, const QDateTime &at)
{
    const QJsonObject result{{"unique_id", "test.a.sound"}, {"status", status}, {"failures", 7}};
    return prettyJson(QJsonObject{{"metadata", QJsonObject{{"generated_at", toRfc3339(at)}}},
                                  {"results", QJsonArray{result}}});
}

void writeTestedModels(const FreightProject &freight)
{
    freight.write(
        "models/sources.yml",
        "sources:\n- name: dock\n  schema: landing\n  tables:\n  - name: shipments\n"
        "    config: {loaded_at_field: shipped_at, freshness: {error_after: {count: 2, period: hour}}}\n"
        "    columns: [{name: waybill, data_tests: [{relationships: {name: all_loaded,\n"
        "               arguments: {to: ref('loads'), field: waybill}}}]}]");
    freight.write("models/loads.sql",
                  "{{ config(materialized='table') }} select * from {{ source('dock', 'shipments') }}");
    freight.write("models/broken.sql", "{{ config(materialized='table') }} select nullif(status, "
                                       "'delivered')::int from {{ source('dock', 'shipments') }}");
    freight.write("models/lanes.sql", "select distinct status from {{ source('dock', 'shipments') }}");
    freight.write(
        "models/tests.yml",
        "models:\n- name: loads\n  columns:\n  - {name: waybill, data_tests: [unique]}\n"
        "  - {name: status, data_tests: [{accepted_values: {name: known_status, arguments: {values: "
        "[delivered]}}}]}\n"
        "- name: lanes\n  columns: [{name: status, data_tests: [{accepted_values: {name: usual_status,\n"
        "             arguments: {values: [delivered]}, config: {severity: warn}}}]}]");
    freight.write(
        "tests/cannot_run.sql",
        "select * from {{ source('dock', 'shipments') }} where nullif(status, 'delivered')::int = 1");
}

/// The columns that are read, with the types that the package gives them on PostgreSQL.
constexpr auto elementaryTables =
    "create table elementary_test_results (test_unique_id text, invocation_id varchar(4096),"
    "    detected_at timestamp, status varchar(4096), failures bigint);"
    "create table dbt_source_freshness_results (unique_id varchar(4096), invocation_id varchar(4096),"
    "    generated_at varchar(4096), status varchar(4096), max_loaded_at_time_ago_in_s float)";

QString elementaryRow(const QString &status, const QDateTime &at, int failures = 0)
{
    return QString("insert into elementary_test_results values ('test.a.sound', '%1', '%1', '%2', %3);")
        .arg(toRfc3339(at), status, QString::number(failures));
}

} // namespace

class TestDbtResults : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsWhatRealDbtWrites()
    {
        if (!FreightProject::hasDbt())
            QSKIP("dbt is not on the PATH.");
        FreightProject freight;
        VERIFY_OK(freight.create());
        VERIFY_OK(freight.land(5, 1, 1, "private remark"));
        writeTestedModels(freight);
        VERIFY_EXIT(freight.dbt({"source", "freshness"}), 1);
        VERIFY_EXIT(freight.dbt({"run"}), 1);
        VERIFY_LET(dbt, readDbtManifest(freight.path("target/manifest.json")));
        Watcher watcher{{{.connection = "main"}, dbt, freight.path("target")}};

        const Measurement built = watcher.scan();
        QCOMPARE(built.observations.size(), 1);
        QCOMPARE(built.observations[0].asset, "main:freight.marts.broken");
        QCOMPARE(built.statuses.size(), 2);
        QCOMPARE(statusOf(built, "broken").outcome, Outcome::Failed);
        QCOMPARE(signalOf(built, "source_freshness").grounds, Grounds::Gross);
        QCOMPARE(qRound(signalOf(built, "source_freshness").value.toDouble()), 12);

        VERIFY_EXIT(freight.dbt({"test"}), 1);
        VERIFY_CONTAINS(freight.read("target/run_results.json"), "private remark");
        const Measurement tested = watcher.scan();
        const MonitorStatus loads = statusOf(tested, "loads");
        QCOMPARE(loads.id, "tests:main:freight.marts.loads");
        QCOMPARE(loads.outcome, Outcome::Failed);
        QCOMPARE(loads.unmet, QStringList{"test:known_status"});
        const Signal failure = signalOf(tested, "known_status");
        QVERIFY(failure.kind == SignalKind::Test && failure.grounds == Grounds::Gross);
        QVERIFY(failure.monitor == loads.id && failure.asset == loads.asset &&
                failure.at == loads.failingSince);
        QCOMPARE(failure.value, "1");
        QCOMPARE(statusOf(tested, "lanes").outcome, Outcome::Passed);
        VERIFY_CONTAINS(statusOf(tested, "lanes").summary, "Warning: usual_status.");
        QCOMPARE(signalOf(tested, "usual_status").grounds, Grounds::None);
        QCOMPARE(statusOf(tested, "dock.shipments").unmet,
                 (QStringList{"test:source_freshness", "test:cannot_run"}));
        VERIFY_CONTAINS(statusOf(tested, "dock.shipments").summary, "Tests passed: 1.");
        QCOMPARE(tested.signals.size(), 3);
        QVERIFY(!prettyJson(QJsonArray{watcher.stored, toJson(tested.statuses), toJson(tested.signals),
                                       toJson(built.observations)})
                     .contains("private remark"));

        for (const QStringList &command :
             {QStringList{"compile"}, {"build", "--empty", "--select", "loads"}}) {
            freight.dbt(command);
            VERIFY_CONTAINS(freight.read("target/run_results.json"), "\"which\": \"" + command[0]);
            QCOMPARE(toJson(watcher.scan().signals), toJson(tested.signals));
        }

        VERIFY_EXIT(freight.dbt({"test", "--select", "known_status"}), 0);
        const Measurement mended = watcher.scan();
        QCOMPARE(statusOf(mended, "loads").outcome, Outcome::Passed);
        QCOMPARE(mended.signals.size(), 2);
    }

    void aFailureKeepsItsStartUntilItPasses()
    {
        const PlumbUser user;
        Watcher watcher{smallProject(user.path())};
        const auto after = [&](const QString &status, int at) {
            user.write("run_results.json", runResults(status, hour(at)));
            return watcher.scan(hour(100));
        };
        QVERIFY(watcher.scan(noon).statuses.isEmpty());
        QCOMPARE(signalOf(after("fail", 50), "sound").at, hour(50));
        QCOMPARE(signalOf(after("skipped", 51), "sound").at, hour(50));
        QCOMPARE(signalOf(after("pass", 49), "sound").at, hour(50));

        const Measurement inError = after("error", 52);
        QVERIFY(inError.signals.isEmpty());
        QCOMPARE(statusOf(inError, "orders").outcome, Outcome::NotEvaluated);
        QCOMPARE(statusOf(inError, "orders").unmet, QStringList{"test:sound"});

        QCOMPARE(signalOf(after("fail", 53), "sound").at, hour(50));
        QVERIFY(after("pass", 54).signals.isEmpty());
        QCOMPARE(signalOf(after("fail", 55), "sound").at, hour(55));

        watcher.project.dbt.tests.clear();
        QVERIFY(watcher.scan(hour(100)).statuses.isEmpty());
        QVERIFY(watcher.stored["tests"].toObject().isEmpty());
    }

    void onlyAFailureThatWasNewsHasGrounds()
    {
        const PlumbUser user;
        user.write("run_results.json", runResults("fail", noon));
        for (const auto &[firstScan, grounds] : {std::pair{71, Grounds::Gross}, {73, Grounds::None}}) {
            Watcher watcher{smallProject(user.path())};
            for (const int scan : {firstScan, 500})
                QCOMPARE(watcher.scan(hour(scan)).signals.at(0).grounds, grounds);
        }
    }

    void aBrokenFileIsNotHealthy()
    {
        const PlumbUser user;
        const QString whole = runResults("pass", hour(1));
        for (const QString &broken :
             {whole.left(80), QString(), QString("[]"), QString(whole).remove("generated_"),
              QString(whole).replace("status", "state")}) {
            for (const auto &[before, outcome] : {std::pair{"skipped", Outcome::NotEvaluated},
                                                  {"pass", Outcome::NotEvaluated},
                                                  {"fail", Outcome::Failed}}) {
                Watcher watcher{smallProject(user.path())};
                user.write("run_results.json", runResults(before, noon));
                watcher.scan(noon);
                user.write("run_results.json", broken);
                const Measurement blind = watcher.scan(hour(1));
                QCOMPARE(blind.statuses.size(), 1);
                QCOMPARE(blind.statuses[0].outcome, outcome);
                VERIFY_CONTAINS(blind.statuses[0].summary, "run_results.json: ");
                user.write("run_results.json", whole);
                QCOMPARE(statusOf(watcher.scan(hour(2)), "orders").outcome, Outcome::Passed);
            }
        }
    }

    void readsElementary()
    {
        VERIFY_LET(server, PostgresServer::start());
        VERIFY_OK(server->createDatabase("shop"));
        VERIFY_OK(server->execute("shop", "alter database shop set timezone = 'Asia/Tokyo'"));
        const Connection connection{.type = "postgres", .options = server->connectionOptions("shop")};
        VERIFY_LET(warehouse, openWarehouse(connection, 60s));
        const PlumbUser user;
        Watcher watcher{smallProject(user.path())};
        watcher.project.dbt.nodes << tableNode("model.elementary.elementary_test_results")
                                  << tableNode("model.elementary.dbt_source_freshness_results");
        std::ranges::sort(watcher.project.dbt.nodes, std::less{}, &DbtNode::id);

        VERIFY_CONTAINS(statusOf(watcher.scan(noon), "feed").summary, "The warehouse is down.");
        watcher.warehouse = warehouse.get();
        VERIFY_CONTAINS(statusOf(watcher.scan(noon), "orders").summary,
                        "Elementary's results cannot be read.");
        VERIFY_OK(server->execute("shop", elementaryTables));
        QVERIFY(watcher.scan(noon).statuses.isEmpty());

        VERIFY_OK(server->execute(
            "shop", elementaryRow("fail", hour(-9), 1) + elementaryRow("pass", hour(-8)) +
                        elementaryRow("fail", hour(-7), 2) + elementaryRow("fail", hour(-6), 3) +
                        elementaryRow("pass", hour(-5)) + elementaryRow("fail", hour(-5), 4) +
                        elementaryRow("skipped", hour(-4)) +
                        "insert into dbt_source_freshness_results values "
                        "('source.a.feed', 'a', '2026-03-10 11:00:00', 'error', 9000.25)"));
        user.write("run_results.json", runResults("pass", hour(-20)));
        for (const int scan : {0, 1}) {
            const Measurement found = watcher.scan(hour(scan));
            QCOMPARE(signalOf(found, "sound").at, hour(-7));
            QCOMPARE(signalOf(found, "sound").value, "4");
            QCOMPARE(signalOf(found, "source_freshness").at, hour(-1));
            QCOMPARE(signalOf(found, "source_freshness").value, "2.5");
        }

        // From a long command, which ended after the freshness check.
        VERIFY_OK(server->execute("shop", elementaryRow("pass", hour(-3))));
        QCOMPARE(statusOf(watcher.scan(hour(2)), "orders").outcome, Outcome::Passed);
    }

    void readsTheFilesOfOtherVersions()
    {
        const QDir corpus(sharedPath("corpus/dbt"));
        if (!corpus.exists())
            QSKIP("The corpus of real dbt projects is not beside the repository.");
        for (const auto &[name, passed] :
             {std::pair{"openlineage-spark", 20}, {"bouncer-fusion", 39}, {"btc", 1}, {"tuva", 0}}) {
            VERIFY_LET(dbt, readDbtManifest(findDbtManifest(corpus.filePath(name))));
            Watcher watcher{{{}, dbt, corpus.filePath(name)}};
            for (const MonitorStatus &status : watcher.scan().statuses)
                QCOMPARE(status.outcome, Outcome::Passed);
            QCOMPARE(watcher.stored["tests"].toObject().size(), passed);
        }
    }
};

QTEST_GUILESS_MAIN(TestDbtResults)
#include "tst_dbt_results.moc"
