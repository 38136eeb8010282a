#include "estate_user.h"
#include "support/sqlite_file.h"

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr auto settings = R"(connections: {shop: {type: sqlite, path: shop.db}}
readers:
  - {name: payroll, reads: [pay], schedule: "0 3 * * *", timezone: asia/tokyo, money: true, owner: finance}
  - {name: atlas, kind: dashboard, reads: [places], description: Where people ride}
)";

constexpr auto tables = R"(
    create table rides (id integer primary key, km real not null, city text, state text, created_at text);
    insert into rides values (1, 2.5, 'Oslo', 'done', datetime('now', '-3 hours'));
    create table tips (id integer, amount real);
    create view clean as select * from rides;
    create view pay (ride, fare) as select id, km * 2 from clean where state = 'done';
    create view places as select city as place from clean)";

} // namespace

/// The operations on the graph, through `plumb call`. Each step goes on from the one before.
class TestLineageOperations : public QObject
{
    Q_OBJECT

    Result<QString> sql(const QString &statements) const
    {
        return executeSqlite(m_user.path("shop.db"), statements);
    }

    QString changesOf(const QJsonObject &arguments) const
    {
        QStringList changes;
        for (const QJsonValue change : m_user.call("detect_schema_change", arguments)["changes"].toArray())
            changes << QStringList{change["table"].toString(), change["changeType"].toString(),
                                   change["severity"].toString(),
                                   jsonText(change["details"].toObject()).remove('"')}
                           .join(' ');
        return changes.join('\n');
    }

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_OK(sql(tables));
        QString policy = "policy:\n  admins: [steward]\n  domains: {all: {assets: ['*'], level: L2, "
                         "approvers: [steward]}}\n";
        policy += QString("  people: {steward: {key: \"%1\"}}\n")
                      .arg(m_user.plumb({"key", "create", "steward"}).out.trimmed());
        m_user.write("plumbline.yml", m_user.read("plumbline.yml") + policy);
        VERIFY_EXIT(m_user.plumb({"policy", "sign", "--as", "steward"}), 0);
        VERIFY_EXIT(m_user.plumb({"scan"}), 0);
    }

    void theBlastRadiusGivesPathsOwnersAndNextReads()
    {
        const QJsonValue impact =
            m_user.call("blast_radius_analysis", {{"datasetId", "rides"}, {"customerId", "any"}});
        QCOMPARE(impact["severity"], "CRITICAL");
        QCOMPARE(impact["downstreamCount"], 5);
        QCOMPARE(each(impact["affectedByDepth"], "count"), (QStringList{"1", "2", "2"}));
        QCOMPARE(impact["dashboardsAffected"], 1);
        QCOMPARE(impact["incomplete"], false);
        const QJsonValue first = impact["affectedConsumers"][0];
        QCOMPARE(first["path"], QJsonArray({"rides", "clean", "pay", "payroll"}));
        QCOMPARE(first["owner"], "finance");
        QCOMPARE(QDateTime::fromMSecsSinceEpoch(first["nextRead"].toInteger(), Qt::UTC).time(), QTime(18, 0));
        VERIFY_CONTAINS(m_user.plumb({"lineage", "rides"}).out, "rides > clean > pay > payroll");
    }

    void aDepthLimitHidesNoPayout()
    {
        const QJsonValue impact =
            m_user.call("blast_radius_analysis", {{"assetId", "rides"}, {"maxDepth", 1}});
        QCOMPARE(impact["downstreamCount"], 1);
        QCOMPARE(impact["maxDepthReached"], true);
        QCOMPARE(impact["severity"], "CRITICAL");
        VERIFY_CONTAINS(impact["recommendation"].toString(), "payroll, which moves money");
    }

    void aCutListSaysSo()
    {
        const QJsonObject arguments{{"assetId", "rides"}, {"limit", 2}};
        const QJsonValue impact = m_user.call("blast_radius_analysis", arguments);
        QCOMPARE(each(impact["affectedConsumers"], "name"), (QStringList{"atlas", "payroll"}));
        QCOMPARE(impact["downstreamCount"], 5);
        QCOMPARE(impact["truncated"], true);
        const QJsonValue trace = m_user.call("trace_cross_platform_lineage", arguments);
        QCOMPARE(trace["downstream"].toArray().size(), 2);
        QCOMPARE(trace["totalDownstream"], 5);
        QCOMPARE(trace["truncated"], true);
        const QJsonValue assessed =
            m_user.call("assess_impact", {{"change", QJsonObject{{"table", "rides"}}}, {"limit", 2}});
        QCOMPARE(assessed["totalImpact"], 5);
        QCOMPARE(assessed["truncated"], true);
        QCOMPARE(m_user.call("assess_impact", {{"assetId", "rides"}})["truncated"], false);
    }

    void pagesMakeUpEachList_data()
    {
        QTest::addColumn<QStringList>("lists");
        QTest::newRow("blast_radius_analysis")
            << QStringList{"affectedConsumers", "affectedColumns", "stakeholders"};
        QTest::newRow("assess_impact") << QStringList{"affectedEntities"};
        QTest::newRow("trace_cross_platform_lineage")
            << QStringList{"downstream", "crossPlatformEdges", "columnLineage"};
    }

    void pagesMakeUpEachList()
    {
        QFETCH(QStringList, lists);
        QJsonObject arguments{{"assetId", "rides"},
                              {"columnName", "km"},
                              {"prDiff", QJsonValue()},
                              {"change", QJsonObject{{"table", "rides"}}}};
        const QJsonValue whole = m_user.call(QTest::currentDataTag(), arguments);
        QVERIFY(whole["truncated"] == false && whole["nextCursor"].isUndefined());
        arguments.insert("limit", 2);
        arguments.insert("prDiff", "");
        // An edge that plumbline.yml gives is sighted anew at each call.
        const auto itemsOf = [](const QJsonValue &list) {
            QStringList items;
            for (const QJsonValue item : list.toArray()) {
                QJsonObject lasting = item.toObject();
                lasting.remove("sightings");
                items << jsonText(lasting);
            }
            return items;
        };
        QMap<QString, QStringList> gathered;
        for (int pages = 0; pages < 20 && (pages == 0 || arguments.contains("cursor")); ++pages) {
            const QJsonValue page = m_user.call(QTest::currentDataTag(), arguments);
            QCOMPARE(page["truncated"], true);
            for (const char *ofTheWhole : {"severity", "downstreamCount", "totalImpact", "totalEdges"})
                QCOMPARE(page[ofTheWhole], whole[ofTheWhole]);
            for (const QString &list : std::as_const(lists))
                gathered[list] += itemsOf(page[list]);
            arguments.insert("cursor", page["nextCursor"]);
        }
        for (const QString &list : std::as_const(lists))
            QCOMPARE(gathered[list], itemsOf(whole[list]));
    }

    void recentPushedPointsEvaluateAnAsset()
    {
        const EstateUser user("pushed: [{source: b, metric: rows, min: 1}]\n");
        user.write("manifest.json",
                   dbtManifest("duckdb", {dbtModel("a", "select 1 as x"), dbtModel("b", "select 1 as x")}));
        VERIFY_EXIT(user.plumb({"import", "manifest.json"}), 0);
        const auto checkAfter = [&](const QString &source, int firstHoursAgo, int lastHoursAgo) {
            QJsonArray points;
            for (int hours = firstHoursAgo; hours >= lastHoursAgo; --hours)
                points << QJsonObject{
                    {"source", source},
                    {"metric", "rows"},
                    {"value", 97 + hours * 5 % 7},
                    {"timestamp", QDateTime::currentMSecsSinceEpoch() - hours * 3'600'000LL}};
            user.call("monitor_metrics", {{"dataPoints", points}});
            return user.plumb({"check", source});
        };
        VERIFY_EXIT(user.plumb({"check", "b"}), 4);
        VERIFY_EXIT(checkAfter("b", 30, 30), 4);
        VERIFY_EXIT(checkAfter("b", 1, 1), 0);
        VERIFY_EXIT(checkAfter("a", 25, 25), 4);
        VERIFY_EXIT(checkAfter("a", 70, 1), 0);
    }

    void theOlderNameOfATraceStillAnswers()
    {
        const QJsonValue trace = m_user.call("get_lineage", {{"assetId", "pay"}, {"direction", "upstream"}});
        QCOMPARE(each(trace["upstream"], "name"), (QStringList{"clean", "rides"}));
        QCOMPARE(trace["_deprecated"]["newName"], "trace_cross_platform_lineage");
        QVERIFY(trace["crossPlatformEdges"].isUndefined());
    }

    void aColumnNarrowsIt()
    {
        const QJsonValue impact =
            m_user.call("blast_radius_analysis",
                        {{"assetId", "rides"}, {"changeType", "column_drop"}, {"columnName", "CITY"}});
        QCOMPARE(each(impact["affectedConsumers"], "name"), (QStringList{"atlas", "clean", "places"}));
        QCOMPARE(each(impact["affectedColumns"], "column"), (QStringList{"city", "place"}));
        QCOMPARE(impact["severity"], "HIGH");
        QCOMPARE(m_user.reached("rides", "km"), "clean pay payroll");
        QCOMPARE(m_user.reached("rides", "state"), "clean pay payroll");
        QCOMPARE(m_user.reached("rides", "created_at"), "clean");
    }

    void anUnknownNameIsAnErrorWithASuggestion_data()
    {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<QJsonObject>("arguments");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *operation, const QJsonObject &arguments,
                            const QString &message = "nearest is 'rides'") {
            QTest::newRow(qPrintable(operation + jsonText(arguments)))
                << QString(operation) << arguments << message;
        };
        for (const char *operation :
             {"blast_radius_analysis", "trace_cross_platform_lineage", "assess_impact"})
            add(operation, {{"assetId", "ridez"}});
        add("assess_impact", {{"change", QJsonObject{{"table", "ridez"}}}});
        add("get_anomalies", {{"datasetId", "ridez"}});
        add("get_dbt_model_lineage", {{"modelId", "ridez"}});
        add("update_lineage", {{"sourceDatasetId", "ridez"}, {"targetDatasetId", "pay"}});
        add("get_schema_snapshot", {{"source", "shop"}, {"table", "ridez"}});
        add("detect_schema_change", {{"source", "sqlite"}, {"table", "ridez"}});
        add("detect_schema_change", {{"source", "shpo"}}, "nearest is 'shop'");
        add("blast_radius_analysis", {{"assetId", "rides"}, {"columnName", "cty"}}, "nearest is 'city'");
        add("trace_cross_platform_lineage", {{"assetId", "rides"}, {"direction", "up"}},
            "direction: It must be one of: upstream");
    }

    void anUnknownNameIsAnErrorWithASuggestion()
    {
        QFETCH(QString, operation);
        QFETCH(QJsonObject, arguments);
        QFETCH(QString, message);
        const Finished call = m_user.tryCall(operation, arguments);
        VERIFY_EXIT(call, 1);
        VERIFY_CONTAINS(call.err, message);
    }

    void aTraceGoesBothWaysWithItsColumns()
    {
        const QJsonValue trace = m_user.call("trace_cross_platform_lineage", {{"assetId", "pay"}});
        QCOMPARE(each(trace["upstream"], "name"), (QStringList{"clean", "rides"}));
        QCOMPARE(trace["upstream"][0]["type"], "view");
        QCOMPARE(trace["downstream"][0]["relationship"], "consumed_by");
        QCOMPARE(trace["crossPlatformEdges"].toArray().size(), 3);
        QVERIFY(trace["crossPlatformEdges"][0]["sightings"][0]["lastSeen"].isDouble());
        QStringList intoPay;
        for (const QJsonValue link : trace["columnLineage"].toArray()) {
            if (link["targetTable"] == "pay")
                intoPay << link["sourceColumn"].toString() + '>' + link["targetColumn"].toString();
        }
        intoPay.sort();
        QCOMPARE(intoPay, (QStringList{"id>ride", "km>fare", "state>*"}));
        const QJsonValue near =
            m_user.call("trace_cross_platform_lineage", {{"assetId", "pay"},
                                                         {"maxDepth", 1},
                                                         {"platforms", QJsonArray{"sqlite"}},
                                                         {"includeColumnLineage", false}});
        QCOMPARE(each(near["upstream"], "name") + each(near["downstream"], "name"), QStringList{"clean"});
        QVERIFY(near["columnLineage"].isUndefined());
    }

    void searchFindsColumnsAndDescriptions()
    {
        const QJsonValue byColumn =
            m_user.call("search_across_platforms", {{"query", "city"}, {"type", "table"}});
        QCOMPARE(byColumn["totalResults"], 1);
        QCOMPARE(byColumn["results"][0]["asset"]["name"], "rides");
        QCOMPARE(byColumn["results"][0]["matchedFields"], QJsonArray{"column"});
        QCOMPARE(m_user.call("search_across_platforms",
                             {{"query", "where people"}})["results"][0]["asset"]["type"],
                 "dashboard");
        QCOMPARE(m_user.call("search_across_platforms",
                             {{"query", "rides"}, {"platform", "snowflake"}})["totalResults"],
                 0);
    }

    void freshnessIsMeasuredOrNotEvaluated()
    {
        const QJsonValue fresh = m_user.call("check_freshness", {{"assetId", "rides"}});
        QCOMPARE(qRound(fresh["ageHours"].toDouble()), 3);
        QCOMPARE(fresh["slaCompliant"], true);
        const QJsonValue stale =
            m_user.call("check_freshness", {{"assetId", "rides"}, {"slaTargetMs", 3'600'000}});
        QCOMPARE(stale["slaCompliant"], false);
        QCOMPARE(stale["staleSince"].toInteger() - stale["lastUpdated"].toInteger(), 3'600'000);
        const QJsonValue blind = m_user.call("check_freshness", {{"assetId", "tips"}});
        QCOMPARE(blind["slaCompliant"], false);
        VERIFY_CONTAINS(blind["alert"].toString(), "not evaluated");
        const QJsonValue unknown = m_user.call("check_freshness", {{"assetId", "ridez"}});
        QVERIFY(unknown["found"] == false && unknown["slaCompliant"] == false);
        VERIFY_CONTAINS(unknown["alert"].toString(), "nearest is 'rides'");
    }

    void anEdgeIsAddedAtOnceAndRemovedOnlyOnApproval()
    {
        QJsonObject edge{{"sourceDatasetId", "tips"}, {"targetDatasetId", "pay"}};
        const QJsonValue added = m_user.call("update_lineage", edge);
        QCOMPARE(added["totalDownstreamNodes"], 2);
        VERIFY_EXIT(m_user.plumb({"scan"}), 0);
        QCOMPARE(m_user.reached("tips", "amount"), "pay payroll");

        edge["softDelete"] = added["lineageEdgeId"];
        const QJsonValue proposed = m_user.call("update_lineage", edge);
        QCOMPARE(proposed["graphUpdated"], false);
        QCOMPARE(m_user.call("update_lineage", edge)["proposalId"], proposed["proposalId"]);
        QCOMPARE(m_user.reached("tips"), "pay payroll");
        VERIFY_CONTAINS(m_user.json({"facts"})[0]["summary"].toString(), "these move money: payroll");

        VERIFY_EXIT(m_user.plumb({"approve", proposed["proposalId"].toString(), "--as", "steward", "--yes"}),
                    0);
        QCOMPARE(m_user.reached("tips"), "");
        QCOMPARE(m_user.json({"facts"})[0]["state"], "done");
        edge.remove("softDelete");
        VERIFY_EXIT(m_user.tryCall("update_lineage", edge), 0);
        QCOMPARE(m_user.reached("tips"), "pay payroll");
        VERIFY_EXIT(m_user.plumb({"verify"}), 0);
    }

    void aFactJoinsTheGraphOnceAnotherApprovesIt()
    {
        const auto decide = [&](const QString &verdict, const QJsonValue &fact) {
            return m_user.plumb(
                {verdict, fact["id"].toString(), "--as", "steward", "--yes", "--reason", "Checked"});
        };
        VERIFY_EXIT(decide("approve", m_user.json({"fact", "rides", "All are in Oslo", "--by", "steward"})),
                    1);
        VERIFY_EXIT(
            decide("reject", m_user.json({"fact", "places", "--does-not-read", "clean", "--by", "on-call"})),
            0);
        VERIFY_EXIT(
            decide("approve", m_user.json({"fact", "rides", "Distances are in km", "--by", "on-call"})), 0);
        QCOMPARE(each(m_user.json({"lineage", "rides"})["nodes"][0]["facts"], "text"),
                 QStringList{"Distances are in km"});
        QCOMPARE(m_user.reached("clean", "city"), "atlas places");
    }

    void schemaChangesAreFoundAndAssessed()
    {
        VERIFY_OK(sql("alter table tips add column note text"));
        QCOMPARE(changesOf({{"source", "shop"}}),
                 "tips column_added non-breaking {column:note,newType:TEXT}");
        VERIFY_OK(sql("pragma legacy_alter_table = on; alter table rides rename column city to town; drop "
                      "table tips; create table cars (id integer)"));
        const QJsonObject rides{{"source", "shop"}, {"table", "rides"}};
        const QJsonValue cached = m_user.call("get_schema_snapshot", rides);
        QCOMPARE(cached["retrievedFrom"], "cache");
        QCOMPARE(cached["columns"][1], QJsonObject({{"name", "km"}, {"type", "REAL"}, {"nullable", false}}));
        QCOMPARE(cached["columns"][2]["name"], "city");
        QCOMPARE(
            m_user.call("get_schema_snapshot",
                        {{"source", "sqlite"}, {"table", "rides"}, {"live", true}})["columns"][2]["name"],
            "town");

        const QJsonValue change = m_user.call("detect_schema_change", rides)["changes"][0];
        QCOMPARE(change["changeType"], "column_renamed");
        const QJsonValue impact = m_user.call("assess_impact", {{"change", change}});
        QCOMPARE(each(impact["affectedEntities"], "name"), (QStringList{"atlas", "clean", "places"}));
        QCOMPARE(impact["breakingDownstream"], 3);
        QCOMPARE(changesOf(rides), "");
        const QString rest = changesOf({{"source", "shop"}});
        VERIFY_CONTAINS(rest, "cars table_created non-breaking");
        VERIFY_CONTAINS(rest, "tips table_dropped breaking");
    }

    void aModelsNeighboursGoByTheirDbtIds()
    {
        const EstateUser user;
        user.write("manifest.json",
                   dbtManifest("duckdb", {dbtModel("a", "select 1 as x"),
                                          dbtModel("b", "select x from analytics.core.a", {"a"}),
                                          dbtModel("c", "select x from analytics.core.b", {"b"})}));
        VERIFY_EXIT(user.plumb({"import", "manifest.json"}), 0);
        const QJsonValue edges = user.call("get_dbt_model_lineage", {{"modelName", "b"}});
        QCOMPARE(each(edges, "parent"), (QStringList{"model.mill.a", "model.mill.b"}));
        QCOMPARE(each(edges, "child"), (QStringList{"model.mill.b", "model.mill.c"}));
        const QJsonValue cut =
            user.call("get_dbt_model_lineage", {{"modelId", ""}, {"model", "b"}, {"limit", 1}})[0];
        QCOMPARE(cut["total"], 2);
        QCOMPARE(each(user.call("get_dbt_model_lineage", {{"model", "b"}, {"cursor", cut["nextCursor"]}}),
                      "child"),
                 QStringList{"model.mill.c"});
        QCOMPARE(
            each(user.call("get_schema_snapshot", {{"source", "duckdb"}, {"table", "c"}})["columns"], "name"),
            QStringList{"x"});
    }

    void aDiffIsNarrowedOnlyWhereThatIsCertain_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const QString &lines, const QString &expected,
                            const QString &file = "transform/models/b.sql") {
            QTest::newRow(name) << file << lines << expected;
        };
        const QString whole = "b.* model_refactor > by_city by_fare";
        add("dropped", "-  city,", "b.city column_drop > by_city");
        add("last", "-  city,\n-  km * 2 as fare\n+  city", "b.fare column_drop > by_fare");
        add("renamed", "-  km * 2 as fare\n+  km * 2 as price", "b.fare column_rename > by_fare");
        add("also a filter", "-  state,", whole);
        add("other value", "-  km * 2 as fare\n+  km * 3 as fare", whole);
        add("reordered", "-  city,\n-  km * 2 as fare\n+  km * 2 as fare,\n+  city", whole);
        add("condition", "+where city is not null", whole);
        add("ddl", "+alter table core.b add tip int, drop column if exists city;\n+DROP TABLE by_fare;",
            "b.city column_drop > by_city; by_fare.* table_drop > ", "migrations/7.sql");
        add("unknown table", "+alter table z drop x;",
            "unmatched migrations/7.sql: It changes z, which the graph does not know.", "migrations/7.sql");
        add("macro", "+select 1", "unmatched macros/cents.sql", "macros/cents.sql");
        add("prose", "+Hello", "", "README.md");
    }

    void aDiffIsNarrowedOnlyWhereThatIsCertain()
    {
        QFETCH(QString, file);
        QFETCH(QString, lines);
        QFETCH(QString, expected);
        const EstateUser user;
        user.write(
            "manifest.json",
            dbtManifest(
                "duckdb",
                {dbtModel("a", "select 1 as km, 2 as city, 3 as state"),
                 dbtModel("b", "select state, city, km * 2 as fare from analytics.core.a where state > 0",
                          {"a"}),
                 dbtModel("by_city", "select city from analytics.core.b", {"b"}),
                 dbtModel("by_fare", "select fare from analytics.core.b", {"b"})}));
        VERIFY_EXIT(user.plumb({"import", "manifest.json"}), 0);
        const QString body = '\n' + lines + '\n';
        const QString diff = QString("--- a/%1\n+++ b/%1\n@@ -2,%2 +2,%3 @@")
                                 .arg(file)
                                 .arg(body.count("\n-"))
                                 .arg(body.count("\n+"));
        const QJsonValue reply =
            user.call("blast_radius_analysis", {{"changeType", "pr_diff"}, {"prDiff", QString(diff + body)}});
        QStringList found;
        for (const QJsonValue impact : reply["impacts"].toArray()) {
            found << QString("%1.%2 %3 > %4")
                         .arg(impact["assetName"].toString(), impact["columnName"].toString(),
                              impact["changeType"].toString(),
                              each(impact["affectedConsumers"], "name").join(' '));
        }
        QCOMPARE(reply["aggregateSeverity"], found.isEmpty() ? "LOW" : "MEDIUM");
        for (const QJsonValue unmatched : reply["unmatched"].toArray())
            found << "unmatched " + unmatched.toString();
        QCOMPARE(found.join("; "), expected);
        QCOMPARE(reply["incomplete"], expected.startsWith("unmatched"));
    }

private:
    EstateUser m_user{settings};
};

QTEST_GUILESS_MAIN(TestLineageOperations)
#include "tst_lineage_operations.moc"
