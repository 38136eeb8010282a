#pragma once

#include "engine/answers.h"
#include "ui/charts/bar_chart.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/facts.h"
#include "ui/widgets/notes.h"

#include <QComboBox>
#include <QLineEdit>

namespace plumbline {

class DataTable;

/// One governed metric: what to ask of it, and its answer.
class AnswerPanel : public QWidget
{
    Q_OBJECT

public:
    AnswerPanel();

    /// Keeps the answer, if it is of the same definition.
    void presentDefinition(const DefinitionView &definition);
    void presentWaiting();
    /// Sets the form to the query that was run.
    void presentAnswer(const Result<MetricAnswer> &answer);

    Result<MetricQuery> query() const;

Q_SIGNALS:
    void asked();
    void incidentOpened(const QString &id);
    void receiptOpened(const QString &id);

private:
    QWidget *makeForm();
    void clearAnswer();
    void presentFacts(const MetricAnswer &answer);
    void presentRows(const MetricAnswer &answer);

    DefinitionView m_definition;
    QLabel *m_title = makeParagraph("metricTitle", TextStyle::Title);
    QLabel *m_description = makeParagraph({}, TextStyle::Body, Ink::Muted);
    QComboBox *m_grain = new QComboBox;
    QComboBox *m_by = new QComboBox;
    QLineEdit *m_from = makeLineField();
    QLineEdit *m_to = makeLineField();
    QPushButton *m_ask;
    Banner *m_warnings = new Banner("answerWarnings");
    QLabel *m_figure = makeParagraph("answerFigure", TextStyle::Title);
    BarChart *m_chart;
    DataTable *m_table = nullptr; ///< Made for each answer, as its columns differ.
    Card *m_result;
    FactList *m_facts = new FactList;
    SnippetRow *m_sql = new SnippetRow;
    NoteList *m_open = new NoteList("answerIncidents", {});
    NoteList *m_receipts = new NoteList("answerReceipts", {});
    Card *m_incidents;
};

} // namespace plumbline
