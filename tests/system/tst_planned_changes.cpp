#include "estate_user.h"
#include "support/results.h"
#include "support/sqlite_file.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

const QString ferries =
    "create table ports (code text primary key, name text);"
    "insert into ports values ('OSL', 'Oslo'), ('KEL', 'Kiel');"
    "create table tickets (id integer primary key, port text, fare decimal(9, 2), note text);"
    "with recursive n(i) as (select 1 union all select i + 1 from n where i < 3000) "
    "insert into tickets select i, 'OSL', i / 4.0, 'Cabin-' || i from n;"
    "create view takings as select port, sum(fare) as taken from tickets group by port;";

} // namespace

/// A migration and the move of a workload, from the command line to the receipt.
class TestPlannedChanges : public QObject
{
    Q_OBJECT

    std::optional<EstateUser> m_user;

    Finished plumb(const QStringList &arguments) const { return m_user->plumb(arguments); }
    Finished signedBy(const QString &person, const QStringList &arguments) const
    {
        return plumb(arguments + QStringList{"--as", person, "--yes"});
    }
    Result<QString> sql(const QString &name, const QString &statements) const
    {
        return executeSqlite(m_user->path(name + ".db"), statements);
    }
    QJsonValue change(const QString &id) const { return m_user->json({"changes", id}); }

    /// What `plumb verify` says of its receipt, to someone without a workspace.
    QString receiptOf(const QString &id) const
    {
        const PlumbUser finance;
        const Finished written = plumb({"receipt", id, "-o", finance.path("receipt.html")});
        const Finished verified = finance.plumb({"verify", "receipt.html"});
        return verified.exitCode == 0 ? verified.out : written.err + verified.err;
    }

private Q_SLOTS:
    void init()
    {
        m_user.emplace();
        const auto keyOf = [&](const QString &person) {
            return plumb({"key", "create", person}).out.trimmed();
        };
        m_user->write("plumbline.yml", QString(R"(version: 1
connections: {old: {type: sqlite, path: old.db}, new: {type: sqlite, path: new.db}}
readers: [{name: harbour-dues, reads: [takings], money: true}]
policy:
  people: {purser: {key: "%1"}, deckhand: {key: "%2"}}
  admins: [purser]
  domains: {ferries: {assets: ["*"], level: L2, approvers: [purser]}}
)")
                                           .arg(keyOf("purser"), keyOf("deckhand")));
        VERIFY_OK(sql("old", ferries));
        VERIFY_OK(sql("new", "create table other (id integer)"));
        VERIFY_EXIT(signedBy("purser", {"policy", "sign"}), 0);
        VERIFY_EXIT(plumb({"scan"}), 0);
    }

    void aMigrationIsVerifiedBeforeItGetsAReceipt()
    {
        const QStringList migrate = {"migrate", "ALTER TABLE tickets DROP COLUMN note"};
        const QJsonValue draft = m_user->json(migrate);
        QCOMPARE(draft["breaking"], false);
        QCOMPARE(draft["reversible"], true);
        QCOMPARE(m_user->json({"changes"})["changes"].toArray().size(), 0);
        QCOMPARE(each(m_user->json({"migrate", "alter table tickets drop fare"})["reaches"], "name"),
                 (QStringList{"harbour-dues", "takings"}));

        const QString proposal =
            m_user->json(migrate + QStringList{"--propose"})["proposals"][0]["id"].toString();
        QCOMPARE(m_user->json(migrate + QStringList{"--propose"})["id"], "MIG-1");
        VERIFY_EXIT(signedBy("purser", {"done", proposal}), 1);
        VERIFY_EXIT(signedBy("deckhand", {"approve", proposal}), 1);
        VERIFY_EXIT(signedBy("purser", {"approve", proposal}), 0);
        VERIFY_EXIT(plumb({"scan"}), 0);
        QCOMPARE(*sql("old", "select count(note) from tickets"), "3000");

        VERIFY_EXIT(signedBy("purser", {"done", proposal}), 0);
        const Finished early = plumb({"change", "check", "MIG-1"});
        VERIFY_EXIT(early, 3);
        VERIFY_CONTAINS(early.out, "does not show the change");

        VERIFY_OK(sql("old", m_user->json({"proposals", proposal})["steps"][0]["statement"].toString()));
        VERIFY_EXIT(plumb({"scan"}), 0);
        QCOMPARE(change("MIG-1")["state"], "completed");
        QCOMPARE(m_user->incidents().size(), 0);
        VERIFY_CONTAINS(receiptOf("MIG-1"), "Applied, and verified");
        QCOMPARE(each(m_user->call("list_changes", {})["changes"], "state"), QStringList{"completed"});
        VERIFY_EXIT(plumb({"verify"}), 0);
    }

    void anAssistantCanOnlyProposeOne()
    {
        const QJsonObject described{{"source", "old"},
                                    {"table", "ports"},
                                    {"type", "column_added"},
                                    {"details", QJsonObject{{"column", "quay"}, {"newType", "text"}}}};
        const QJsonValue proposed = m_user->call("propose_migration", {{"change", described}});
        QCOMPARE(proposed["state"], "open");
        VERIFY_EXIT(
            signedBy("purser", {"reject", proposed["proposals"][0]["id"].toString(), "--reason", "Not now"}),
            0);
        VERIFY_EXIT(plumb({"scan"}), 0);
        QCOMPARE(m_user->call("get_change", {{"changeId", "MIG-1"}})["state"], "abandoned");
        QVERIFY(!sql("old", "select quay from ports"));
    }

    void whatIsNoSingleChangeIsRefused()
    {
        const QList<std::pair<QString, QString>> refusals = {
            {"drop the notes", "Describe the change as SQL"},
            {"alter table tickets drop note, drop fare", "one at a time"},
            {"alter table tickets drop note; delete from ports", "one at a time"},
            {"alter table tickets drop notes", "nothing to propose"},
            {"alter table tikets drop note", "no table 'tikets'"},
            {"alter table tickets drop column note.first", "No rollback can be written"},
            {"truncate tickets", "A migration adds"}};
        for (const auto &[statement, refusal] : refusals)
            VERIFY_CONTAINS(plumb({"migrate", statement, "--propose"}).err, refusal);
    }

    void aWaveMovesOnlyWithProofOrAWaiver()
    {
        const QJsonValue waves =
            m_user->json({"wave", "plan", "ferries", "--from", "old", "--to", "new", "--size", "1"})["waves"];
        QCOMPARE(each(waves, "id"), (QStringList{"WAVE-1", "WAVE-2", "WAVE-3"}));
        QCOMPARE(waves[2]["readers"], QJsonArray{"harbour-dues"});
        QCOMPARE(waves[2]["after"], QJsonArray{"WAVE-2"});
        VERIFY_EXIT(plumb({"change", "check", "WAVE-2"}), 4);

        VERIFY_OK(sql("new", ferries + "update tickets set note = 'Secret-Suite' where id = 1717"));
        const Finished failed = plumb({"change", "check", "WAVE-2"});
        VERIFY_EXIT(failed, 3);
        VERIFY_CONTAINS(failed.out, "id = 1717: note differs");
        VERIFY_CONTAINS(signedBy("purser", {"wave", "sign", "WAVE-2"}).err, "1 failed");
        VERIFY_EXIT(plumb({"change", "check", "WAVE-3"}), 0);
        VERIFY_CONTAINS(signedBy("purser", {"wave", "sign", "WAVE-3"}).err, "WAVE-2");

        const QStringList waive = {"change", "waive", "WAVE-2", "tickets", "--reason", "Upgraded on board"};
        VERIFY_CONTAINS(signedBy("deckhand", waive).err, "Those who may: purser");
        VERIFY_EXIT(signedBy("purser", waive), 0);
        VERIFY_OK(sql("new", "update tickets set note = '' where id = 9"));
        VERIFY_EXIT(plumb({"change", "check", "WAVE-2"}), 3);
        VERIFY_OK(sql("new", "update tickets set note = 'Cabin-9' where id = 9"));
        VERIFY_EXIT(plumb({"change", "check", "WAVE-2"}), 0);
        VERIFY_EXIT(signedBy("deckhand", {"wave", "sign", "WAVE-2"}), 1);
        for (const char *wave : {"WAVE-2", "WAVE-3"})
            VERIFY_EXIT(signedBy("purser", {"wave", "sign", wave}), 0);

        VERIFY_CONTAINS(receiptOf("WAVE-2"), "Upgraded on board");
        VERIFY_CONTAINS(receiptOf("WAVE-3"), "Moved, and signed off");
        VERIFY_EXIT(plumb({"receipt", "WAVE-2", "-o", "wave.json"}), 0);
        QVERIFY(!m_user->read("wave.json").contains(QRegularExpression(R"(\b1717\b|Secret-Suite)")));

        const QJsonValue again =
            m_user->json({"wave", "plan", "ferries", "--from", "old", "--to", "new"})["waves"];
        QCOMPARE(each(again[0]["objects"], "name").size(), 1);
        QCOMPARE(change("WAVE-1")["state"], "abandoned");
        VERIFY_EXIT(plumb({"export", "all.plumbline"}), 0);
        VERIFY_EXIT(plumb({"verify", "all.plumbline"}), 0);
    }

    void anInventoryIsExportedEditedAndPlannedFrom()
    {
        const QString exported = plumb({"wave", "inventory", "--from", "old"}).out;
        const QStringList plan = {"wave", "plan", "ferries", "--from", "old",
                                  "--to", "new",  "--size",  "1",      "--dry-run"};
        m_user->write("inventory.csv", exported);
        const QJsonValue fromFile = m_user->json(plan + QStringList{"--inventory", "inventory.csv"})["waves"];
        QCOMPARE(fromFile.toArray().size(), 3);
        QCOMPARE(fromFile[2]["readers"], m_user->json(plan)["waves"][2]["readers"]);
        QCOMPARE(m_user->json({"changes"})["changes"].toArray().size(), 0);

        m_user->write("inventory.csv", exported + "buoys,sequence\n");
        VERIFY_CONTAINS(plumb(plan + QStringList{"--inventory", "inventory.csv"}).err, "inventory.csv");
        m_user->write("inventory.csv", "table,target\nports,PORTS\n");
        VERIFY_CONTAINS(
            plumb({"wave", "plan", "x", "--from", "old", "--to", "old", "--inventory", "inventory.csv"}).err,
            "compared with itself");
        VERIFY_CONTAINS(plumb(plan + QStringList{"--inventory", "inventory.csv", "--schemas", "mian=x"}).err,
                        "mian");
        VERIFY_CONTAINS(plumb({"wave", "plan", "x", "--from", "offline:abacus", "--to", "new"}).err,
                        "They can for");
    }

    void whereItCannotConnectItWritesTheQueries()
    {
        m_user->write("inventory.csv", "table,key\nports,code\n");
        VERIFY_CONTAINS(plumb({"wave", "plan", "ports", "--from", "old", "--to", "offline:snowflake",
                               "--inventory", "inventory.csv"})
                            .err,
                        "Give the schema of ports");
        m_user->write("inventory.csv", "table,key\nmain.ports,code\n");
        VERIFY_EXIT(plumb({"wave", "plan", "ports", "--from", "old", "--to", "offline:snowflake",
                           "--inventory", "inventory.csv", "--schemas", "main=SEA"}),
                    0);
        const Finished asked = plumb({"change", "check", "WAVE-1", "--folder", "queries"});
        VERIFY_EXIT(asked, 4);
        const QStringList files = QDir(m_user->path("queries")).entryList({"*.sql"});
        QVERIFY2(files.size() == 1, qPrintable(asked.out));
        VERIFY_CONTAINS(asked.out, files.first());
        VERIFY_CONTAINS(m_user->read("queries/" + files.first()).toLower(), "information_schema");
        VERIFY_CONTAINS(signedBy("purser", {"wave", "sign", "WAVE-1"}).err, "4 not evaluated");
    }

    void aWaiverOfOneErrorIsNoneOfAnother()
    {
        VERIFY_EXIT(plumb({"wave", "plan", "ferries", "--from", "old", "--to", "new", "--size", "1"}), 0);
        VERIFY_EXIT(plumb({"change", "check", "WAVE-1"}), 4);
        VERIFY_EXIT(
            signedBy("purser", {"change", "waive", "WAVE-1", "ports", "--reason", "It is not needed"}), 0);
        VERIFY_EXIT(plumb({"change", "check", "WAVE-1"}), 0);
        VERIFY_OK(sql("old", "drop table ports"));
        VERIFY_EXIT(plumb({"change", "check", "WAVE-1"}), 4);
    }

    void twoTablesAreComparedWithoutAPlan()
    {
        VERIFY_OK(sql("new", ferries + "update tickets set fare = fare - 0.01 where id = 4"));
        const Finished compared = plumb({"parity", "old:tickets", "new:tickets"});
        VERIFY_EXIT(compared, 3);
        VERIFY_CONTAINS(compared.out, "id = 4: fare differs by -0.01");
        VERIFY_EXIT(plumb({"parity", "old:tickets", "new:tickets", "--ignore", "fare"}), 0);
        VERIFY_EXIT(plumb({"parity", "old:tickets", "new:absent"}), 4);
    }
};

QTEST_GUILESS_MAIN(TestPlannedChanges)
#include "tst_planned_changes.moc"
