#pragma once

#include "detect/band/average.h"

namespace plumbline {

/// Tells a value that has stuck from one that repeats by itself, as rounded shares and small counts do.
class StuckRule
{
public:
    /// Takes the next value. `chance` is how likely a repeat is by the values' grain alone.
    bool isStuck(double value, double chance);

private:
    Average m_repeats;
    double m_previous = 0;
    int m_run = 0;
};

} // namespace plumbline
