#include "ui/diagnosis/query_box.h"

#include "base/tr.h"
#include "model/diagnosis_text.h"
#include "ui/session/session.h"
#include "ui/style/wording.h"
#include "ui/widgets/data_table.h"

#include <QScrollBar>

#include <algorithm>
#include <memory>
#include <utility>

namespace plumbline {

QueryBox::QueryBox()
{
    m_query->addTool(m_run);
    setLayout(makeColumn(0, 1, {m_query, m_failure, m_figures, m_verdict}));
    connect(m_run, &QPushButton::clicked, this, &QueryBox::run);
}

void QueryBox::present(const QString &query, const Measure &measure, Session *session, const QString &verb)
{
    ++m_generation;
    m_isRunning = false;
    m_measure = measure;
    m_session = session;
    m_query->present({Tr::tr("Query"), query});
    m_query->setUnfolded(false);
    m_run->setText(verb);
    m_run->setVisible(session && !session->isReadOnly());
    clearRun();
}

void QueryBox::clearRun()
{
    m_failure->clear();
    m_figures->hide();
    m_verdict->hide();
    delete std::exchange(m_rows, nullptr);
}

void QueryBox::run()
{
    // Disabling the button would throw the focus elsewhere.
    if (std::exchange(m_isRunning, true))
        return;
    m_failure->clear();
    showText(m_verdict, Tr::tr("Running…"));
    // It passes from the engine's thread to the window's, once the first is done with it.
    const auto found = std::make_shared<Remeasured>();
    const auto work = [found, measure = m_measure](Engine &engine) -> Result<> {
        TRY_LET(measured, measure(engine.workspace()));
        *found = measured;
        return {};
    };
    m_session->investigate(work, this, [this, found, generation = m_generation](const Result<> &result) {
        if (generation != m_generation)
            return;
        m_isRunning = false;
        clearRun();
        if (result)
            presentRun(*found);
        else
            m_failure->setMessage(Tone::Bad, result.error().message);
    });
}

void QueryBox::presentRows(const Remeasured &measured)
{
    constexpr int mostInSight = 8;
    QList<TableRow> rows;
    for (const QStringList &values : measured.rows) {
        TableRow row{QString::number(rows.size())};
        for (const QString &value : values)
            row.cells << TableCell{value.isNull() ? figureText(value) : value};
        rows << row;
    }
    auto *table = new DataTable("resultRows", Tr::tr("What the query gives"), measured.columns);
    // They are the first few in the query's own order.
    table->setSortingEnabled(false);
    table->setRows(rows);
    table->fitHeight(mostInSight);
    table->setFixedHeight(table->height() + table->horizontalScrollBar()->sizeHint().height());
    m_rows = table;
    static_cast<QBoxLayout *>(layout())->insertWidget(layout()->indexOf(m_verdict), table);
}

void QueryBox::presentRun(const Remeasured &measured)
{
    showText(m_verdict,
             Tr::tr("%1 Run at %2, and not recorded.").arg(measured.verdict(), localTimeText(measured.at)));
    if (measured.figures.isEmpty())
        return presentRows(measured);
    const bool hasThen = std::ranges::any_of(
        measured.figures, [](const Remeasured::Figure &figure) { return figure.then.has_value(); });
    QList<QStringList> rows;
    QList<qsizetype> changed;
    for (const Remeasured::Figure &figure : measured.figures) {
        if (figure.hasChanged())
            changed << rows.size();
        rows << QStringList{figure.name, figureText(figure.now)};
        if (hasThen)
            rows.last().insert(1, figure.then ? figureText(*figure.then) : "–");
    }
    const QStringList headings = hasThen ? QStringList{Tr::tr("Figure"), Tr::tr("Then"), Tr::tr("Now")}
                                         : QStringList{Tr::tr("Figure"), Tr::tr("Now")};
    m_figures->present(headings, rows, changed);
}

} // namespace plumbline
