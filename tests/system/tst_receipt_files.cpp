#include "demo_user.h"
#include "support/plumb_user.h"
#include "support/results.h"

#include <QFile>

using namespace plumbline::testing;

/// A team sends its receipts to finance, which has no workspace and no key.
class TestReceiptFiles : public QObject
{
    Q_OBJECT

    PlumbUser m_team;
    PlumbUser m_finance;
    QString m_workspace;
    QString m_incident;

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_EXIT(m_team.plumb({"demo", "--play", "."}), 0);
        m_incident = incidentOn(m_team, "fct_enrollments")["id"].toString();
        m_workspace = m_team.json({"verify"})["workspace"].toString();
        for (const char *name : {"receipt.json", "receipt.HTML"})
            VERIFY_EXIT(m_team.plumb({"receipt", m_incident, "-o", m_finance.path(name)}), 0);
    }

    void bothFormsVerifyAloneAndNameTheSigners()
    {
        const QJsonValue verified = m_finance.json({"verify", "receipt.HTML"});
        QCOMPARE(verified, m_finance.json({"verify", "receipt.json"}));
        QCOMPARE(verified["summary"]["rows"]["before"][0]["value"].toString(), "4860");
        const QString print = verified["signers"][0]["fingerprint"].toString();
        QCOMPARE(print.size(), 19);
        const QString said = m_finance.plumb({"verify", "receipt.HTML"}).out;
        for (const QString &part : {print, m_workspace, verified["code"].toString(), QString("$41,300.00")}) {
            VERIFY_CONTAINS(said, part);
            VERIFY_CONTAINS(m_finance.read("receipt.HTML"), part);
        }
        VERIFY_CONTAINS(said, "--trust");
    }

    void trustRefusesAnotherWorkspacesReceipt()
    {
        const PlumbUser stranger;
        VERIFY_EXIT(stranger.plumb({"demo", "--play", "."}), 0);
        const QString theirs = stranger.path("receipt.json");
        VERIFY_EXIT(m_finance.plumb({"verify", theirs}), 0);
        for (const QString &trusted : {m_workspace, m_team.json({"verify"})["seal_fingerprint"].toString()}) {
            VERIFY_EXIT(m_finance.plumb({"verify", "receipt.HTML", "--trust", trusted}), 0);
            const Finished refused = m_finance.plumb({"verify", theirs, "--trust", trusted});
            VERIFY_EXIT(refused, 1);
            VERIFY_CONTAINS(refused.err, "not the one that you trust");
            QCOMPARE(refused.out, QString());
        }
        VERIFY_EXIT(stranger.plumb({"verify", "--trust", m_workspace}), 1);
        // As from a variable that is not set.
        VERIFY_EXIT(m_finance.plumb({"verify", theirs, "--trust", ""}), 1);
    }

    void itReplacesAReceiptButNotAWarehouse()
    {
        const QString settings = m_team.read("plumbline.yml");
        for (const char *name : {"plumbline.yml", "warehouse.db"}) {
            const Finished refused = m_team.plumb({"receipt", m_incident, "-o", name});
            VERIFY_EXIT(refused, 1);
            VERIFY_CONTAINS(refused.err, "is not a receipt");
        }
        QCOMPARE(m_team.read("plumbline.yml"), settings);
        for (int round = 0; round < 2; ++round)
            VERIFY_EXIT(m_team.plumb({"receipt", m_incident, "-o", "inc-1.receipt"}), 0);
    }

    void itsSenderIsWarnedOfASecretInIt()
    {
        const QStringList write = {"receipt", m_incident, "-o", "later.json"};
        QCOMPARE(m_team.plumb(write).err, QString());
        VERIFY_EXIT(
            m_team.plumb({"comment", m_incident, "It ran with postgresql://etl:Not-4-Finance@db/shop"}), 0);
        const Finished warned = m_team.plumb(write);
        VERIFY_EXIT(warned, 0);
        VERIFY_CONTAINS(warned.err, "(handled) holds what may be a secret");
        QVERIFY(!warned.err.contains("Not-4-Finance"));
    }

    void whatIsNoReceiptIsRefusedByName()
    {
        m_finance.write("changed.html", m_finance.read("receipt.HTML").replace("$41,300.00", "$4,130.00"));
        m_finance.write("empty.json", {});
        QFile huge(m_finance.path("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(1LL << 32));
        for (const char *name : {"changed.html", "empty.json", "huge.json", "absent.json"}) {
            const Finished refused = m_finance.plumb({"verify", name});
            VERIFY_EXIT(refused, 1);
            VERIFY_CONTAINS(refused.err, name);
        }
        VERIFY_EXIT(m_team.plumb({"verify", ""}), 1);
        VERIFY_CONTAINS(m_team.plumb({"receipt", m_incident, "-o", "receipt.pdf"}).err,
                        "The desktop writes PDFs");
    }
};

QTEST_GUILESS_MAIN(TestReceiptFiles)
#include "tst_receipt_files.moc"
