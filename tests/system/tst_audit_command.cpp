#include "support/plumb_user.h"
#include "support/results.h"
#include "support/sqlite_file.h"

using namespace plumbline::testing;

class TestAuditCommand : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsFiltersAndNamesABreak()
    {
        const PlumbUser user;
        user.write("plumbline.yml", "version: 1\n");
        VERIFY_CONTAINS(user.plumb({"audit"}).out, "The ledger is empty.");
        const QString key = user.plumb({"key", "create", "owner"}).out.trimmed();
        user.write("plumbline.yml",
                   "version: 1\npolicy: {people: {owner: {key: '" + key + "'}}, admins: [owner]}\n");
        VERIFY_EXIT(user.plumb({"policy", "sign", "--as", "owner"}), 0);
        VERIFY_EXIT(user.plumb({"stop", "--reason", "Payout day"}), 0);
        VERIFY_EXIT(user.plumb({"resume", "--as", "owner"}), 0);

        const QJsonValue whole = user.json({"audit", "--signer", "owner", "--last", "1"});
        QCOMPARE(whole["verified"], true);
        QCOMPARE(whole["length"], 3);
        QCOMPARE(whole["head"], user.json({"verify"})["head"]);
        QCOMPARE(whole["entries"].toArray().size(), 1);
        QCOMPARE(whole["entries"][0]["summary"], "owner lifted the stop.");
        VERIFY_CONTAINS(user.plumb({"audit", "--topic", "stop", "--search", "PAYOUT"}).out, "Payout day");
        VERIFY_EXIT(user.plumb({"audit", "--topic", "stops"}), 2);
        VERIFY_EXIT(user.plumb({"audit", "--last", "few"}), 2);

        VERIFY_OK(executeSqlite(user.path(".plumbline/store.db"),
                                "drop trigger plumbline_ledger_no_update; "
                                "update plumbline_ledger set entry = replace(entry, 'Payout', 'Rest')"));
        const Finished broken = user.plumb({"audit"});
        VERIFY_EXIT(broken, 1);
        VERIFY_CONTAINS(broken.err, "The chain is broken at entry 2.");
        const QJsonValue json = user.json({"audit"});
        QCOMPARE(json["verified"], false);
        QCOMPARE(json["broken_at"], 2);
        QCOMPARE(json["entries"][2]["proof"], "unchecked");
        QVERIFY(json["entries"][2]["signed_by"].isNull());
    }
};

QTEST_GUILESS_MAIN(TestAuditCommand)
#include "tst_audit_command.moc"
