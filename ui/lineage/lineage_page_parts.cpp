// How LineagePage is put together.

#include "ui/lineage/fact_questions.h"
#include "ui/lineage/lineage_page.h"
#include "ui/style/icons.h"

#include "ui/lineage/privacy_question.h"
#include "ui/widgets/remembered_layout.h"
#include <QSplitter>

namespace plumbline {
namespace {

QPushButton *makeToolButton(QAction *action)
{
    QPushButton *button = makeButton(action, Emphasis::Quiet);
    button->setAccessibleName(button->text());
    button->setToolTip(LineagePage::tr("%1 (%2)").arg(button->text(),
                                                      action->shortcut().toString(QKeySequence::NativeText)));
    button->setText({});
    button->setFixedSize(space(7), space(7));
    return button;
}

} // namespace

LineagePage::LineagePage()
    : m_pictureJob(m_worker, [this](const Picture &picture) { presentPicture(picture); }),
      m_profileJob(m_worker, [this](const AssetProfile &profile) { presentProfile(profile); }),
      m_summaryJob(m_worker, [this](const GraphSummary &summary) { presentSummary(summary); })
{
    setObjectName("lineagePage");
    QWidget *graph = makeBox(makeColumn(0, 0, {makeGraphCard()}));
    QWidget *side = makeBox(makeColumn(0, 0, {m_graphPanel, m_assetPanel}));
    graph->layout()->setContentsMargins(space(3), space(3), space(2), space(3));
    side->layout()->setContentsMargins(space(2), space(3), space(3), space(3));
    side->setMinimumWidth(space(94));
    auto *splitter = new QSplitter;
    splitter->addWidget(graph);
    splitter->addWidget(side);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({space(1000), space(94)});
    rememberSizes(splitter, "lineage");
    m_explorer = splitter;
    setLayout(makeColumn(0, 0, {m_empty, m_explorer}));
    m_assetPanel->hide();
    connectMenu();
    connectParts();
    presentEmptiness();
}

QWidget *LineagePage::makeGraphCard()
{
    QPushButton *exporter = makeButton("export", tr("Export"));
    exporter->setMenu(new QMenu(exporter));
    exporter->menu()->addActions({m_menu->exportSvg, m_menu->exportPng});
    m_gaps->setIcon(themedIcon("gap", Tone::Warning));
    m_count->setObjectName("inView");
    m_search->setMinimumWidth(space(30));
    m_search->setMaximumWidth(space(80));
    QHBoxLayout *tools =
        makeRow(1, 1,
                {makeToolButton(m_menu->back), makeToolButton(m_menu->start), makeToolButton(m_menu->whole),
                 m_search, m_count, nullptr, m_gaps, m_allColumns, exporter});
    tools->insertSpacing(tools->indexOf(m_count), space(1));
    tools->setStretchFactor(m_search, 100);

    auto *zoom = new Card(makeRow(
        0, 0,
        {makeToolButton(m_menu->zoomOut), makeToolButton(m_menu->zoomIn), makeToolButton(m_menu->fit)}));
    zoom->layout()->setContentsMargins(2, 2, 2, 2);
    QVBoxLayout *overlay = makeColumn(2, 2, {m_failure, m_layoutFailure, m_saveFailure, nullptr});
    QHBoxLayout *foot = makeRow(0, 2, {zoom, m_notice, nullptr});
    foot->setAlignment(zoom, Qt::AlignBottom);
    foot->setStretchFactor(m_notice, 1000);
    overlay->addLayout(foot);
    for (Card *card : QList<Card *>{m_failure, m_layoutFailure, m_saveFailure, m_notice, zoom}) {
        card->setCursor(Qt::ArrowCursor);
        card->setAttribute(Qt::WA_NoMousePropagation);
    }
    m_notice->makeClosable();
    m_saveFailure->makeClosable();
    m_canvas->setLayout(overlay);
    m_canvas->addActions(m_menu->ofNode());

    QVBoxLayout *column = makeColumn(0, 0, {makeBox(tools), makeRule(), m_canvas});
    column->setContentsMargins(1, space(1), 1, 2);
    tools->setContentsMargins(space(2), space(1), space(2), space(2));
    column->setStretchFactor(m_canvas, 1);
    return new Card(column);
}

void LineagePage::connectMenu()
{
    const auto on = [this](const QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(m_menu->find, [this] { startSearch(m_search); });
    on(m_menu->back, [this] { goBack(); });
    on(m_menu->start, [this] { startView({}); });
    on(m_menu->whole, [this] { startView({.isWhole = true, .chosen = m_exploration.chosen}); });
    on(m_menu->focus, [this] { focusOn(m_exploration.chosen); });
    for (const Side side : bothSides) {
        on(m_menu->expand[static_cast<int>(side)], [this, side] {
            expand({m_exploration.chosen.asset, side});
        });
        on(m_menu->collapse[static_cast<int>(side)], [this, side] {
            collapse({m_exploration.chosen.asset, side});
        });
    }
    on(m_menu->columns, [this] { toggleColumns(); });
    on(m_menu->allColumns, [this] { toggleAllColumns(); });
    on(m_menu->proposeFact, [this] {
        if (const Asset *asset = m_snapshot->graph.asset(m_exploration.chosen.asset))
            Q_EMIT asked(factQuestion(*asset));
    });
    on(m_menu->countPersonal, [this] { Q_EMIT asked(personalDataQuestion()); });
    on(m_menu->zoomIn, [this] { m_canvas->zoom(zoomStep); });
    on(m_menu->zoomOut, [this] { m_canvas->zoom(1 / zoomStep); });
    on(m_menu->fit, [this] { m_canvas->fit(); });
    on(m_menu->gaps, [this] { showGaps(); });
    on(m_menu->exportSvg, [this] { exportPicture("svg"); });
    on(m_menu->exportPng, [this] { exportPicture("png"); });
}

void LineagePage::connectParts()
{
    connect(m_search, &AssetSearch::found, this, [this](const Spot &spot) {
        focusOn(spot);
        focusGraph();
    });
    connect(m_search, &AssetSearch::left, this, &LineagePage::focusGraph);

    connect(m_canvas, &GraphCanvas::chosen, this, &LineagePage::choose);
    connect(m_canvas, &GraphCanvas::focusAsked, m_menu->focus, &QAction::trigger);
    connect(m_canvas, &GraphCanvas::expansionAsked, this, &LineagePage::expand);
    connect(m_canvas, &GraphCanvas::collapseAsked, this, &LineagePage::collapse);
    connect(m_canvas, &GraphCanvas::columnsToggled, this, &LineagePage::toggleColumns);
    connect(m_canvas, &GraphCanvas::columnPageAsked, this, [this](const QString &asset, int page) {
        m_exploration.columnPages[asset] = page;
        refresh();
    });
    connect(m_canvas, &GraphCanvas::layoutChanged, this, [this](const QString &failure) {
        m_layoutFailure->setMessage(Tone::Bad, failure);
        presentState();
    });

    connect(m_graphPanel, &GraphPanel::assetOpened, this, &LineagePage::openAsset);
    connect(m_assetPanel, &AssetPanel::assetOpened, this, &LineagePage::openAsset);
    connect(m_assetPanel, &AssetPanel::columnChosen, this, &LineagePage::choose);
    connect(m_assetPanel, &AssetPanel::gapsAsked, this, &LineagePage::showGaps);
    connect(m_assetPanel, &AssetPanel::incidentOpened, this, &LineagePage::incidentOpened);
    connect(m_assetPanel, &AssetPanel::monitorOpened, this, &LineagePage::monitorOpened);
    connect(m_assetPanel, &AssetPanel::proposalOpened, this, &LineagePage::proposalOpened);
    connect(m_assetPanel, &AssetPanel::removalAsked, this, [this](const QString &from, const QString &to) {
        const Graph &graph = m_snapshot->graph;
        if (graph.asset(from) && graph.asset(to))
            Q_EMIT asked(edgeRemovalQuestion(*graph.asset(from), *graph.asset(to)));
    });
}

} // namespace plumbline
