#include "freight_project.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// Drafted diffs on real dbt and PostgreSQL: applied, built, and verified. Each step goes on from the one
/// before.
class TestDroppedAndDoubledRows : public QObject
{
    Q_OBJECT

    /// Approves and merges the diff, and lets Plumbline rebuild.
    void mend(const QString &expectedInDiff)
    {
        VERIFY_CONTAINS(m_project.proposal("diff")["diff"].toString(), expectedInDiff);
        for (const char *kind : {"diff", "rerun"})
            VERIFY_EXIT(m_project.approve(m_project.proposal(kind)), 0);
        VERIFY_EXIT(m_project.applyDiff(m_project.proposal("diff")), 0);
        VERIFY_EXIT(m_project.commitAll("Mend the model"), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        for (const auto incident : m_project.incidents())
            QVERIFY2(incident.toObject()["state"] == "resolved",
                     qPrintable(m_project.plumb({"incidents", "--json"}).out.right(3000)));
    }

    QString leadingCause() const
    {
        const QJsonValue cause = m_project.incidents().at(0)["cause"];
        return cause["kind"].toString() + ' ' + cause["status"].toString();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!FreightProject::hasDbt())
            QSKIP("dbt is not on PATH; tests/run installs it.");
        VERIFY_OK(m_project.create());
        m_project.write(
            "models/lane_costs.sql",
            "{{ config(materialized='incremental', unique_key=['status', 'lane']) }}\n"
            "select status, \"Lane\" as lane, sum(freight_cost) as freight_cost\n"
            "from {{ source('dock', 'shipments') }}\n"
            "{% if is_incremental() %}\nwhere shipped_at > '2000-01-01'\n{% endif %}\ngroup by 1, 2\n");
        m_project.write("models/charges.sql",
                        "{{ config(materialized='table') }}\n"
                        "with shipments as (select * from {{ source('dock', 'shipments') }})\n"
                        "select waybill, freight_cost, shipped_at\nfrom shipments\n"
                        "where status <> 'void'  -- never billed\n");
        VERIFY_EXIT(m_project.dbt({"build"}), 0);
        VERIFY_EXIT(m_project.plumb({"init", "--target", "live", "--as", "steward"}), 0);
        m_project.write("plumbline.yml",
                        m_project.read("plumbline.yml")
                            .replace("  jobs:\n", "  jobs:\n    charges: {command: [dbt, build, --select, "
                                                  "charges, --target, live], rebuilds: [charges]}\n"));
        VERIFY_EXIT(m_project.plumb({"policy", "sign", "--as", "steward", "--yes"}), 0);
        VERIFY_EXIT(m_project.commitAll("Model the charges"), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(m_project.incidents().size(), 0);
    }

    void anAddedConditionIsTakenOutAgain()
    {
        const QString healthy = m_project.read("models/charges.sql");
        m_project.write("models/charges.sql", healthy + "  and \"Lane\" = 'lane 1'\n");
        VERIFY_EXIT(m_project.commitAll("Look at one lane"), 0);
        VERIFY_EXIT(m_project.dbt({"build"}), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(leadingCause(), "rows_filtered confirmed");
        QCOMPARE(m_project.incidents().at(0)["damage"]["rows"].toInt(), 798);
        mend("-  and \"Lane\" = 'lane 1'");
        QCOMPARE(m_project.read("models/charges.sql"), healthy);
        QCOMPARE(m_project.sql("select count(*) from marts.charges"), "1200");
    }

    void aNullMergeKeyIsMadeSafeAndARerunAddsNothing()
    {
        m_project.sql("update landing.shipments set \"Lane\" = null where waybill = 1");
        for (int builds = 0; builds < 2; ++builds)
            VERIFY_EXIT(m_project.dbt({"run", "--select", "lane_costs"}), 0);
        VERIFY_EXIT(m_project.plumb({"scan"}), 0);
        QCOMPARE(leadingCause(), "loaded_twice confirmed");
        mend("coalesce(\"Lane\", '(none)') as lane");
        VERIFY_EXIT(m_project.dbt({"run", "--select", "lane_costs"}), 0);
        QCOMPARE(m_project.sql("select count(*) from marts.lane_costs"), "4");
    }

private:
    FreightProject m_project;
};

QTEST_GUILESS_MAIN(TestDroppedAndDoubledRows)
#include "tst_dropped_and_doubled_rows.moc"
