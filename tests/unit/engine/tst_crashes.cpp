#include "mishaps.h"
#include "present_clinic.h"
#include "support/postgres_server.h"

using namespace plumbline;
using namespace plumbline::testing;

class TestCrashes : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aKillAtAnyStepGivesOneRun()
    {
        PresentClinic clinic;
        VERIFY_OK(clinic.start());
        VERIFY_OK(clinic.approveAndMerge());
        const QString approved = clinic.latest(ProposalKind::Rerun).id;
        clinic.engine.reset();
        const Snapshot beforeTheLaunch(clinic);

        int steps = 0;
        int askedAgain = 0;
        for (; killScanAt(clinic, steps + 1); ++steps, beforeTheLaunch.restore()) {
            VERIFY_EXIT(clinic.plumb({"scan"}), 0);
            // Killed between the journal and the launch, it cannot know that nothing ran.
            if (clinic.runs() == 0) {
                VERIFY_CONTAINS(clinic.shown(approved)["reason"].toString(), "outcome is unknown");
                VERIFY_EXIT(clinic.plumb({"approve", clinic.idOf("rerun"), "--as", "owner"}), 0);
                VERIFY_EXIT(clinic.plumb({"scan"}), 0);
                ++askedAgain;
            }
            QCOMPARE(clinic.runs(), 1);
            QCOMPARE(clinic.incidents().at(0)["state"], "resolved");
            VERIFY_EXIT(clinic.plumb({"receipt", "INC-1", "-o", "receipt.json"}), 0);
            VERIFY_EXIT(clinic.plumb({"verify", "receipt.json"}), 0);
        }
        qInfo("Killed at %d steps; at %d, a person was asked again.", steps, askedAgain);
        QCOMPARE(clinic.runs(), 1);
        QVERIFY(steps >= 10);
        QCOMPARE(askedAgain, 2); // After the journal's entry, and after the claim on the run's folder.
    }

    void fourProcessesGiveOneRun_data()
    {
        QTest::addColumn<bool>("isOnPostgres");
        QTest::newRow("SQLite") << false;
        QTest::newRow("PostgreSQL") << true;
    }

    void fourProcessesGiveOneRun()
    {
        QFETCH(bool, isOnPostgres);
        VERIFY_LET(server, isOnPostgres ? PostgresServer::start() : std::unique_ptr<PostgresServer>());
        for (int round = 0; round < 3; ++round) {
            if (server) {
                const QString database = QString("round%1").arg(round);
                VERIFY_OK(server->createDatabase(database));
                qputenv("STORE_URL", server->url(database).toUtf8());
            }
            PresentClinic clinic;
            VERIFY_OK(clinic.start(server ? "store: 'env:STORE_URL'\n" : ""));
            VERIFY_OK(clinic.approveAndMerge());
            for (const Finished &scan : raceScans(clinic))
                VERIFY_EXIT(scan, 0);
            QCOMPARE(clinic.runs(), 1);
            QCOMPARE(clinic.incidents().size(), 1);
            QCOMPARE(clinic.incidents().at(0)["state"], "resolved");
            VERIFY_EXIT(clinic.plumb({"verify"}), 0);
        }
    }
};

QTEST_GUILESS_MAIN(TestCrashes)
#include "tst_crashes.moc"
