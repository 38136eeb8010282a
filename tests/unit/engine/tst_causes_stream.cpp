#include "rides.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// The cause `default_filled`, without Kafka.
class TestDefaultFilled : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLoneTableIsSuspectedAndCountedWithoutTheRowsThatRightlyHoldZero()
    {
        Rides rides;
        VERIFY_OK(rides.start({.km = "0"}));
        VERIFY_CAUSE(rides, CauseStatus::Suspected);
        const Diagnosis diagnosis = rides.incident().diagnosis;
        QCOMPARE(diagnosis.damage.rows, Rides::damagedRows);
        QCOMPARE(diagnosis.damage.basis, Basis::Measured);
        QCOMPARE(diagnosis.cause.details["segment"], "kind = 'van'");
        QCOMPARE(diagnosis.cause.details["rightful_values"], "'void'");
        VERIFY_CONTAINS(diagnosis.cause.toSettle.value_or(Evidence()).summary, "`moved_to`");
        QVERIFY(diagnosis.onset < rides.onset() && diagnosis.onsetBy.secsTo(rides.onset()) > -1800);
        QVERIFY(diagnosis.checks.isEmpty());
    }

    void aStandInThatNothingDeclaresIsSuspected()
    {
        Rides rides;
        VERIFY_OK(rides.start({.km = "-1"}));
        VERIFY_CAUSE(rides, CauseStatus::Suspected);
        QCOMPARE(rides.incident().diagnosis.cause.details["filler"], "-1");
    }

    void payloadsShowWhereTheFieldWentAndItsUnit_data()
    {
        QTest::addColumn<bool>("isOnPostgres");
        QTest::newRow("sqlite") << false;
        QTest::newRow("postgres") << true;
    }

    void payloadsShowWhereTheFieldWentAndItsUnit()
    {
        QFETCH(bool, isOnPostgres);
        Rides rides;
        rides.hasPayloads = true;
        if (isOnPostgres)
            VERIFY_OK(rides.usePostgres());
        VERIFY_OK(rides.start({.km = "0", .fields = Rides::movedFields()}));
        VERIFY_CAUSE(rides, CauseStatus::Confirmed);
        const Diagnosis diagnosis = rides.incident().diagnosis;
        QCOMPARE(diagnosis.cause.details["moved_from"], "fare.km");
        QCOMPARE(diagnosis.cause.details["moved_to"], "leg.metres");
        QCOMPARE(diagnosis.cause.details["divide_by"], "1000");
        QCOMPARE(diagnosis.damage.rows, Rides::damagedRows);

        QVERIFY(!rides.passesChecks());
        VERIFY_OK(rides.run("update rides set km = null where km = 0 and state = 'done'"));
        QVERIFY(!rides.passesChecks());
        VERIFY_OK(rides.run("update rides set km = 24000 where km is null"));
        QVERIFY(!rides.passesChecks());
        VERIFY_OK(rides.run("update rides set km = 24 where km = 24000"));
        QVERIFY(rides.passesChecks());
        VERIFY_OK(rides.run("delete from rides where km = 24 and id % 3 = 0"));
        QVERIFY(!rides.passesChecks());
    }

    void lookAlikes_data()
    {
        QTest::addColumn<QString>("km");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("status");
        const auto row = [](const char *name, const char *km, QString fields, const char *state,
                            const char *status) {
            QTest::newRow(name) << km << '\'' + fields.replace('`', '"') + '\'' << state << status;
        };
        row("the source sends zero", "0", "`fare`: {`km`: 0}", "state", "ruled_out");
        row("the source sends text", "null", "`fare`: {`km`: `far`}", "state", "ruled_out");
        row("more rides are void", "0", "`fare`: {}", "'void'", "ruled_out");
        row("a flat rate", "450", "`fare`: {`km`: 450}", "state", "ruled_out");
        row("an unrelated field has come", "0", "`build`: 83", "state", "suspected");
    }

    void lookAlikes()
    {
        QFETCH(QString, km);
        QFETCH(QString, fields);
        QFETCH(QString, state);
        Rides rides;
        rides.hasPayloads = true;
        VERIFY_OK(rides.start({.km = km, .fields = fields, .state = state}));
        VERIFY_INCIDENTS(rides, 1);
        QTEST(enumName(rides.cause().status), "status");
        QVERIFY(!rides.cause().details.contains("moved_to"));
    }

    void aColumnForAnotherTypeIsNoMove()
    {
        Rides rides;
        rides.otherColumn = "km__v_double";
        VERIFY_OK(rides.start({.km = "null", .other = "km"}));
        VERIFY_INCIDENTS(rides, 1);
        QCOMPARE(rides.cause().status, CauseStatus::Suspected);
        QVERIFY(!rides.cause().details.contains("moved_to"));
    }

    void anotherColumnTookTheValues()
    {
        Rides rides;
        rides.otherColumn = "leg metres";
        VERIFY_OK(rides.start({.km = "0", .other = "km * 1000"}));
        VERIFY_CAUSE(rides, CauseStatus::Confirmed);
        QCOMPARE(rides.cause().details["moved_to"], "leg metres");
        QCOMPARE(rides.cause().details["divide_by"], "1000");
    }
};

QTEST_GUILESS_MAIN(TestDefaultFilled)
#include "tst_causes_stream.moc"
