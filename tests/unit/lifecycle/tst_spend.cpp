#include "connectors/http/aws_signature.h"
#include "lifecycle/cost/spend.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace plumbline;

/// The arithmetic of bills, and the signature by which AWS's is read.
class TestSpend : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sharesAddUpToTheTotal()
    {
        QRandomGenerator random(12);
        for (int round = 0; round < 500; ++round) {
            const Bill bill{.perUnit = round % 2 == 0 ? Bill::billionth : qint64(1) << 40,
                            .price = 0.01 * random.bounded(1, 900)};
            QList<qint64> quantities(random.bounded(40));
            for (qint64 &quantity : quantities)
                quantity = random.bounded(-bill.perUnit / 10, 3 * bill.perUnit) >> random.bounded(12);
            const QList<qint64> shares = bill.apportioned(quantities);
            QCOMPARE(std::accumulate(shares.begin(), shares.end(), 0LL),
                     bill.cents(std::accumulate(quantities.begin(), quantities.end(), 0LL)));
            for (qsizetype index = 0; index < shares.size(); ++index)
                QVERIFY(std::abs(shares[index] - bill.cents(quantities[index])) <= 1);
        }
        QCOMPARE(Bill().apportioned({3'333'333, 3'333'334, 3'333'333}), (QList<qint64>{0, 1, 0}));
    }

    void amountsAreReadExactly()
    {
        QCOMPARE(billionthsOf("12.5"), 12'500'000'000);
        QCOMPARE(billionthsOf("-0.0000000015"), -2);
        QCOMPARE(billionthsOf("1.2E-7"), 120);
        QCOMPARE(billionthsOf("1e30"), std::nullopt);
        QCOMPARE(billionthsOf("NaN"), std::nullopt);
        QCOMPARE(centsText(-5), "-0.05");
    }

    // The names and signatures are those of AWS's Signature Version 4 test suite.
    void signaturesFitThePublishedVectors_data()
    {
        QTest::addColumn<HttpRequest>("request");
        QTest::addColumn<QString>("end");
        QTest::newRow("get-vanilla")
            << HttpRequest()
            << "host;x-amz-date, Signature=5fa00fa31553b73ebf1942676e86291e8372ff2a2260956d9b8aae1d763fbf31";
        QTest::newRow("post-vanilla")
            << HttpRequest{"POST"}
            << "host;x-amz-date, Signature=5da7c1a2acd57cee7505fc6676e4e544621c30862966e37dddb68e92efbe5d6b";
        QTest::newRow("post-x-www-form-urlencoded")
            << HttpRequest::form({}, {{"Param1", "value1"}})
            << "content-type;host;x-amz-date, "
               "Signature=ff11897932ad3f4e8b18135d722051e5ac45fc38421b1da7b9d196a0fe09473a";
        QTest::newRow("post-header-key-sort")
            << HttpRequest{.method = "POST", .headers = {{"My-Header1", "value1"}}}
            << "host;my-header1;x-amz-date, "
               "Signature=c5410059b04c1ee005303aed430f6e6645f61f4dc9e1461ec8f8916fdf18852c";
        QTest::newRow("post-header-value-case")
            << HttpRequest{.method = "POST", .headers = {{"My-Header1", "VALUE1"}}}
            << "host;my-header1;x-amz-date, "
               "Signature=cdbc9802e29d2942e5e10b5bccfdd67c5f22c7c4e8ae67b53629efa58b974b7d";
        QTest::newRow("get-header-value-trim")
            << HttpRequest{.headers = {{"My-Header1", " value1"}, {"My-Header2", " \"a   b   c\""}}}
            << "host;my-header1;my-header2;x-amz-date, "
               "Signature=acc3ed3afb60bb290fc8d2dd0098b9911fcaa05412b367055dee359757a9c736";
    }

    void signaturesFitThePublishedVectors()
    {
        QFETCH(HttpRequest, request);
        QFETCH(const QString, end);
        request.headers.insert({{"Host", "example.amazonaws.com"}, {"X-Amz-Date", "20150830T123600Z"}});
        QCOMPARE(QString(awsAuthorization(request, {"AKIDEXAMPLE", "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY",
                                                    "us-east-1", "service"})),
                 "AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/20150830/us-east-1/service/aws4_request, "
                 "SignedHeaders=" +
                     end);
    }
};

QTEST_GUILESS_MAIN(TestSpend)
#include "tst_spend.moc"
