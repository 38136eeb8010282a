#include "diagnose/causes/causes.h"

namespace plumbline {

const QList<CauseRule> &causeRules()
{
    static const QList<CauseRule> rules = {
        lateRowsSkipped(),
        defaultFilled(),
    };
    return rules;
}

} // namespace plumbline
