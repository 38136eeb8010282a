#include "driver/desk_test.h"
#include "driver/graph_driver.h"
#include "ui/preferences.h"
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAccessible>
#include <QLabel>

using namespace plumbline;
using namespace plumbline::testing;

/// What must hold of each page, in each language.
class TestEveryPage : public DeskTest
{
    Q_OBJECT

    QSet<const QAbstractItemModel *> m_tested;

    /// What a screen reader could not name, and what could be read as markup.
    QStringList flaws()
    {
        QStringList found;
        for (QWidget *widget : window().findChildren<QWidget *>()) {
            if (!widget->isVisible())
                continue;
            const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
            const bool isPartOfControl =
                widget->parentWidget()->focusProxy() == widget || widget->focusProxy();
            if (widget->focusPolicy() & Qt::TabFocus && !isPartOfControl &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
                widget->accessibleName().isEmpty())
                found << name + " has no name";
            if (const auto *label = qobject_cast<QLabel *>(widget);
                label && label->textFormat() != Qt::PlainText)
                found << name + " reads markup";
            if (const auto *view = qobject_cast<QAbstractItemView *>(widget);
                view && !m_tested.contains(view->model())) {
                m_tested << view->model();
                new QAbstractItemModelTester(view->model(), view->model());
            }
        }
        if (const QSize least = window().minimumSizeHint(); least.width() > 1280 || least.height() > 690)
            found << QString("it needs %1 by %2").arg(least.width()).arg(least.height());
        return found;
    }

private Q_SLOTS:
    void hasNamesFitsTheScreenAndHasSoundModels_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "enLanguage";
        QTest::newRow("German") << "deLanguage";
    }

    void hasNamesFitsTheScreenAndHasSoundModels()
    {
        QFETCH(QString, language);
        const auto english = qScopeGuard([] { installTranslations(); });
        VERIFY_OK(m_desk->prepare());
        VERIFY_OK(m_desk->resolve());
        clinic().write("plumbline.yml", clinic().read("plumbline.yml") +
                                            "\ndefinitions: {visit_count: {table: visits, value: "
                                            "count(*)}}\ncost: {db: {query: \"select '" +
                                            clinic().now.date().addDays(-2).toString(Qt::ISODate) +
                                            "' as day, 'etl' as item, 5 as amount\"}}\n");
        VERIFY_OK(clinic().reopen());
        VERIFY_OK(clinic().scan());
        m_desk->open();
        QVERIFY(settles(window()));
        const QPointer before = window().view();
        QVERIFY(trigger(window(), language) && eventually([&] { return !before; }));

        const QList<std::pair<QString, QString>> steps = {{"incidentsSection", "timeline"},
                                                          {"approvalsSection", "listPane"},
                                                          {"monitorsSection", "monitorPanel"},
                                                          {"lineageSection", "legend"},
                                                          {"receiptsSection", "receipts"},
                                                          {"openReceipt", "receiptTitle"},
                                                          {"changesSection", "newWaves"},
                                                          {"costSection", "costChart"},
                                                          {"answersSection", "answerGrain"},
                                                          {"answer", "answerFigure"},
                                                          {"connectionsSection", "connectionSettings"},
                                                          {"addConnection", "connectionDialog"},
                                                          {"cancel", "connectionSettings"},
                                                          {"policySection", "people"},
                                                          {"auditSection", "head"},
                                                          {"settingsSection", "monitorsSettings"},
                                                          {"addEntry", "decision"},
                                                          {"cancel", "settingsPage"}};
        for (const auto &[button, part] : steps) {
            QVERIFY2(click(window(), button) && shows(window(), part), qPrintable(button));
            QVERIFY2(flaws().isEmpty(), qPrintable(button + ": " + flaws().join(", ")));
        }
        for (const auto &[action, part] :
             {std::pair("commandPalette", "palette"), {"newWorkspace", "wizard"}}) {
            QVERIFY(trigger(window(), action) && shows(window(), part));
            QCOMPARE(flaws(), QStringList());
            QVERIFY(press(window(), part, Qt::Key_Escape));
        }
        QVERIFY(trigger(window(), "closeWorkspace") && shows(window(), "recent"));
        QCOMPARE(flaws(), QStringList());
    }

    void inGermanTheScreenIsGermanAndTheLedgerIsNot()
    {
        const auto english = qScopeGuard([] { installTranslations(); });
        VERIFY_OK(clinic().create());
        VERIFY_OK(
            clinic().land(1333, clinic().now.addDays(-2), clinic().now.addDays(-1), clinic().now.addSecs(1)));
        m_desk->letPass(std::chrono::minutes(1));
        installTranslations(ConsoleLanguage::German);
        m_desk->open();
        QVERIFY(settles(window()) && shows(window(), "incidentTitle", "1.333 Zeilen"));
        QCOMPARE(textOf(window(), "rows"), "1.333");
        QVERIFY(shows(window(), "timeline", "Ursache") && shows(window(), "incidents", "Offen"));

        installTranslations();
        VERIFY_OK(m_desk->workspace().ledger().refresh());
        VERIFY_CONTAINS(clinic().incident().diagnosis.title, "1,333 rows");
    }
};

QTEST_MAIN(TestEveryPage)
#include "tst_every_page.moc"
