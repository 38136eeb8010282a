#include "ui/pages/monitors_page.h"

#include <algorithm>

namespace plumbline {

MonitorsPage::MonitorsPage()
{
    setObjectName("monitorsPage");
    QHBoxLayout *header = makeRow(0, 2, {makeLabel(tr("Monitors"), TextStyle::Title)});
    header->addSpacing(space(2));
    for (const Outcome outcome : {Outcome::Failed, Outcome::NotEvaluated, Outcome::Passed}) {
        m_counts[outcome] = new StatusMark;
        header->addWidget(m_counts[outcome]);
    }
    header->addStretch();
    m_table->sortByColumn(0, Qt::AscendingOrder);
    QVBoxLayout *column = makeColumn(4, 3, {makeBox(header), new Card(makeColumn(1, 0, {m_table}))});
    column->setStretch(1, 1);
    setLayout(column);
}

void MonitorsPage::present(const QList<MonitorStatus> &monitors)
{
    m_table->setRows(monitorRows(monitors));
    for (auto [outcome, mark] : m_counts.asKeyValueRange()) {
        const auto count = std::ranges::count(monitors, outcome, &MonitorStatus::outcome);
        Status status = statusOf(outcome);
        status.text = tr("%1: %2").arg(status.text, QString::number(count));
        mark->setStatus(count > 0 ? status : Status());
    }
}

} // namespace plumbline
