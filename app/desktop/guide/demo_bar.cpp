#include "guide/demo_bar.h"

#include "base/tr.h"
#include "demo/demo.h"
#include "demo/owner.h"

#include <QComboBox>
#include <QPainter>

namespace plumbline {

DemoBar::DemoBar(WorkspaceView &view)
    : m_view(view),
      m_stories(demo::stories()),
      m_story(new QComboBox),
      m_show(makeButton("showMe", Tr::tr("Show me"))),
      m_merge(makeButton("merge", Tr::tr("Merge the diff")))
{
    setObjectName("demoBar");
    setAccessibleName(Tr::tr("Guide to the demo"));
    m_story->setObjectName("demoStory");
    m_story->setAccessibleName(Tr::tr("Story"));
    for (const demo::Story &story : std::as_const(m_stories))
        m_story->addItem(story.name);
    m_step->setObjectName("demoStep");
    m_step->setMinimumHeight(m_merge->sizeHint().height());
    m_step->setForegroundRole(QPalette::Link);
    setPrimary(m_errand, true);
    QVBoxLayout *column = makeColumn(
        0, 1, {makeBox(makeRow(0, 3, {m_story, m_step, m_advice, m_show, m_merge, m_errand})), m_failure});
    column->setContentsMargins(space(3), space(1) + 1, space(4), space(1) + 1);
    setLayout(column);

    connect(&view, &WorkspaceView::presented, this, &DemoBar::present);
    connect(m_story, &QComboBox::activated, this, &DemoBar::showStory);
    connect(m_show, &QPushButton::clicked, this,
            [this] { m_view.showPlace(m_guidance.destination.value_or(Place())); });
    connect(m_merge, &QPushButton::clicked, this, &DemoBar::merge);
    connect(m_errand, &QPushButton::clicked, this, &DemoBar::runErrand);
    present();
}

void DemoBar::present()
{
    const auto &overview = m_view.session().overview();
    m_guidance = {};
    if (overview) {
        // The list begins with the most urgent incident, and the guide with the simplest.
        if (!std::exchange(m_hasBegun, true) && m_view.place().page == Place::Page::Incident)
            showStory();
        followView(*overview);
        const demo::Story &story = m_stories[m_story->currentIndex()];
        if (const IncidentView *view = demo::incidentOf(story, *overview))
            m_guidance = guidanceFor(story, *view, *overview, m_progress);
    }
    m_step->setText(m_guidance.step > 0
                        ? Tr::tr("Demo, step %1 of %2").arg(m_guidance.step).arg(Guidance::steps)
                        : Tr::tr("Demo"));
    const bool isThere = m_guidance.destination == m_view.place();
    m_advice->setText(isThere ? m_guidance.adviceThere : m_guidance.advice);
    m_show->setVisible(m_guidance.destination && !isThere);
    m_merge->setVisible(m_guidance.step < Guidance::steps);
    m_merge->setEnabled(!m_guidance.toMerge.isEmpty());
    setPrimary(m_merge, m_guidance.step == 3);
    m_errand->setVisible(m_guidance.errand.has_value());
    m_errand->setText(m_guidance.errand.value_or(demo::Errand()).label);
    for (QPushButton *button : {m_show, m_errand})
        button->setEnabled(!m_isPlaying);
}

void DemoBar::followView(const Overview &overview)
{
    for (int index = 0; index < m_story->count(); ++index) {
        if (const IncidentView *view = demo::incidentOf(m_stories[index], overview);
            view && view->incident.id == m_view.place().incident)
            m_story->setCurrentIndex(index);
    }
}

void DemoBar::showStory()
{
    const auto &overview = m_view.session().overview();
    if (const IncidentView *view =
            overview ? demo::incidentOf(m_stories[m_story->currentIndex()], *overview) : nullptr)
        m_view.showPlace({Place::Page::Incident, view->incident.id});
}

void DemoBar::merge()
{
    DemoProgress progress = m_progress;
    for (const Proposal &diff : std::as_const(m_guidance.toMerge))
        progress.merged << diff.id;
    play(
        progress,
        [folder = m_view.session().folder(), diffs = m_guidance.toMerge]() -> Result<> {
            for (const Proposal &diff : diffs)
                TRY(demo::merge(folder, diff.content));
            return {};
        },
        &Session::advance);
}

void DemoBar::runErrand()
{
    const demo::Errand errand = m_guidance.errand.value_or(demo::Errand());
    DemoProgress progress = m_progress;
    progress.errands << errand.label;
    // After the repair itself, the next thing is the signature: a scan would come before it.
    const bool isRepair = errand.run == m_stories[m_story->currentIndex()].repair.run;
    play(
        progress, [folder = m_view.session().folder(), errand] { return demo::run(folder, errand); },
        isRepair ? &Session::advance : &Session::scan);
}

void DemoBar::play(const DemoProgress &progress, const std::function<Result<>()> &deed,
                   void (Session::*then)())
{
    m_failure->clear();
    m_isPlaying = true;
    m_worker.run(this, deed,
                 [this, before = std::exchange(m_progress, progress), then](const Result<> &played) {
                     m_isPlaying = false;
                     if (played) {
                         (m_view.session().*then)();
                     } else {
                         m_progress = before;
                         m_failure->setMessage(Tone::Bad, played.error().message);
                     }
                     present();
                 });
    present();
}

void DemoBar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), toneColors(Tone::Info, palette()).tint);
}

} // namespace plumbline
