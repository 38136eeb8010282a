#include "ui/cost/cost_rows.h"

#include "base/enum_names.h"
#include "base/tr.h"
#include "model/proposal.h"
#include "ui/language/language.h"
#include "ui/style/wording.h"

#include <QLocale>

#include <algorithm>

namespace plumbline {
namespace {

qint64 totalOfDay(const CostDay &day)
{
    return day.attributed.count + day.idle.count + day.unattributed.count;
}

TableCell amountCell(const CostReport &report, qint64 cents)
{
    return {.text = amountText({cents}, report.denomination), .order = cents, .isNumber = true};
}

TableRow shareRow(const CostReport &report, const TableCell &name, Cents amount,
                  const QList<TableCell> &rest = {})
{
    const double share = report.total.count == 0 ? 0
                                                 : 100.0 * static_cast<double>(amount.count) /
                                                       static_cast<double>(report.total.count);
    return {name.icon + name.text,
            QList<TableCell>{
                name,
                amountCell(report, amount.count),
                {.text = QLocale().toString(share, 'f', 1) + '%', .order = amount.count, .isNumber = true}} +
                rest};
}

QString iconOfSpend(SpendKind kind)
{
    return QStringList{"table", "command", "plug", "plumb", "clock", "settings", "unknown"}.at(
        static_cast<int>(kind));
}

} // namespace

QStringList costHeadings(CostGrouping grouping)
{
    if (grouping == CostGrouping::Day)
        return {Tr::tr("Day"),  Tr::tr("Cost"),         Tr::tr("Attributed"),
                Tr::tr("Idle"), Tr::tr("Unattributed"), QString()};
    if (grouping == CostGrouping::Item)
        return {Tr::tr("Spent on"), Tr::tr("Cost"), Tr::tr("Share"), Tr::tr("Owner"), Tr::tr("Domain")};
    return {grouping == CostGrouping::Owner ? Tr::tr("Owner") : Tr::tr("Domain"), Tr::tr("Cost"),
            Tr::tr("Share"), QString()};
}

QList<TableRow> costRows(const CostReport &report, CostGrouping grouping)
{
    QList<TableRow> rows;
    if (grouping == CostGrouping::Item) {
        for (const CostItem &item : report.items)
            rows << shareRow(report, {spendName(item.kind, item.name), iconOfSpend(item.kind)}, item.amount,
                             {{item.owner}, {item.domain}});
    } else if (grouping == CostGrouping::Day) {
        for (const CostDay &day : report.days)
            rows.prepend({day.day.toString(Qt::ISODate),
                          {{day.day.toString(Qt::ISODate)},
                           amountCell(report, totalOfDay(day)),
                           amountCell(report, day.attributed.count),
                           amountCell(report, day.idle.count),
                           amountCell(report, day.unattributed.count),
                           {day.isSettled ? QString() : Tr::tr("Not yet whole")}}});
    } else {
        for (const CostShare &share : grouping == CostGrouping::Owner ? report.owners : report.domains)
            rows << shareRow(report, {share.name.isEmpty() ? Tr::tr("(none)") : share.name}, share.amount,
                             {{}});
    }
    return rows;
}

QList<Bar> costBars(const CostReport &report)
{
    constexpr qsizetype daysForecastShown = 14;
    QList<CostDay> days = report.days;
    // AWS forecasts today too, and knows little of it yet.
    if (!report.forecast.isEmpty())
        days.removeIf([&](const CostDay &day) { return day.day >= report.forecast.first().day; });
    QList<Bar> bars;
    for (const CostDay &day : days + report.forecast.mid(0, daysForecastShown)) {
        const auto units = [](Cents amount) { return static_cast<double>(amount.count) / 100; };
        const QString label = QLocale().toString(day.day, "d MMM");
        bars << Bar{label,
                    {units(day.attributed), units(day.idle), units(day.unattributed)},
                    joinedText({label, amountText({totalOfDay(day)}, report.denomination)}),
                    !day.isSettled};
    }
    return bars;
}

QList<Note> savingNotes(const CostReport &report)
{
    QList<Note> notes;
    for (const Saving &saving : report.savings) {
        const auto state = enumNamed<ProposalState>(saving.state);
        notes << Note{.title = joinedText(
                          {engineText(saving.title),
                           Tr::tr("about %1 a month").arg(amountText(saving.monthly, report.denomination))}),
                      .text = joinedText({engineText(saving.reason), saving.owner}),
                      .status = state ? statusOf(Proposal{.state = *state}) : Status{{}, Tone::Info, "money"},
                      .link = saving.id};
    }
    return notes;
}

} // namespace plumbline
