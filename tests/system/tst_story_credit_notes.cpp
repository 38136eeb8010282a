#include "accounts_estate.h"
#include "support/results.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QDate monthEnd(2026, 9, 30);

QString textOf(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
}

QJsonValue itemWith(const QJsonValue &list, const QString &key, const QString &part)
{
    for (QJsonValue item : list.toArray()) {
        if (item[key].toString().contains(part))
            return item;
    }
    return {};
}

} // namespace

/// A commit drops a stream from Meltano's selection, and every run stays green. Each function goes on from
/// the last.
class TestStoryCreditNotes : public QObject
{
    Q_OBJECT

    AccountsEstate m_estate;
    QString m_culprit;
    QString m_overstatedRevenue;

    QJsonValue incident() const { return m_estate.jsonNow({"incidents"})[0]; }
    QJsonValue proposal(const QString &title) const
    {
        return itemWith(incident()["proposals"], "title", title);
    }
    QString septemberRevenue() const
    {
        return m_estate.sql("select net_revenue from marts.fct_net_revenue where month = '2026-09-01'");
    }

    Finished sign(const QString &verdict, const QJsonValue &proposal) const
    {
        return m_estate.plumbNow({verdict, proposal["id"].toString(), "--as", "engineer", "--yes"});
    }

    void replaceIn(const QString &file, const QString &before, const QString &after) const
    {
        m_estate.write(file, m_estate.read(file).replace(before, after));
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const char *tool : {"meltano", "dbt"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP("Meltano or dbt is not on the PATH. tests/run installs them.");
        }
        VERIFY_OK(m_estate.create());
        const auto keyOf = [&](const QString &person) {
            return m_estate.plumb({"key", "create", person}).out.trimmed();
        };
        m_estate.write("plumbline.yml",
                       m_estate.read("plumbline.yml").arg(keyOf("engineer"), keyOf("controller")));
        m_estate.now = "2026-08-01 09:00";
        m_estate.commitNow("Load and report the accounts");
    }

    void aHealthyNightIsQuiet()
    {
        for (QDate day = monthEnd.addDays(-45); day < monthEnd; day = day.addDays(1))
            m_estate.issueOrdinaryDay(day);
        m_estate.now = "2026-09-30 02:00";
        VERIFY_EXIT(m_estate.loadAndBuild(), 0);
        // This one run stands for those of the nights before.
        for (const char *table : {"invoices", "payments", "credit_notes"})
            QCOMPARE(m_estate.sql(QString("update raw_xero.%1 set _sdc_batched_at = _sdc_batched_at - "
                                          "(date '2026-09-29' - issued_at::date) * interval '1 day'")
                                      .arg(table)),
                     "");
        m_estate.now = "2026-09-30 02:45";
        VERIFY_EXIT(m_estate.plumbNow({"policy", "sign", "--as", "engineer", "--yes"}), 0);
        VERIFY_EXIT(m_estate.plumbNow({"scan"}), 0);
        QCOMPARE(textOf(m_estate.jsonNow({"incidents"}).array()), "[[]]");
    }

    void theNightAfterTheCommitIsGreen()
    {
        m_estate.now = "2026-09-30 10:20";
        replaceIn("load/meltano.yml", "    - '*.*'\n",
                  "    - invoices.*\n    - payments.*  # For the balances.\n");
        m_culprit = m_estate.commitNow("Select only the streams that we use");
        m_estate.now = "2026-09-30 11:05";
        replaceIn("load/meltano.yml", "jobs:", "# Run by the scheduler.\njobs:");
        m_estate.commitNow("Say what runs the job");

        m_estate.issueOrdinaryDay(monthEnd, false);
        m_estate.issue("credit_notes", {monthEnd, QTime(13, 0), Qt::UTC}, 212, 48'300);
        m_estate.now = "2026-10-01 02:00";
        VERIFY_EXIT(m_estate.loadAndBuild(), 0);
        m_overstatedRevenue = septemberRevenue();
        m_estate.now = "2026-10-01 02:45";
        VERIFY_EXIT(m_estate.plumbNow({"scan"}), 0);
    }

    void notice()
    {
        QCOMPARE(m_estate.jsonNow({"incidents"}).array().size(), 1);
        QCOMPARE(incident()["assets"][0], "xero.credit_notes");
        const QString shown = m_estate.plumbNow({"incidents", incident()["id"].toString()}).out;
        for (const char *part : {"is of 2026-09-30 02:00 UTC, and 25 h old", "rows fell to 0",
                                 "sum(total) fell to 0", "siblings are fresh: xero.invoices, xero.payments",
                                 "0 rows and $0.00 at month end, against 9 to 40 rows a day"})
            VERIFY_CONTAINS(shown, part);
    }

    void cause()
    {
        const QJsonValue found = incident();
        QCOMPARE(found["cause"]["kind"], "stream_deselected");
        QCOMPARE(found["cause"]["status"], "confirmed");
        QCOMPARE(found["cause"]["details"]["commit"], m_culprit);
        for (const char *part :
             {"No run stands failed", "prod:tap-xero-to-target-postgres succeeded", "siblings are fresh",
              "Select only the streams that we use", "meltano.yml:14"})
            VERIFY_CONTAINS(textOf(found["cause"]["evidence"]), part);
        QCOMPARE(itemWith(found["other_causes"], "kind", "job_failed")["status"], "ruled_out");
    }

    void size()
    {
        const QJsonValue found = incident();
        for (const char *model : {"stg_xero__credit_notes", "fct_net_revenue", "fct_customer_balances"})
            QCOMPARE(itemWith(found["blast_radius"], "name", model)["kind"], "model");
        QCOMPARE(itemWith(found["blast_radius"], "label", "Board pack")["next_read"],
                 "2026-10-01T09:30:00.000Z");
        const QString shown = m_estate.plumbNow({"incidents", found["id"].toString()}).out;
        VERIFY_CONTAINS(shown, "in 7 h");
        VERIFY_CONTAINS(shown, "estimate");
        const QJsonValue damage = found["damage"];
        QCOMPARE(damage["basis"], "estimated");
        QVERIFY2(damage["rows"].toInt() >= 9 && damage["rows"].toInt() <= 40, qPrintable(textOf(damage)));
        QCOMPARE(damage["money"]["currency"], "USD");
        QVERIFY2(std::abs(damage["money"]["amount"].toString().toDouble() / damage["rows"].toInt() - 228) <
                     15,
                 qPrintable(textOf(damage)));
    }

    void propose()
    {
        QStringList kinds;
        for (const QJsonValue one : incident()["proposals"].toArray()) {
            kinds << one["kind"].toString();
            QVERIFY(!one["undo"].toString().isEmpty());
        }
        kinds.sort();
        QCOMPARE(kinds, (QStringList{"diff", "diff", "hold", "replay"}));
        VERIFY_CONTAINS(proposal("Select credit_notes")["diff"].toString(),
                        "     - invoices.*\n     - payments.*  # For the balances.\n+    - credit_notes.*\n  "
                        " loaders:\n");
        VERIFY_CONTAINS(
            proposal("freshness")["diff"].toString(),
            "         config:\n+          loaded_at_field: _sdc_batched_at\n+          freshness:\n");
        for (const char *part : {"bookmark of credit_notes survives, so there is no backfill",
                                 "The owner runs Meltano; Plumbline never does"})
            VERIFY_CONTAINS(proposal("Run tap-xero")["summary"].toString(), part);
    }

    void theOwnerHoldsTheBoardPackAndMergesBothDiffs()
    {
        m_estate.now = "2026-10-01 07:30";
        for (const QJsonValue one : incident()["proposals"].toArray()) {
            VERIFY_EXIT(sign("approve", one), 0);
            if (one["kind"] == "diff")
                VERIFY_EXIT(git(m_estate.path(), {"apply", "-"}, one["diff"].toString().toUtf8()), 0);
        }
        m_estate.commitNow("Load the credit notes again");
        VERIFY_EXIT(m_estate.plumbNow({"scan"}), 0);
        QCOMPARE(m_estate.jsonNow({"holds"})[0]["job"], "board-pack");
        VERIFY_EXIT(m_estate.plumbNow({"check", "board-pack"}), 3);
        QCOMPARE(proposal("Select credit_notes")["state"], "done");
        QCOMPARE(incident()["state"], "open");
        // All is approved, and Plumbline has run nothing.
        QCOMPARE(m_estate.sql("select count(*) from raw_xero.credit_notes where issued_at >= '2026-09-30'"),
                 "0");

        const Finished checked = m_estate.runIn(
            "transform", {"dbt", "source", "freshness", "--no-use-colors", "--target-path", m_estate.home()});
        // Its verdict goes by PostgreSQL's clock, which is the real one.
        const QRegularExpression verdict("(PASS|WARN|ERROR STALE) freshness of xero.credit_notes");
        QVERIFY2(checked.out.contains(verdict), qPrintable(checked.out));
        QVERIFY2(!checked.out.contains("Deprecat"), qPrintable(checked.out));
    }

    void verify()
    {
        const QJsonValue plan = proposal("Run tap-xero");
        for (const QJsonValue step : plan["steps"].toArray()) {
            const QStringList command =
                QProcess::splitCommand(step["statement"].toString().replace('\'', '"'));
            m_estate.now = toRfc3339(parseTime(m_estate.now).addSecs(300));
            if (!command.isEmpty())
                VERIFY_EXIT(m_estate.runIn(command.first() == "dbt" ? "transform" : "load", command), 0);
        }
        QCOMPARE(m_estate.sql("select count(*) || ' ' || count(distinct id) || ' ' || sum(total) from "
                              "raw_xero.credit_notes "
                              "where _sdc_batched_at >= '2026-10-01'"),
                 "212 212 48300.00");
        QCOMPARE(m_estate.sql("select " + m_overstatedRevenue + " - " + septemberRevenue()), "48300.00");

        VERIFY_EXIT(sign("done", plan), 0);
        m_estate.now = "2026-10-01 08:00";
        VERIFY_EXIT(m_estate.plumbNow({"scan"}), 0);
        const QJsonValue found = incident();
        QVERIFY2(found["state"] == "resolved",
                 qPrintable(textOf(found["checks"]) + found["obstacle"].toString()));
        QCOMPARE(m_estate.jsonNow({"incidents"}).array().size(), 1);
        const QJsonValue regained = itemWith(found["checks"], "name", "has rows from after")["figures"];
        QCOMPARE(regained["new_rows"], "212");
        QCOMPARE(regained["new_amount"].toString().toDouble(), 48'300);
        for (const char *check : {"are unique", "age_hours", "rows of xero.credit_notes is back in its band"})
            QCOMPARE(itemWith(found["checks"], "name", check)["outcome"], "passed");
    }

    void theFinanceOwnerSignsTheTotalIntoTheReceipt()
    {
        const QString id = incident()["id"].toString();
        VERIFY_EXIT(
            m_estate.plumbNow({"attest", id, "Matches the source's report", "--as", "controller", "--figure",
                               "money_before", "--value", "48300", "--currency", "USD", "--yes"}),
            0);
        for (const char *file : {"receipt.json", "receipt.html"}) {
            VERIFY_EXIT(m_estate.plumbNow({"receipt", id, "-o", file}), 0);
            VERIFY_EXIT(m_estate.plumbNow({"verify", file}), 0);
        }
        const QString page = m_estate.read("receipt.html").section("<script", 0, 0);
        for (const char *part :
             {"$48,300.00", "controller", "212", "+    - credit_notes.*", "Revert the diff"})
            VERIFY_CONTAINS(page, part);

        VERIFY_EXIT(m_estate.plumbNow({"check", "board-pack"}), 3);
        const QString release = m_estate.jsonNow({"holds"})[0]["release"].toString();
        VERIFY_EXIT(m_estate.plumbNow({"approve", release, "--as", "engineer", "--yes"}), 0);
        VERIFY_EXIT(m_estate.plumbNow({"scan"}), 0);
        VERIFY_EXIT(m_estate.plumbNow({"check", "board-pack"}), 0);
    }
};

QTEST_GUILESS_MAIN(TestStoryCreditNotes)
#include "tst_story_credit_notes.moc"
