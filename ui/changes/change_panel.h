#pragma once

#include "engine/changes/change_views.h"
#include "ui/dialogs/question.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/facts.h"
#include "ui/widgets/notes.h"

#include <QPointer>

namespace plumbline {

class BrowserTable;
class DataTable;
class Session;

/// One migration or wave: its gate, its checks, and what can be done next.
class ChangePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChangePanel(Session &session);

    void present(const ChangeView &view, const QDateTime &now);

Q_SIGNALS:
    void asked(const plumbline::Question &question);
    void proposalOpened(const QString &id);
    void receiptOpened(const QString &id);

private:
    QWidget *makeHeader();
    void presentActions();
    void presentObject();
    QString chosenObject() const;
    const Proposal *nextProposal() const;
    void check(bool startsOver);

    Session &m_session;
    ChangeView m_view;
    QMap<QString, QPointer<QObject>> m_running; ///< By change. To delete one cancels its check.
    QMap<QString, std::pair<Tone, QString>> m_outcomes;

    QLabel *m_title = makeParagraph("changeTitle", TextStyle::Title);
    QLabel *m_caption = makeParagraph("changeCaption", TextStyle::Body, Ink::Muted);
    QPushButton *m_check = makeButton("checkChange", tr("C&heck"));
    QPushButton *m_askAnew = makeButton("askAnew", tr("Ask anew"));
    QPushButton *m_cancel = makeButton("cancelCheck", tr("Cancel the check"));
    QPushButton *m_abandon = makeButton("abandonChange", tr("A&bandon…"), Emphasis::Quiet);
    QPushButton *m_decide = makeButton("decideChange", {}, Emphasis::Primary);
    QPushButton *m_receipt = makeButton("changeReceipt", tr("&Receipt"), Emphasis::Primary);
    QPushButton *m_waive = makeButton("waiveChecks", tr("Wai&ve…"), Emphasis::Normal, "sign");
    Banner *m_gate = new Banner("gate");
    Banner *m_outcome = new Banner("checkOutcome");
    FactList *m_facts = new FactList;
    QLabel *m_object = makeParagraph("checkedObject", TextStyle::Strong);
    NoteList *m_checks = new NoteList("changeChecks", {});
    NoteList *m_proposals = new NoteList("changeProposals", {});
    BrowserTable *m_parity;
    DataTable *m_keys;
    DataTable *m_reaches;
    Card *m_parityCard;
    Card *m_proposalsCard;
    Card *m_reachesCard;
};

} // namespace plumbline
