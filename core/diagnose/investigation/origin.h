#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// Moves the case upstream for as long as an input is wrong in the same way. Gives the evidence of each step.
QList<Evidence> walkUpstream(Case &subject);

struct KeySurplus
{
    qint64 rows = 0;
    qint64 surplus = 0;
    Probe probe;
};

/// Over the whole table; NULL equals NULL.
Result<KeySurplus> countRepeatedKeys(const ProbedTable &table, const QList<Column> &key);

} // namespace plumbline
