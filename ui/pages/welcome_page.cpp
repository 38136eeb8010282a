#include "ui/pages/welcome_page.h"

#include "ui/style/icons.h"
#include "ui/widgets/empty_state.h"

#include <QAction>
#include <QProgressBar>

namespace plumbline {
namespace {

QWidget *makeChoice(QAction *action, Emphasis emphasis, const QString &explanation)
{
    QPushButton *button = makeButton(action->objectName() + "Button", action->text().remove('&'), emphasis);
    button->setFixedWidth(space(44));
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QLabel *text = makeParagraph({}, TextStyle::Body, Ink::Muted);
    text->setText(explanation);
    return makeBox(makeRow(0, 4, {button, text}));
}

} // namespace

WelcomePage::WelcomePage(QAction *tryDemo, QAction *openWorkspace, QAction *openFile)
{
    setObjectName("welcomePage");
    QLabel *logo = makeLabel();
    logo->setPixmap(applicationIcon().pixmap(64));
    QLabel *purpose = makeParagraph();
    purpose->setText(tr("A pipeline can be green while its data is wrong. Plumbline notices, finds the "
                        "cause, hands you a fix to approve, and proves that it worked."));
    QWidget *header = makeBox(makeRow(
        0, 4, {logo, makeBox(makeColumn(0, 1, {makeLabel(tr("Plumbline"), TextStyle::Title), purpose}))}));

    m_choices = new Card(makeColumn(
        5, 4,
        {makeChoice(tryDemo, Emphasis::Primary,
                    tr("Follow an incident to its receipt in two minutes. It needs no database or account.")),
         makeChoice(openWorkspace, Emphasis::Normal,
                    tr("A folder with a plumbline.yml. Running “plumb init” in your dbt project makes one.")),
         makeChoice(openFile, Emphasis::Normal,
                    tr("An export or a receipt that you were sent. Its seal is checked first."))}));

    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setAccessibleName(tr("Making the demo"));
    bar->setFixedHeight(space(2));
    m_progress =
        new Card(makeColumn(5, 3, {makeLabel(tr("Making the demo"), TextStyle::Strong), bar, m_step}));
    setLayout(centred(makeBox(makeColumn(4, 6, {nullptr, header, m_failure, m_choices, m_progress, nullptr})),
                      space(155)));
    m_progress->hide();
}

void WelcomePage::presentProgress(const QString &step)
{
    m_choices->hide();
    m_progress->show();
    m_step->setText(step);
}

void WelcomePage::presentFailure(const QString &message)
{
    m_progress->hide();
    m_choices->show();
    m_failure->setMessage(Tone::Bad, message);
}

} // namespace plumbline
