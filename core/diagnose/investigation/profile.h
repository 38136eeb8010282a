#pragma once

#include "diagnose/investigation/inflow.h"
#include "diagnose/investigation/window.h"

namespace plumbline {

enum class Phase { Before, After };

/// One column over some rows.
struct ColumnTally
{
    double rows = 0;
    double nulls = 0;
    double defaults = 0; ///< As `ProbedTable::isDefault` has them, so zeros too.
    double sum = 0;      ///< Of the other values, as are the squares.
    double squares = 0;

    double values() const { return rows - nulls - defaults; }
    double mean() const { return values() > 0 ? sum / values() : 0; }
    double variance() const { return values() > 1 ? std::max(0.0, squares / values() - mean() * mean()) : 0; }
    void add(const ColumnTally &other);
};

/// A table's columns before an onset and after it, in all and by each column that has few values.
class Profile
{
public:
    /// `segments` name columns that are to be among the dimensions, if they can be. The baseline ends
    /// before `soundUntil`, by default the onset.
    static Result<Profile> measure(const ProbedTable &table, const Window &window,
                                   const QStringList &segments = {}, const QDateTime &soundUntil = {});

    Period baseline; ///< Up to a week, which ends a bucket before the onset.
    Window window;
    Inflow inflow;
    QList<Column> columns;    ///< That were measured: all but the loaders' own.
    QList<Column> dimensions; ///< With few values, none of which looks personal.
    Probe probe;              ///< The first of its queries.

    double rows(Phase phase, const Segment &segment = {}) const;
    /// `segment` is of one of the dimensions.
    ColumnTally tally(Phase phase, const Column &column, const Segment &segment = {}) const;
    /// One for each value of a dimension, before or after.
    QList<Segment> segmentsOf(const Column &dimension) const;

private:
    /// The rows of one phase and label; a tally for each of `columns`.
    struct Slice
    {
        Phase phase = Phase::Before;
        QString label;
        double rows = 0;
        QList<ColumnTally> tallies;
    };

    Result<> read(const ProbedTable &table, const QList<Column> &by);
    void take(const QString &dimension, const Slice &slice);
    QList<Slice> slicesOf(Phase phase, const Segment &segment) const;

    QMap<QString, QList<Slice>> m_slices; ///< By dimension; the empty name for all rows.
};

} // namespace plumbline
