#pragma once

#include "ui/dialogs/decision_dialog.h"
#include "ui/pages/sections.h"

#include <QWidget>

namespace plumbline {

class EmptyState;
class IncidentPage;
class MonitorsPage;
class ProposalPage;
class ReceiptPage;

/// One page of one incident.
struct Place
{
    enum class Page { Incident, Proposal, Receipt };

    Page page = Page::Incident;
    QString incident;
    QString proposal;

    bool operator==(const Place &) const = default;
};

/// Shows one page at a time, fetches what it needs beyond the overview, and asks its questions.
class PageStack : public QWidget
{
    Q_OBJECT

public:
    explicit PageStack(Session &session);

    /// Its incident must be in the session's overview.
    void presentPlace(const Place &place);
    void presentMonitors();
    void presentEmptiness(Section section);

Q_SIGNALS:
    void placeOpened(const plumbline::Place &place);
    void asked(const plumbline::Question &question);

private:
    void connectPages();
    void showPage(QWidget *page);
    void loadDetail(const Incident &incident);
    void loadReceipt(const Incident &incident);

    Session &m_session;
    Place m_place;
    /// Of what was last asked for. A reply to anything else is late, and is dropped.
    QString m_detailVersion;
    QString m_receiptVersion;
    EmptyState *m_empty;
    IncidentPage *m_incident;
    ProposalPage *m_proposal;
    ReceiptPage *m_receipt;
    MonitorsPage *m_monitors;
    QWidget *m_shown = nullptr;
};

} // namespace plumbline
