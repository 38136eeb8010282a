// Walks through the demo and saves each screen, in both themes, into the folder that it is given.

#include "base/files.h"
#include "driver/console.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QApplication>
#include <QDir>
#include <QTest>

#include <utility>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

class Tour
{
public:
    Tour(const QString &folder, QSize size) : m_folder(folder) { m_window.resize(size); }

    bool run() { return draw("welcome") && incident() && proposals() && receipt() && troubles(); }

private:
    bool draw(const QString &name, const QString &part = {})
    {
        for (const auto &[theme, suffix] :
             {std::pair(Theme::Dark, "-dark.png"), {Theme::Light, "-light.png"}}) {
            applyTheme(theme);
            QTest::qWait(250);
            QWidget *widget = part.isEmpty() ? &m_window : visible(m_window, part);
            if (!widget || !widget->grab().save(m_folder.filePath(name + suffix)))
                return false;
        }
        return true;
    }

    bool incident()
    {
        if (!click(m_window, "tryDemoButton") || !settles(m_window) || !draw("incident"))
            return false;
        QTest::keyClick(visible(m_window, "metric"), Qt::Key_Down);
        if (!draw("second-metric"))
            return false;
        const QStringList tabs = {"evidence", "ruled-out", "reaches", "proposals", "checks"};
        for (int index = 0; index < tabs.size(); ++index) {
            if (!chooseTab(m_window, index) || !draw("tab-" + tabs[index]))
                return false;
        }
        return click(m_window, "unfold") && draw("query") && click(m_window, "dismiss") &&
               draw("dismiss", "decision") && click(m_window, "cancel") &&
               click(m_window, "monitorsSection") && draw("monitors") && click(m_window, "receiptsSection") &&
               draw("no-receipts") && click(m_window, "approvalsSection") && draw("approvals") &&
               click(m_window, "incidentsSection");
    }

    bool proposals()
    {
        return click(m_window, "reviewFix") && draw("proposal-diff") && click(m_window, "approve") &&
               draw("signing", "decision") && click(m_window, "confirm") && goes(m_window, "decision") &&
               draw("proposal-approved") && click(m_window, "nextProposal") && draw("proposal-rerun") &&
               click(m_window, "reject") && type(m_window, "reason", "Not before the payout") &&
               type(m_window, "passphrase", "wrong") && click(m_window, "confirm") &&
               shows(m_window, "dialogFailure") && draw("wrong-passphrase", "decision") &&
               click(m_window, "cancel") && approve(m_window) && click(m_window, "stopButton") &&
               shows(m_window, "stopped") && draw("stopped") && click(m_window, "resumeButton") &&
               draw("resume", "decision") && click(m_window, "confirm") && goes(m_window, "decision");
    }

    bool receipt()
    {
        return click(m_window, "merge") && shows(m_window, "viewReceipt") && draw("proposal-done") &&
               click(m_window, "back") && chooseTab(m_window, 4) && draw("resolved-checks") &&
               click(m_window, "viewReceipt") && shows(m_window, "receiptTitle") && draw("receipt") &&
               click(m_window, "saveReceipt") && chooseFile(m_window, m_console.path("receipt.json"));
    }

    bool opens(const QString &file, const QByteArray &content)
    {
        if (!writeFile(m_console.path(file), content))
            return false;
        m_window.open(m_console.path(file));
        return true;
    }

    bool troubles()
    {
        auto json = readFile(m_console.path("receipt.json"), mebibyte);
        return json && opens("receipt.json", json->replace("4860", "4861")) && shows(m_window, "verdict") &&
               draw("receipt-tampered") && opens("broken/plumbline.yml", "version: 1\nmonitor: []\n") &&
               settles(m_window) && draw("broken") && opens("empty/plumbline.yml", "version: 1\n") &&
               settles(m_window) && draw("nothing-watched") &&
               opens("gone/plumbline.yml", "version: 1\nconnections: {local: {type: sqlite, path: gone.db}}\n"
                                           "monitors: [{table: orders, connection: local}]\n") &&
               settles(m_window) && draw("unreachable") && click(m_window, "monitorsSection") &&
               draw("not-evaluated");
    }

    QDir m_folder;
    Console m_console;
    MainWindow &m_window = m_console.window();
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 4) {
        qCritical("usage: draw_screens FOLDER WIDTH HEIGHT");
        return 2;
    }
    installTranslations();
    if (Tour(arguments[1], {arguments[2].toInt(), arguments[3].toInt()}).run())
        return 0;
    qCritical("The tour stopped after the newest picture.");
    return 1;
}
