#include "alert_service.h"
#include "base/files.h"
#include "engine/answers.h"
#include "engine/assistant.h"
#include "engine/evidence.h"
#include "engine/exports/exports.h"
#include "engine/personal_data.h"
#include "engine/pushed_points.h"
#include "engine/receipts.h"
#include "lifecycle/assistant/replies.h"
#include "surgery.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

QStringList namesIn(const PrivacyReport &report)
{
    QStringList names;
    for (const PersonalColumn &column : report.columns)
        names << column.asset + '.' + column.column + ' ' + enumName(column.mark.basis);
    for (const PersonalRead &read : report.reads)
        names << read.reader.name + (read.isCertain ? " reads " : " may read ") + read.columns.join('+');
    names.sort();
    return names;
}

} // namespace

/// Personal columns are found, followed, and kept out of all that is stored or sent.
class TestPersonalData : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void namesSuggestIt()
    {
        for (const char *name :
             {"email", "billingEmail", "E_MAIL", "email_address", "phone_2", "LastName", "date_of_birth",
              "iban", "ip_address", "EMAILADDRESS", "cellphone", "address", "client_ip"})
            QVERIFY2(isNamedAsPersonal(name), name);
        for (const char *name : {"email_opt_in", "has_email", "is_phone", "name", "product_name", "mobile",
                                 "emails_sent", "headphone"})
            QVERIFY2(!isNamedAsPersonal(name), name);
    }

    void tagsFollowColumnsToTheirReaders()
    {
        Surgery surgery;
        VERIFY_OK(surgery.create(
            "readers:\n  - {name: insurer, columns: {bills: [payer_type, fee]}}\n  - {name: takings, "
            "columns: {bills: [fee]}}\n  - {name: sheet, reads: [bills]}\n"
            "privacy: {personal: [visits.WEIGHT, visits.wieght], not_personal: ['*.account']}"));
        VERIFY_LET(scanned, surgery.engine->scan());
        VERIFY_CONTAINS(scanned.notices.join('\n'), "'visits.wieght', which is no known column");
        QStringList expected = {"bills.payer_type inherited", "desk.visits.category tagged",
                                "desk.visits.weight tagged", "insurer reads payer_type",
                                "sheet may read payer_type"};
        QCOMPARE(namesIn(*privacyReportOf(surgery.workspace())), expected);

        VERIFY_LET(problems, countPersonalData(surgery.workspace()));
        QCOMPARE(problems, QStringList());
        expected.insert(2, "desk.visits.notes counted");
        QCOMPARE(namesIn(*privacyReportOf(surgery.workspace())), expected);
    }

    void aTagOnACopyProtectsItsOriginal()
    {
        WatchedFolder folder;
        VERIFY_OK(folder.sql(
            "create table orders (buyer text, total real, region text);"
            "create view spenders as select buyer as who, sum(total) as spent from orders group by 1"));
        VERIFY_OK(folder.open("privacy: {personal: [spenders.who, spenders.spent]}"));
        VERIFY_OK(folder.scanAfter(0));
        QCOMPARE(namesIn(*privacyReportOf(folder.engine->workspace())),
                 (QStringList{"orders.buyer copied", "spenders.spent tagged", "spenders.who tagged"}));
    }

    void codeIsSentWithoutItsValues()
    {
        const QString sent = codeWithoutValues(
            "{{ config(post_hook=\"delete from x where who = 'Zelda'\") }} {% set vips = ['Zelda'] %}\n"
            "select who, fee * 100 as cents, coalesce(who, 'Zelda') from {{ ref('visits') }}\n"
            "where lower(who) not in ('Zelda', \"Zelda\") and who <> {{ \"'Zelda'\" }} or room = 'east'",
            {"who"});
        QVERIFY2(!sent.contains("Zelda"), qPrintable(sent));
        for (const char *kept : {"fee * 100", "ref('visits')", "'east'"})
            VERIFY_CONTAINS(sent, kept);
    }

    void theWarehouseCountsPatterns()
    {
        WatchedFolder folder;
        VERIFY_OK(folder.sql("create table forms (a text, b text, c text, d text, e text, day text, sku "
                             "text, version text, uid text, package text, f text);"
                             "insert into forms values ('+49 (30) 1234-567', '078-05-1120', '4111 1111 1111 "
                             "1111', 'GB82 WEST 1234 5698 7654 32', '192.168.10.24', "
                             "'2026-05-20 10:00:00', 'AB-2026-000123456', '1.2.3.4', "
                             "'550e8400-e29b-41d4-a716-446655440000', 'pkg@1.2.3', '4111111111111111')"));
        VERIFY_OK(folder.open());
        // Before any scan, which would store labels.
        VERIFY_OK(countPersonalData(folder.engine->workspace(), "forms"));
        VERIFY_LET(report, privacyReportOf(folder.engine->workspace()));
        QStringList found;
        for (const PersonalColumn &column : std::as_const(report.columns))
            found << column.column + ": " + column.mark.source;
        QCOMPARE(found, (QStringList{"a: phone number", "b: social security number", "c: card number",
                                     "d: IBAN", "e: IP address", "f: card number"}));
    }

    // Without the tags the values do get out, which shows that the search would find them.
    void aPlantedValueGoesNowhere_data()
    {
        QTest::addColumn<bool>("isTagged");
        QTest::newRow("tagged") << true;
        QTest::newRow("cleared") << false;
    }

    void aPlantedValueGoesNowhere()
    {
        QFETCH(const bool, isTagged);
        VERIFY_LET(hook, AlertService::start("webhook"));
        Surgery surgery;
        VERIFY_OK(surgery.create(
            QString("monitors: [{table: visits, time: seen_at, by: [category, room_type], columns: [fee, "
                    "account]}]\n"
                    "definitions: {fees: {table: bills, value: sum(fee)}}\n") +
                (isTagged ? "" : "privacy: {not_personal: ['*.category', '*.account', '*.payer_type']}"),
            "  " + hook.connection() + "\n  model: {type: openai, url: '" + hook.server->url() +
                "', model: any}\n"));
        VERIFY_OK(surgery.sql("create table accounts as select account from visits group by 1; create table "
                              "copied as select * from accounts limit 6"));
        surgery.write("plumbline.yml",
                      surgery.read("plumbline.yml") +
                          "reconcile: [{table: copied, with: {table: accounts}, key: [account]}]\n" +
                          (isTagged ? "privacy: {personal: [accounts.account]}\n" : ""));
        VERIFY_OK(surgery.goWrong("fee = 0, account = 90817006 where category = 'Zelda Quux'"));
        VERIFY_INCIDENTS(surgery, 2);
        Workspace &workspace = surgery.workspace();

        QMap<QString, QByteArray> sent;
        for (const Incident &incident : surgery.all()) {
            VERIFY_LET(receipt, receiptOf(workspace, incident.id));
            sent["receipts"] += receipt;
            for (const Entry &entry : incident.entries)
                sent["ledger"] += canonicalJson(entry.body);
            if (const auto consultation = consultOnIncident(workspace, incident.id))
                sent["model"] += consultation->prompt.text().toUtf8();
        }
        sent["alerts"] = canonicalJson(hook.server->requests());
        VERIFY_OK(writeExport(workspace, {surgery.path("all.plumbline")}));
        sent["export"] = surgery.read("all.plumbline").toUtf8();
        QCOMPARE(sent.size(), 5);
        const QRegularExpression planted("Zelda|Yorick|Xenia|9081700|90,817,00|planted");
        for (const auto &[where, bytes] : sent.asKeyValueRange()) {
            const auto match = planted.match(QString::fromUtf8(bytes));
            QVERIFY2(
                match.hasMatch() != isTagged,
                qPrintable(where + ": " + QString::fromUtf8(bytes).mid(match.capturedStart() - 300, 600)));
        }
        VERIFY_CONTAINS(sent["export"], "room_type=east");
    }

    void nothingElseTakesItsValues()
    {
        Surgery surgery;
        VERIFY_OK(surgery.create("definitions: {fees: {table: bills, value: sum(fee)}}"));
        VERIFY_OK(surgery.goWrong("fee = 0, account = 0 where true"));
        Workspace &workspace = surgery.workspace();
        for (const Entry &entry : surgery.incident().entries)
            QVERIFY2(!canonicalJson(entry.body).contains("9081700"), canonicalJson(entry.body));
        VERIFY_ERROR(answerMetric(workspace, {"fees", {"PAYER_TYPE"}}), "is personal");
        const auto pushed = pushPoints(workspace, {{{"visits", "waits{category=Zelda Quux}"}, 3}});
        VERIFY_ERROR(pushed, "the tag 'category', which is personal");
        QVERIFY(!errorOf(pushed).contains("Zelda"));

        const auto add = [&](const QString &query) {
            return recordEvidence(workspace, surgery.incident().id, {{.summary = "Seen", .query = query}});
        };
        VERIFY_ERROR(add("select max(account) as a from visits"), "'account' is personal");
        VERIFY_ERROR(add("select count(*) as n from visits where category = 'Zelda Quux'"),
                     "'category' is personal");
        VERIFY_ERROR(add("select * from visits limit 1"), "which is personal");
        VERIFY_OK(add("select count(distinct account) as n from visits where category is not null"));
    }
};

QTEST_GUILESS_MAIN(TestPersonalData)
#include "tst_personal_data.moc"
