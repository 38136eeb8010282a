#include "tour.h"

#include "base/files.h"
#include "driver/graph_driver.h"

#include <QTest>

namespace plumbline::testing {

bool Tour::incident()
{
    if (!click(window(), "tryDemoButton") || !settles(window()) || !draw("incident"))
        return false;
    if (!clickEntry(window(), "timeline", "fct_enrollments") || !draw("linked") ||
        !trigger(window(), "commandPalette") || !draw("palette", "palette") ||
        !press(window(), "palette", Qt::Key_Escape))
        return false;
    QTest::keyClick(visible(window(), "metric"), Qt::Key_Down);
    if (!draw("second-metric"))
        return false;
    const QStringList tabs = {"evidence", "symptoms", "other-causes", "reaches", "proposals", "checks"};
    for (int index = 0; index < tabs.size(); ++index) {
        if (!chooseTab(window(), index) || !draw("tab-" + tabs[index]))
            return false;
    }
    return click(window(), "unfold") && draw("query") && click(window(), "monitorsSection") &&
           shows(window(), "monitorPanel") && draw("demo-monitors") && click(window(), "receiptsSection") &&
           shows(window(), "receipts") && draw("demo-receipts") && click(window(), "approvalsSection") &&
           draw("approvals") && click(window(), "incidentsSection");
}

bool Tour::proposals()
{
    return click(window(), "reviewFix") && draw("proposal-diff") && click(window(), "splitDiff") &&
           draw("proposal-split") && click(window(), "splitDiff") && click(window(), "approve") &&
           draw("signing", "decision") && click(window(), "confirm") && goes(window(), "decision") &&
           draw("proposal-approved") && click(window(), "nextProposal") && draw("proposal-rerun") &&
           click(window(), "reject") && type(window(), "reason", "Not before the payout") &&
           type(window(), "passphrase", "wrong") && click(window(), "confirm") &&
           shows(window(), "dialogFailure") && draw("wrong-passphrase", "decision") &&
           click(window(), "cancel") && approve(window()) && click(window(), "stopButton") &&
           shows(window(), "stopped") && draw("stopped") && click(window(), "resumeButton") &&
           draw("resume", "decision") && click(window(), "confirm") && goes(window(), "decision");
}

bool Tour::receipt()
{
    return click(window(), "merge") && shows(window(), "viewReceipt") && draw("proposal-done") &&
           click(window(), "back") && chooseTab(window(), 5) && draw("resolved-checks") &&
           click(window(), "viewReceipt") && shows(window(), "receiptTitle") && draw("receipt") &&
           click(window(), "saveReceipt") && chooseFile(window(), m_console.path("receipt.json")) &&
           click(window(), "receiptsSection") && click(window(), "saveCsv") &&
           chooseFile(window(), m_console.path("all.csv")) && draw("receipts");
}

bool Tour::facts()
{
    if (!click(window(), "lineageSection") || !graphSettles(window()) ||
        !clickNode(window(), "fct_enrollments") || !chooseTab(window(), 4) || !draw("lineage-demo") ||
        !chooseTab(window(), 3) || !clickEntry(window(), "edgeList", "payouts") ||
        !click(window(), "proposeRemoval") || !shows(window(), "decision"))
        return false;
    QTest::keyClicks(visible(window(), "text"), "It reads the archive now.");
    return draw("ask-removal", "decision") && confirm(window()) && click(window(), "approvalsSection") &&
           clickEntry(window(), "approvals", "Remove the edge") && draw("proposal-fact") &&
           click(window(), "approve") && draw("signing-fact", "decision") && confirm(window()) &&
           draw("proposal-fact-approved");
}

bool Tour::changes()
{
    return click(window(), "tryDemoButton") && settles(window()) && click(window(), "changesSection") &&
           shows(window(), "differingKeys") && draw("changes-wave") && click(window(), "waiveChecks") &&
           draw("changes-waiver", "decision") &&
           type(window(), "reason", "Corrected in the lake on purpose") && confirm(window()) &&
           shows(window(), "decideChange") && draw("changes-gate-open") && click(window(), "decideChange") &&
           draw("changes-signoff") && approve(window()) && click(window(), "changesSection") &&
           click(window(), "changeReceipt") && shows(window(), "receiptTitle") && draw("changes-receipt") &&
           click(window(), "back") && clickEntry(window(), "changeList", "MIG-1") &&
           draw("changes-migration") && clickEntry(window(), "changeList", "Load only the streams") &&
           draw("changes-review") && click(window(), "newWaves") && draw("changes-plan", "decision") &&
           click(window(), "cancel") && click(window(), "newMigration") &&
           type(window(), "statement", "alter table payments rename column total to amount") &&
           click(window(), "confirm") && shows(window(), "person") && draw("changes-draft", "decision") &&
           click(window(), "cancel");
}

bool Tour::figures()
{
    return click(window(), "costSection") && shows(window(), "costChart") && draw("cost") &&
           click(window(), "openNote") && draw("cost-saving", "decision") && confirm(window()) &&
           shows(window(), "proposalPage") && draw("cost-proposal") && click(window(), "answersSection") &&
           shows(window(), "answerGrain") && draw("answers-unasked") && click(window(), "answer") &&
           shows(window(), "answerFigure") && draw("answers-figure") &&
           choose(window(), "answerGrain", QCoreApplication::translate("plumbline::AnswerPanel", "Week")) &&
           click(window(), "answer") && shows(window(), "answerChart") && draw("answers") &&
           click(window(), "lineageSection") && shows(window(), "legend") &&
           trigger(window(), "wholeGraph") && draw("lineage-tags");
}

bool Tour::exports()
{
    const QString file = m_console.path("demo.plumbline");
    if (!trigger(window(), "export") || !draw("export", "exportDialog") || !click(window(), "confirm") ||
        !chooseFile(window(), file) || !shows(window(), "exportOutcome", "demo.") ||
        !draw("export-written", "exportDialog") || !click(window(), "cancel"))
        return false;
    window().open(file);
    if (!shows(window(), "incidentPage") || !draw("export-opened") ||
        !press(window(), "moment", Qt::Key_PageDown) || !draw("export-rewound"))
        return false;
    return trigger(window(), "closeWorkspace") && draw("welcome-recent");
}

bool Tour::opens(const QString &file, const QByteArray &content)
{
    if (!writeFile(m_console.path(file), content))
        return false;
    window().open(m_console.path(file));
    return true;
}

bool Tour::troubles()
{
    auto json = readFile(m_console.path("receipt.json"), mebibyte);
    return json && opens("receipt.json", json->replace("4860", "4861")) && shows(window(), "verdict") &&
           draw("receipt-tampered") && opens("broken/plumbline.yml", "version: 1\nmonitor: []\n") &&
           settles(window()) && draw("broken") && opens("empty/plumbline.yml", "version: 1\n") &&
           settles(window()) && draw("nothing-watched") &&
           opens("gone/plumbline.yml", "version: 1\nconnections: {local: {type: sqlite, path: gone.db}}\n"
                                       "monitors: [{table: orders, connection: local}]\n") &&
           settles(window()) && draw("unreachable") && click(window(), "monitorsSection") &&
           draw("not-evaluated");
}

} // namespace plumbline::testing
