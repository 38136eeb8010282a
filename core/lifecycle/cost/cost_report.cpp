#include "lifecycle/cost/cost_report.h"

#include "base/text.h"
#include "base/tr.h"
#include "lifecycle/cost/attribution.h"

#include <algorithm>

namespace plumbline {
namespace {

Cents &partFor(SpendKind kind, auto &holder)
{
    return kind == SpendKind::Idle ? holder.idle
                                   : (kind < SpendKind::Idle ? holder.attributed : holder.unattributed);
}

QString ownerOfTag(const Bill &bill, const QString &tag)
{
    for (const auto &[pattern, owner] : bill.owners.asKeyValueRange()) {
        if (globMatches(pattern, tag))
            return owner;
    }
    return {};
}

QList<CostShare> sharesBy(const QList<CostItem> &items, QString CostItem::*key)
{
    QMap<QString, qint64> sums;
    for (const CostItem &item : items)
        sums[item.*key] += item.amount.count;
    QList<CostShare> shares;
    for (const auto &[name, sum] : sums.asKeyValueRange())
        shares << CostShare{name, {sum}};
    std::ranges::stable_sort(shares, std::greater{},
                             [](const CostShare &share) { return share.amount.count; });
    return shares;
}

void addDays(CostReport &report, const SpendDays &days)
{
    QList<qint64> quantities;
    for (const auto &[day, lines] : days.asKeyValueRange()) {
        CostDay raw;
        for (const SpendLine &line : lines)
            partFor(line.kind, raw).count += line.quantity;
        quantities << raw.attributed.count << raw.idle.count << raw.unattributed.count;
        report.days << CostDay{.day = day, .isSettled = day < report.bill.settledUntil};
    }
    const QList<qint64> cents = report.bill.apportioned(quantities);
    for (qsizetype index = 0; index < report.days.size(); ++index) {
        CostDay &day = report.days[index];
        day = {day.day, {cents[3 * index]}, {cents[3 * index + 1]}, {cents[3 * index + 2]}, day.isSettled};
    }
}

void addForecast(CostReport &report)
{
    const QStringList days = report.bill.forecast.keys();
    const QList<qint64> cents = report.bill.apportioned(report.bill.forecast.values());
    for (qsizetype index = 0; index < days.size(); ++index) {
        report.forecast << CostDay{
            .day = parseDay(days[index]), .attributed = {cents[index]}, .isSettled = false};
        report.forecastTotal.count += cents[index];
    }
}

} // namespace

CostReport costReportOf(const Bill &bill, const SpendDays &days, const Graph &graph,
                        const DomainFinder &domainOf)
{
    CostReport report{.bill = bill,
                      .denomination = bill.denomination(),
                      .basis = bill.price ? Basis::Estimated : Basis::Measured};
    QMap<QString, SpendLine> byItem;
    for (const auto &[day, lines] : days.asKeyValueRange()) {
        for (const SpendLine &line : lines)
            addSpend(byItem, {line.kind, line.name, line.asset, {}, line.quantity});
        // AWS bills a cent for each.
        report.own.count += bill.requests.value(day.toString(Qt::ISODate));
    }
    QList<qint64> quantities;
    std::ranges::transform(byItem, std::back_inserter(quantities), &SpendLine::quantity);
    const QList<qint64> cents = bill.apportioned(quantities);
    for (const SpendLine &line : std::as_const(byItem)) {
        const Asset *asset = graph.asset(line.asset);
        const Cents amount{cents[report.items.size()]};
        const bool isNamed = line.kind == SpendKind::Tag || line.kind == SpendKind::Service;
        report.items << CostItem{line.kind,
                                 line.name,
                                 line.asset,
                                 asset ? asset->owner : (isNamed ? ownerOfTag(bill, line.name) : QString()),
                                 asset ? domainOf(*asset) : QString(),
                                 amount};
        report.total.count += amount.count;
        partFor(line.kind, report).count += amount.count;
        report.own.count += line.kind == SpendKind::Plumbline ? amount.count : 0;
    }
    std::ranges::stable_sort(report.items, std::greater{},
                             [](const CostItem &item) { return item.amount.count; });
    report.owners = sharesBy(report.items, &CostItem::owner);
    report.domains = sharesBy(report.items, &CostItem::domain);
    addDays(report, days);
    addForecast(report);
    return report;
}

QString amountText(Cents amount, const QString &denomination)
{
    return moneyText(centsText(amount.count), denomination);
}

QString spendName(SpendKind kind, const QString &name)
{
    const QMap<SpendKind, QString> words = {{SpendKind::Plumbline, Tr::tr("Plumbline's checks")},
                                            {SpendKind::Idle, Tr::tr("Idle time")},
                                            {SpendKind::Overhead, Tr::tr("Cloud services")},
                                            {SpendKind::Unattributed, Tr::tr("Unattributed")}};
    return words.value(kind, name);
}

} // namespace plumbline
