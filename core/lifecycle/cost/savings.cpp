#include "lifecycle/cost/cost_report.h"

#include "base/text.h"
#include "base/tr.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qint64 daysOfAMonth = 30;
constexpr qsizetype fewestDaysForSavings = 14;

struct RecentSpend
{
    qsizetype days = 0;
    QMap<QString, qint64> byAsset;
    QSet<QString> stillBuilt; ///< In the last week.
    QMap<QString, qint64> byPool;
    QMap<QString, qint64> idleByPool;

    qint64 monthly(qint64 quantity) const { return quantity / days * daysOfAMonth; }
};

RecentSpend recentSpendOf(const Bill &bill, const SpendDays &days)
{
    RecentSpend recent;
    for (auto day = days.lowerBound(bill.settledUntil.addDays(-daysOfAMonth));
         day != days.end() && day.key() < bill.settledUntil; ++day) {
        recent.days = std::max<qsizetype>(recent.days, day.key().daysTo(bill.settledUntil));
        for (const SpendLine &line : *day) {
            recent.byAsset[line.asset] += line.quantity;
            recent.byPool[line.pool] += line.quantity;
            recent.idleByPool[line.pool] += line.kind == SpendKind::Idle ? line.quantity : 0;
            if (day.key().daysTo(bill.settledUntil) <= 7)
                recent.stillBuilt << line.asset;
        }
    }
    return recent;
}

/// Where no reader at all is known, no model can be said to have none.
QList<Saving> retirementsIn(const RecentSpend &recent, const Bill &bill, const Graph &graph)
{
    QList<Saving> savings;
    if (std::ranges::none_of(graph.assets(), &Asset::isReader))
        return savings;
    for (const auto &[id, quantity] : recent.byAsset.asKeyValueRange()) {
        const Asset *model = graph.asset(id);
        if (model && model->kind == "model" && recent.stillBuilt.contains(id) &&
            graph.downstream(id).isEmpty())
            savings << Saving{.id = "retire:" + graph.uniqueName(*model),
                              .title = Tr::tr("Retire %1").arg(model->name),
                              .reason = Tr::tr("No model, metric or reader is known to read it."),
                              .owner = model->owner,
                              .monthly = {bill.cents(recent.monthly(quantity))},
                              .asset = id};
    }
    return savings;
}

/// Each size costs half the next. Queries are taken to run twice as long, so only idle time is saved.
QList<Saving> resizesIn(const RecentSpend &recent, const Bill &bill)
{
    static const QStringList sizes = {"X-Small",  "Small",    "Medium",   "Large",    "X-Large",
                                      "2X-Large", "3X-Large", "4X-Large", "5X-Large", "6X-Large"};
    constexpr double leastIdleShare = 0.4;
    QList<Saving> savings;
    for (const auto &[name, pool] : bill.pools.asKeyValueRange()) {
        const qsizetype size = std::ranges::find_if(sizes,
                                                    [written = pool.size](const QString &one) {
                                                        return one.compare(written, Qt::CaseInsensitive) == 0;
                                                    }) -
                               sizes.begin();
        const qint64 idle = recent.idleByPool.value(name);
        const double share =
            static_cast<double>(idle) / static_cast<double>(std::max<qint64>(recent.byPool.value(name), 1));
        if (size > 0 && size < sizes.size() && !pool.spills && share >= leastIdleShare)
            savings << Saving{.id = "resize:" + name,
                              .title =
                                  Tr::tr("Resize %1 from %2 to %3").arg(name, sizes[size], sizes[size - 1]),
                              .reason = Tr::tr("It was idle for %1% of its credits, and no query spilled to "
                                               "remote storage. Its queries may take twice as long.")
                                            .arg(qRound(100 * share)),
                              .monthly = {bill.cents(recent.monthly(idle) / 2)},
                              .pool = name,
                              .size = sizes[size],
                              .smaller = sizes[size - 1]};
    }
    return savings;
}

} // namespace

QList<Saving> savingsIn(const Bill &bill, const SpendDays &days, const Graph &graph)
{
    const RecentSpend recent = recentSpendOf(bill, days);
    if (recent.days < fewestDaysForSavings)
        return {};
    QList<Saving> savings = retirementsIn(recent, bill, graph) + resizesIn(recent, bill);
    savings.removeIf([](const Saving &saving) { return saving.monthly.count <= 0; });
    std::ranges::stable_sort(savings, std::greater{},
                             [](const Saving &saving) { return saving.monthly.count; });
    return savings;
}

} // namespace plumbline
