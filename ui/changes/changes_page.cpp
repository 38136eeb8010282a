#include "ui/changes/changes_page.h"

#include "engine/workspace.h"
#include "ui/changes/change_panel.h"
#include "ui/changes/change_questions.h"
#include "ui/changes/change_rows.h"
#include "ui/changes/review_panel.h"
#include "ui/widgets/read_only.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace plumbline {

ChangesPage::ChangesPage(Session &session)
    : m_session(session),
      m_change(new ChangePanel(session)),
      m_review(new ReviewPanel),
      m_listFetcher(session, [this](const Result<Listed> &listed) { take(listed); }),
      m_changeFetcher(session, [this](const Result<ChangeView> &view) {
          m_failure->setMessage(Tone::Bad, view ? QString() : m_session.unlessShown(view.error().message));
          if (view)
              m_change->present(*view, m_session.overview()->now);
      })
{
    setObjectName("changesPage");
    QWidget *panes = makeBox(
        makeRow(0, 0, {makeSideList(tr("Changes"), {m_list, makeStarters()}), m_change, m_review, m_empty}));
    QVBoxLayout *column = makeColumn(0, 0, {m_failure, panes});
    column->setStretchFactor(panes, 1);
    setLayout(column);
    m_change->hide();
    m_review->hide();
    m_empty->present({tr("No change is planned"), Tone::Neutral, "change"},
                     tr("Review a branch before it merges, plan a migration with its rollback, or move a "
                        "workload in waves, each with proof of parity."));
    connect(m_change, &ChangePanel::asked, this, &ChangesPage::asked);
    connect(m_change, &ChangePanel::proposalOpened, this, &ChangesPage::proposalOpened);
    connect(m_change, &ChangePanel::receiptOpened, this, &ChangesPage::receiptOpened);
    connect(m_list, &EntryList::chosen, this, [this](const QString &key) {
        m_chosen = key;
        present();
    });
}

QWidget *ChangesPage::makeStarters()
{
    const ChangeMade made = [this](const QString &key) {
        m_chosen = key;
        m_listFetcher.forget();
        refresh();
    };
    const auto starter = [this](const QString &name, const QString &text, const QString &icon,
                                const std::function<Question()> &question) {
        QPushButton *button = changing(makeButton(name, text, Emphasis::Normal, icon));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, question] { Q_EMIT asked(question()); });
        return button;
    };
    const auto ask = [this](const Question &question) { Q_EMIT asked(question); };
    return makeBox(makeColumn(
        1, 2,
        {starter("newReview", tr("Review a &change…"), "search", [made] { return reviewQuestion(made); }),
         starter("newMigration", tr("Plan a m&igration…"), "columns",
                 [this, ask, made] { return migrationQuestion(m_listed.warehouses, ask, made); }),
         starter("newWaves", tr("&Plan waves…"), "plan",
                 [this, made] { return wavesQuestion(m_listed.warehouses, made); })}));
}

/// By the minute too, as a pass goes stale.
QStringList ChangesPage::version() const
{
    const Overview &overview = *m_session.overview();
    return {m_session.calmRevision(), QString::number(overview.ledgerLength), minuteText(overview.now)};
}

void ChangesPage::refresh()
{
    const bool isAsking = m_listFetcher.want(version(), [](Engine &engine) -> Result<Listed> {
        TRY(engine.catchUp());
        TRY_LET(view, changesViewOf(engine.workspace()));
        return Listed{view, engine.workspace().settings().connectionsOf(ConnectionFamily::Warehouse)};
    });
    if (!isAsking && m_list->currentKey() != m_chosen)
        present();
}

void ChangesPage::take(const Result<Listed> &listed)
{
    m_failure->setMessage(Tone::Bad, listed ? QString() : m_session.unlessShown(listed.error().message));
    if (!listed || !m_session.overview())
        return;
    m_listed = *listed;
    const QList<ListEntry> entries = changeEntries(m_listed.view, m_session.overview()->now);
    if (m_chosen.isEmpty() || std::ranges::count(entries, m_chosen, &ListEntry::key) == 0)
        m_chosen = entries.value(1).key;
    m_list->present(entries);
    present();
}

void ChangesPage::present()
{
    const ChangesView &view = m_listed.view;
    const QDateTime now = m_session.overview()->now;
    const auto change =
        std::ranges::find(view.changes, m_chosen, [](const ChangeView &one) { return one.change.id; });
    const auto review = std::ranges::find(view.reviews, m_chosen, keyOfReview);
    m_list->setCurrentKey(m_chosen);
    if (review != view.reviews.end())
        m_review->present(*review, now);
    if (change == view.changes.end()) {
        m_changeFetcher.forget();
    } else {
        // At once, and its keys once they have been read.
        if (std::exchange(m_shownChange, m_chosen) != m_chosen)
            m_change->present(*change, now);
        m_changeFetcher.want(version() << m_chosen, [id = m_chosen](Engine &engine) {
            return wholeChangeViewOf(engine.workspace(), id);
        });
    }
    m_change->setVisible(change != view.changes.end());
    m_review->setVisible(review != view.reviews.end());
    m_empty->setVisible(m_chosen.isEmpty());
}

} // namespace plumbline
