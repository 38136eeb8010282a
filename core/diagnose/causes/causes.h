#pragma once

#include "diagnose/causes/finding.h"
#include "diagnose/fixes/draft.h"

namespace plumbline {

struct CauseRule
{
    QString kind;
    /// An error makes the cause untestable: what could not be read rules nothing out.
    Result<Finding> (*test)(Case &subject) = nullptr;
    QList<FixRule> fixes; ///< In the order in which they are carried out.
};

/// Of causes that fit equally, the first leads.
const QList<CauseRule> &causeRules();

CauseRule defaultFilled();
CauseRule lateRowsSkipped();
CauseRule loadedTwice();
CauseRule joinFanout();
CauseRule rowsFiltered();
CauseRule changesMissed();
CauseRule overwritten();
CauseRule unitChange();
CauseRule typeDrift();
CauseRule timezoneShift();
CauseRule partialFeed();
CauseRule foreignRows();
CauseRule streamDeselected();
CauseRule jobFailed();
CauseRule staleInput();
CauseRule extractCapped();

} // namespace plumbline
