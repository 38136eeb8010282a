#include "detect/band.h"

#include <QRandomGenerator>

#include <benchmark/benchmark.h>

#include <vector>

using namespace plumbline;

namespace {

/// Hourly counts with a daily shape, in a zone whose clocks change, after `range(0)` points of history.
void judge(benchmark::State &state)
{
    constexpr qint64 hourMSecs = 3'600'000;
    constexpr size_t hoursOfData = 24UL * 7 * 20;
    QRandomGenerator random(1);
    std::vector<double> values(hoursOfData);
    for (size_t hour = 0; hour < values.size(); ++hour)
        values[hour] = (hour % 24 >= 8 ? 900 : 200) + random.bounded(100);

    BandDetector detector({QTimeZone("Europe/Berlin")});
    qint64 hour = 0;
    const auto next = [&] {
        ++hour;
        return detector.judge(hour * hourMSecs, values[hour % hoursOfData]);
    };
    while (hour < state.range(0))
        next();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(next());
    state.SetItemsProcessed(state.iterations());
}

} // namespace

BENCHMARK(judge)->Arg(100)->Arg(10'000)->Arg(1'000'000)->Iterations(500'000);
BENCHMARK_MAIN();
