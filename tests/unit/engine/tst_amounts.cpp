#include "clinic.h"

#include <QJsonDocument>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

QString moneyOf(const Damage &damage)
{
    return damage.money
               ? QStringList{damage.money->amount, damage.money->currency, damage.money->column}.join('|')
               : "none";
}

QString findingsOf(const Incident &incident)
{
    QStringList lines;
    for (const Evidence &finding : incident.diagnosis.findings)
        lines << finding.place + ": " + finding.summary;
    return lines.join('\n');
}

QString payoutOf(const QString &amount)
{
    return "readers: [{name: pay, reads: [bills], money: true, amount: " + amount + ", currency: usd}]\n";
}

/// Adds an exposure that reads `bills`, and `meta` to both.
void writeMeta(const Clinic &clinic, const QJsonObject &ofModel, const QJsonObject &ofExposure)
{
    QJsonObject manifest = QJsonDocument::fromJson(clinic.read("target/manifest.json").toUtf8()).object();
    QJsonObject model = manifest["nodes"].toObject()["model.clinic.bills"].toObject();
    model["meta"] = QJsonObject{{"plumbline", ofModel}};
    manifest["nodes"] = QJsonObject{{"model.clinic.bills", model}};
    const QJsonObject exposure{{"name", "pay"},
                               {"original_file_path", "models/readers.yml"},
                               {"meta", QJsonObject{{"plumbline", ofExposure}}},
                               {"depends_on", QJsonObject{{"nodes", QJsonArray{"model.clinic.bills"}}}}};
    manifest["exposures"] = QJsonObject{{"exposure.clinic.pay", exposure}};
    clinic.write("target/manifest.json", QJsonDocument(manifest).toJson());
}

} // namespace

/// 333 visits of 10.10 each are skipped; 167 of them are of ward 0.
class TestAmounts : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aGapIsSizedByTheFirstAmountThatFits_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("money");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char *name, const QString &settings, const QString &money,
                            const QString &problem = {}) {
            QTest::newRow(name) << settings << money << problem;
        };
        row("by its name", "", "3363.3||fee");
        row("a column", payoutOf("FEE"), "3363.3|USD|fee");
        row("a reader's", payoutOf("fee * 0.3"), "1008.99|USD|fee * 0.3");
        row("with a comment", payoutOf("'fee * 0.3 -- our share'"), "1008.99|USD|fee * 0.3");
        row("fixed", payoutOf("2"), "666|USD|2");
        row("text stays text", payoutOf("\"case when ward in ('ward 0', '%1') then fee end\""),
            "1686.7|USD|case when ward in ('ward 0', '%1') then fee end");
        row("its own first",
            payoutOf("fee * 0.3") + "monitors: [{table: bills, amount: fee * 2, currency: EUR}]",
            "6726.6|EUR|fee * 2");
        row("the payout first",
            "readers: [{name: a, reads: [bills], amount: fee * 2}, {name: b, reads: [bills], money: true, "
            "amount: fee / 2}]",
            "1681.65||fee / 2");
        row("one that fits",
            "readers: [{name: a, reads: [bills], amount: fee * 2}, {name: b, reads: [bills], money: true, "
            "amount: tip}]",
            "6726.6||fee * 2");
        row("a misspelt column", payoutOf("fees * 0.3"), "3363.3||fee",
            "plumbline.yml:9: The amount `fees * 0.3` of pay cannot be evaluated on bills. It has no column "
            "fees.");
        row("a quoted one", payoutOf("'fee + \"tip\"'"), "3363.3||fee", "It has no column \"tip\".");
        row("no number", payoutOf("ward"), "3363.3||fee", "Its column ward holds no numbers.");
        row("bad SQL of its own", "monitors: [{table: bills, amount: fee * * 2}]\n" + payoutOf("fee * 0.3"),
            "1008.99|USD|fee * 0.3",
            "plumbline.yml:9: The amount `fee * * 2` of bills cannot be evaluated on bills. The query "
            "failed");
        row("failing on a row", payoutOf("fee + json(ward)"), "3363.3||fee", "The query failed");
    }

    void aGapIsSizedByTheFirstAmountThatFits()
    {
        QFETCH(QString, settings);
        QFETCH(QString, money);
        QFETCH(QString, problem);
        Clinic clinic;
        VERIFY_OK(clinic.create(settings));
        VERIFY_OK(clinic.importLate());
        const Incident incident = clinic.incident();
        QCOMPARE(incident.diagnosis.damage.rows, 333);
        QCOMPARE(moneyOf(incident.diagnosis.damage), money);
        if (problem.isEmpty())
            QVERIFY2(!findingsOf(incident).contains("cannot be evaluated"), qPrintable(findingsOf(incident)));
        else
            VERIFY_CONTAINS(findingsOf(incident), problem);
    }

    void thePreviewAndWhatIsLeftGoByTheSameAmount()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create(payoutOf("fee * 0.3")));
        VERIFY_OK(clinic.importLate());
        QStringList lines;
        for (const Preview::Line &line :
             clinic.latest(ProposalKind::Diff).content.preview.value_or(Preview()).lines)
            lines << QStringList{line.name, line.before, line.after}.join(' ');
        QCOMPARE(lines,
                 (QStringList{"rows 9600 9933", "sum(fee * 0.3) 29088 30096.99", "sum(fee) 96960 100323.3"}));

        VERIFY_OK(clinic.prepareRebuild("visit_id not between 9601 and 9610"));
        VERIFY_OK(clinic.approveAndMerge());
        VERIFY_OK(clinic.scan());
        const Damage left = clinic.incident().checks.value(0).remaining.value_or(Damage());
        QCOMPARE(left.rows, 10);
        QCOMPARE(moneyOf(left), "30.3|USD|fee * 0.3");
    }

    void dbtMetaDeclaresItToo()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        writeMeta(clinic, {{"amount", "sum(fee)"}}, {{"amount", "fee * 0.3"}, {"currency", "gbp"}});
        VERIFY_LET(report, clinic.engine->scan());
        VERIFY_CONTAINS(report.notices.join('\n'),
                        "models/bills.sql, bills: `amount` is the money in one row");
        VERIFY_OK(clinic.importLate());
        QCOMPARE(moneyOf(clinic.incident().diagnosis.damage), "1008.99|GBP|fee * 0.3");
    }

    void aMisspeltColumnInMetaHidesNoRow()
    {
        Clinic clinic;
        VERIFY_OK(clinic.create());
        writeMeta(clinic, {{"amount", "fees"}}, {});
        VERIFY_OK(clinic.importLate());
        QCOMPARE(clinic.incident().diagnosis.damage.rows, 333);
        VERIFY_CONTAINS(findingsOf(clinic.incident()), "models/bills.sql, bills: The amount `fees` of bills");
    }

    void aMalformedAmountIsRefused_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        QTest::newRow("aggregate") << "amount: SUM (fee)"
                                   << "no aggregate";
        QTest::newRow("subquery") << "amount: (select 1)"
                                  << "no aggregate, subquery";
        QTest::newRow("two statements") << "amount: 'fee; drop table bills'"
                                        << "semicolon";
        QTest::newRow("breaking out") << "amount: fee) + (1"
                                      << "without its other end";
        QTest::newRow("open quote") << "amount: fee + 'a"
                                    << "without its other end";
        QTest::newRow("decimal comma") << "amount: 'fee * 0,3'"
                                       << "written with a point";
        QTest::newRow("too long") << "amount: " + QString(100'000, '(') << "limit of 2000";
        QTest::newRow("symbol") << "amount: fee, currency: $"
                                << "three letters";
        QTest::newRow("currency alone") << "currency: USD"
                                        << "needs `amount`";
    }

    void aMalformedAmountIsRefused()
    {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        for (const QString start : {"monitors: [{table: bills, ", "readers: [{name: pay, reads: [bills], "}) {
            const PlumbUser user;
            user.write("plumbline.yml",
                       "version: 1\nconnections: {db: {type: sqlite, path: a.db}}\n" + start + keys + "}]");
            VERIFY_ERROR(loadSettings(user.path()), "plumbline.yml:3");
            VERIFY_ERROR(loadSettings(user.path()), message);
        }
    }
};

QTEST_GUILESS_MAIN(TestAmounts)
#include "tst_amounts.moc"
