#include "guide/demo_bar.h"

#include "base/tr.h"
#include "demo/demo.h"
#include "ui/models/proposals.h"

#include <QPainter>

namespace plumbline {
namespace {

constexpr int demoSteps = 4;

struct Guidance
{
    int step = 0; ///< 0 when off the path.
    QString advice;
    std::optional<Place> destination;
    QString adviceThere;
};

const Proposal *latestOfKind(const Incident &incident, ProposalKind kind)
{
    const Proposal *latest = nullptr;
    for (const Proposal *step : stepsOf(incident)) {
        if (step->content.kind == kind)
            latest = step;
    }
    return latest;
}

/// The demo's story is its oldest incident with a fix.
const IncidentView *storyOf(const Overview &overview)
{
    const IncidentView *story = nullptr;
    for (const IncidentView &view : overview.incidents) {
        if (!view.incident.proposals.isEmpty() &&
            (!story || view.incident.openedAt < story->incident.openedAt))
            story = &view;
    }
    return story;
}

Guidance guidanceFor(const IncidentView &view, bool isStopped, bool isMerged)
{
    const Incident &incident = view.incident;
    if (incident.state == IncidentState::Resolved)
        return {4,
                Tr::tr("The rows are back, and measured again. View the receipt: anyone can check its seal."),
                Place{Place::Page::Receipt, incident.id},
                Tr::tr("That is the whole loop. To watch your own data, run “plumb init” in your dbt "
                       "project, then “plumbline”.")};
    const Proposal *diff = latestOfKind(incident, ProposalKind::Diff);
    const Proposal *rerun = latestOfKind(incident, ProposalKind::Rerun);
    const auto hasEnded = [](const Proposal *each) {
        return !each || each->state == ProposalState::Rejected || each->state == ProposalState::Failed;
    };
    if (!incident.isOpen() || hasEnded(diff) || hasEnded(rerun))
        return {0,
                Tr::tr("This fix will not go ahead. To start again, choose Try the demo in the File menu.")};
    if (needsDecision(view, *diff))
        return {1,
                Tr::tr("Every build passed, yet rows are missing. You are the owner: review the fix and "
                       "approve its diff."),
                Place{Place::Page::Proposal, incident.id, diff->id},
                Tr::tr("Plumbline drafted this diff, and may not approve it. Read it, then press Approve.")};
    if (needsDecision(view, *rerun))
        return {
            2, Tr::tr("The diff is approved. The fix has a second proposal: approve the rebuild."),
            Place{Place::Page::Proposal, incident.id, rerun->id},
            Tr::tr(
                "This is the one command that Plumbline will run, and only after the merge. Press Approve.")};
    if (diff->state != ProposalState::Done && !isMerged)
        return {3, Tr::tr("Plumbline never writes to your repository. Merge the diff, as you would in Git.")};
    if (isStopped)
        return {4,
                Tr::tr("All actions are stopped, so the rebuild waits. Press Resume, at the bottom right.")};
    return {4, Tr::tr("Merged. Plumbline now runs the rebuild, and then checks that the rows are there…")};
}

} // namespace

DemoBar::DemoBar(WorkspaceView &view)
    : m_view(view),
      m_show(makeButton("showMe", Tr::tr("Show me"))),
      m_merge(makeButton("merge", Tr::tr("Merge the diff")))
{
    setObjectName("demoBar");
    setAccessibleName(Tr::tr("Guide to the demo"));
    m_step->setObjectName("demoStep");
    m_step->setMinimumHeight(m_merge->sizeHint().height());
    m_step->setForegroundRole(QPalette::Link);
    QVBoxLayout *column =
        makeColumn(0, 1, {makeBox(makeRow(0, 3, {m_step, m_advice, m_show, m_merge})), m_failure});
    column->setContentsMargins(space(3), space(1) + 1, space(4), space(1) + 1);
    setLayout(column);

    connect(&view, &WorkspaceView::presented, this, &DemoBar::present);
    connect(m_show, &QPushButton::clicked, this, [this] { m_view.showPlace(*m_destination); });
    connect(m_merge, &QPushButton::clicked, this, &DemoBar::merge);
    present();
}

void DemoBar::present()
{
    const auto &overview = m_view.session().overview();
    const IncidentView *story = overview ? storyOf(*overview) : nullptr;
    const Proposal *diff = story ? latestOfKind(story->incident, ProposalKind::Diff) : nullptr;
    const bool isMerged = diff && diff->content.diff == m_mergedDiff;
    const Guidance guidance = story ? guidanceFor(*story, overview->isStopped, isMerged) : Guidance();

    m_diffToMerge =
        diff && diff->state == ProposalState::Approved && !isMerged ? diff->content.diff : QString();
    m_destination = guidance.destination;
    m_step->setText(guidance.step > 0 ? Tr::tr("Demo, step %1 of %2").arg(guidance.step).arg(demoSteps)
                                      : Tr::tr("Demo"));
    const bool isThere = m_destination == m_view.place();
    m_advice->setText(isThere ? guidance.adviceThere : guidance.advice);
    m_show->setVisible(m_destination && !isThere);
    m_merge->setVisible(guidance.step < demoSteps);
    m_merge->setEnabled(!m_diffToMerge.isEmpty());
    setPrimary(m_merge, guidance.step == 3);
}

void DemoBar::merge()
{
    m_mergedDiff = m_diffToMerge;
    m_failure->clear();
    m_worker.run(
        this, [folder = m_view.session().folder(), diff = m_mergedDiff] { return demo::merge(folder, diff); },
        [this](const Result<> &merged) {
            if (merged)
                return m_view.session().advance();
            m_mergedDiff.clear();
            m_failure->setMessage(Tone::Bad, merged.error().message);
            present();
        });
    present();
}

void DemoBar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), toneColors(Tone::Info, palette()).tint);
}

} // namespace plumbline
