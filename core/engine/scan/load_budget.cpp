#include "engine/scan/load_budget.h"

#include "engine/documents.h"

#include <algorithm>

namespace plumbline {
namespace {

using std::chrono::milliseconds;

constexpr int savedUpPartOfADay = 6;

/// The workspace document `load_budget`.
struct LoadDebt
{
    static constexpr auto key = "load_budget";
    QDateTime at;
    qint64 msecs = 0; ///< Spent, and not yet made up for at that time.

    static void fields(auto &self, auto &&field)
    {
        field("at", self.at);
        field("ms", self.msecs);
    }
};

milliseconds mostSavedUp(const Limits &limits)
{
    return milliseconds(limits.completenessPerDay) / savedUpPartOfADay;
}

/// What counts as spent when all is saved up.
milliseconds outOfReach(const Limits &limits)
{
    return limits.completenessPerDay - mostSavedUp(limits);
}

} // namespace

Result<CostBudget> loadBudgetOf(Store &store, const Limits &limits, const QDateTime &now)
{
    TRY_LET(debt, loadWorkspaceDocument<LoadDebt>(store));
    const qint64 accrued =
        std::max<qint64>(debt.at.msecsTo(now), 0) * limits.completenessPerDay / std::chrono::days(1);
    return CostBudget{limits, outOfReach(limits) + milliseconds(std::max<qint64>(debt.msecs - accrued, 0))};
}

Result<> chargeLoadBudget(Store &store, const CostBudget &budget, const QDateTime &now)
{
    const milliseconds owed = budget.spent - outOfReach(budget.limits);
    return owed.count() == 0 ? Result<>() : saveWorkspaceDocument(store, LoadDebt{now, owed.count()});
}

bool hasPlentyLeft(const CostBudget &budget)
{
    return budget.limits.completenessPerDay - budget.spent > mostSavedUp(budget.limits) / 2;
}

} // namespace plumbline
