#pragma once

#include "engine/lineage_views.h"
#include "engine/monitor_views.h"
#include "ui/dialogs/question.h"
#include "ui/models/monitor_rows.h"
#include "ui/pages/emptiness.h"
#include "ui/pages/place.h"
#include "ui/receipts/checked_receipt.h"
#include "ui/session/act.h"
#include "ui/session/fetcher.h"

#include <QWidget>

class QMenu;

namespace plumbline {

class AnswersPage;
class AuditPage;
class ChangesPage;
class ConnectionsPage;
class CostPage;
class EmptyState;
class IncidentPage;
class LineagePage;
class MonitorsPage;
class PolicyPage;
class ProposalPage;
class ReceiptPage;
class ReceiptsPage;
class SettingsPage;

/// Shows one page at a time, fetches what it needs beyond the overview, and asks its questions.
class PageStack : public QWidget
{
    Q_OBJECT

public:
    explicit PageStack(Session &session);

    /// For the menu bar.
    QList<QMenu *> menus() const;

    /// Its incident, or its fact, must be in the session's overview.
    void presentPlace(const Place &place, Section section);
    /// A section's own page, if it has one, or else why it lists nothing.
    void presentSection(Section section);
    void focusSection();
    void searchLineage(const QString &words);

Q_SIGNALS:
    void placeOpened(const plumbline::Place &place);
    void sectionOpened(plumbline::Section section);
    void asked(const plumbline::Question &question);
    void acted(const plumbline::Act &act);

private:
    void presentMonitors();
    void presentLineage();
    void presentChanges();
    void presentIncident(const IncidentView &view);
    void takeNextStep();
    void presentProposal(const IncidentView &view, const Proposal &proposal);
    void openIncident(const QString &id);
    void openProposal(const QString &id);
    void connectPages();
    void connectMonitors();
    void connectLineage();
    void connectChanges();
    void connectFigures();
    void showEmptiness(Section section);
    void leaveMonitors();
    void showPage(QWidget *page);
    void loadDetail(const Incident &incident);
    void loadReceipt(const QString &subject, const QString &version);
    void loadMetric();
    QStringList monitorsVersion() const;

    Session &m_session;
    Place m_place;
    Section m_section = Section::Incidents;
    Emptiness::Step m_nextStep = Emptiness::Step::None;
    IncidentView m_whole;      ///< The last that had to be fetched, as the overview has it abridged.
    QString m_receiptOfChange; ///< Its id, while that stands in for the Changes page.

    EmptyState *m_empty;
    QWidget *m_meter;
    IncidentPage *m_incident;
    ProposalPage *m_proposal;
    ReceiptPage *m_receipt;
    MonitorsPage *m_monitors;
    LineagePage *m_lineage;
    ConnectionsPage *m_connections;
    PolicyPage *m_policy;
    AuditPage *m_audit;
    ReceiptsPage *m_receipts;
    ChangesPage *m_changes;
    CostPage *m_cost;
    AnswersPage *m_answers;
    SettingsPage *m_settings;
    QWidget *m_shown = nullptr;
    Fetcher<IncidentView> m_wholeView;
    Fetcher<IncidentDetail> m_detail;
    Fetcher<CheckedReceipt> m_checkedReceipt;
    Fetcher<MonitorListing> m_monitorsView;
    Fetcher<MetricView> m_metricView;
    Fetcher<LineageSnapshot> m_snapshot;
    Fetcher<bool> m_isUndoable;
};

} // namespace plumbline
