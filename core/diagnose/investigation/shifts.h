#pragma once

#include "diagnose/investigation/profile.h"

namespace plumbline {

/// One way in which the rows since an onset differ from those before, beyond chance.
struct Shift
{
    enum class Kind {
        Nulls,    ///< The share of a column's rose.
        Defaults, ///< Likewise; zeros count.
        Mean,     ///< Of a column's other values; not by the mix of segments alone.
        Segment,  ///< It has more or fewer rows, against the others.
        Rows,     ///< In all, against the same hours of earlier weeks.
    };

    Kind kind = Kind::Rows;
    Column column;     ///< Of the first three kinds.
    Segment segment;   ///< To which it is confined.
    double before = 0; ///< A share or a mean; for the last two kinds, the rows that were expected.
    double after = 0;
    double rows = 0; ///< About how many are affected.
    /// A signal of the incident can be explained by it. One that is not may be a harmless change beside the
    /// fault.
    bool isSignalled = true;
    bool isOfNewSegment = false; ///< Such as a release. It is compared with all the rows before.

    bool isRise() const { return after > before; }
    bool isOfVolume() const { return kind == Kind::Segment || kind == Kind::Rows; }
    QString sentence() const;
};

/// The most telling first.
QList<Shift> shiftsIn(const Profile &profile, const ProbedTable &table);

/// `12%`, `0.1%`
QString shareText(double share);

} // namespace plumbline
