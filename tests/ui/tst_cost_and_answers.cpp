#include "driver/console.h"
#include "driver/graph_driver.h"
#include "support/results.h"
#include "support/stand_in.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

/// The demo's bill, metrics and personal data, through the real window. Each function goes on from the last.
class TestCostAndAnswers : public QObject
{
    Q_OBJECT

    std::unique_ptr<Console> m_console;

    MainWindow &window() { return m_console->window(); }

private Q_SLOTS:
    void initTestCase()
    {
        m_console = std::make_unique<Console>();
        QVERIFY(m_console->openDemo());
    }

    void cleanupTestCase() { m_console.reset(); }

    void theCostLeadsToASaving()
    {
        QVERIFY(pressShortcut(window(), "Ctrl+7") && shows(window(), "costTotal", "$") &&
                shows(window(), "costChart"));
        for (const char *item : {"fct_enrollments", "Idle time", "Unattributed", "Plumbline's checks"})
            QVERIFY2(shows(window(), "costTable0", item), item);
        const QString month = textOf(window(), "costTotal");
        QVERIFY(choose(window(), "costPeriod", "7") &&
                eventually([&] { return textOf(window(), "costTotal") != month; }));
        QVERIFY(chooseTab(window(), 1) && shows(window(), "costTable1", "Analytics engineering"));

        QVERIFY(shows(window(), "savings", "Retire rpt_refund_trends") && click(window(), "openNote") &&
                confirm(window()));
        QVERIFY(shows(window(), "proposalPage", "enabled=false") && approve(window()));
        QVERIFY(pressShortcut(window(), "Ctrl+7") && shows(window(), "savings") && eventually([&] {
                    const auto badges = visible(window(), "savings")->findChildren<QWidget *>();
                    return std::ranges::any_of(
                        badges, [](const QWidget *badge) { return badge->accessibleName() == "Approved"; });
                }));
    }

    void anAnswerWarnsAndLeadsToItsReceipt()
    {
        QVERIFY(pressShortcut(window(), "Ctrl+8") && shows(window(), "metricTitle", "net_sales"));
        QVERIFY(!visible(window(), "askModel") && !visible(window(), "answerFigure"));
        QVERIFY(click(window(), "answer") && shows(window(), "answerFigure") &&
                shows(window(), "answerWarnings", "this number may be wrong"));
        QVERIFY(choose(window(), "answerGrain", "Week") && click(window(), "answer") &&
                shows(window(), "answerChart"));
        QVERIFY(type(window(), "answerFrom", "soon") && click(window(), "answer") &&
                shows(window(), "answerWarnings", "'soon' is no day"));

        QVERIFY(clickEntry(window(), "metricList", "What they got back") &&
                type(window(), "answerFrom", "2020") && click(window(), "answer"));
        QVERIFY(shows(window(), "answerReceipts", "with a receipt") && click(window(), "openNote") &&
                shows(window(), "receiptTitle"));
    }

    void aLanguageModelIsSentOnlyWhatWasShown()
    {
        VERIFY_LET(server, StandIn::start("language_model"));
        server->control("say", {{"text", "{\"metric\": \"sales\", \"by\": [\"channel\"]}"}});
        qputenv("MODEL_KEY", "model-test-key");
        QFile settings(window().findChild<Session *>()->folder() + "/plumbline.yml");
        QVERIFY(settings.open(QIODevice::ReadWrite));
        const QByteArray text = settings.readAll().replace(
            "\nconnections:\n",
            "\nconnections:\n  helper: {type: anthropic, model: small, api_key: 'env:MODEL_KEY', url: '" +
                server->url().toUtf8() + "'}\n");
        QVERIFY(settings.reset() && settings.write(text) > 0 && settings.flush());

        QVERIFY(trigger(window(), "scan") && pressShortcut(window(), "Ctrl+8") &&
                click(window(), "askModel") && type(window(), "question", "Sales by channel?") &&
                click(window(), "confirm"));
        QVERIFY(shows(window(), "decision", "Send this to the language model?") &&
                shows(window(), "decision", "Sales by channel?"));
        QCOMPARE(server->requests().size(), 0);
        QVERIFY(confirm(window()));
        QVERIFY(shows(window(), "metricTitle", "sales") && shows(window(), "answerRows", "web") &&
                shows(window(), "answerWarnings", "chose this query"));
    }
};

QTEST_MAIN(TestCostAndAnswers)
#include "tst_cost_and_answers.moc"
