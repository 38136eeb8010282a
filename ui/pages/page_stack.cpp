#include "ui/pages/page_stack.h"

#include "approve/abridgement.h"
#include "base/enum_names.h"
#include "base/times.h"
#include "engine/overview.h"
#include "engine/submissions/submissions.h"
#include "ui/answers/answers_page.h"
#include "ui/audit/audit_page.h"
#include "ui/changes/changes_page.h"
#include "ui/connections/connections_page.h"
#include "ui/cost/cost_page.h"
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

#include <utility>

namespace plumbline {

void PageStack::presentPlace(const Place &place, Section section)
{
    leaveMonitors();
    m_place = place;
    m_section = section;
    const Overview &overview = *m_session.overview();
    if (const FactView *fact = findFact(overview, place.proposal))
        return presentProposal(standInFor(*fact), fact->proposal);

    const IncidentView &view = *findIncident(overview, place.incident);
    const Incident &incident = view.incident;
    if (place.page == Place::Page::Receipt && incident.state == IncidentState::Resolved) {
        loadReceipt(incident.id, enumName(incident.state));
        m_receipt->setWayBack(section == Section::Receipts ? nameOf(section).title : tr("Incident"));
        return showPage(m_receipt);
    }
    if (!isAbridged(incident))
        return presentIncident(view);

    if (m_whole.incident.id == incident.id)
        presentIncident(m_whole);
    else if (place.page == Place::Page::Incident)
        presentIncident(view);
    m_wholeView.want({incident.id, QString::number(incident.entries.last().sequence)},
                     [view](Engine &engine) -> Result<IncidentView> {
                         IncidentView whole = view;
                         TRY(makeWhole(whole, engine.workspace()));
                         return whole;
                     });
}

void PageStack::presentIncident(const IncidentView &view)
{
    const QList<Proposal> &proposals = view.incident.proposals;
    const auto proposal = std::ranges::find(proposals, m_place.proposal, &Proposal::id);
    if (m_place.page == Place::Page::Proposal && proposal != proposals.end())
        return presentProposal(view, *proposal);
    if (m_place.page == Place::Page::Receipt && view.incident.state == IncidentState::Resolved)
        return;
    // First, so that the engine is at work while the page is filled.
    loadDetail(view.incident);
    m_incident->present(view, *m_session.overview());
    m_incident->menu()->present(*m_session.overview(), &view);
    showPage(m_incident);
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
    m_place = {};
    m_section = section;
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
    } else if (isOpen && section == Section::Changes) {
        presentChanges();
    } else if (isOpen && section == Section::Cost) {
        showPage(m_cost);
        m_cost->refresh();
    } else if (isOpen && section == Section::Answers) {
        showPage(m_answers);
        m_answers->refresh();
    } else if (isOpen && section == Section::Lineage) {
        presentLineage();
    } else if (isOpen && section == Section::Receipts &&
               std::ranges::any_of(m_session.overview()->incidents, [](const IncidentView &view) {
                   return view.incident.state == IncidentState::Resolved;
               })) {
        showPage(m_receipts);
        m_receipts->refresh();
    } else if (isOpen && section == Section::Settings && !m_session.isReadOnly()) {
        showPage(m_settings);
        m_settings->refresh();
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
    else if (m_shown == m_receipts)
        m_receipts->focusList();
    else if (m_shown == m_changes)
        m_changes->focusList();
    else if (m_shown == m_cost)
        m_cost->focusList();
    else if (m_shown == m_answers)
        m_answers->focusList();
    else if (m_shown == m_settings)
        m_settings->focusList();
}

void PageStack::searchLineage(const QString &words)
{
    m_lineage->search(words);
}

void PageStack::presentMonitors()
{
    const auto list = [monitors = m_monitors->monitorsListed(),
                       tables = m_monitors->tablesListed()](Engine &engine) -> Result<MonitorListing> {
        TRY_LET(view, monitorsViewOf(engine.workspace()));
        const ScreenWords words;
        return MonitorListing(view, monitors, tables);
    };
    m_monitorsView.want(monitorsVersion(), list);
    if (m_monitors->isEmpty())
        showEmptiness(Section::Monitors);
    else
        showPage(m_monitors);
}

void PageStack::presentLineage()
{
    const Overview &overview = *m_session.overview();
    // By the minute too, for the next reads.
    m_snapshot.want({toRfc3339(overview.lastScan), QString::number(overview.ledgerLength),
                     QString::number(overview.graphRevision), minuteText(overview.now)},
                    [](Engine &engine) { return lineageSnapshotOf(engine.workspace()); });
    showPage(m_lineage);
}

void PageStack::presentChanges()
{
    if (m_receiptOfChange.isEmpty()) {
        showPage(m_changes);
        return m_changes->refresh();
    }
    loadReceipt(m_receiptOfChange, {});
    m_receipt->setWayBack(nameOf(Section::Changes).title);
    showPage(m_receipt);
}

void PageStack::leaveMonitors()
{
    // Coming back reads afresh, which is also how a failure is retried.
    m_monitorsView.forget();
    m_metricView.forget();
}

void PageStack::showEmptiness(Section section)
{
    const Emptiness emptiness = emptinessOf(section, m_session);
    const QStringList steps = {{}, tr("Scan now"), {}, tr("Open Connections"), tr("Open Settings")};
    m_nextStep = emptiness.step;
    m_empty->present(emptiness.status, emptiness.advice, steps[static_cast<int>(m_nextStep)]);
    m_meter->setVisible(m_nextStep == Emptiness::Step::WatchScan);
    showPage(m_empty);
}

void PageStack::showPage(QWidget *page)
{
    QWidget *before = std::exchange(m_shown, page);
    if (before == page)
        return;
    if (before == m_receipt)
        m_receiptOfChange.clear();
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
    m_detail.want({incident.id, QString::number(incident.entries.last().sequence),
                   toRfc3339(m_session.overview()->lastScan)},
                  [id = incident.id](Engine &engine) { return engine.detail(id); });
}

void PageStack::loadReceipt(const QString &subject, const QString &version)
{
    // Coming back to the page asks again, which is also how a failure is retried.
    if (m_shown != m_receipt)
        m_checkedReceipt.forget();
    const auto issue = [subject](Engine &engine) -> Result<CheckedReceipt> {
        TRY_LET(json, engine.receipt(subject));
        return checkReceipt(json);
    };
    if (m_checkedReceipt.want({subject, version}, issue))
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
    return {toRfc3339(overview.lastScan), QString::number(overview.ledgerLength), m_session.calmRevision()};
}

} // namespace plumbline
