// How PageStack is put together, and how its pages lead to one another.

#include "ui/pages/page_stack.h"

#include "ui/answers/answers_page.h"
#include "ui/audit/audit_page.h"
#include "ui/bars/scan_meter.h"
#include "ui/changes/changes_page.h"
#include "ui/connections/connections_page.h"
#include "ui/cost/cost_page.h"
#include "ui/dialogs/triage_questions.h"
#include "ui/lineage/lineage_page.h"
#include "ui/models/proposals.h"
#include "ui/pages/incident_page.h"
#include "ui/pages/monitors_page.h"
#include "ui/pages/proposal_page.h"
#include "ui/policy/policy_page.h"
#include "ui/receipts/receipt_page.h"
#include "ui/receipts/receipts_page.h"
#include "ui/settings/settings_page.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/read_only.h"

namespace plumbline {

PageStack::PageStack(Session &session)
    : m_session(session),
      m_empty(new EmptyState),
      m_meter(makeBox(makeRow(0, 0, {new ScanMeter(session, space(70), Emphasis::Normal)}))),
      m_incident(new IncidentPage(&session)),
      m_proposal(new ProposalPage(&session)),
      m_receipt(new ReceiptPage),
      m_monitors(new MonitorsPage(&session)),
      m_lineage(new LineagePage),
      m_connections(new ConnectionsPage(session)),
      m_policy(new PolicyPage(session)),
      m_audit(new AuditPage(session)),
      m_receipts(new ReceiptsPage(session)),
      m_changes(new ChangesPage(session)),
      m_cost(new CostPage(session)),
      m_answers(new AnswersPage(session)),
      m_settings(new SettingsPage(session)),
      m_wholeView(session,
                  [this](const Result<IncidentView> &view) {
                      if (!view)
                          return m_incident->presentDetail(view.error());
                      m_whole = *view;
                      if (m_session.overview() && m_place.incident == view->incident.id)
                          presentIncident(*view);
                  }),
      m_detail(session, [this](const Result<IncidentDetail> &detail) { m_incident->presentDetail(detail); }),
      m_checkedReceipt(session,
                       [this](const Result<CheckedReceipt> &receipt) { m_receipt->present(receipt); }),
      m_monitorsView(session,
                     [this](const Result<MonitorListing> &listing) {
                         m_monitors->present(listing);
                         if (m_session.overview())
                             presentMonitors();
                     }),
      m_metricView(session, [this](const Result<MetricView> &view) { m_monitors->presentMetric(view); }),
      m_snapshot(session,
                 [this](const Result<LineageSnapshot> &snapshot) {
                     m_lineage->present(snapshot, m_session.overview().value_or(Overview()));
                 }),
      m_isUndoable(session, [this](const Result<bool> &is) { m_proposal->menu()->setUndoable(is && *is); })
{
    const QList<QWidget *> pages = {m_empty,   m_incident,    m_proposal, m_receipt, m_monitors,
                                    m_lineage, m_connections, m_policy,   m_audit,   m_receipts,
                                    m_changes, m_cost,        m_answers,  m_settings};
    setLayout(makeColumn(0, 0, pages));
    for (QWidget *page : pages)
        page->hide();
    m_empty->add(m_meter);
    connectPages();
    connectMonitors();
    connectLineage();
    connectChanges();
    connectFigures();
}

QList<QMenu *> PageStack::menus() const
{
    return {m_incident->menu(), m_proposal->menu(), m_monitors->menu(), m_lineage->menu()};
}

void PageStack::connectPages()
{
    const auto backToIncident = [this] {
        const FactView *ofChange = findFact(*m_session.overview(), m_place.proposal);
        openIncident(ofChange ? ofChange->proposal.content.incident : m_place.incident);
    };
    const auto openReceipt = [this] { Q_EMIT placeOpened({Place::Page::Receipt, m_place.incident}); };
    connect(m_incident, &IncidentPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_incident, &IncidentPage::receiptOpened, this, openReceipt);
    connect(m_proposal, &ProposalPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_proposal, &ProposalPage::incidentOpened, this, backToIncident);
    connect(m_proposal, &ProposalPage::receiptOpened, this, openReceipt);
    connect(m_receipt, &ReceiptPage::left, this, [this, backToIncident] {
        m_receiptOfChange.clear();
        if (m_section == Section::Receipts || m_section == Section::Changes)
            Q_EMIT sectionOpened(m_section);
        else
            backToIncident();
    });
    connect(m_receipts, &ReceiptsPage::opened, this, [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Receipt, id});
    });
    connect(m_settings, &SettingsPage::asked, this, &PageStack::asked);
    connect(m_settings, &SettingsPage::policyAsked, this, [this] { Q_EMIT sectionOpened(Section::Policy); });
    connect(&m_session, &Session::progressed, this, [this] {
        if (m_shown == m_empty)
            showEmptiness(m_section);
    });
    connect(changing(m_empty->button()), &QPushButton::clicked, this, &PageStack::takeNextStep);
    connect(m_connections, &ConnectionsPage::asked, this, &PageStack::asked);

    connect(m_incident, &IncidentPage::incidentOpened, this, &PageStack::openIncident);
    connect(m_incident->menu(), &IncidentMenu::asked, this, &PageStack::asked);
    connect(m_incident->menu(), &IncidentMenu::acted, this, &PageStack::acted);
    connect(m_proposal->menu(), &ProposalMenu::asked, this, &PageStack::asked);
    connect(m_policy, &PolicyPage::asked, this, &PageStack::asked);
    connect(m_policy, &PolicyPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_audit, &AuditPage::opened, this, [this](const QString &incident, const QString &proposal) {
        if (proposal.isEmpty())
            openIncident(incident);
        else
            openProposal(proposal);
    });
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
    connect(m_lineage, &LineagePage::incidentOpened, this, &PageStack::openIncident);
    connect(m_lineage, &LineagePage::proposalOpened, this, [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Proposal, {}, id});
    });
    connect(m_lineage, &LineagePage::monitorOpened, this, [this](const QString &id) {
        m_monitors->seek(id);
        Q_EMIT sectionOpened(Section::Monitors);
    });
}

void PageStack::connectChanges()
{
    connect(m_changes, &ChangesPage::asked, this, &PageStack::asked);
    connect(m_changes, &ChangesPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_changes, &ChangesPage::receiptOpened, this, [this](const QString &id) {
        m_receiptOfChange = id;
        presentChanges();
    });
}

void PageStack::connectFigures()
{
    connect(m_cost, &CostPage::asked, this, &PageStack::asked);
    connect(m_cost, &CostPage::proposalOpened, this, &PageStack::openProposal);
    connect(m_answers, &AnswersPage::asked, this, &PageStack::asked);
    connect(m_answers, &AnswersPage::incidentOpened, this, &PageStack::openIncident);
    connect(m_answers, &AnswersPage::receiptOpened, this, [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Receipt, id});
    });
}

void PageStack::openIncident(const QString &id)
{
    if (isChangeId(id)) {
        m_changes->choose(id);
        Q_EMIT sectionOpened(Section::Changes);
        return;
    }
    Q_EMIT placeOpened({Place::Page::Incident, id});
}

void PageStack::openProposal(const QString &id)
{
    const IncidentView *view = m_session.overview() ? findProposal(*m_session.overview(), id).view : nullptr;
    Q_EMIT placeOpened({Place::Page::Proposal, view ? view->incident.id : QString(), id});
}

void PageStack::takeNextStep()
{
    if (m_nextStep == Emptiness::Step::Scan)
        m_session.scan();
    else
        Q_EMIT sectionOpened(m_nextStep == Emptiness::Step::Connect ? Section::Connections
                                                                    : Section::Settings);
}

} // namespace plumbline
