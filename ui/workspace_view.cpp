#include "ui/workspace_view.h"

#include "engine/stop.h"
#include "ui/approvals/inbox.h"
#include "ui/dialogs/questions.h"
#include "ui/models/proposals.h"
#include "ui/style/icons.h"
#include "ui/widgets/choice_buttons.h"
#include "ui/widgets/read_only.h"
#include "ui/widgets/scan_banners.h"
#include "ui/widgets/status_strip.h"
#include "ui/widgets/stop_bar.h"
#include "ui/widgets/summary_list.h"

#include <QAction>
#include <QSplitter>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace plumbline {

WorkspaceView::WorkspaceView(Session &session, QString knownPassphrase)
    : m_session(session),
      m_knownPassphrase(std::move(knownPassphrase)),
      m_inboxTabs(new QTabBar),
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
        QAction *action = addCommand(this, "go_" + name.objectName, name.title,
                                     QKeySequence("Ctrl+" + QString::number(m_sectionButtons.size() + 1)));
        auto *button = new SectionButton(name.title, name.icon);
        button->setObjectName(name.objectName + "Section");
        connect(action, &QAction::triggered, this, [this, section] { enter(section); });
        connect(button, &SectionButton::clicked, action, &QAction::trigger);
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
    m_listTitle->setContentsMargins(space(3), space(3), space(3), space(3));
    m_listEmpty->setContentsMargins(space(3), 0, space(3), 0);
    m_inboxTabs->setObjectName("inboxTabs");
    m_inboxTabs->setAccessibleName(tr("Waiting or settled"));
    m_inboxTabs->setDrawBase(false);
    m_inboxTabs->setExpanding(false);
    m_inboxTabs->addTab({});
    m_inboxTabs->addTab(tr("Settled"));
    connect(m_inboxTabs, &QTabBar::currentChanged, this, [this] {
        m_places.remove(Section::Approvals);
        present();
    });
    QWidget *tabs = makeBox(makeColumn(0, 0, {m_inboxTabs, makeRule()}));
    tabs->layout()->setContentsMargins(space(2), 0, space(2), space(2));
    QVBoxLayout *lists = makeColumn(0, 0, {m_listTitle, tabs, m_listEmpty});
    for (const Section section : {Section::Incidents, Section::Approvals, Section::Receipts}) {
        auto *list = new SummaryList(nameOf(section).objectName, nameOf(section).title);
        connect(list, &SummaryList::chosen, this, [this, section](const QString &key) {
            m_places[section] = placeOf(section, key);
            present();
        });
        lists->addWidget(list, 1);
        m_lists[section] = list;
    }
    m_listPane = makeBox(lists);
    m_listPane->setBackgroundRole(QPalette::Base);
    m_listPane->setAutoFillBackground(true);
    m_listPane->setMinimumWidth(space(50));

    QVBoxLayout *content = makeColumn(0, 0, {m_banners, m_pages});
    content->setStretchFactor(m_pages, 1);
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_listPane);
    splitter->addWidget(makeBox(content));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({space(62), space(200)});
    return splitter;
}

QWidget *WorkspaceView::makeStatusStrip()
{
    m_scan = addCommand(this, "scan", tr("&Scan now"), Qt::Key_F5);
    m_stop = addCommand(this, "stop", tr("S&top all actions"), QKeySequence("Ctrl+."));
    m_stopWithReason = addCommand(this, "stopWithReason", tr("Stop, and say &why…"), QKeySequence("Ctrl+,"));
    m_resume = addCommand(this, "resume", tr("&Resume…"));
    m_scan->setIcon(themedIcon("scan"));
    m_stop->setIcon(themedIcon("stop", Tone::Bad));
    m_resume->setIcon(themedIcon("run"));
    connect(m_scan, &QAction::triggered, &m_session, &Session::scan);
    connect(m_stop, &QAction::triggered, this, &WorkspaceView::stop);
    connect(m_stopWithReason, &QAction::triggered, this, [this] { ask(stopQuestion()); });
    connect(m_resume, &QAction::triggered, this, [this] { ask(resumeQuestion(*m_session.overview())); });
    m_status =
        new StatusStrip(changing(m_scan), changing(m_stop), changing(m_stopWithReason), changing(m_resume));
    return m_status;
}

Place WorkspaceView::placeOf(Section section, const QString &key) const
{
    if (section != Section::Approvals)
        return {section == Section::Receipts ? Place::Page::Receipt : Place::Page::Incident, key};
    const IncidentView *view = findProposal(*m_session.overview(), key).view;
    return {Place::Page::Proposal, view ? view->incident.id : QString(), key};
}

void WorkspaceView::enter(Section section)
{
    // The inbox starts again at its most urgent, and a second click leads back to the incident itself.
    if (section == Section::Approvals) {
        m_inboxTabs->setCurrentIndex(0);
        m_places.remove(section);
    } else if (section == Section::Incidents && m_section == section) {
        m_places[section] = {Place::Page::Incident, place().incident};
    }
    m_section = section;
    present();
    if (m_listPane->isVisible())
        m_lists[section]->setFocus();
    else
        m_pages->focusSection();
}

void WorkspaceView::showPlace(const Place &place)
{
    if (place.incident.isEmpty() && place.page == Place::Page::Proposal)
        m_section = Section::Approvals;
    else if (m_section != Section::Approvals || place.page != Place::Page::Proposal)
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
    if (overview && m_link)
        m_banners->presentRefusal(reach(*std::exchange(m_link, std::nullopt), *overview));
    m_scan->setEnabled(!m_session.isScanning());

    presentStop();
    m_banners->present();
    m_status->present(m_session);
    for (const Section section : allSections)
        m_sectionButtons[section]->setChecked(section == m_section);
    if (overview) {
        presentSection(*overview);
    } else {
        m_listPane->hide();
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
    m_brake.run(
        this,
        [folder = m_session.folder(), optionsFor = m_session.optionsFor()] {
            return stopBrokenWorkspace(folder, optionsFor(folder), {});
        },
        [this, refusal](const Result<> &done) {
            if (m_session.overview())
                return;
            m_banners->presentRefusal(done ? QString() : refusal.arg(done.error().message));
            if (done)
                m_stopBar->presentBlindStop();
        });
}

QList<Summary> WorkspaceView::presentInbox(const Overview &overview)
{
    const Inbox inbox = inboxOf(overview);
    const bool isSettled = m_inboxTabs->currentIndex() == 1;
    m_sectionButtons[Section::Approvals]->setCount(inbox.signatures);
    if (const QString title = tr("Waiting (%1)").arg(inbox.waiting.size()); m_inboxTabs->tabText(0) != title)
        m_inboxTabs->setTabText(0, title);
    m_listEmpty->setText(isSettled ? tr("Nothing is settled yet.") : tr("Nothing waits."));
    m_inboxTabs->parentWidget()->setVisible(m_section == Section::Approvals &&
                                            !(inbox.waiting + inbox.settled).isEmpty());
    return isSettled ? inbox.settled : inbox.waiting;
}

void WorkspaceView::presentSection(const Overview &overview)
{
    const QMap<Section, QList<Summary>> summaries = {{Section::Incidents, incidentSummaries(overview)},
                                                     {Section::Approvals, presentInbox(overview)},
                                                     {Section::Receipts, receiptSummaries(overview)}};
    const auto needsSomeone = [&](const IncidentView &view) {
        return view.incident.isOpen() && !view.incident.handling.isSnoozed(overview.now);
    };
    m_sectionButtons[Section::Incidents]->setCount(std::ranges::count_if(overview.incidents, needsSomeone));
    m_sectionButtons[Section::Policy]->setCount(overview.policyIsWaiting ? 1 : 0);

    const QList<Summary> listed = summaries[m_section];
    if (!findIncident(overview, m_places[m_section].incident) &&
        !findFact(overview, m_places[m_section].proposal))
        m_places[m_section] = listed.isEmpty() ? Place() : placeOf(m_section, listed.first().key);
    const Place place = this->place();
    for (const auto [section, list] : m_lists.asKeyValueRange())
        list->setVisible(section == m_section);
    if (SummaryList *list = m_lists.value(m_section))
        list->present(listed, m_section == Section::Approvals ? place.proposal : place.incident);
    m_listTitle->setText(nameOf(m_section).title);
    m_listEmpty->setVisible(listed.isEmpty());
    m_listPane->setVisible(place != Place() || m_inboxTabs->isVisibleTo(m_listPane));

    if (place != Place())
        m_pages->presentPlace(place);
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
        m_banners->presentRefusal(done ? QString() : refusal.arg(done.error().message));
    });
}

} // namespace plumbline
