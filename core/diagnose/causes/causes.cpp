#include "diagnose/causes/causes.h"

namespace plumbline {

const QList<CauseRule> &causeRules()
{
    static const QList<CauseRule> rules = {
        lateRowsSkipped(),  loadedTwice(), joinFanout(), rowsFiltered(),  changesMissed(), overwritten(),
        defaultFilled(),    unitChange(),  typeDrift(),  timezoneShift(), partialFeed(),   foreignRows(),
        streamDeselected(), jobFailed(),   staleInput(), extractCapped(),
    };
    return rules;
}

} // namespace plumbline
