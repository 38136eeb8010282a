#include "diagnose/investigation/remembered_rows.h"

#include "store/store.h"

namespace plumbline {

QList<RememberedBucket> rememberedBuckets(const ProbedTable &table, const Period &period,
                                          const Surroundings &around)
{
    constexpr int mostBuckets = 5000;
    const TableState &state = table.state;
    QList<RememberedBucket> buckets;
    if (!table.time || state.buckets.source.isEmpty())
        return buckets;
    // A table's second monitor numbers its series.
    const auto series = std::ranges::find_if(
        state.buckets.series, [](const QString &name) { return name.section(" (", 0, 0) == rowsMetric; });
    const auto points = around.store->pointsFrom(
        {state.buckets.source, series == state.buckets.series.end() ? QString(rowsMetric) : *series},
        period.from.toMSecsSinceEpoch(), mostBuckets);
    for (qsizetype index = 0; points && index + 1 < points->size(); ++index) {
        const Point &point = points->at(index);
        const Period bucket{utcFromMSecs(point.at), utcFromMSecs(points->at(index + 1).at)};
        if (!point.flagged && bucket.until <= period.until)
            buckets << RememberedBucket{bucket, point.value};
    }
    return buckets;
}

QList<Point> rememberedSizes(const ProbedTable &table, const Surroundings &around)
{
    constexpr int mostReadings = 2000;
    const auto points =
        around.store->points({around.estate->graph.uniqueName(table.asset), "total_rows"}, mostReadings);
    return points ? *points : QList<Point>();
}

std::optional<double> signalledChange(const Case &subject, bool isRise)
{
    std::optional<double> least;
    for (const Signal &signal : subject.incident.signals) {
        if (!signal.isVolume || signal.isAbove != isRise || signal.metric.name.contains('{'))
            continue;
        const auto points = subject.around.store->points(signal.metric, 1, signal.at.toMSecsSinceEpoch() + 1);
        const double expected = points ? points->value(0).band.value_or(Band()).expected : 0;
        if (expected <= 0)
            continue;
        const double change = std::abs(signal.value.toDouble() - expected) / expected;
        least = std::min(least.value_or(change), change);
    }
    return least;
}

qint64 signalledFigure(const Case &subject, SignalKind kind, const QString &figure)
{
    const QList<Signal> found = subject.signalsOfKind(kind);
    const QMap<QString, QString> figures = found.value(found.size() - 1).figures;
    return figures.value(figure, figures.value(figure + "_at_least")).toLongLong();
}

bool mayHoldSurplus(const Case &subject)
{
    return subject.isSignalledInExcess() || !subject.signalsOfKind(SignalKind::Test).isEmpty() ||
           signalledFigure(subject, SignalKind::Reconciliation, "duplicate_rows") > 0;
}

} // namespace plumbline
