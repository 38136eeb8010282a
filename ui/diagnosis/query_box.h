#pragma once

#include "engine/remeasuring.h"
#include "ui/diagnosis/figure_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/notes.h"

namespace plumbline {

class Session;

/// A query with Copy and Run again, and what it then gives beside what it gave.
class QueryBox : public QWidget
{
public:
    using Measure = std::function<Result<Remeasured>(Workspace &)>;

    QueryBox();

    /// Forgets the last run, and any that is under way. With no `session`, or an export's, it cannot be run.
    void present(const QString &query, const Measure &measure, Session *session, const QString &verb);

private:
    void run();
    void presentRun(const Remeasured &measured);
    void presentRows(const Remeasured &measured);
    void clearRun();

    Measure m_measure;
    Session *m_session = nullptr;
    int m_generation = 0;
    SnippetRow *m_query = new SnippetRow;
    QPushButton *m_run = makeButton("runAgain", {}, Emphasis::Quiet, "rerun");
    QLabel *m_verdict = makeParagraph("runVerdict", TextStyle::Small, Ink::Muted);
    FigureTable *m_figures = new FigureTable("thenAndNow");
    QWidget *m_rows = nullptr; ///< Where it gave many.
    Banner *m_failure = new Banner("runFailure");
    bool m_isRunning = false;
};

} // namespace plumbline
