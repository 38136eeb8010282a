#pragma once

#include "model/diagnosis.h"

namespace plumbline {

/// `4,860 rows missing, amount understated by $41,300.00 (measured)`; empty where nothing was sized.
QString damageText(const Damage &damage);

/// `missing`, `too many` or `wrong`, to follow a count of rows.
QString harmText(Harm harm);

bool isOverstated(const Money &money);
/// `$41,300.00`, whichever way it errs.
QString moneySizeText(const Money &money);

/// `When payouts next reads, at 2026-09-22 03:00 UTC: about 9,100 rows wrong (estimated)`.
QString projectionText(const Projection &projection);

} // namespace plumbline
