#pragma once

#include "lifecycle/parity/row_differences.h"
#include "lineage/privacy.h"

namespace plumbline {

/// How one object's two copies compare.
struct Parity
{
    QList<ChangeCheck> checks; ///< One for each of `parityAspects`.
    RowDifferences rows;
    QStringList missingColumns;
    qint64 rowsRead = 0; ///< That the two engines sent.
};

/// What cannot be read makes checks that are not evaluated. `tolerance` is between floats, as a share of
/// their size. A personal column is left to the checksums, as a missing row's value would show in its sum.
Parity compareObject(const MovedObject &object, const Result<ParitySide *> &source,
                     const Result<ParitySide *> &target, double tolerance, const QDateTime &now,
                     const PersonalColumns &personal = {});

} // namespace plumbline
