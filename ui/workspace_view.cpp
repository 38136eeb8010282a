#include "ui/workspace_view.h"

#include "engine/stop.h"
#include "ui/bars/scan_banners.h"
#include "ui/bars/status_strip.h"
#include "ui/bars/stop_bar.h"
#include "ui/dialogs/decision_dialog.h"
#include "ui/dialogs/questions.h"
#include "ui/models/proposals.h"
#include "ui/pages/hand_over.h"
#include "ui/pages/list_pane.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/widgets/choice_buttons.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/read_only.h"
#include "ui/widgets/remembered_layout.h"

#include <QAction>
#include <QSplitter>
#include <algorithm>
#include <utility>

namespace plumbline {

WorkspaceView::WorkspaceView(Session &session, QString knownPassphrase)
    : m_session(session),
      m_knownPassphrase(std::move(knownPassphrase)),
      m_list(new ListPane),
      m_pages(new PageStack(session)),
      m_banners(new ScanBanners(session))
{
    QWidget *middle = makeBox(makeRow(0, 0, {makeRail(), makeRule(Qt::Vertical), makePanes()}));
    QWidget *status = makeStatusStrip();
    m_stopBar = new StopBar(m_resume);
    QVBoxLayout *column = makeColumn(0, 0, {m_stopBar, makeRule(), middle, makeRule(), status});
    column->setStretchFactor(middle, 1);
    setLayout(column);

    connect(&session, &Session::changed, this, &WorkspaceView::present);
    connect(m_pages, &PageStack::placeOpened, this, &WorkspaceView::showPlace);
    connect(m_pages, &PageStack::sectionOpened, this, &WorkspaceView::enter);
    connect(m_pages, &PageStack::asked, this, &WorkspaceView::ask);
    connect(m_pages, &PageStack::acted, this, &WorkspaceView::carryOut);
    if (session.isReadOnly())
        forbidChanges(this);
    present();
}

void WorkspaceView::addGuide(QWidget *guide)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(0, guide);
}

QWidget *WorkspaceView::makeRail()
{
    QVBoxLayout *rail = makeColumn(1, 0);
    rail->setContentsMargins(space(1) + 2, space(2), space(1) + 2, space(2));
    for (const Section section : allSections) {
        const SectionName name = nameOf(section);
        QAction *action = addCommand(this, "go_" + name.objectName, name.title, QKeySequence(name.shortcut));
        auto *button = new SectionButton(name.title, name.icon);
        button->setObjectName(name.objectName + "Section");
        connect(action, &QAction::triggered, this, [this, section] { enter(section); });
        connect(button, &SectionButton::clicked, action, &QAction::trigger);
        button->setToolTip(plainTip(action->shortcut().toString(QKeySequence::NativeText)));
        rail->addWidget(button);
        m_sectionButtons[section] = button;
    }
    rail->addStretch();
    addCommand(this, {}, {})->setSeparator(true);
    QWidget *box = makeBox(rail);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return box;
}

QWidget *WorkspaceView::makePanes()
{
    connect(m_list, &ListPane::chosen, this, [this](const QString &key) {
        m_places[m_section] = placeOf(m_section, key);
        present();
    });
    connect(m_list, &ListPane::narrowed, this, [this] {
        // The page follows a filter to its first match, and stays if there is none.
        const QList<Summary> &listed = m_list->present(m_section, m_session.listing());
        if (m_section == Section::Approvals ||
            (!listed.isEmpty() && std::ranges::count(listed, place().incident, &Summary::key) == 0))
            m_places.remove(m_section);
        present();
    });

    QVBoxLayout *content = makeColumn(0, 0, {m_banners, m_pages});
    content->setStretchFactor(m_pages, 1);
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(makeBox(content));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({space(62), space(200)});
    rememberSizes(splitter, "list");
    return splitter;
}

QWidget *WorkspaceView::makeStatusStrip()
{
    m_scan = addCommand(this, "scan", tr("&Scan now"), Qt::Key_F5);
    m_stop = addCommand(this, "stop", tr("S&top all actions"), QKeySequence("Ctrl+."));
    m_stopWithReason = addCommand(this, "stopWithReason", tr("Stop, and say &why…"), QKeySequence("Ctrl+,"));
    m_resume = addCommand(this, "resume", tr("&Resume…"));
    connect(addCommand(this, "handOverAll", tr("Copy a &hand-over of all that is open"),
                       QKeySequence("Ctrl+Alt+C")),
            &QAction::triggered, this, [this] {
                if (const auto &overview = m_session.overview())
                    copyAndSaySo(handOverText(*overview), window());
            });
    m_scan->setIcon(themedIcon("scan"));
    m_stop->setIcon(themedIcon("stop", Tone::Bad));
    m_resume->setIcon(themedIcon("run"));
    connect(m_scan, &QAction::triggered, &m_session, &Session::scan);
    connect(m_stop, &QAction::triggered, this, &WorkspaceView::stop);
    connect(m_stopWithReason, &QAction::triggered, this, [this] { ask(stopQuestion()); });
    connect(m_resume, &QAction::triggered, this, [this] { ask(resumeQuestion(*m_session.overview())); });
    m_status = new StatusStrip(m_session, changing(m_scan), changing(m_stop), changing(m_stopWithReason),
                               changing(m_resume));
    return m_status;
}

Place WorkspaceView::placeOf(Section section, const QString &key) const
{
    if (section != Section::Approvals)
        return {Place::Page::Incident, key};
    const IncidentView *view = findProposal(*m_session.overview(), key).view;
    return {Place::Page::Proposal, view ? view->incident.id : QString(), key};
}

void WorkspaceView::enter(Section section)
{
    // The inbox starts again at its most urgent, the receipts at their list, and a second click leads back to
    // the incident itself.
    if (section == Section::Approvals)
        m_list->showWaiting();
    if (section == Section::Approvals || section == Section::Receipts)
        m_places.remove(section);
    else if (section == Section::Incidents && m_section == section)
        m_places[section] = {Place::Page::Incident, place().incident};
    m_section = section;
    present();
    if (m_list->isVisible())
        m_list->focusList();
    else
        m_pages->focusSection();
}

void WorkspaceView::searchLineage(const QString &words)
{
    enter(Section::Lineage);
    m_pages->searchLineage(words);
}

void WorkspaceView::presentRefusal(const QString &message)
{
    m_banners->presentRefusal(message);
}

void WorkspaceView::showPlace(const Place &place)
{
    if (place.incident.isEmpty() && place.page == Place::Page::Proposal)
        m_section = Section::Approvals;
    else if (!(m_section == Section::Approvals && place.page == Place::Page::Proposal) &&
             !(m_section == Section::Receipts && place.page == Place::Page::Receipt))
        m_section = Section::Incidents;
    m_places[m_section] = place;
    present();
}

void WorkspaceView::follow(const Link &link)
{
    m_link = link;
    present();
}

/// Gives why it leads nowhere, if it does not.
QString WorkspaceView::reach(const Link &link, const Overview &overview)
{
    if (!overview.workspaceId.startsWith(link.workspace))
        return tr("The link is for another workspace, %1. Open that once, and its links will find it.")
            .arg(link.workspace);
    if (link.kind == Link::Kind::Connections) {
        m_section = Section::Connections;
        return {};
    }
    const bool isIncident = link.kind == Link::Kind::Incident;
    if (isIncident ? !findIncident(overview, link.id)
                   : !findProposal(overview, link.id).view && !findFact(overview, link.id))
        return tr("The link names %1, which this workspace does not have.").arg(link.id);
    m_section = isIncident ? Section::Incidents : Section::Approvals;
    m_places[m_section] = placeOf(m_section, link.id);
    return {};
}

void WorkspaceView::present()
{
    const auto &overview = m_session.overview();
    if (overview && m_link) {
        // A glance lacks the closed incidents, so a link that it cannot follow waits.
        if (const QString refusal = reach(*m_link, *overview); refusal.isEmpty() || !overview->isGlance) {
            m_link.reset();
            presentRefusal(refusal);
        }
    }
    m_scan->setEnabled(!m_session.isScanning());

    presentStop();
    m_banners->present();
    m_status->present(m_session);
    for (const Section section : allSections)
        m_sectionButtons[section]->setChecked(section == m_section);
    if (overview) {
        presentSection(*overview);
    } else {
        m_list->hide();
        m_pages->presentSection(m_section);
    }
    Q_EMIT presented();
}

void WorkspaceView::presentStop()
{
    const auto &overview = m_session.overview();
    m_stop->setEnabled(overview ? !overview->isStopped : !m_session.failures().isEmpty());
    m_stopWithReason->setEnabled(overview && !overview->isStopped);
    m_resume->setEnabled(overview && overview->isStopped && !overview->policy.admins.isEmpty());
    if (overview)
        m_stopBar->present(*overview);
}

void WorkspaceView::stop()
{
    const QString refusal = tr("Actions are not stopped: %1");
    const bool isEngineFree = m_session.overview() && !m_session.isChanging();
    if (m_session.overview())
        carryOut({refusal, [](Engine &engine) { return engine.stop(); }});
    if (isEngineFree)
        return;
    // The engine may be waiting for an orchestrator. Or it has not opened, and another process is at work
    // with the plumbline.yml that it read before that was broken.
    m_stopper.run(
        this,
        [folder = m_session.folder(), optionsFor = m_session.optionsFor()] {
            return stopBrokenWorkspace(folder, optionsFor(folder), {});
        },
        [this, refusal](const Result<> &done) {
            if (m_session.overview())
                return;
            m_banners->presentRefusal(done ? QString() : refusal.arg(engineText(done.error().message)));
            if (done)
                m_stopBar->presentBlindStop();
        });
}

void WorkspaceView::presentSection(const Overview &overview)
{
    const Listing &listing = m_session.listing();
    m_sectionButtons[Section::Incidents]->setCount(listing.unsnoozed);
    m_sectionButtons[Section::Approvals]->setCount(listing.inbox.signatures);
    m_sectionButtons[Section::Policy]->setCount(overview.policyIsWaiting ? 1 : 0);

    const QList<Summary> &listed = m_list->present(m_section, listing);
    Place place = m_places.value(m_section);
    if (!findIncident(overview, place.incident) && !findFact(overview, place.proposal))
        place = listed.isEmpty() ? Place() : placeOf(m_section, listed.first().key);
    // What was not known yet at an earlier moment shows again at a later one.
    if (!overview.isRewound || m_places.value(m_section) == Place())
        m_places[m_section] = place;
    m_list->select(m_section == Section::Approvals ? place.proposal : place.incident);
    m_list->setVisible(m_list->hasItems());
    if (place != Place())
        m_pages->presentPlace(place, m_section);
    else
        m_pages->presentSection(m_section);
}

void WorkspaceView::ask(const Question &question)
{
    new DecisionDialog(m_session, question, m_knownPassphrase, this);
}

void WorkspaceView::carryOut(const Act &act)
{
    m_session.change(act.work, this, [this, refusal = act.refusal](const Result<> &done) {
        m_banners->presentRefusal(done ? QString() : refusal.arg(engineText(done.error().message)));
    });
}

} // namespace plumbline
