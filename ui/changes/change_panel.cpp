#include "ui/changes/change_panel.h"

#include "base/text.h"
#include "base/tr.h"
#include "engine/changes/changes.h"
#include "engine/changes/wave_checks.h"
#include "model/change_text.h"
#include "ui/changes/change_questions.h"
#include "ui/changes/change_rows.h"
#include "ui/dialogs/questions.h"
#include "ui/language/language.h"
#include "ui/session/background.h"
#include "ui/session/session.h"
#include "ui/style/wording.h"
#include "ui/widgets/browser_table.h"
#include "ui/widgets/read_only.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace plumbline {
namespace {

bool hasOfflineSide(const Change &change)
{
    const WavePlan wave = change.plan.wave.value_or(WavePlan());
    return wave.from.startsWith(offlinePrefix) || wave.to.startsWith(offlinePrefix);
}

QList<LabelledText> changeFacts(const Change &change)
{
    constexpr qsizetype namesShown = 12;
    if (const auto &wave = change.plan.wave) {
        return {{Tr::tr("Readers"), engineText(shortenedList(wave->readers, namesShown))},
                {Tr::tr("Comes after"), wave->after.join(", ")},
                {Tr::tr("A pass counts for"), engineText(durationText(wave->freshFor))},
                {Tr::tr("Tolerance"), Tr::tr("Floats may differ by %1 of their size.").arg(wave->tolerance)},
                {Tr::tr("Planned"), joinedText({localTimeText(change.plannedAt), change.plan.by})}};
    }
    QStringList warnings = change.plan.migration.value_or(MigrationPlan()).warnings;
    std::ranges::transform(warnings, warnings.begin(), messageText);
    return {{Tr::tr("Note"), warnings.join('\n')},
            {Tr::tr("Planned"), joinedText({localTimeText(change.plannedAt), change.plan.by})}};
}

QList<Note> changeProposalNotes(const QList<FactView> &proposals)
{
    QList<Note> notes;
    for (const auto &[proposal, standing] : proposals) {
        const ProposalContent &content = proposal.content;
        Note &note = notes.emplace_back(
            Note{titleOf(content), messageText(standing.waitingOn), statusOf(proposal), {}, proposal.id});
        if (content.kind == ProposalKind::Migration)
            note.snippets = {{Tr::tr("Forward"), content.steps.value(0).statement},
                             {Tr::tr("Rollback"), content.undo}};
        else
            note.snippets = {codeOf(content)};
    }
    return notes;
}

Result<WaveCheckOutcome> checkOnOwnEngine(const EngineWorker::Opener &open, const Change &change,
                                          bool startsOver)
{
    TRY_LET(engine, open());
    if (change.plan.wave)
        return checkWave(engine->workspace(), change.id, {.startsOver = startsOver});
    TRY(checkMigration(engine->workspace(), change.id));
    return WaveCheckOutcome();
}

} // namespace

ChangePanel::ChangePanel(Session &session)
    : m_session(session),
      m_parity(new BrowserTable("parity", tr("Parity of each object"), parityHeadings())),
      m_keys(new DataTable("differingKeys", tr("Keys that differ"),
                           {tr("Key"), tr("Difference"), tr("Columns")})),
      m_reaches(new DataTable("changeReaches", tr("What it reaches"), consequenceHeadings())),
      m_parityCard(new Card(makeColumn(2, 0, {m_parity}))),
      m_proposalsCard(new Card(makeColumn(3, 0, {m_proposals}))),
      m_reachesCard(new Card(makeColumn(2, 0, {m_reaches})))
{
    setObjectName("changePanel");
    QHBoxLayout *objectRow = makeRow(0, 2, {m_object, m_waive});
    objectRow->setStretchFactor(m_object, 1);
    QVBoxLayout *body = makeColumn(4, 3,
                                   {m_gate, m_outcome, m_parityCard, m_reachesCard, m_proposalsCard,
                                    new Card(makeColumn(3, 3, {makeBox(objectRow), m_keys, m_checks})),
                                    new Card(makeColumn(3, 0, {m_facts})), nullptr});
    body->setContentsMargins(space(4), 0, space(4), space(4));
    setLayout(makePage(makeHeader(), makeScrollArea(body)));
    connect(m_parity, &BrowserTable::chosen, this, &ChangePanel::presentObject);
    connect(m_proposals, &NoteList::opened, this, &ChangePanel::proposalOpened);
    connect(changing(m_waive), &QPushButton::clicked, this,
            [this] { Q_EMIT asked(waiverQuestion(m_view, chosenObject())); });
}

QWidget *ChangePanel::makeHeader()
{
    connect(changing(m_check), &QPushButton::clicked, this, [this] { check(false); });
    connect(changing(m_askAnew), &QPushButton::clicked, this, [this] { check(true); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        delete m_running.take(m_view.change.id);
        m_outcomes.remove(m_view.change.id);
        presentActions();
    });
    connect(changing(m_abandon), &QPushButton::clicked, this,
            [this] { Q_EMIT asked(abandonmentQuestion(m_view.change)); });
    connect(m_decide, &QPushButton::clicked, this,
            [this] { Q_EMIT proposalOpened(QString(nextProposal()->id)); });
    connect(m_receipt, &QPushButton::clicked, this,
            [this] { Q_EMIT receiptOpened(QString(m_view.change.id)); });
    QWidget *heading = makeBox(makeColumn(0, 1, {m_title, m_caption}));
    QHBoxLayout *header =
        makeRow(4, 2, {heading, m_abandon, m_askAnew, m_check, m_cancel, m_decide, m_receipt});
    header->setStretchFactor(heading, 1);
    return makeBox(header);
}

void ChangePanel::present(const ChangeView &view, const QDateTime &now)
{
    constexpr int rowsInSight = 8;
    const bool isAnother = std::exchange(m_view, view).change.id != view.change.id;
    const Change &change = view.change;
    const WavePlan wave = change.plan.wave.value_or(WavePlan());
    const MigrationPlan migration = change.plan.migration.value_or(MigrationPlan());
    m_title->setText(wrappableText(engineText(change.plan.title)));
    m_caption->setText(joinedText(
        {change.id,
         change.plan.wave
             ? tr("From %1 to %2").arg(engineText(sideText(wave.from)), engineText(sideText(wave.to)))
             : migration.connection,
         engineText(progressText(change))}));
    m_gate->setMessage(statusOf(view).tone == Tone::Neutral ? Tone::Info : statusOf(view).tone, view.next);
    m_facts->setFacts(changeFacts(change));
    m_parity->present(change.plan.wave ? parityRows(change, now) : QList<TableRow>());
    m_parity->fitHeight(rowsInSight);
    m_parityCard->setVisible(change.plan.wave.has_value());
    if (isAnother && !change.checks.isEmpty()) {
        const auto failed = std::ranges::find(change.checks, CheckStanding::Failed, &RequiredCheck::standing);
        m_parity->choose((failed == change.checks.end() ? change.checks.first() : *failed).result.object);
    }
    m_reaches->setRows(consequenceRows(migration.consequences, now));
    m_reaches->fitHeight(rowsInSight);
    m_reachesCard->setVisible(!migration.consequences.isEmpty());
    m_proposals->setNotes(change.plan.migration ? changeProposalNotes(view.proposals) : QList<Note>());
    m_proposalsCard->setVisible(change.plan.migration.has_value());
    presentObject();
    presentActions();
}

const Proposal *ChangePanel::nextProposal() const
{
    const auto next = std::ranges::find_if(m_view.proposals,
                                           [](const FactView &view) { return view.proposal.isPending(); });
    return next == m_view.proposals.end() ? nullptr : &next->proposal;
}

void ChangePanel::presentActions()
{
    const Change &change = m_view.change;
    const bool isRunning = !m_running.value(change.id).isNull();
    const auto [tone, message] = m_outcomes.value(change.id);
    m_outcome->setMessage(tone, message);
    m_check->setVisible(change.isOpen() && !isRunning);
    setPrimary(m_check, !nextProposal());
    m_askAnew->setVisible(change.isOpen() && !isRunning && hasOfflineSide(change));
    m_cancel->setVisible(isRunning);
    m_abandon->setVisible(change.isOpen());
    m_decide->setText(change.plan.wave ? tr("&Sign off…") : tr("&Open the proposal"));
    m_decide->setVisible(nextProposal() != nullptr);
    m_receipt->setVisible(change.state == ChangeState::Completed);
}

QString ChangePanel::chosenObject() const
{
    return m_view.change.plan.wave ? m_parity->chosenKey() : m_view.change.checks.value(0).result.object;
}

void ChangePanel::presentObject()
{
    constexpr int keysInSight = 6;
    const QString object = chosenObject();
    const RowDifferences keys = m_view.keys.value(object);
    m_object->setText(tr("Checks of %1").arg(breakableText(object)));
    m_checks->setNotes(changeCheckNotes(m_view.change, object));
    m_keys->setRows(keyRows(keys));
    m_keys->fitHeight(keysInSight);
    m_keys->setVisible(!keys.keys.isEmpty());
    m_waive->setVisible(m_view.change.isOpen() && !m_view.mayWaive.value(object).isEmpty());
}

/// On an engine of its own, as it may take an hour. Its results show as they are recorded.
void ChangePanel::check(bool startsOver)
{
    const QString id = m_view.change.id;
    m_running[id] = new QObject(this);
    m_outcomes[id] = {Tone::Info, Tr::tr("Checking…")};
    inBackground(
        m_running[id],
        [open = m_session.sideOpener(), change = m_view.change, startsOver] {
            return checkOnOwnEngine(open, change, startsOver);
        },
        [this, id](const Result<WaveCheckOutcome> &outcome) {
            m_running.take(id)->deleteLater();
            m_outcomes.remove(id);
            if (!outcome)
                m_outcomes[id] = {Tone::Bad, outcome.error().message};
            else if (!outcome->awaited.isEmpty())
                m_outcomes[id] = {Tone::Warning,
                                  Tr::tr("Queries to run: %1. They are in %2. Save each whole result there "
                                         "as text, and check again.")
                                      .arg(groupedText(outcome->awaited.size()), outcome->folder)};
            presentActions();
            m_session.advance();
        });
    presentActions();
}

} // namespace plumbline
