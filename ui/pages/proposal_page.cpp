#include "ui/pages/proposal_page.h"

#include "base/json.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "model/change.h"
#include "ui/approvals/approval_terms.h"
#include "ui/dialogs/questions.h"
#include "ui/dialogs/save_file.h"
#include "ui/models/proposals.h"
#include "ui/pages/incident_tabs.h"
#include "ui/preferences.h"
#include "ui/style/wording.h"
#include "ui/widgets/copying.h"

#include <QScrollBar>
#include <utility>

namespace plumbline {
namespace {

/// Each check with its latest result, where it has one.
QList<Note> checksOf(const Proposal &proposal, const Incident &incident)
{
    QList<Note> notes = plannedCheckNotes(proposal.content.checks);
    for (Note &note : notes) {
        for (const CheckResult &result : incident.checks) {
            if (engineText(result.name) == note.title && result.at >= proposal.content.createdAt) {
                note.text = messageText(result.summary);
                note.status = statusOf(result.outcome);
            }
        }
    }
    return notes;
}

} // namespace

ProposalPage::ProposalPage(Session *session) : m_session(session)
{
    setObjectName("proposalPage");
    m_code->setObjectName("code");
    m_scroll = makeScrollArea(makeBody());
    setLayout(makePage(makeHeader(), m_scroll));
    m_approve->setObjectName("approve");
    m_reject->setObjectName("reject");
    m_signed->setObjectName("signedContent");
    m_more->setMenu(m_menu);
    connect(m_menu, &ProposalMenu::proposed, this, &ProposalPage::proposalOpened);
    connect(m_terms, &NoteList::opened, this,
            [this](const QString &id) { Q_EMIT proposalOpened(QString(id)); });
    connect(m_next, &QPushButton::clicked, this, [this] { Q_EMIT proposalOpened(QString(m_nextId)); });
    connect(m_receipt, &QPushButton::clicked, this, &ProposalPage::receiptOpened);
    connect(m_split, &QPushButton::clicked, this, [this] {
        preference::splitsDiffs.set(!preference::splitsDiffs.get());
        presentCode();
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        saveFile(m_saveOutcome, shortId(m_id) + ".diff", tr("Diffs (*.diff *.patch)"),
                 [diff = m_snippet.code] { return diff.toUtf8(); });
    });
}

QWidget *ProposalPage::makeHeader()
{
    connect(m_explore, &QPushButton::clicked, this, [this] { Q_EMIT assetOpened(QString(m_factAsset)); });
    connect(m_back, &QPushButton::clicked, this, &ProposalPage::incidentOpened);
    QWidget *title =
        makeBox(makeRow(0, 2, {m_title, m_more, m_reject, m_approve, m_done, m_release, m_next, m_receipt}));
    title->layout()->setContentsMargins(0, space(1), 0, 0);
    title->setMinimumHeight(m_approve->sizeHint().height() + space(1));
    QVBoxLayout *header = makeColumn(
        4, 2, {makeBox(makeRow(0, 1, {m_back, m_incident, m_explore, nullptr})), makeBox(m_stepRow), title});
    header->setContentsMargins(space(4), space(2), space(4), space(2));
    return makeBox(header);
}

QLayout *ProposalPage::makeBody()
{
    QWidget *tools = makeBox(makeRow(
        0, 1, {m_caption, nullptr, m_split, makeCopyButton([this] { return m_snippet.code; }), m_save}));
    m_checksCard =
        new Card(makeColumn(3, 2, {makeLabel(tr("Checks that prove the fix"), TextStyle::Strong), m_checks}));
    m_reachesCard = new Card(makeColumn(
        3, 2, {makeLabel(tr("What the wrong data reaches"), TextStyle::Strong), m_gaps, m_reaches}));
    QWidget *change = makeBox(makeColumn(
        0, 3,
        {m_previewCard, new Card(makeColumn(3, 2, {tools, m_code, m_plan})), m_reachesCard, m_checksCard,
         new Card(makeColumn(
             3, 2, {makeLabel(tr("What an approval signs"), TextStyle::Strong), m_identity, m_signed})),
         nullptr}));
    m_termsBox = makeBox(makeColumn(0, 0, {new Card(makeColumn(3, 0, {m_terms})), nullptr}));
    change->setMinimumWidth(1);
    m_columns = makeRow(0, 3, {change, m_termsBox});
    QVBoxLayout *body =
        makeColumn(4, 3, {m_summary, m_obstacle, m_loss, m_saveOutcome, makeBox(m_columns), nullptr});
    body->setContentsMargins(space(4), 0, space(4), space(4));
    return body;
}

void ProposalPage::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    arrangeColumns();
}

void ProposalPage::arrangeColumns()
{
    // A diff that wraps at every few words cannot be reviewed.
    const bool isNarrow = width() < space(m_code->language() == Language::SplitDiff ? 280 : 190);
    m_columns->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_termsBox->setMinimumWidth(isNarrow ? 1 : space(66));
    m_termsBox->setMaximumWidth(isNarrow ? QWIDGETSIZE_MAX : space(66));
}

void ProposalPage::present(const IncidentView &view, const Proposal &proposal, const Overview &overview)
{
    if (std::exchange(m_id, proposal.id) != proposal.id) {
        m_scroll->verticalScrollBar()->setValue(0);
        m_saveOutcome->clear();
        m_identity->setText(tr("This workspace's id, the expiry, and the hash of all that is proposed: %1")
                                .arg(wrappableText(proposal.id)));
        m_signed->present({tr("All that is proposed"),
                           QString::fromUtf8(prettyJson(toJson(proposal.content))), Language::Plain});
        presentSubstance(proposal);
    }
    const ProposalContent &content = proposal.content;

    const bool hasIncident = !view.incident.id.isEmpty();
    m_factAsset = content.fact ? content.fact->asset : QString();
    m_back->setVisible(hasIncident || isChangeId(content.incident));
    m_back->setText(isChangeId(content.incident) ? content.incident : tr("Incident"));
    m_explore->setVisible(content.fact.has_value());
    m_checksCard->setVisible(hasIncident && content.kind != ProposalKind::Hold);
    m_stepRow->parentWidget()->setVisible(hasIncident);
    showText(m_incident, hasIncident ? titleOf(view.incident) : QString());
    m_title->setText(titleOf(content));
    m_summary->setText(content.kind == ProposalKind::Signoff ? QString() : messageText(content.summary));
    m_obstacle->setMessage(Tone::Warning, view.obstacle);
    m_loss->setMessage(Tone::Warning,
                       proposal.isPending() && content.rowsLost > 0 ? rowsLostText(content) : QString());
    m_checks->setNotes(checksOf(proposal, view.incident));
    m_terms->setNotes(termNotes(overview, proposal, view));
    presentReaches(view, overview);
    presentSteps(view.incident);
    presentActions(view, proposal, overview);
}

void ProposalPage::presentSubstance(const Proposal &proposal)
{
    const ProposalContent &content = proposal.content;
    m_snippet = codeOf(content);
    m_caption->setText(m_snippet.caption);
    m_code->setAccessibleName(m_snippet.caption);
    presentCode();
    m_code->setVisible(!content.isPlan());
    m_plan->present(proposal);
    m_preview->present(proposal, m_session);
    m_previewCard->setVisible(content.preview.has_value());
    m_save->setVisible(!content.diff.isEmpty());
}

void ProposalPage::presentCode()
{
    // A table of more would take long to lay out.
    constexpr qsizetype mostLinesSplit = 600;
    const bool canSplit =
        m_snippet.language == Language::Diff && m_snippet.code.count('\n') <= mostLinesSplit;
    const bool isSplit = canSplit && preference::splitsDiffs.get();
    m_split->setText(isSplit ? tr("Unified") : tr("Side by side"));
    m_split->setVisible(canSplit);
    m_code->setCode(m_snippet.code, isSplit ? Language::SplitDiff : m_snippet.language);
    arrangeColumns();
}

void ProposalPage::presentReaches(const IncidentView &view, const Overview &overview)
{
    m_reaches->setRows(reachRows(view.blastRadius, overview.now, view.incident.asset));
    m_reaches->fitHeight(6);
    m_gaps->setText(Tone::Warning, incompletenessText(view.gaps));
    m_reachesCard->setVisible(view.incident.isOpen() && !view.blastRadius.isEmpty());
}

void ProposalPage::presentSteps(const Incident &incident)
{
    const QList<const Proposal *> steps = stepsOf(incident, m_id);
    while (m_steps.size() < steps.size()) {
        auto *button = new StepButton;
        button->setObjectName("step" + QString::number(m_steps.size() + 1));
        connect(button, &StepButton::clicked, this,
                [this, index = m_steps.size()] { Q_EMIT proposalOpened(m_stepIds.value(index)); });
        m_stepRow->addWidget(button, 1);
        m_steps << button;
    }
    m_stepIds.clear();
    for (qsizetype index = 0; index < m_steps.size(); ++index) {
        m_steps[index]->setVisible(index < steps.size());
        if (const Proposal *step = steps.value(index)) {
            m_stepIds << step->id;
            m_steps[index]->present(tr("Proposal %1 of %2").arg(index + 1).arg(steps.size()),
                                    titleOf(step->content), statusOf(*step));
            m_steps[index]->setChecked(step->id == m_id);
        }
    }
}

void ProposalPage::presentActions(const IncidentView &view, const Proposal &proposal,
                                  const Overview &overview)
{
    const bool canDecide = needsDecision(view, proposal);
    const bool isToCarryOut =
        proposal.content.isPlan() && !possibleSigners(overview, proposal, Verdict::Done).isEmpty();
    const HoldView *hold = findHold(overview, proposal.id);
    const bool isToRelease = hold && hold->release.isEmpty();
    const Proposal *next = canDecide || isToCarryOut ? nullptr : nextToDecide(view, proposal.id);
    m_nextId = next ? next->id : QString();
    m_next->setText(tr("Next: review proposal %1").arg(m_stepIds.indexOf(m_nextId) + 1));
    m_next->setVisible(next != nullptr);
    m_done->setVisible(isToCarryOut);
    m_release->setVisible(isToRelease);
    setPrimary(m_release, !next && view.incident.state != IncidentState::Resolved);
    // After the next step shows, so that the focus can pass to it.
    m_menu->present(overview, proposal);
    m_reject->setVisible(canDecide);
    m_approve->setVisible(canDecide);
    m_receipt->setVisible(view.incident.state == IncidentState::Resolved);
}

} // namespace plumbline
