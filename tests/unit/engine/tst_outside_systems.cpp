#include "approve/receipt.h"
#include "clinic.h"
#include "connectors/sources/dbt_artifacts.h"
#include "depot.h"
#include "outside_systems.h"

#include <QStandardPaths>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// A clinic whose repository is on GitHub too, and whose model has skipped late visits.
class HostedClinic : public Clinic
{
public:
    std::unique_ptr<StandIn> host;

    Result<> start(const QString &hostOptions = {})
    {
        TRY(create("watch: false\n"));
        QFile::setPermissions(path("models/bills.sql"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        write(".gitignore", read(".gitignore") + "plumbline.yml\n.plumbline\n");
        git(path(), {"rm", "--cached", "plumbline.yml"});
        commitAll("Keep settings out");
        git(path(), {"clone", "--bare", ".", remote()});
        git(path(), {"remote", "add", "origin", remote()});
        git(path(), {"fetch"});
        TRY_LET(started, startSource("github", {remote()}));
        host = std::move(started);
        addConnection("hub", sourceConnection("github", host->port()).replace("}", hostOptions + '}'));
        write("plumbline.yml", read("plumbline.yml").replace("path: .}", "path: ., code_host: hub}"));
        TRY(scan());
        TRY(engine->signPolicy(owner));
        return importLate();
    }

    void addConnection(const QString &name, const QString &braces) const
    {
        write(
            "plumbline.yml",
            read("plumbline.yml").replace("connections: {", "connections: {" + name + ": " + braces + ", "));
    }

    QString remote() const { return home() + "/shop.git"; }
    QString onHost(const QStringList &arguments) const { return git(remote(), arguments).out; }
    QJsonArray pulls() const { return host->control("pulls").toArray(); }
    Proposal diff() const { return latest(ProposalKind::Diff); }
    QString branch() const { return "plumbline/" + diff().id.left(16); }
    Result<> approveDiff() const { return engine->decide(diff().id, Verdict::Approve, owner); }

    QString timeline() const
    {
        const auto detail = engine->detail(incident().id);
        return detail ? summariesOf(detail->timeline) : detail.error().message;
    }

    /// Of one file, at a time of the clinic's clock.
    QString commit(const QString &file, const QString &subject, const QDateTime &at)
    {
        write(file, read(file) + "-- " + subject + '\n');
        git(path(), {"add", file});
        run("env", {"GIT_COMMITTER_DATE=" + at.toString(Qt::ISODate), "git", "-c", "user.name=Tester", "-c",
                    "user.email=tester@example.org", "commit", "-m", subject});
        return git(path(), {"rev-parse", "HEAD"}).out.trimmed();
    }
};

QString namesDownstream(const Graph &graph, const QString &name)
{
    QStringList names;
    for (const Reach &reach : graph.downstream(graph.named(name).value(0).id))
        names << reach.asset.name;
    names.sort();
    return names.join(' ');
}

QString gapsOf(const Graph &graph)
{
    QStringList messages;
    for (const Gap &gap : graph.gaps())
        messages << gap.message;
    return messages.join('\n');
}

} // namespace

/// Whole scans, beside systems that answer, dawdle and fail.
class TestOutsideSystems : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theVendorsDocumentsHoldTheStandIns()
    {
        if (!qEnvironmentVariableIsSet("PLUMBLINE_OPENAPI"))
            QSKIP("Without PLUMBLINE_OPENAPI, no stand-in is checked against its vendor's OpenAPI document.");
        for (const char *name : {"github.json", "looker.json", "dbt_cloud.json"})
            QVERIFY2(QDir(qEnvironmentVariable("PLUMBLINE_OPENAPI")).exists(name), name);
    }

    void aSlowAndADeadSystemHoldNothingUp()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_LET(slow, startSource("looker"));
        slow->addFault({{"delay", 3600}, {"times", 100}});
        clinic.addConnection("asleep", sourceConnection("looker", slow->port()));
        clinic.addConnection("dead", sourceConnection("github", freePort()));
        clinic.write("plumbline.yml", clinic.read("plumbline.yml") + "limits: {query_timeout: 1h}\n");
        clinic.host->control("closed",
                             {{"at", toRfc3339(clinic.now)}, {"files", QJsonArray{"models/bills.sql"}}});
        VERIFY_OK(clinic.land(100, clinic.now.addDays(-4), clinic.now.addDays(-3), clinic.now.addSecs(1)));
        clinic.now = clinic.now.addSecs(60);

        // Another engine looks on. The scan is ended once all else is there, as the slow one never answers.
        VERIFY_LET(onlooker, Engine::open(clinic.path(), {.keysFolder = clinic.keysFolder()}));
        const auto isStillDue = [&](const QString &step) {
            Workspace &seen = onlooker->workspace();
            return !step.contains("asleep") || !seen.ledger().refresh() ||
                   seen.history().incidents().last().diagnosis.damage.rows != 433 ||
                   storedSystem(seen, "github:dead").failure.isEmpty() ||
                   storedSystem(seen, "github:hub").activities.isEmpty();
        };
        VERIFY_LET(report, clinic.engine->scan(isStillDue));
        QCOMPARE(report.problems.size(), 1);
        VERIFY_CONTAINS(report.problems.first(), "\"dead\"");
        QCOMPARE(slow->requests().size(), 1);
        VERIFY_CONTAINS(clinic.timeline(), "Pull request #1 by octocat was merged into main");
    }

    void aSystemThatOutlastsTheLimitIsGivenUp()
    {
        WatchedFolder folder;
        VERIFY_OK(folder.sql("create table t (a)"));
        VERIFY_LET(hub, startSource("github", {"none"}));
        hub->control("closed", {{"at", toRfc3339(folder.now)}, {"files", QJsonArray{"a.sql"}}});
        const QString settings =
            "version: 1\nconnections: {hub: " + sourceConnection("github", hub->port()) + "}\n";
        folder.write("plumbline.yml", settings);
        VERIFY_OK(folder.reopen());
        VERIFY_OK(folder.scanAfter(0));

        // Each page comes within the limit of one request, but not all within that of the scan.
        QJsonArray files;
        for (int file = 0; file < 2000; ++file)
            files << QString::number(file);
        hub->control("closed", {{"at", toRfc3339(folder.now.addSecs(1))}, {"files", files}});
        hub->addFault({{"match", "/files"}, {"delay", 0.5}, {"times", 100}});
        folder.write("plumbline.yml", settings + "limits: {query_timeout: 2s}\n");
        VERIFY_LET(report, folder.engine->scan());
        VERIFY_CONTAINS(report.problems.join('\n'), "not read within the time limit");
        QCOMPARE(storedSystem(folder.engine->workspace(), "github:hub").activities.size(), 1);

        folder.write("plumbline.yml", "version: 1\n");
        VERIFY_OK(folder.scanAfter(60));
        VERIFY_LET(systems, storedSystems(folder.engine->workspace().store()));
        QVERIFY(systems.isEmpty());
    }

    void theTimelineHasTheChangesUpstreamOnce()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        clinic.commit("models/bills.sql", "Round the fees", clinic.now.addSecs(-7200));
        clinic.commit("models/other.sql", "Add another model", clinic.now.addSecs(-7100));
        git(clinic.path(), {"checkout", "-b", "topic"});
        clinic.commit("models/bills.sql", "Work in progress", clinic.now.addDays(-20));
        git(clinic.path(), {"checkout", "main"});
        git(clinic.path(), {"merge", "--no-ff", "--no-commit", "topic"});
        clinic.commit("README.md", "Merge the topic", clinic.now.addSecs(-7000));
        const QString squashed = clinic.commit("models/bills.sql", "Squashed", clinic.now.addSecs(-60));
        git(clinic.path(), {"push", "origin", "main"});
        clinic.commit("models/bills.sql", "Not pushed", clinic.now);
        const auto close = [&](const QString &more) {
            QJsonObject pull = literal('{' + more + '}');
            pull["at"] = toRfc3339(clinic.now.addSecs(-60));
            pull["files"] = QJsonArray{"models/bills.sql"};
            clinic.host->control("closed", pull);
        };
        close("'title': 'Bill by ward', 'commit': '" + squashed + "'");
        close("'title': 'Abandoned', 'merged': false");
        close("'title': 'Elsewhere', 'base': 'staging'");
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());

        const QString timeline = clinic.timeline();
        for (const char *told : {"by Tester: Round the fees", "Merge the topic", "into main: Bill by ward"})
            QVERIFY2(timeline.count(told) == 1, qPrintable(timeline));
        for (const char *untold :
             {"another model", "progress", "Squashed", "Not pushed", "Abandoned", "Elsewhere"})
            QVERIFY2(!timeline.contains(untold), qPrintable(timeline));
        QVERIFY(timeline.indexOf("Round the fees") < timeline.indexOf("Opened"));
    }

    void anApprovedDiffBecomesAPullRequest()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        const QString main = clinic.onHost({"rev-parse", "main"});
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.engine->stop());
        VERIFY_OK(clinic.approveDiff());
        VERIFY_OK(clinic.scan());
        QCOMPARE(writesTo(*clinic.host), QStringList());

        VERIFY_OK(clinic.engine->resume(clinic.owner));
        VERIFY_OK(clinic.engine->advance());
        QCOMPARE(clinic.obstacle(), "");
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.pulls().size(), 1);
        QCOMPARE(clinic.pulls().at(0)["head"]["ref"], clinic.branch());
        VERIFY_CONTAINS(clinic.pulls().at(0)["body"].toString(),
                        "owner approved it in Plumbline, as the proposal " + clinic.diff().id);
        VERIFY_CONTAINS(clinic.pulls().at(0)["body"].toString(), "(\\_loaded_at)");
        QCOMPARE(clinic.onHost({"rev-parse", "main"}), main);
        QCOMPARE(clinic.onHost({"rev-parse", clinic.branch() + '^'}), main);
        VERIFY_CONTAINS(clinic.timeline(), "Opened the pull request https://github.example/acme/shop/pull/1");

        // Git, applying the same diff, comes to the same tree.
        VERIFY_OK(clinic.mergeDiff());
        QCOMPARE(clinic.onHost({"rev-parse", clinic.branch() + "^{tree}"}),
                 git(clinic.path(), {"rev-parse", "HEAD^{tree}"}).out);
        clinic.onHost({"update-ref", "refs/heads/main", clinic.branch()});
        git(clinic.path(), {"fetch"});
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.diff().state, ProposalState::Done);
        VERIFY_LET(receipt, clinic.engine->receipt("INC-1"));
        VERIFY_OK(verifyReceipt(receipt));
        QVERIFY(receipt.contains("pull/1") && !receipt.contains(sourceSecret.toUtf8()));
    }

    void aRerunWaitsForTheCiOfTheMerge()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start(", read_only: true"));
        clinic.write("plumbline.yml",
                     clinic.read("plumbline.yml").replace("[bills]}", "[bills], wait_for_ci: true}"));
        VERIFY_OK(clinic.reopen());
        VERIFY_OK(clinic.engine->signPolicy(clinic.owner));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.prepareRebuild());
        VERIFY_OK(clinic.approveAndMerge());
        git(clinic.path(), {"push", "origin", "main"});
        const auto scanWith = [&](const QString &lists) {
            QJsonObject ci = literal('{' + lists + '}');
            ci["commit"] = clinic.onHost({"rev-parse", "main"}).trimmed();
            clinic.host->control("ci", ci);
            const Result<> scanned = clinic.scan();
            return scanned ? clinic.obstacle() : scanned.error().message;
        };
        const QString green =
            "'workflow_runs': [{'name': 'dbt', 'status': 'completed', 'conclusion': 'success'}]";
        VERIFY_CONTAINS(scanWith({}), "Nothing has reported yet");
        VERIFY_CONTAINS(scanWith("'workflow_runs': [{'name': 'dbt', 'status': 'queued'}]"),
                        "Still running: dbt");
        VERIFY_CONTAINS(scanWith(green + ", 'statuses': [{'context': 'lint', 'state': 'error'}]"),
                        "Failed: lint");
        VERIFY_CONTAINS(
            scanWith(green +
                     ", 'check_runs': [{'name': 'diff', 'status': 'completed', 'conclusion': 'cancelled'}]"),
            "Failed: diff");
        clinic.host->addFault({{"match", "actions/runs"}, {"status", 404}});
        VERIFY_CONTAINS(scanWith(green), "waits for the CI");
        QCOMPARE(clinic.runs(), 0);
        QCOMPARE(scanWith(green + ", 'sees_checks': false"), "");
        QCOMPARE(clinic.runs(), 1);
        VERIFY_CONTAINS(clinic.timeline(), "Passed: dbt");
    }

    void aLostReplyOpensOnePullRequest_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<bool>("acts");
        QTest::newRow("the branch was made") << "POST \\S+/refs" << true;
        QTest::newRow("the branch was not made") << "POST \\S+/refs" << false;
        QTest::newRow("it was opened") << "POST \\S+/pulls" << true;
        QTest::newRow("it was not opened") << "POST \\S+/pulls" << false;
    }

    void aLostReplyOpensOnePullRequest()
    {
        QFETCH(QString, request);
        QFETCH(bool, acts);
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_OK(clinic.approveDiff());
        clinic.host->addFault({{"match", request}, {"drop", true}, {"acts", acts}});
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.pulls().size(), acts ? 1 : 0);
        QCOMPARE(clinic.obstacle().isEmpty(), acts);
        VERIFY_OK(clinic.reopen());
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.pulls().size(), 1);
        QCOMPARE(clinic.obstacle(), "");
        QCOMPARE(clinic.onHost({"rev-list", "--count", "main.." + clinic.branch()}), "1\n");
        QCOMPARE(clinic.timeline().count("Opened the pull request"), 1);
    }

    void oneThatWasOpenedUnseenIsFoundEvenClosed_data()
    {
        QTest::addColumn<bool>("isStopped");
        QTest::newRow("running") << false;
        QTest::newRow("stopped") << true;
    }

    void oneThatWasOpenedUnseenIsFoundEvenClosed()
    {
        QFETCH(bool, isStopped);
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_OK(clinic.approveDiff());
        // A proxy turns the reply into a refusal, after which nothing is looked up.
        clinic.host->addFault({{"match", "POST \\S+/pulls"}, {"status", 400}, {"acts", true}});
        VERIFY_OK(clinic.scan());
        VERIFY_CONTAINS(clinic.obstacle(), "no pull request yet");
        clinic.host->control("close_all");
        VERIFY_OK(isStopped ? clinic.engine->stop() : Result<>());
        VERIFY_OK(clinic.scan());
        QCOMPARE(writesTo(*clinic.host).count("POST /repos/acme/shop/pulls"), 1);
        VERIFY_CONTAINS(clinic.timeline(), "Opened the pull request");
    }

    void nothingButTheApprovedDiffIsOffered()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_OK(clinic.approveDiff());
        const QString main = clinic.onHost({"rev-parse", "main"}).trimmed();
        const QString theirs = clinic.commit("models/bills.sql", "Their change", clinic.now);
        clinic.onHost({"fetch", clinic.path(), "main:main"});
        VERIFY_OK(clinic.scan());
        VERIFY_CONTAINS(clinic.obstacle(), "models/bills.sql is not on GitHub as it was");

        clinic.onHost({"update-ref", "refs/heads/main", main});
        clinic.onHost({"branch", clinic.branch(), theirs});
        VERIFY_OK(clinic.scan());
        VERIFY_CONTAINS(clinic.obstacle(), "is there already");

        clinic.onHost({"branch", "-D", clinic.branch()});
        clinic.host->control("may_push", {{"allowed", false}});
        VERIFY_OK(clinic.scan());
        VERIFY_CONTAINS(clinic.obstacle(), "not accessible");
        QCOMPARE(clinic.pulls().size(), 0);
    }

    void aReadOnlyHostIsOnlyRead()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start(", read_only: true"));
        VERIFY_OK(clinic.approveDiff());
        VERIFY_OK(clinic.scan());
        QCOMPARE(writesTo(*clinic.host), QStringList());
        QCOMPARE(clinic.obstacle(), "");
    }

    void artifactsAtAUrlAreKeptWhenTheFetchFails()
    {
        WatchedFolder folder;
        VERIFY_OK(folder.sql("create table a (x); create table b (x); create table c (x)"));
        VERIFY_LET(bucket, startSource("bucket"));
        const auto publish = [&](const QMap<QString, QStringList> &parents) {
            folder.writeManifest(parents);
            bucket->control("put", {{"path", "/prod/manifest.json.gz"},
                                    {"content", folder.read("target/manifest.json")}});
            QFile::remove(folder.path("target/manifest.json"));
        };
        const auto scan = [&]() -> QString {
            const auto report = folder.engine->scan();
            const auto estate = report ? folder.engine->workspace().estate() : report.error();
            return estate ? namesDownstream((*estate)->graph, "a") + '|' + report->problems.join(' ')
                          : estate.error().message;
        };
        qputenv("SIGNED_URL", QString(bucket->url() + "/prod/manifest.json.gz?sig=" + sourceSecret).toUtf8());
        VERIFY_OK(folder.open("projects: [{type: dbt, artifacts: 'env:SIGNED_URL'}]\n"));
        VERIFY_CONTAINS(scan(), "has not been fetched yet");
        publish({{"a", {}}, {"b", {"a"}}});
        QCOMPARE(scan(), "b|");
        QCOMPARE(scan(), "b|");
        const QJsonArray requests = bucket->requests();
        QVERIFY(requests[requests.size() - 4]["headers"]["if-none-match"].isString());

        bucket->control("put", {{"path", "/prod/manifest.json.gz"}, {"content", "{\"nodes\": {"}});
        VERIFY_CONTAINS(scan(), "b|plumbline.yml:3: manifest.json");
        bucket->addFault({{"status", 401}, {"body", "sig=" + sourceSecret + " has expired"}});
        const QString refused = scan();
        VERIFY_CONTAINS(refused, "The copy fetched at 2026-05-20 12:00 UTC is used.");
        QVERIFY(refused.startsWith("b|") && !refused.contains(sourceSecret));
        publish({{"a", {}}, {"b", {"a"}}, {"c", {"b"}}});
        QCOMPARE(scan(), "b c|");
    }

    void anEncodedFolderStaysInTheUrlsOfArtifacts()
    {
        VERIFY_LET(bucket, startSource("bucket"));
        for (const char *path : {"/o/prod%2Fmanifest.json", "/o/prod%2Fcatalog.json"})
            bucket->control("put", {{"path", path}, {"content", "{}"}});
        Connection connection{.name = "bucket", .type = "dbt_artifacts"};
        connection.options["url"] = bucket->url() + "/o/prod%2Fmanifest.json?alt=media";
        connection.options["token"] = sourceSecret;
        VERIFY_LET(check, checkArtifactsUrl(connection, Seconds(60)));
        QCOMPARE(check.found, "It holds catalog.json, manifest.json.");
    }

    void aDbtCloudJobGivesItsManifestAndItsRuns()
    {
        HostedClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_LET(cloud, startSource("dbt_cloud"));
        const QString at = toRfc3339(clinic.now);
        const QString manifest = clinic.read("target/manifest.json");
        const auto named = [&](const QString &name) {
            return QJsonObject{
                {"manifest.json", QString(manifest).replace("\"clinic\"}", '"' + name + "\"}")}};
        };
        cloud->control("run", {{"at", at}, {"artifacts", named("older")}});
        cloud->control("run", {{"at", at}, {"status", 20}, {"artifacts", named("wanted")}});
        cloud->control("run", {{"at", at}, {"status", 20}, {"artifacts", QJsonObject{{"other.json", "{}"}}}});
        cloud->control("run", {{"at", at}, {"status", 30}, {"artifacts", named("cancelled")}});
        cloud->control("run", {{"at", at}, {"status", 3}});
        cloud->control("run", {{"at", at}, {"job", 12}, {"artifacts", named("another job's")}});
        clinic.addConnection("cloud", sourceConnection("dbt_cloud", cloud->port()));
        clinic.write("plumbline.yml",
                     clinic.read("plumbline.yml").replace("code_host", "artifacts_from: cloud, code_host"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.scan());
        VERIFY_LET(estate, clinic.engine->workspace().estate());
        QCOMPARE(estate->projects.first().dbt.name, "wanted");
        QCOMPARE(canonicalJson(cloud->requests()).count("runs/2/artifacts/manifest.json"), 1);
        VERIFY_CONTAINS(clinic.timeline(), "Run 2 of dbt Cloud's job 11 failed.");
        QVERIFY(!clinic.timeline().contains("example.org"));
    }

    void lookersContentJoinsTheGraph()
    {
        WatchedFolder folder;
        VERIFY_OK(folder.sql(
            "create table sales (total, sold_at, shop); create table shops (id); create table stock (n)"));
        folder.write(
            "bi/shop.model.lkml",
            "view: sales { sql_table_name: main.sales ;; dimension: shop {} measure: total { type: sum "
            "sql: ${TABLE}.total ;; } dimension_group: sold { type: time sql: ${TABLE}.sold_at ;; } }\n"
            "explore: sales {}\n");
        VERIFY_LET(looker, startSource("looker"));
        const auto put = [&](const QString &path, const QString &json) {
            looker->control("put", {{"path", path}, {"value", literal(json)}});
        };
        const QString sales = "{'model': 'shop', 'view': 'sales', 'fields': ['sales.sold_date']}";
        const QString stock = "{'model': 'depot', 'view': 'stock', 'fields': ['stock.n']}";
        put("/lookml_models/shop/explores/sales", "{}");
        put("/lookml_models/depot/explores/stock",
            "{'view_name': 'stock', 'sql_table_name': 'main.stock AS stock', 'connection_name': 'dw', "
            "'joins': "
            "[{'name': 'shops', 'sql_table_name': 'shops'}, {'name': 'derived', 'sql_table_name': null}]}");
        put("/dashboards/1",
            "{'title': 'Takings', 'user_name': 'finance', 'dashboard_elements': [{'result_maker': "
            "{'query': " +
                sales +
                ", 'filterables': [{'model': 'shop', 'view': 'sales', "
                "'listen': [{'field': 'sales.shop'}]}]}}, {'type': 'text'}]}");
        put("/dashboards/2", "{'title': 'Look', 'dashboard_elements': [{'look': {'query': " + stock + "}}]}");
        put("/dashboards/3", "{'title': 'Merged', 'dashboard_elements': [{'merge_result_id': 'm'}]}");
        put("/merge_queries/m", "{'source_queries': [{'query_id': '8'}, {'query_id': '9'}]}");
        put("/queries/8", sales);
        put("/queries/9", stock);
        looker->control(
            "plans",
            literal("{'plans': [{'id': '5', 'name': 'To the board', 'enabled': true, 'dashboard_id': "
                    "'1', 'crontab': '0 6 * * 1', 'timezone': 'Asia/Tokyo'}, {'id': '6', "
                    "'enabled': false, 'dashboard_id': '1'}]}"));
        looker->addFault({{"match", "/dashboards/2"}, {"status", 404}});
        folder.write("plumbline.yml",
                     "version: 1\nconnections: {db: {type: sqlite, path: data.db}, bi: " +
                         sourceConnection("looker", looker->port()) +
                         "}\nprojects: [{type: lookml, path: bi}]\nwatch: {connections: [db]}\n");
        VERIFY_OK(folder.reopen());
        const auto scanAfter = [&](qint64 seconds) {
            const auto scanned = folder.scanAfter(seconds);
            const auto estate = scanned ? folder.engine->workspace().estate() : scanned.error();
            return estate ? (*estate)->graph : Graph();
        };
        VERIFY_CONTAINS(gapsOf(scanAfter(0)), "dashboards/2 (Looker answered 404)");

        const Graph graph = scanAfter(60);
        QCOMPARE(namesDownstream(graph, "shop::sales"), "dashboards/1 dashboards/3 schedules/5");
        QCOMPARE(namesDownstream(graph, "main.shops"), "dashboards/2 dashboards/3 depot::stock");
        VERIFY_CONTAINS(namesDownstream(graph, "main.sales"), "schedules/5");
        QCOMPARE(graph.gaps().size(), 1);
        VERIFY_CONTAINS(gapsOf(graph), "no table for the views derived");
        VERIFY_LET(takings, graph.find("dashboards/1"));
        QCOMPARE(takings.label + takings.owner, "Takingsfinance");
        QCOMPARE(graph.named("schedules/5").value(0).schedule, "0 6 * * 1");
        const Flow *flow =
            graph.flow(graph.indexOf(graph.named("shop::sales").value(0).id), graph.indexOf(takings.id));
        QVERIFY(flow->hasAllColumns);
        QCOMPARE(flow->columns, (ColumnLinks{{"sales.shop", "sales.shop"}, {"sales.sold", "sales.sold"}}));
        QCOMPARE(canonicalJson(looker->requests()).count("/dashboards/1\""), 1);

        put("/dashboards/1", "{'title': 'Takings', 'dashboard_elements': [{'query': " + stock + "}]}");
        looker->control("put", {{"path", "/dashboards/3"}});
        QCOMPARE(namesDownstream(scanAfter(WatchedFolder::day), "shop::sales"), "");
        looker->stop();
        const Graph kept = scanAfter(60);
        QCOMPARE(namesDownstream(kept, "depot::stock"), "dashboards/1 dashboards/2 schedules/5");
        VERIFY_CONTAINS(gapsOf(kept), "Nothing answers there");
    }

    void meltanosRunsAndStateAreRead()
    {
        if (QStandardPaths::findExecutable("meltano").isEmpty())
            QSKIP("Meltano is not installed; tests/run installs it.");
        Depot depot;
        depot.now = QDateTime::currentDateTimeUtc();
        depot.environment["MELTANO_SEND_ANONYMOUS_USAGE_STATS"] = "false";
        depot.write(
            "meltano.yml",
            "version: 1\nproject_id: depot\nsend_anonymous_usage_stats: false\ndefault_environment: prod\n"
            "environments: [{name: prod}]\nplugins:\n"
            "  extractors: [{name: tap-scanner, namespace: s, executable: ./tap, capabilities: [state], "
            "select: [parcels.*]}]\n"
            "  loaders: [{name: target-sqlite, namespace: t, executable: ./target}]\n");
        const auto script = [&](const QString &name, const QString &text) {
            depot.write(name, "#!/bin/sh\n" + text + '\n');
            QFile::setPermissions(depot.path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        const auto load = [&](const QString &bookmarks, int exitCode) {
            depot.write("state.json", canonicalJson(literal("{'bookmarks': {" + bookmarks + "}}")) + '\n');
            script("tap", QString("exit %1").arg(exitCode));
            script("target", exitCode == 0 ? "cat >/dev/null; cat state.json" : "cat >/dev/null");
            return depot.run("meltano", {"run", "--no-install", "tap-scanner", "target-sqlite"});
        };
        VERIFY_EXIT(load("'parcels': {'replication_key': 'created_at', 'replication_key_value': "
                         "'2026-03-02T10:00:00Z'}, "
                         "'labels': {'page_token': 'private-cursor'}",
                         0),
                    0);
        VERIFY_OK(depot.start(Depot::about(200, 30),
                              "projects: [{type: meltano}]\nmonitors: [{table: parcels, "
                              "time: created_at, every: 1d}]\n"));
        VERIFY_EXIT(
            load("'parcels': {'replication_key_value': '2026-01-05T00:00:00Z'}, 'depots': {'updated': "
                 "'2999-01-01'}",
                 0),
            0);
        VERIFY_EXIT(load({}, 3), 1);
        depot.now = depot.midnight().addSecs(12 * Depot::hour);
        VERIFY_OK(depot.nextDay(5));
        VERIFY_INCIDENTS(depot, 1);
        VERIFY_LET(detail, depot.engine->detail("INC-1"));
        const QString timeline = summariesOf(detail.timeline);
        QVERIFY2(timeline.count("Meltano's prod:tap-scanner-to-target-sqlite succeeded in") == 2,
                 qPrintable(timeline));
        for (const char *told : {"target-sqlite failed after", "lost its bookmarks for labels",
                                 "for parcels went back from 2026-03-02 10:00 UTC to 2026-01-05 00:00 UTC",
                                 "for depots is in the future"})
            VERIFY_CONTAINS(timeline, told);

        VERIFY_EXIT(
            depot.run("meltano",
                      {"state", "set", "--force", "prod:tap-scanner-to-target-sqlite",
                       "{\"singer_state\": {\"bookmarks\": {\"labels\": {\"a\": \"private-cursor\"}}}}"}),
            0);
        VERIFY_OK(executeSqlite(depot.path(".meltano/meltano.db"),
                                "update runs set state = 'RUNNING', ended_at = null where id = 1"));
        depot.now = QDateTime::currentDateTimeUtc().addSecs(1800);
        VERIFY_OK(depot.engine->workspace().store().removeDocument("system", "meltano:."));
        VERIFY_OK(depot.scanAfter(0));
        const StoredSystem stored = storedSystem(depot.engine->workspace(), "meltano:.");
        VERIFY_CONTAINS(summariesOf(stored.activities), "was edited with `meltano state`");
        VERIFY_CONTAINS(summariesOf(stored.activities), "stopped giving signs of life");
        QVERIFY(canonicalJson(stored.state).contains("labels") &&
                !canonicalJson(stored.state).contains("private"));
    }

    void dltsLoadsAreRead()
    {
        if (QStandardPaths::findExecutable("dlt").isEmpty())
            QSKIP("dlt is not installed; tests/run installs it.");
        VERIFY_LET(server, PostgresServer::start());
        WatchedFolder folder;
        folder.environment.insert({{"DESTINATION__POSTGRES__CREDENTIALS", server->url("postgres")},
                                   {"RUNTIME__DLTHUB_TELEMETRY", "false"},
                                   {"DLT_DATA_DIR", folder.home()}});
        VERIFY_EXIT(folder.run(QFileInfo(QStandardPaths::findExecutable("dlt")).path() + "/python",
                               {sourcePath("tests/unit/lineage/dlt_loads.py")}),
                    0);
        folder.now = QDateTime::currentDateTimeUtc();
        VERIFY_OK(folder.openOn(*server));
        for (int scans = 0; scans < 2; ++scans) {
            VERIFY_OK(folder.scanAfter(1));
            const StoredSystem stored = storedSystem(folder.engine->workspace(), "dlt:db:raw");
            const QString told = stored.failure + summariesOf(stored.activities);
            QVERIFY2(told.count("shop_sync completed the load") == 3, qPrintable(told));
            QVERIFY2(told.count("desk_sync completed the load") == 1, qPrintable(told));
            QVERIFY2(told.count("shop_sync brought its schema") == 3, qPrintable(told));
            VERIFY_LET(estate, folder.engine->workspace().estate());
            QCOMPARE(namesDownstream(estate->graph, stored.activities.last().assets.value(0)), "raw.tickets");
        }
    }
};

QTEST_GUILESS_MAIN(TestOutsideSystems)
#include "tst_outside_systems.moc"
