#pragma once

#include <algorithm>

namespace plumbline {

/// The plain mean of its first values, and then one that forgets at a given rate.
struct Average
{
    double mean = 0;
    int count = 0;

    void add(double value, double rate)
    {
        constexpr int enough = 1'000'000;
        count = std::min(count + 1, enough);
        mean += (value - mean) * std::max(rate, 1.0 / count);
    }
};

} // namespace plumbline
