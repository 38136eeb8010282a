#include "ui/answers/answer_panel.h"

#include "base/decimal.h"
#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "ui/style/wording.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/read_only.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>
#include <numeric>

namespace plumbline {
namespace {

/// A ratio's sixteenth digit tells no one anything; the JSON has them all.
QString answerValueText(const QString &value)
{
    constexpr qsizetype mostPlacesShown = 6;
    const auto number = Decimal::parse(value);
    if (!number)
        return value.isNull() ? "–" : value;
    return groupedText(number->text().section('.', 1).size() > mostPlacesShown
                           ? decimalText(number->toDouble())
                           : (value.contains('e', Qt::CaseInsensitive) ? number->text() : value));
}

QString answerLabelText(const QString &label)
{
    return label.isNull() ? Tr::tr("(none)") : label;
}

QString dimensionText(QString name)
{
    return name.replace("metric_time__", "").replace("__", " › ");
}

QList<TableRow> answerRows(const MetricAnswer &answer)
{
    QList<double> values;
    for (const QStringList &row : answer.rows)
        values << row.last().toDouble();
    std::ranges::sort(values);
    QList<TableRow> rows;
    for (const QStringList &row : answer.rows) {
        TableRow &shown = rows.emplace_back(TableRow{QString::number(rows.size())});
        for (const QString &label : row.first(row.size() - 1))
            shown.cells << TableCell{answerLabelText(label)};
        shown.cells << TableCell{.text = answerValueText(row.last()),
                                 .order =
                                     std::ranges::lower_bound(values, row.last().toDouble()) - values.begin(),
                                 .isNumber = true}
                    << TableCell();
    }
    return rows;
}

QList<Note> touchingNotes(const QList<TouchingIncident> &incidents)
{
    QList<Note> notes;
    for (const TouchingIncident &incident : incidents) {
        const bool isOpen = !incident.resolvedAt.isValid();
        notes << Note{
            .title = messageText(incident.title),
            .text = joinedText(
                {incident.id,
                 isOpen ? Tr::tr("It is open, and reaches this metric.")
                        : Tr::tr("Corrected %1, with a receipt.").arg(localTimeText(incident.resolvedAt))}),
            .status = isOpen ? Status{{}, Tone::Bad, "alert"} : Status{{}, Tone::Good, "receipt"},
            .link = incident.id};
    }
    return notes;
}

QWidget *labelledControl(QWidget *control, const QString &objectName, const QString &text)
{
    QLabel *label = makeLabel(text, TextStyle::Small, Ink::Muted);
    label->setBuddy(control);
    control->setObjectName(objectName);
    control->setAccessibleName(text);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return makeBox(makeColumn(0, 1, {label, control}));
}

} // namespace

AnswerPanel::AnswerPanel()
    : m_ask(changing(makeButton("answer", tr("A&nswer"), Emphasis::Primary))),
      m_chart(new BarChart("answerChart", tr("The answer"))),
      m_result(new Card(makeColumn(3, 3, {m_figure, m_chart}))),
      m_incidents(new Card(makeColumn(3, 3, {m_open, m_receipts})))
{
    setObjectName("answerPanel");
    QVBoxLayout *body = makeColumn(
        4, 3, {m_warnings, m_result, m_incidents, new Card(makeColumn(3, 3, {m_facts, m_sql})), nullptr});
    body->setContentsMargins(space(4), 0, space(4), space(4));
    setLayout(
        makePage(makeBox(makeColumn(4, 2, {m_title, m_description, makeForm()})), makeScrollArea(body)));
    connect(m_ask, &QPushButton::clicked, this, &AnswerPanel::asked);
    for (QLineEdit *field : {m_from, m_to})
        connect(field, &QLineEdit::returnPressed, m_ask, &QPushButton::click);
    connect(m_open, &NoteList::opened, this, &AnswerPanel::incidentOpened);
    connect(m_receipts, &NoteList::opened, this, &AnswerPanel::receiptOpened);
}

QWidget *AnswerPanel::makeForm()
{
    const QStringList grains = {tr("Day"), tr("Week"), tr("Month"), tr("Quarter"), tr("Year")};
    m_grain->addItem(tr("Whole period"));
    for (int index = 0; index < grains.size(); ++index)
        m_grain->addItem(grains[index], enumName(static_cast<Grain>(index)));
    for (QLineEdit *field : {m_from, m_to})
        field->setPlaceholderText(tr("YYYY-MM-DD"));
    QHBoxLayout *row = makeRow(0, 2);
    for (QWidget *part :
         {labelledControl(m_grain, "answerGrain", tr("Per")), labelledControl(m_by, "answerBy", tr("By")),
          labelledControl(m_from, "answerFrom", tr("From")), labelledControl(m_to, "answerTo", tr("To"))})
        row->addWidget(part, 1);
    row->addWidget(m_ask, 0, Qt::AlignBottom);
    return makeBox(row);
}

void AnswerPanel::presentDefinition(const DefinitionView &definition)
{
    if (definition.name == m_definition.name && definition.text == m_definition.text &&
        definition.dimensions == m_definition.dimensions)
        return;
    m_definition = definition;
    m_title->setText(wrappableText(definition.label.isEmpty() ? definition.name : definition.label));
    showText(m_description, definition.description.simplified());
    m_by->clear();
    m_by->addItem(tr("Nothing"));
    for (const QString &name : definition.dimensions)
        m_by->addItem(dimensionText(name), name);
    for (QWidget *control : QWidgetList{m_grain, m_from, m_to})
        control->setEnabled(definition.hasTime);
    clearAnswer();
}

void AnswerPanel::clearAnswer()
{
    m_ask->setEnabled(true);
    m_warnings->clear();
    m_result->hide();
    presentFacts({.definition = m_definition});
}

Result<MetricQuery> AnswerPanel::query() const
{
    const auto ifTimed = [this](const QString &text) { return m_definition.hasTime ? text : QString(); };
    QStringList by = {ifTimed(m_grain->currentData().toString()), m_by->currentData().toString()};
    by.removeAll(QString());
    return metricQueryOf(m_definition.name, by, ifTimed(m_from->text()), ifTimed(m_to->text()));
}

void AnswerPanel::presentWaiting()
{
    clearAnswer();
    m_ask->setEnabled(false);
    m_warnings->setText(Tone::Neutral, tr("Asking the warehouse…"));
}

void AnswerPanel::presentAnswer(const Result<MetricAnswer> &answer)
{
    clearAnswer();
    if (!answer)
        return m_warnings->setMessage(Tone::Bad, answer.error().message);
    const MetricQuery &run = answer->query;
    for (QComboBox *choice : {m_grain, m_by}) {
        choice->setCurrentIndex(0);
        for (const QString &name : run.by)
            choice->setCurrentIndex(std::max(choice->currentIndex(), choice->findData(name)));
    }
    m_from->setText(run.from.toString(Qt::ISODate));
    m_to->setText(run.to.toString(Qt::ISODate));
    QStringList warnings;
    std::ranges::transform(answer->warnings, std::back_inserter(warnings), messageText);
    m_warnings->setText(Tone::Warning, warnings.join('\n'));
    presentRows(*answer);
    presentFacts(*answer);
}

void AnswerPanel::presentRows(const MetricAnswer &answer)
{
    constexpr int rowsInSight = 8;
    constexpr qsizetype mostBars = 400;
    const bool isGrouped = !answer.query.by.isEmpty();
    const QString whole = isGrouped ? QString() : answerValueText(answer.rows.value(0).value(0));
    showText(m_figure, answer.rows.isEmpty() ? tr("No rows") : whole);

    // A ratio's parts do not stack, so only one dimension is charted.
    QList<Bar> bars;
    for (const QStringList &row :
         answer.query.by.size() == 1 && answer.rows.size() <= mostBars ? answer.rows : QList<QStringList>())
        bars << Bar{answerLabelText(row.first()),
                    {row.last().toDouble()},
                    joinedText({answerLabelText(row.first()), answerValueText(row.last())})};
    m_chart->present(bars);
    m_chart->setVisible(bars.size() > 1);

    delete m_table;
    QStringList headings;
    std::ranges::transform(answer.query.by, std::back_inserter(headings), dimensionText);
    m_table = new DataTable("answerRows", tr("The answer"), headings << m_definition.name << QString());
    m_result->layout()->addWidget(m_table);
    m_table->setRows(answerRows(answer));
    m_table->fitHeight(rowsInSight);
    m_table->setVisible(isGrouped && !answer.rows.isEmpty());
    m_result->show();
}

void AnswerPanel::presentFacts(const MetricAnswer &answer)
{
    const DefinitionView &definition = answer.definition;
    m_facts->setFacts({{tr("Definition"), definition.text},
                       {tr("Defined in"), definition.place},
                       {tr("Owner"), definition.owner.isEmpty() ? tr("No one is named") : definition.owner},
                       {tr("Reads"), answer.tables.join(", ")},
                       {tr("Built from"), answer.sources.join(", ")}});
    m_sql->present({tr("SQL"), answer.sql});
    m_sql->setVisible(!answer.sql.isEmpty());
    m_open->setNotes(touchingNotes(answer.open));
    m_open->setVisible(!answer.open.isEmpty());
    m_receipts->setNotes(touchingNotes(answer.corrections));
    m_receipts->setVisible(!answer.corrections.isEmpty());
    m_incidents->setVisible(!answer.open.isEmpty() || !answer.corrections.isEmpty());
}

} // namespace plumbline
