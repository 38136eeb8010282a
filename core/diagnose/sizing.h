#pragma once

#include "diagnose/case.h"
#include "diagnose/causes/finding.h"

namespace plumbline {

struct Sized
{
    Damage damage;
    Evidence evidence;
};

/// Counts the rows that meet `condition`, exactly. `lacking` is SQL for the money that one of them should
/// have and has not, from `table.amount`; empty where that is not known.
Result<Sized> countDamage(const ProbedTable &table, const QString &condition, Harm harm,
                          const QString &lacking = {});

/// What `period` usually brings in `scope`, less what it has brought: an estimate, as is the money.
Result<Sized> estimateMissing(const ProbedTable &table, const Period &period, const QString &scope = {});

/// The usual money of `rows` rows in `scope`, by the week before `onset`. None if the table has no amount.
Result<std::optional<Money>> usualMoney(const ProbedTable &table, const QDateTime &onset,
                                        const QString &scope, double rows);

/// The proof that no row in `scope` still meets `isDamaged`, beyond a share that is `usual`. Every check
/// gives `damaged_rows` and, where it can, `damaged_amount`, which are what a receipt shows as left.
Check noneLeft(const QString &name, const ProbedTable &table, const QString &scope, const QString &isDamaged,
               double usual = 0);

/// The proof that a column's mean in `scope` is nearer to `usual` than to `factor` times it, or to that
/// undone twice.
Check meanRestored(const QString &name, const ProbedTable &table, const QString &scope, const Column &column,
                   double usual, double factor);

/// For the first few readers with a next read.
QList<Projection> projectionsOf(Case &subject, const Diagnosis &diagnosis, const Growth &growth);

} // namespace plumbline
