#pragma once

#include "engine/changes/change_views.h"
#include "ui/dialogs/question.h"
#include "ui/session/fetcher.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/entry_list.h"

namespace plumbline {

class ChangePanel;
class ReviewPanel;

/// The waves, migrations and reviews, and the one that is chosen.
class ChangesPage : public QWidget
{
    Q_OBJECT

public:
    explicit ChangesPage(Session &session);

    /// Reads them again, if the workspace has changed.
    void refresh();
    void choose(const QString &key) { m_chosen = key; }
    void focusList() { m_list->setFocus(); }

Q_SIGNALS:
    void asked(const plumbline::Question &question);
    void proposalOpened(const QString &id);
    void receiptOpened(const QString &id);

private:
    struct Listed
    {
        ChangesView view;
        QStringList warehouses;
    };

    QWidget *makeStarters();
    void take(const Result<Listed> &listed);
    void present();
    QStringList version() const;

    Session &m_session;
    Listed m_listed;
    QString m_chosen;
    QString m_shownChange; ///< Whose whole view the panel has.
    EntryList *m_list = new EntryList("changeList", tr("Changes"));
    Banner *m_failure = new Banner("changesFailure");
    EmptyState *m_empty = new EmptyState;
    ChangePanel *m_change;
    ReviewPanel *m_review;
    Fetcher<Listed> m_listFetcher;
    Fetcher<ChangeView> m_changeFetcher;
};

} // namespace plumbline
