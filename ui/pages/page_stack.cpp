#include "ui/pages/page_stack.h"

#include "base/enum_names.h"
#include "base/times.h"
#include "engine/submissions/submissions.h"
#include "ui/audit/audit_page.h"
#include "ui/connections/connections_page.h"
#include "ui/dialogs/triage_questions.h"
#include "ui/lineage/lineage_page.h"
#include "ui/models/proposals.h"
#include "ui/pages/incident_page.h"
#include "ui/pages/monitors_page.h"
#include "ui/pages/proposal_page.h"
#include "ui/pages/receipt_page.h"
#include "ui/policy/policy_page.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/read_only.h"

#include <utility>

namespace plumbline {

PageStack::PageStack(Session &session)
    : m_session(session),
      m_empty(new EmptyState),
      m_incident(new IncidentPage(&session)),
      m_proposal(new ProposalPage(&session)),
      m_receipt(new ReceiptPage),
      m_monitors(new MonitorsPage),
      m_lineage(new LineagePage),
      m_connections(new ConnectionsPage(session)),
      m_policy(new PolicyPage(session)),
      m_audit(new AuditPage(session)),
      m_detail(session, [this](const Result<IncidentDetail> &detail) { m_incident->presentDetail(detail); }),
      m_checkedReceipt(session,
                       [this](const Result<CheckedReceipt> &receipt) { m_receipt->present(receipt); }),
      m_monitorsView(session,
                     [this](const Result<MonitorsView> &view) {
                         m_monitors->present(view);
                         presentMonitors();
                     }),
      m_metricView(session, [this](const Result<MetricView> &view) { m_monitors->presentMetric(view); }),
      m_snapshot(session,
                 [this](const Result<LineageSnapshot> &snapshot) {
                     m_lineage->present(snapshot, *m_session.overview());
                 }),
      m_isUndoable(session, [this](const Result<bool> &is) { m_proposal->menu()->setUndoable(is && *is); })
{
    const QList<QWidget *> pages = {m_empty,   m_incident,    m_proposal, m_receipt, m_monitors,
                                    m_lineage, m_connections, m_policy,   m_audit};
    setLayout(makeColumn(0, 0, pages));
    for (QWidget *page : pages)
        page->hide();
    connectPages();
    connectMonitors();
    connectLineage();
}

QList<QMenu *> PageStack::menus() const
{
    return {m_incident->menu(), m_proposal->menu(), m_monitors->menu(), m_lineage->menu()};
}

void PageStack::connectPages()
{
    const auto openIncident = [this] { Q_EMIT placeOpened({Place::Page::Incident, m_place.incident}); };
    const auto openReceipt = [this] { Q_EMIT placeOpened({Place::Page::Receipt, m_place.incident}); };
    connect(m_incident, &IncidentPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_incident, &IncidentPage::receiptOpened, this, openReceipt);
    connect(m_proposal, &ProposalPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_proposal, &ProposalPage::incidentOpened, this, openIncident);
    connect(m_proposal, &ProposalPage::receiptOpened, this, openReceipt);
    connect(m_receipt, &ReceiptPage::incidentOpened, this, openIncident);
    connect(changing(m_empty->button()), &QPushButton::clicked, &m_session, &Session::scan);
    connect(m_connections, &ConnectionsPage::asked, this, &PageStack::asked);

    connect(m_incident, &IncidentPage::incidentOpened, this, [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Incident, id});
    });
    connect(m_incident->menu(), &IncidentMenu::asked, this, &PageStack::asked);
    connect(m_incident->menu(), &IncidentMenu::acted, this, &PageStack::acted);
    connect(m_proposal->menu(), &ProposalMenu::asked, this, &PageStack::asked);
    connect(m_policy, &PolicyPage::asked, this, &PageStack::asked);
    connect(m_policy, &PolicyPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_audit, &AuditPage::opened, this, [this](const QString &incident, const QString &proposal) {
        if (proposal.isEmpty())
            Q_EMIT placeOpened({Place::Page::Incident, incident});
        else
            openProposal(proposal);
    });
}

void PageStack::openProposal(const QString &id)
{
    const IncidentView *view = m_session.overview() ? findProposal(*m_session.overview(), id).view : nullptr;
    Q_EMIT placeOpened({Place::Page::Proposal, view ? view->incident.id : QString(), id});
}

void PageStack::connectMonitors()
{
    connect(m_monitors, &MonitorsPage::metricWanted, this, &PageStack::loadMetric);
    connect(m_monitors, &MonitorsPage::acted, this, &PageStack::acted);
    connect(m_monitors, &MonitorsPage::quietAsked, this, [this](const Subject &subject) {
        Q_EMIT asked(quietQuestion(subject, m_session.overview()->now));
    });
}

void PageStack::connectLineage()
{
    const auto openAsset = [this](const QString &id) {
        m_lineage->focusOn({id});
        Q_EMIT sectionOpened(Section::Lineage);
    };
    connect(m_incident, &IncidentPage::assetOpened, this, openAsset);
    connect(m_proposal, &ProposalPage::assetOpened, this, openAsset);
    connect(m_lineage, &LineagePage::asked, this, &PageStack::asked);
    connect(m_lineage, &LineagePage::incidentOpened, this, [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Incident, id});
    });
    connect(m_lineage, &LineagePage::proposalOpened, this, [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Proposal, {}, id});
    });
    connect(m_lineage, &LineagePage::monitorOpened, this, [this](const QString &id) {
        m_monitors->seek(id);
        Q_EMIT sectionOpened(Section::Monitors);
    });
}

void PageStack::presentPlace(const Place &place)
{
    leaveMonitors();
    m_place = place;
    const Overview &overview = *m_session.overview();
    if (const FactView *fact = findFact(overview, place.proposal))
        return presentProposal(standInFor(*fact), fact->proposal);
    const IncidentView &view = *findIncident(overview, place.incident);
    const Proposal *proposal = findProposal(overview, place.proposal).proposal;
    if (place.page == Place::Page::Proposal && proposal) {
        presentProposal(view, *proposal);
    } else if (place.page == Place::Page::Receipt) {
        loadReceipt(view.incident);
        showPage(m_receipt);
    } else {
        m_incident->present(view, overview);
        m_incident->menu()->present(overview, place.incident);
        loadDetail(view.incident);
        showPage(m_incident);
    }
}

void PageStack::presentProposal(const IncidentView &view, const Proposal &proposal)
{
    const Overview &overview = *m_session.overview();
    m_proposal->present(view, proposal, overview);
    m_isUndoable.want(
        {proposal.id, QString::number(overview.ledgerLength)}, [proposal](Engine &engine) -> Result<bool> {
            // A hold's undo is its release, which has an action of its own.
            return !proposal.content.isHold() && canUndo(engine.workspace().history(), proposal);
        });
    showPage(m_proposal);
}

void PageStack::presentSection(Section section)
{
    const bool isOpen = m_session.overview().has_value();
    if (isOpen && section == Section::Monitors)
        return presentMonitors();
    leaveMonitors();
    if (section == Section::Audit && (isOpen || !m_session.failures().isEmpty())) {
        showPage(m_audit);
        m_audit->refresh();
    } else if (isOpen && section == Section::Policy) {
        showPage(m_policy);
        m_policy->refresh();
    } else if (isOpen && section == Section::Connections) {
        showPage(m_connections);
        m_connections->refresh();
    } else if (isOpen && section == Section::Lineage) {
        presentLineage();
    } else {
        showEmptiness(section);
    }
}

void PageStack::focusSection()
{
    if (m_shown == m_monitors)
        m_monitors->focusList();
    else if (m_shown == m_lineage)
        m_lineage->focusGraph();
    else if (m_shown == m_connections)
        m_connections->focusList();
    else if (m_shown == m_policy)
        m_policy->focusContent();
    else if (m_shown == m_audit)
        m_audit->focusList();
}

void PageStack::presentMonitors()
{
    m_monitorsView.want(monitorsVersion(), [](Engine &engine) { return monitorsViewOf(engine.workspace()); });
    if (m_monitors->isEmpty())
        showEmptiness(Section::Monitors);
    else
        showPage(m_monitors);
}

void PageStack::presentLineage()
{
    const Overview &overview = *m_session.overview();
    // By the minute too, for the next reads.
    m_snapshot.want(monitorsVersion() +
                        QStringList{QString::number(overview.graphRevision), minuteText(overview.now)},
                    [](Engine &engine) { return lineageSnapshotOf(engine.workspace()); });
    showPage(m_lineage);
}

void PageStack::leaveMonitors()
{
    // Pushed points change no version, so coming back reads afresh.
    m_monitorsView.forget();
    m_metricView.forget();
}

void PageStack::showEmptiness(Section section)
{
    const Emptiness emptiness = emptinessOf(section, m_session);
    m_empty->present(emptiness.status, emptiness.advice, emptiness.offersScan ? tr("Scan now") : QString());
    showPage(m_empty);
}

void PageStack::showPage(QWidget *page)
{
    QWidget *before = std::exchange(m_shown, page);
    if (before == page)
        return;
    if (before == m_incident)
        m_incident->menu()->present({}, {});
    if (before == m_proposal) {
        m_proposal->menu()->present({}, {});
        m_isUndoable.forget();
    }
    // Tab goes on from the top of the new page, and not from wherever the old one ended.
    if (before && before->isAncestorOf(window()->focusWidget()))
        setFocus();
    if (before)
        before->hide();
    page->show();
}

void PageStack::loadDetail(const Incident &incident)
{
    m_detail.want(
        {incident.id, QString::number(incident.entries.size()), toRfc3339(m_session.overview()->lastScan)},
        [id = incident.id](Engine &engine) { return engine.detail(id); });
}

void PageStack::loadReceipt(const Incident &incident)
{
    // Coming back to the page asks again, which is also how a failure is retried.
    if (m_shown != m_receipt)
        m_checkedReceipt.forget();
    const auto issue = [id = incident.id](Engine &engine) -> Result<CheckedReceipt> {
        TRY_LET(json, engine.receipt(id));
        return checkReceipt(json);
    };
    if (m_checkedReceipt.want({incident.id, enumName(incident.state)}, issue))
        m_receipt->presentLoading();
}

void PageStack::loadMetric()
{
    const std::optional<Metric> metric = m_monitors->chartedMetric();
    if (!metric)
        return m_metricView.forget();
    m_metricView.want(
        monitorsVersion() + QStringList{metric->source, metric->name},
        [metric = *metric](Engine &engine) { return metricViewOf(engine.workspace(), metric); });
}

QStringList PageStack::monitorsVersion() const
{
    const Overview &overview = *m_session.overview();
    return {toRfc3339(overview.lastScan), QString::number(overview.ledgerLength)};
}

} // namespace plumbline
