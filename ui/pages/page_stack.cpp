#include "ui/pages/page_stack.h"

#include "base/enum_names.h"
#include "ui/dialogs/questions.h"
#include "ui/models/proposals.h"
#include "ui/pages/incident_page.h"
#include "ui/pages/monitors_page.h"
#include "ui/pages/proposal_page.h"
#include "ui/pages/receipt_page.h"
#include "ui/widgets/empty_state.h"

#include <utility>

namespace plumbline {

PageStack::PageStack(Session &session)
    : m_session(session),
      m_empty(new EmptyState),
      m_incident(new IncidentPage),
      m_proposal(new ProposalPage),
      m_receipt(new ReceiptPage),
      m_monitors(new MonitorsPage)
{
    const QList<QWidget *> pages = {m_empty, m_incident, m_proposal, m_receipt, m_monitors};
    setLayout(makeColumn(0, 0, pages));
    for (QWidget *page : pages)
        page->hide();
    connectPages();
}

void PageStack::connectPages()
{
    const auto openIncident = [this] { Q_EMIT placeOpened({Place::Page::Incident, m_place.incident}); };
    const auto openReceipt = [this] { Q_EMIT placeOpened({Place::Page::Receipt, m_place.incident}); };
    const auto openProposal = [this](const QString &id) {
        Q_EMIT placeOpened({Place::Page::Proposal, m_place.incident, id});
    };
    connect(m_incident, &IncidentPage::proposalOpened, this, openProposal);
    connect(m_incident, &IncidentPage::receiptOpened, this, openReceipt);
    connect(m_proposal, &ProposalPage::proposalOpened, this, openProposal);
    connect(m_proposal, &ProposalPage::incidentOpened, this, openIncident);
    connect(m_proposal, &ProposalPage::receiptOpened, this, openReceipt);
    connect(m_receipt, &ReceiptPage::incidentOpened, this, openIncident);
    connect(m_empty->button(), &QPushButton::clicked, &m_session, &Session::scan);

    connect(m_incident, &IncidentPage::dismissalAsked, this, [this] {
        if (const IncidentView *view = findIncident(*m_session.overview(), m_place.incident))
            Q_EMIT asked(dismissalQuestion(view->incident));
    });
    connect(m_proposal, &ProposalPage::decisionAsked, this, [this](Verdict verdict) {
        if (const auto [view, proposal] = findProposal(*m_session.overview(), m_place.proposal); proposal)
            Q_EMIT asked(proposalQuestion(*proposal, view->standings.value(proposal->id).deciders, verdict));
    });
}

void PageStack::presentPlace(const Place &place)
{
    m_place = place;
    const Overview &overview = *m_session.overview();
    const IncidentView &view = *findIncident(overview, place.incident);
    const Proposal *proposal = findProposal(overview, place.proposal).proposal;
    if (place.page == Place::Page::Proposal && proposal) {
        m_proposal->present(view, *proposal, overview.now);
        showPage(m_proposal);
    } else if (place.page == Place::Page::Receipt) {
        loadReceipt(view.incident);
        showPage(m_receipt);
    } else {
        m_incident->present(view, overview.now);
        loadDetail(view.incident);
        showPage(m_incident);
    }
}

void PageStack::presentMonitors()
{
    m_monitors->present(m_session.overview()->monitors);
    showPage(m_monitors);
}

void PageStack::presentEmptiness(Section section)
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
    // Tab goes on from the top of the new page, and not from wherever the old one ended.
    if (before && before->isAncestorOf(window()->focusWidget()))
        setFocus();
    if (before)
        before->hide();
    page->show();
}

void PageStack::loadDetail(const Incident &incident)
{
    const QString version = QStringList{incident.id, QString::number(incident.entries.size()),
                                        toRfc3339(m_session.overview()->lastScan)}
                                .join(' ');
    if (std::exchange(m_detailVersion, version) == version)
        return;
    m_session.detail(incident.id, this, [this, version](const Result<IncidentDetail> &detail) {
        if (version == m_detailVersion)
            m_incident->presentDetail(detail);
    });
}

void PageStack::loadReceipt(const Incident &incident)
{
    // Coming back to the page asks again, which is also how a failure is retried.
    if (m_shown != m_receipt)
        m_receiptVersion.clear();
    const QString version = incident.id + ' ' + enumName(incident.state);
    if (std::exchange(m_receiptVersion, version) == version)
        return;
    m_receipt->presentLoading();
    m_session.receipt(incident.id, this, [this, version](const Result<CheckedReceipt> &receipt) {
        if (version == m_receiptVersion)
            m_receipt->present(receipt);
    });
}

} // namespace plumbline
