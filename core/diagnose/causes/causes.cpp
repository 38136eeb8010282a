#include "diagnose/causes/causes.h"

namespace plumbline {

const QList<CauseRule> &causeRules()
{
    static const QList<CauseRule> rules = {
        lateRowsSkipped(),
    };
    return rules;
}

} // namespace plumbline
