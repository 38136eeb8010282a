#include "ui/pages/incident_menu.h"

#include "engine/triage.h"
#include "ui/answers/model_questions.h"
#include "ui/approvals/approval_questions.h"
#include "ui/diagnosis/evidence_question.h"
#include "ui/dialogs/triage_questions.h"
#include "ui/pages/hand_over.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/read_only.h"

#include <algorithm>

namespace plumbline {

IncidentMenu::IncidentMenu(QWidget *parent) : QMenu(tr("&Incident"), parent)
{
    setObjectName("incidentMenu");
    m_acknowledge = addCommand(this, "acknowledge", tr("Ac&knowledge"), QKeySequence("Ctrl+Shift+K"));
    addQuestion("assign", tr("&Assign…"), "Ctrl+I",
                [this] { return assignmentQuestion(m_view.incident, m_overview); });
    m_comment = addQuestion("comment", tr("&Comment…"), "Ctrl+M",
                            [this] { return commentQuestion(m_view.incident); });
    m_attest = addQuestion("attest", tr("A&ttest a figure…"), "Ctrl+T",
                           [this] { return attestationQuestion(m_overview.policy, m_view.incident); });
    addSeparator();
    m_diagnose = addCommand(this, "diagnose", tr("Dia&gnose again"), QKeySequence("Ctrl+Shift+D"));
    m_addEvidence = addQuestion("addEvidence", tr("Add &evidence…"), "Ctrl+Shift+M",
                                [this] { return evidenceQuestion(m_view.incident); });
    const auto submitting = [this](ProposalKind kind) {
        return [this, kind] {
            return submissionQuestion(m_overview, m_view.incident, kind,
                                      [this](const QString &id) { Q_EMIT proposed(id); });
        };
    };
    m_proposeDiff =
        addQuestion("proposeDiff", tr("Propose a di&ff…"), "Ctrl+Shift+F", submitting(ProposalKind::Diff));
    m_proposePlan =
        addQuestion("proposePlan", tr("Propose a &plan…"), "Ctrl+Shift+P", submitting(ProposalKind::Replay));
    addQuestion("draftByModel", tr("Have a &language model draft a diff…"), "Ctrl+Shift+G", [this] {
        return draftingQuestion(
            m_view.incident.id, [this](const Question &next) { Q_EMIT asked(next); },
            [this](const QString &id) { Q_EMIT proposed(id); });
    });
    addSeparator();
    addQuestion("snooze", tr("&Snooze…"), "Ctrl+H", [this] { return snoozeQuestion(m_view.incident); });
    m_wake = addCommand(this, "wake", tr("&Wake"), QKeySequence("Ctrl+Shift+H"));
    addSeparator();
    m_merge = addQuestion("mergeInto", tr("&Merge into…"), "Ctrl+J",
                          [this] { return mergeQuestion(m_view.incident, m_overview); });
    m_newNormal = addQuestion("newNormal", tr("This is the &new normal…"), "Ctrl+Shift+N",
                              [this] { return newNormalQuestion(m_view.incident); });
    addQuestion("dismiss", tr("&Dismiss…"), "Ctrl+D", [this] { return dismissalQuestion(m_view.incident); });
    connect(m_acknowledge, &QAction::triggered, this, &IncidentMenu::acknowledge);
    connect(m_wake, &QAction::triggered, this, &IncidentMenu::wake);
    for (QAction *action : actions())
        changing(action);
    addSeparator();
    m_handOver =
        addCommand(this, "handOver", tr("C&opy a summary for a hand-over"), QKeySequence("Ctrl+Shift+C"));
    connect(m_handOver, &QAction::triggered, this,
            [this] { copyAndSaySo(handOverText(m_view, m_overview), parentWidget()->window()); });
    present({}, {});
}

QAction *IncidentMenu::addQuestion(const QString &objectName, const QString &text, const QString &shortcut,
                                   const std::function<Question()> &question)
{
    QAction *action = addCommand(this, objectName, text, QKeySequence(shortcut));
    connect(action, &QAction::triggered, this, [this, question] { Q_EMIT asked(question()); });
    return action;
}

void IncidentMenu::present(const Overview &overview, const IncidentView *view)
{
    m_overview = overview;
    m_view = view ? *view : IncidentView();
    const bool isOpen = view && m_view.incident.isOpen();
    const QHash<QAction *, bool> particular = {
        {m_acknowledge, isOpen && m_view.incident.handling.acknowledgedBy.isEmpty()},
        {m_comment, view != nullptr},
        {m_handOver, view != nullptr},
        {m_attest, view && !overview.policy.people.isEmpty()},
        {m_wake, isOpen && m_view.incident.handling.isSnoozed(overview.now)},
        {m_merge, isOpen && std::ranges::count_if(overview.incidents, &Incident::isOpen,
                                                  &IncidentView::incident) > 1}};
    for (QAction *action : actions())
        action->setEnabled(particular.value(action, isOpen));
}

void IncidentMenu::acknowledge()
{
    Q_EMIT acted({tr("The incident is not acknowledged: %1"), [id = m_view.incident.id](Engine &engine) {
                      return Triage(engine.workspace()).acknowledge(id);
                  }});
}

void IncidentMenu::wake()
{
    Q_EMIT acted({tr("The incident is still snoozed: %1"), [id = m_view.incident.id](Engine &engine) {
                      return Triage(engine.workspace()).snooze(id, Seconds(0));
                  }});
}

} // namespace plumbline
