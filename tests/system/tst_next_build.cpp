#include "freight_project.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// L4 with real dbt on real PostgreSQL. Each step goes on from the one before.
class TestNextBuild : public QObject
{
    Q_OBJECT

    Finished signLevel(const QString &from, const QString &to) const
    {
        m_project.write("plumbline.yml",
                        m_project.read("plumbline.yml").replace("level: " + from, "level: " + to));
        return m_project.plumb({"policy", "sign", "--as", "steward", "--yes"});
    }

    QJsonValue incident() const { return m_project.incidents().at(0); }

private Q_SLOTS:
    void initTestCase()
    {
        if (!FreightProject::hasDbt())
            QSKIP("dbt is not on PATH; tests/run installs it.");
        VERIFY_OK(m_project.create());
        m_project.write("models/sent.sql",
                        "{{ config(materialized='ephemeral') }}\n"
                        "select * from {{ source('dock', 'shipments') }} where status <> 'void'\n");
        m_project.write("models/staged.sql", "{{ config(materialized='table') }}\n"
                                             "select * from {{ ref('sent') }} -- all of them\n");
        m_project.write("models/charges.sql",
                        "{{ config(materialized='incremental', unique_key='waybill') }}\n"
                        "select staged.waybill, freight_cost, shipped_at from {{ ref('staged') }}\n"
                        "{% if is_incremental() %}\n"
                        "where shipped_at > (select max(shipped_at) from {{ this }})\n{% endif %}\n");
        m_project.write("models/invoiced.sql",
                        "{{ config(materialized='table') }}\n"
                        "select waybill, freight_cost, shipped_at from {{ ref('charges') }}\n");
        VERIFY_EXIT(m_project.dbt({"build"}), 0);
        VERIFY_EXIT(m_project.plumb({"init", "--target", "live", "--as", "steward"}), 0);
        VERIFY_EXIT(m_project.commitAll("Model the charges"), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
    }

    void anImportThatL2HasYetToSeeIsAnIncidentAtL4()
    {
        VERIFY_OK(m_project.land(77, 25, 3));
        VERIFY_OK(m_project.land(40, 25, 3, "void"));
        VERIFY_OK(m_project.land(30, 0.25, 0.2));
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(m_project.incidents().size(), 0);

        VERIFY_EXIT(signLevel("L2", "L4\n      verify: {after_build_of: [invoiced]}"), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(m_project.incidents().size(), 1);
        QCOMPARE(incident()["title"].toString(), "The next build of charges will skip 77 rows");
        QCOMPARE(incident()["cause"]["status"].toString(), "confirmed");
        QCOMPARE(incident()["damage"]["money"]["amount"].toString(), "950.18");
        QCOMPARE(m_project.proposal("rerun")["state"].toString(), "waiting");
    }

    void withTheFixMergedTheBuildSkipsNothing()
    {
        VERIFY_EXIT(m_project.applyDiff(m_project.proposal("diff")), 0);
        VERIFY_EXIT(m_project.commitAll("Take late shipments"), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(incident()["state"].toString(), "open");

        VERIFY_EXIT(m_project.dbt({"build", "--select", "+charges"}), 0);
        QCOMPARE(m_project.sql("select count(*) from marts.charges"), "1307");
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(incident()["state"].toString(), "verifying");
    }

    void itResolvesWithTheBuildDownstream()
    {
        VERIFY_EXIT(m_project.dbt({"build", "--select", "invoiced"}), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(m_project.incidents().size(), 1);
        QCOMPARE(incident()["state"].toString(), "resolved");
        QCOMPARE(m_project.proposal("rerun")["state"].toString(), "withdrawn");
    }

private:
    FreightProject m_project;
};

QTEST_GUILESS_MAIN(TestNextBuild)
#include "tst_next_build.moc"
