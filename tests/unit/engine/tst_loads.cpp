#include "base/text.h"
#include "engine/scan/load_budget.h"
#include "staged_clinic.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// What L4 sees of a load before a build.
class TestLoads : public QObject
{
    Q_OBJECT

    static constexpr qint64 minute = 60;

private Q_SLOTS:
    void anImportIsFlaggedAsItLandsOnlyAtL4_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("staging");
        for (const char *level : {"L2", "L4"}) {
            for (const char *staging : {"view", "table"})
                QTest::addRow("%s, through a %s", level, staging) << level << staging;
        }
    }

    void anImportIsFlaggedAsItLandsOnlyAtL4()
    {
        QFETCH(QString, level);
        QFETCH(QString, staging);
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, level));
        VERIFY_OK(clinic.addStaging(staging));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.advance(1));
        VERIFY_OK(clinic.land(20, clinic.now.addSecs(-30), clinic.now, clinic.now));
        VERIFY_OK(clinic.land(333, clinic.now.addDays(-2), clinic.now.addDays(-1), clinic.now.addSecs(1)));
        VERIFY_OK(clinic.advance(3));
        QCOMPARE(clinic.all().size(), 0); // It does not look at every turn.
        VERIFY_OK(clinic.advance(10 * minute));
        QCOMPARE(clinic.all().size(), level == "L4" ? 1 : 0);
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), level == "L4" || staging == "view" ? 1 : 0);
        if (level == "L4") {
            const Diagnosis diagnosis = clinic.incident().diagnosis;
            QCOMPARE(diagnosis.title, "The next build of bills will skip 333 rows");
            QCOMPARE(diagnosis.cause.status, CauseStatus::Confirmed);
            VERIFY_CONTAINS(diagnosis.cause.summary, "will skip");
            QCOMPARE(diagnosis.damage.money.value_or(Money()).amount.toDouble(), 3363.3);
            VERIFY_CONTAINS(clinic.latest(ProposalKind::Diff).content.diff, "_loaded_at");
            QCOMPARE(clinic.latest(ProposalKind::Rerun).state, ProposalState::Waiting);
        }

        VERIFY_OK(clinic.build("seen_at > (select max(seen_at) from bills)"));
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.all().size(), 1);
        QCOMPARE(clinic.incident().diagnosis.title, "bills is missing 333 rows");
        QCOMPARE(clinic.incident().proposals.size(), 2);
    }

    void aFixMergedBeforeTheBuildIsProvenByThatBuild()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, "L4"));
        VERIFY_OK(clinic.addStaging("table"));
        VERIFY_OK(clinic.scan());
        VERIFY_OK(clinic.importLate());
        VERIFY_OK(clinic.mergeDiff());
        clinic.compile();
        VERIFY_OK(clinic.scan());
        QCOMPARE(clinic.monitor("next_build").outcome, Outcome::Passed);
        QCOMPARE(clinic.incident().state, IncidentState::Open);

        VERIFY_OK(clinic.build("visit_id not in (select visit_id from bills)"));
        VERIFY_OK(clinic.advance(10 * minute));
        QCOMPARE(clinic.incident().state, IncidentState::Resolved);
        QCOMPARE(clinic.incident().checks.last().figures["regained_rows"], "333");
        QCOMPARE(clinic.runs(), 0);
    }

    void loadsThatTheBuildWillTakeOpenNothing()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, "L4", {}));
        VERIFY_OK(clinic.addStaging("table"));
        VERIFY_OK(clinic.scan());
        int landed = 0;
        for (const int rows : {10, 4990}) {
            VERIFY_OK(clinic.land(rows, clinic.now.addSecs(-30), clinic.now, clinic.now));
            VERIFY_OK(clinic.advance(10 * minute));
            landed += rows;
            VERIFY_CONTAINS(clinic.monitor("next_build").summary, "will add " + groupedText(landed));
        }
        QCOMPARE(clinic.all().size(), 0);
        QCOMPARE(clinic.monitor("completeness").outcome, Outcome::Passed);
    }

    void whatCannotBeForeseenSaysSo()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, "L4"));
        VERIFY_OK(clinic.addStaging("table", "seen_at < current_timestamp"));
        VERIFY_OK(clinic.importLate());
        QCOMPARE(clinic.all().size(), 0);
        QCOMPARE(clinic.monitor("next_build").outcome, Outcome::NotEvaluated);
        VERIFY_CONTAINS(clinic.monitor("next_build").summary, "What stg_visits will hold cannot be told");
    }

    void checksOfLoadsKeepToABudgetOfTheirOwn()
    {
        StagedClinic clinic;
        VERIFY_OK(clinic.open({}, "L4"));
        VERIFY_OK(clinic.addStaging("table"));
        Workspace &workspace = clinic.engine->workspace();
        const Limits limits = workspace.settings().limits;
        VERIFY_OK(chargeLoadBudget(workspace.store(), {limits, limits.completenessPerDay + Seconds(10)},
                                   clinic.now));
        VERIFY_OK(clinic.importLate());
        VERIFY_OK(clinic.advance(minute));
        QCOMPARE(clinic.all().size(), 0);
        VERIFY_CONTAINS(clinic.monitor("next_build").summary, "budget");
        QCOMPARE(clinic.monitor("completeness").outcome, Outcome::Passed);
        VERIFY_OK(clinic.scan(15 * minute));
        QCOMPARE(clinic.all().size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestLoads)
#include "tst_loads.moc"
