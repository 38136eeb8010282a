#include "demo_user.h"
#include "support/plumb_user.h"
#include "support/results.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace plumbline::testing;

namespace {

QByteArray pushOf(const QList<double> &values)
{
    QJsonArray points;
    for (const double value : values)
        points.append(QJsonObject{{"metric", "avg_weight"}, {"source", "scales"}, {"value", value}});
    return QJsonDocument(QJsonObject{{"customerId", "any"}, {"dataPoints", points}}).toJson();
}

QJsonArray allThatIsStored(const PlumbUser &user)
{
    return {user.incidents(), user.json({"metrics"}), user.json({"monitors"}),
            withoutLastSeen(user.plumb({"lineage", "--json"}).out), user.json({"verify"})};
}

} // namespace

class TestCommandLine : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theDemoStopsAtTheApprovalsOfThreeStories()
    {
        const PlumbUser user;
        VERIFY_EXIT(user.plumb({"demo", "."}), 0);
        const Finished scan = user.plumb({"scan"});
        VERIFY_EXIT(scan, 0);
        QCOMPARE(scan.err, QString());
        QCOMPARE(user.incidents().size(), 4);
        QCOMPARE(incidentOn(user, "fct_refunds")["state"].toString(), "resolved");
        for (const auto &[asset, cause, repair] :
             {std::tuple("fct_enrollments", "late_rows_skipped", "rerun"),
              {"xero.credit_notes", "stream_deselected", "replay"},
              {"trips", "default_filled", "replay"}}) {
            const QJsonValue incident = incidentOn(user, asset);
            QCOMPARE(incident["cause"]["kind"].toString(), cause);
            QCOMPARE(incident["cause"]["status"].toString(), "confirmed");
            QCOMPARE(proposalOf(incident, "diff")["state"].toString(), "waiting");
            QCOMPARE(proposalOf(incident, repair)["state"].toString(), "waiting");
        }
        QCOMPARE(incidentOn(user, "fct_enrollments")["damage"]["rows"].toInt(), 4860);
        QCOMPARE(incidentOn(user, "trips")["damage"]["rows"].toInt(), 412);
    }

    void theDemoPlaysToItsReceiptsAndLeavesNoKeyBehind()
    {
        const PlumbUser user;
        const Finished played = user.plumb({"demo", "--play", "."});
        VERIFY_EXIT(played, 0);
        VERIFY_CONTAINS(played.out, "$41,300.00");
        VERIFY_EXIT(user.plumb({"scan"}), 0);
        const QJsonArray incidents = user.incidents();
        QCOMPARE(incidents.size(), 4);
        for (const QJsonValue incident : incidents)
            QCOMPARE(incident["state"].toString(), "resolved");
        for (const QString reader : {"payouts_monthly", "board-pack"})
            VERIFY_EXIT(user.plumb({"check", reader}), 0);
        QCOMPARE(user.json({"holds"}), QJsonValue(QJsonArray()));
        const QStringList receipts = QDir(user.path()).entryList({"receipt*.json"});
        QCOMPARE(receipts.size(), 3);
        for (const QString &receipt : receipts)
            VERIFY_EXIT(user.plumb({"verify", receipt}), 0);
        QCOMPARE(git(user.path(), {"status", "--porcelain"}).out, QString());
        QVERIFY(!QDir(user.home()).exists("keys"));
        QVERIFY(!user.plumb({"doctor"}).out.contains("FAILED  monitors"));
        VERIFY_EXIT(user.plumb({"demo", "."}), 1);
    }

    void badInputNamesThePlaceAndChangesNothing()
    {
        const PlumbUser user;
        VERIFY_EXIT(user.plumb({"demo", "."}), 0);
        const QJsonArray before = allThatIsStored(user);
        const auto scanWith = [&](const QString &file, const QString &text) {
            const QString sound = user.read(file);
            user.write(file, text);
            const Finished scan = user.plumb({"scan"});
            user.write(file, sound);
            return scan.exitCode == 1 ? scan.err : QString("exit %1").arg(scan.exitCode);
        };

        const QString misspelt =
            scanWith("plumbline.yml", user.read("plumbline.yml").replace("monitors:", "monitros:"));
        VERIFY_CONTAINS(misspelt, "plumbline.yml:16");
        VERIFY_CONTAINS(misspelt, "monitors");
        const QString manifest = "transform/target/manifest.json";
        const QString cutShort = scanWith(manifest, user.read(manifest).left(900));
        VERIFY_CONTAINS(cutShort, "manifest.json: line ");
        VERIFY_CONTAINS(cutShort, "dbt compile");
        VERIFY_CONTAINS(scanWith(manifest, "{\"results\": []}"), "not a dbt manifest");
        QCOMPARE(allThatIsStored(user), before);
    }

    void aWrongPassphraseSignsNothing()
    {
        PlumbUser user;
        const Finished key = user.plumb({"key", "create", "admin"});
        VERIFY_EXIT(key, 0);
        user.write("plumbline.yml",
                   QString("version: 1\npolicy:\n  people: {admin: {key: \"%1\"}}\n  admins: [admin]\n")
                       .arg(key.out.trimmed()));
        const QString right = std::exchange(user.environment["PLUMBLINE_PASSPHRASE"], "a guess");
        const Finished refused = user.plumb({"policy", "sign", "--as", "admin"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.err, "passphrase");
        QCOMPARE(user.json({"verify"})["entries"].toInt(-1), 0);

        user.environment["PLUMBLINE_PASSPHRASE"] = right;
        VERIFY_EXIT(user.plumb({"policy", "sign", "--as", "admin"}), 0);
        QCOMPARE(user.json({"verify"})["entries"].toInt(), 1);
    }

    void aPipedSecretIsKeptWholeAndNotAskedFor()
    {
        PlumbUser user;
        user.environment["PLUMBLINE_KEYS"] = user.path("vault");
        const Finished stored = user.plumb({"secret", "set", "pem"}, "first\nsecond\r\n");
        VERIFY_EXIT(stored, 0);
        QCOMPARE(stored.err, QString());
        const QJsonDocument kept = QJsonDocument::fromJson(user.read("vault/secret-pem.json").toUtf8());
        QCOMPARE(kept["value"].toString(), "first\nsecond");
        VERIFY_EXIT(user.plumb({"secret", "set", "pem"}, "\n"), 1);
    }

    void pushedPointsAreJudgedAndKept()
    {
        const PlumbUser user;
        user.write("plumbline.yml", "version: 1\n");
        const auto push = [&](const QByteArray &arguments) {
            return QJsonValue(
                QJsonDocument::fromJson(user.plumb({"call", "monitor_metrics", "-"}, arguments).out.toUtf8())
                    .object());
        };
        const QJsonValue calm = push(pushOf({24, 25, 23, 24, 26, 24, 22, 25, 24, 23, 25, 24}));
        QCOMPARE(calm["recorded"].toInt(), 12);
        QCOMPARE(calm["anomaliesDetected"].toInt(-1), 0);
        QCOMPARE(calm["monitoredMetrics"].toArray(), QJsonArray{"scales:avg_weight"});

        const QJsonValue fall = push(pushOf({0}));
        QCOMPARE(qRound(fall["detections"][0]["expected"].toDouble()), 24);
        QVERIFY(fall["detections"][0]["deviation"].toDouble() < -3);
        push(pushOf({0}));
        QCOMPARE(user.json({"metrics"})[0]["points"].toInt(), 14);
        QCOMPARE(user.incidents().size(), 1);
        QCOMPARE(user.incidents().at(0)["cause"]["kind"].toString(), "unknown");

        push(pushOf({24, 25, 23}));
        VERIFY_EXIT(user.plumb({"scan"}), 0);
        QCOMPARE(user.incidents().at(0)["state"].toString(), "resolved");
    }

    void tagsNameTheSameSegmentHoweverTheyAreGiven()
    {
        const PlumbUser user;
        user.write("plumbline.yml", "version: 1\n");
        VERIFY_EXIT(user.plumb({"record", "-"}, "timestamp,metric,source,value,Tags.Zone,tags.bay\n"
                                                "2026-01-01,rows,s,1,\"a,b\",2\n2026-01-01,rows,s,1,,\n"),
                    0);
        const QJsonObject tags{{"bay", 2}, {"Zone", "a,b"}};
        QJsonObject point{
            {"metric", "rows"}, {"source", "s"}, {"value", 1}, {"tags", tags}, {"timestamp", 1.77e12}};
        VERIFY_EXIT(user.plumb({"record", "-"}, QJsonDocument(point).toJson(QJsonDocument::Compact)), 0);
        point.remove("timestamp");
        const QByteArray arguments = QJsonDocument(QJsonObject{{"dataPoints", QJsonArray{point}}}).toJson();
        const QJsonValue reply = user.json({"call", "monitor_metrics", QString::fromUtf8(arguments)});
        QCOMPARE(reply["monitoredMetrics"].toArray(), QJsonArray{"s:rows{Zone=a%2Cb,bay=2}"});
        QCOMPARE(user.json({"metrics"})[0]["points"].toInt(), 1);
        QCOMPARE(user.json({"metrics"})[1]["points"].toInt(), 3);

        point = {{"metric", "rows"}, {"source", "s"}, {"value", 1}, {"tags", "bay"}, {"timestamp", 1.77e12}};
        VERIFY_CONTAINS(user.plumb({"record", "-"}, QJsonDocument(point).toJson(QJsonDocument::Compact)).err,
                        "Line 1: Tags must be an object");
    }

    void aBadPointIsRefusedByPosition_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("message");
        QTest::newRow("text") << R"({"metric": "m", "source": "s", "value": "12"})"
                              << "dataPoints[1].value: Its type must be number";
        QTest::newRow("null") << R"({"metric": "m", "source": "s", "value": null})"
                              << "dataPoints[1].value: Its type must be number, not null";
        for (const char *word : {"NaN", "nan", "Infinity", "-Infinity", "1e999"})
            QTest::newRow(word) << QString(R"({"metric": "[NaN], {}", "source": "s", "value": %1})").arg(word)
                                << QString("dataPoints[1].value: %1 is not a finite number").arg(word);
        QTest::newRow("tags") << R"({"metric": "m", "source": "s", "value": 1, "tags": {"a": []}})"
                              << "dataPoints[1]: The tag 'a' must be";
        QTest::newRow("no source") << R"({"metric": "m", "value": 1})"
                                   << "dataPoints[1].source: It is required";
        QTest::newRow("seconds") << R"({"metric": "m", "source": "s", "value": 1, "timestamp": 1790000000})"
                                 << "dataPoints[1].timestamp";
        QTest::newRow("not JSON") << "{"
                                  << "line 1, column";
    }

    void aBadPointIsRefusedByPosition()
    {
        QFETCH(QString, second);
        QFETCH(QString, message);
        const PlumbUser user;
        user.write("plumbline.yml", "version: 1\n");
        const Finished call =
            user.plumb({"call", "monitor_metrics",
                        R"({"dataPoints": [{"metric": "m", "source": "s", "value": 1}, )" + second + "]}"});
        VERIFY_EXIT(call, 1);
        VERIFY_CONTAINS(call.err, message);
        QCOMPARE(user.json({"metrics"}).toArray().size(), 0);
    }

    void exitCodesTellRefusalFromWrongUsage()
    {
        const PlumbUser user;
        VERIFY_EXIT(user.plumb({"--version"}), 0);
        VERIFY_EXIT(user.plumb({"incidents"}), 1);
        VERIFY_EXIT(user.plumb({"incidnets"}), 2);
        VERIFY_EXIT(user.plumb({"approve", "abcdef"}), 2);
        user.write("elsewhere/plumbline.yml", "version: 1\n");
        QCOMPARE(user.json({"-w", "elsewhere", "incidents"}), QJsonValue(QJsonArray()));
        VERIFY_EXIT(user.plumb({"-w", "elsewhere", "check", "anything"}), 1);
        VERIFY_EXIT(user.plumb({"-w", "elsewhere", "call", "monitor_metric", "{}"}), 1);
        VERIFY_EXIT(user.plumb({"demo", "--play", "--json", "new"}), 2);
    }

    void wrongUsageSaysWhatToType()
    {
        const PlumbUser user;
        VERIFY_CONTAINS(user.plumb({"incidnets"}).err, "The nearest is 'incidents'");
        VERIFY_CONTAINS(user.plumb({"token", "revok"}).err, "The nearest is 'revoke'");
        VERIFY_CONTAINS(user.plumb({"token"}).err, "create, list, revoke");
        VERIFY_CONTAINS(user.plumb({"token", "revoke"}).err, "NAME is required\n`plumb token revoke --help`");
    }

    void noCharacterThatReordersTextIsPrinted()
    {
        const PlumbUser user;
        for (const QChar reordering : {QChar(0x202e), QChar(0x2067)})
            VERIFY_CONTAINS(user.plumb({QString("a%1b").arg(reordering)}).err,
                            QString("'a%1b'").arg(QChar(0xfffd)));
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_command_line.moc"
