#pragma once

#include "ui/cost/cost_rows.h"
#include "ui/dialogs/question.h"
#include "ui/session/fetcher.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/empty_state.h"

#include <QComboBox>
#include <QTabBar>

namespace plumbline {

/// One connection's spend: by day, by what it went on, and what would cost less.
class CostPage : public QWidget
{
    Q_OBJECT

public:
    explicit CostPage(Session &session);

    /// Reads it from the store again, if the workspace has changed.
    void refresh();
    void focusList() { m_tabs->setFocus(); }

Q_SIGNALS:
    void asked(const plumbline::Question &question);
    void proposalOpened(const QString &id);

private:
    struct Tile
    {
        QLabel *name;
        QLabel *value;
    };

    QWidget *makeHeader();
    QWidget *makeTiles();
    QWidget *makeTables();
    void take(const Result<QList<CostReport>> &reports);
    void present();
    void presentTiles(const CostReport &report);
    void readNow();
    void openSaving(const QString &id);
    CostReport chosen() const { return m_reports.value(m_connection->currentIndex()); }

    Session &m_session;
    QList<CostReport> m_reports;
    QComboBox *m_connection = new QComboBox;
    QComboBox *m_period = new QComboBox;
    QPushButton *m_read;
    QLabel *m_caption = makeParagraph("costCaption", TextStyle::Body, Ink::Muted);
    Banner *m_failure = new Banner("costFailure");
    QList<Tile> m_tiles;
    BarChart *m_chart;
    NoteList *m_savings = new NoteList("savings", {});
    QWidget *m_savingsCard;
    QTabBar *m_tabs;
    QList<DataTable *> m_tables; ///< By grouping.
    QWidget *m_content = nullptr;
    EmptyState *m_empty = new EmptyState;
    Fetcher<QList<CostReport>> m_fetcher;
};

} // namespace plumbline
