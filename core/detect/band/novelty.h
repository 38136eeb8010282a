#pragma once

#include "detect/band/average.h"

#include <array>

namespace plumbline {

/// Ranks points by how new they are: how far the value, or a moving average of it, goes beyond all that
/// it has ever been. Once an event is under way, only a much larger step scores again.
class Novelty
{
public:
    /// Takes the next value, and gives its score from 0 to 1.
    double score(double value);

private:
    struct Range
    {
        Average smoothed;
        double lowest = 0;
        double highest = 0;
    };

    std::array<Range, 3> m_ranges;
    double m_underWay = 0;
};

} // namespace plumbline
