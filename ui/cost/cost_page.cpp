#include "ui/cost/cost_page.h"

#include "engine/account.h"
#include "engine/cost/bills.h"
#include "engine/cost/savings.h"
#include "engine/workspace.h"
#include "ui/language/language.h"
#include "ui/style/wording.h"
#include "ui/widgets/read_only.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace plumbline {

CostPage::CostPage(Session &session)
    : m_session(session),
      m_read(changing(makeButton("readBills", tr("Read &now"), Emphasis::Normal, "scan"))),
      m_chart(new BarChart("costChart", tr("Cost by day"))),
      m_savingsCard(
          new Card(makeColumn(3, 2, {makeLabel(tr("What would cost less"), TextStyle::Strong), m_savings}))),
      m_tabs(makeTabBar(tr("Cost by"))),
      m_fetcher(session, [this](const Result<QList<CostReport>> &reports) { take(reports); })
{
    setObjectName("costPage");
    QVBoxLayout *body = makeColumn(4, 3,
                                   {m_failure, new Card(makeColumn(3, 3, {makeTiles(), m_chart})),
                                    m_savingsCard, makeTables(), nullptr});
    body->setContentsMargins(space(4), 0, space(4), space(4));
    m_content = makeBox(makePage(makeHeader(), makeScrollArea(body)));
    setLayout(makeColumn(0, 0, {m_content, m_empty}));
    m_content->hide();
    m_empty->hide();
    connect(m_connection, &QComboBox::activated, this, &CostPage::present);
    connect(m_tabs, &QTabBar::currentChanged, this, &CostPage::present);
    connect(m_period, &QComboBox::currentIndexChanged, this, &CostPage::refresh);
    connect(m_read, &QPushButton::clicked, this, &CostPage::readNow);
    connect(m_savings, &NoteList::opened, this, &CostPage::openSaving);
}

QWidget *CostPage::makeHeader()
{
    m_connection->setObjectName("costConnection");
    m_connection->setAccessibleName(tr("Connection"));
    m_connection->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_period->setObjectName("costPeriod");
    m_period->setAccessibleName(tr("Period"));
    for (const int days : {7, 30, 90})
        m_period->addItem(tr("Last %1 days").arg(days), days);
    m_period->setCurrentIndex(1);
    return makeBox(makeColumn(
        4, 1,
        {makeBox(makeRow(0, 2,
                         {makeLabel(tr("Cost"), TextStyle::Title), nullptr, m_connection, m_period, m_read})),
         m_caption}));
}

QWidget *CostPage::makeTiles()
{
    QHBoxLayout *row = makeRow(0, 3);
    for (const char *name : {"costTotal", "costAttributed", "costIdle", "costUnattributed", "costOwn"}) {
        m_tiles << Tile{makeParagraph({}, TextStyle::Small, Ink::Muted),
                        makeParagraph(name, TextStyle::Figure)};
        row->addWidget(makeBox(makeColumn(0, 0, {m_tiles.last().name, m_tiles.last().value, nullptr})), 1);
    }
    return makeBox(row);
}

QWidget *CostPage::makeTables()
{
    QVBoxLayout *column = makeColumn(2, 1, {m_tabs});
    for (const QString &title : {tr("Items"), tr("Owners"), tr("Domains"), tr("Days")}) {
        m_tabs->addTab(title);
        m_tables << new DataTable("costTable" + QString::number(m_tables.size()), title,
                                  costHeadings(static_cast<CostGrouping>(m_tables.size())));
        column->addWidget(m_tables.last());
    }
    return new Card(column);
}

void CostPage::refresh()
{
    const int days = m_period->currentData().toInt();
    m_fetcher.want({m_session.calmRevision(), QString::number(m_session.overview()->ledgerLength),
                    QString::number(days)},
                   [days](Engine &engine) -> Result<QList<CostReport>> {
                       TRY(engine.catchUp());
                       return costReports(engine.workspace(),
                                          engine.workspace().now().toUTC().date().addDays(1 - days));
                   });
}

void CostPage::take(const Result<QList<CostReport>> &reports)
{
    const QString before = m_connection->currentText();
    m_reports = reports ? *reports : QList<CostReport>();
    m_connection->clear();
    for (const CostReport &report : std::as_const(m_reports))
        m_connection->addItem(report.connection);
    m_connection->setCurrentIndex(std::max(0, m_connection->findText(before)));
    if (reports)
        m_empty->present({tr("No bill is read"), Tone::Neutral, "bars"},
                         tr("List a Snowflake or BigQuery connection under cost in plumbline.yml, or connect "
                            "AWS Cost Explorer. Each scan that is due then reads its spend."));
    else
        m_empty->present({tr("The cost could not be read"), Tone::Bad, "failed"},
                         messageText(reports.error().message));
    m_content->setVisible(!m_reports.isEmpty());
    m_empty->setVisible(m_reports.isEmpty());
    present();
}

void CostPage::present()
{
    constexpr int rowsInSight = 12;
    const CostReport report = chosen();
    const Bill &bill = report.bill;
    m_caption->setText(joinedText(
        {bill.price ? tr("Estimated, at the price that plumbline.yml gives") : tr("As the source reports it"),
         tr("days in UTC"),
         bill.readAt.isValid() ? tr("read %1").arg(localTimeText(bill.readAt)) : QString()}));
    m_failure->setMessage(Tone::Warning, QString(bill.failure + ' ' + report.warnings.join(' ')).trimmed());
    presentTiles(report);
    m_chart->present(costBars(report), {tr("Attributed"), tr("Idle"), tr("Unattributed")},
                     report.forecast.isEmpty() ? tr("Not yet whole") : tr("Not yet whole, or forecast"));
    m_chart->setVisible(!report.days.isEmpty());
    m_savings->setNotes(savingNotes(report));
    m_savingsCard->setVisible(!report.savings.isEmpty());
    for (int index = 0; index < m_tables.size(); ++index) {
        m_tables[index]->setRows(costRows(report, static_cast<CostGrouping>(index)));
        m_tables[index]->fitHeight(rowsInSight);
        m_tables[index]->setVisible(index == m_tabs->currentIndex());
    }
}

void CostPage::presentTiles(const CostReport &report)
{
    const QList<std::pair<QString, Cents>> figures = {
        {tr("Total"), report.total},
        {tr("Attributed"), report.attributed},
        report.forecast.isEmpty()
            ? std::pair(tr("Idle"), report.idle)
            : std::pair(tr("Forecast, next %1 days").arg(report.forecast.size()), report.forecastTotal),
        {tr("Unattributed"), report.unattributed},
        {tr("Plumbline's checks"), report.own}};
    for (qsizetype index = 0; index < figures.size(); ++index) {
        m_tiles[index].name->setText(figures[index].first);
        // What has not been read is not zero.
        m_tiles[index].value->setText(
            report.bill.readAt.isValid() ? amountText(figures[index].second, report.denomination) : "–");
    }
}

void CostPage::readNow()
{
    m_read->setEnabled(false);
    m_session.investigate(
        [](Engine &engine) -> Result<> {
            TRY(readBills(engine.workspace(), true));
            return {};
        },
        this,
        [this](const Result<> &read) {
            m_read->setEnabled(true);
            if (!read)
                return m_failure->setMessage(Tone::Bad, read.error().message);
            m_fetcher.forget();
            refresh();
        });
}

void CostPage::openSaving(const QString &id)
{
    const CostReport report = chosen();
    const auto saving = std::ranges::find(report.savings, id, &Saving::id);
    if (saving == report.savings.end())
        return;
    if (QStringList{"waiting", "approved", "done"}.contains(saving->state)) {
        Q_EMIT proposalOpened(saving->proposal);
        return;
    }
    const auto proposed = std::make_shared<QString>();
    Q_EMIT asked(
        {.heading = engineText(saving->title),
         .explanation = tr("Plumbline drafts it for the owner, who approves it and carries it out."),
         .facts = {{tr("Why"), engineText(saving->reason)},
                   {tr("Saves"),
                    tr("An estimated %1 in 30 days").arg(amountText(saving->monthly, report.denomination))},
                   {tr("Owner"), saving->owner}},
         .confirmText = tr("Propose"),
         .carryOut = [id, proposed](Engine &engine, const Answers &) -> Result<> {
             TRY_LET(proposal, proposeSaving(engine.workspace(), id,
                                             accountName().isEmpty() ? "console" : accountName()));
             *proposed = proposal;
             return {};
         },
         .afterwards = [this, proposed] { Q_EMIT proposalOpened(*proposed); },
         .asksWarehouse = true});
}

} // namespace plumbline
