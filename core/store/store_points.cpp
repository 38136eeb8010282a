#include "base/tr.h"
#include "store/database.h"
#include "store/store.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <tuple>

namespace plumbline {
namespace {

bool isStorable(const Point &point)
{
    const Band band = point.band.value_or(Band{});
    return std::isfinite(point.value) && !std::isnan(band.low) && !std::isnan(band.expected) &&
           !std::isnan(band.high);
}

/// In order of time, with the last given for each: one statement may not replace a row twice.
QList<Point> lastOfEachTime(QList<Point> points)
{
    std::ranges::reverse(points);
    std::ranges::stable_sort(points, {}, &Point::at);
    points.resize(std::ranges::unique(points, {}, &Point::at).begin() - points.begin());
    return points;
}

/// Makes the series if it is new. An unknown asset does not replace a known one.
Result<qint64> seriesId(Database &database, const Metric &metric, const QString &asset)
{
    TRY_LET(known, database.run("SELECT id, asset FROM plumbline_series WHERE source = ? AND name = ?",
                                {metric.source, metric.name}));
    if (known.isEmpty()) {
        TRY_LET(highest, database.run("SELECT MAX(id) FROM plumbline_series"));
        const qint64 id = highest.value(0).value(0).toLongLong() + 1;
        TRY(database.run("INSERT INTO plumbline_series (id, source, name, asset) VALUES (?, ?, ?, ?)",
                         {id, metric.source, metric.name, asset}));
        return id;
    }
    const qint64 id = known[0][0].toLongLong();
    if (!asset.isEmpty() && asset != known[0][1].toString())
        TRY(database.run("UPDATE plumbline_series SET asset = ? WHERE id = ?", {asset, id}));
    return id;
}

Result<> upsertPoints(Database &database, qint64 series, std::span<const Point> points)
{
    QVariantList values;
    for (const Point &point : points) {
        values << series << point.at << point.value << int(point.flagged);
        if (point.band)
            values << point.band->low << point.band->expected << point.band->high;
        else
            values << QVariant() << QVariant() << QVariant();
    }
    const QStringList rows(std::ssize(points), "(?, ?, ?, ?, ?, ?, ?)");
    TRY(database.run(
        "INSERT INTO plumbline_points (series, at_ms, value, flagged, low, expected, high) VALUES " +
            rows.join(", ") +
            " ON CONFLICT (series, at_ms) DO UPDATE SET value = excluded.value, flagged = "
            "excluded.flagged, low = excluded.low, expected = excluded.expected, high = excluded.high",
        values));
    return {};
}

Point pointOf(const QVariantList &record)
{
    Point point{.at = record[0].toLongLong(), .value = record[1].toDouble(), .flagged = record[2].toBool()};
    if (!record[3].isNull())
        point.band = Band{record[3].toDouble(), record[4].toDouble(), record[5].toDouble()};
    return point;
}

} // namespace

Result<> Store::putPoints(const Metric &metric, const QString &asset, const QList<Point> &points)
{
    if (!std::ranges::all_of(points, isStorable))
        return Error{Tr::tr("A point of %1 for %2 is not a finite number.").arg(metric.name, metric.source)};
    if (points.isEmpty())
        return {};
    const QList<Point> distinct = lastOfEachTime(points);
    return join([&]() -> Result<> {
        TRY_LET(series, seriesId(*m_database, metric, asset));
        // Batches are powers of two, so that few statements are ever prepared.
        constexpr size_t largestBatch = 128;
        for (std::span rest(distinct.constData(), distinct.size()); !rest.empty();) {
            const size_t size = std::bit_floor(std::min(rest.size(), largestBatch));
            TRY(upsertPoints(*m_database, series, rest.first(size)));
            rest = rest.subspan(size);
        }
        return {};
    });
}

Result<> Store::removePoints(const Metric &metric)
{
    return join([&]() -> Result<> {
        TRY(m_database->run(R"(DELETE FROM plumbline_points
            WHERE series = (SELECT id FROM plumbline_series WHERE source = ? AND name = ?))",
                            {metric.source, metric.name}));
        TRY(m_database->run("DELETE FROM plumbline_series WHERE source = ? AND name = ?",
                            {metric.source, metric.name}));
        return {};
    });
}

Result<QList<Point>> Store::points(const Metric &metric, int limit, qint64 before)
{
    TRY_LET(records, m_database->run(R"(
        SELECT at_ms, value, flagged, low, expected, high FROM plumbline_points
        WHERE series = (SELECT id FROM plumbline_series WHERE source = ? AND name = ?) AND at_ms < ?
        ORDER BY at_ms DESC LIMIT ?)",
                                     {metric.source, metric.name, before, std::max(limit, 0)}));
    QList<Point> points(records.size());
    std::ranges::transform(records, points.rbegin(), pointOf);
    return points;
}

Result<QList<Metric>> Store::metricsOf(const QString &asset)
{
    TRY_LET(records, m_database->run("SELECT source, name FROM plumbline_series WHERE asset = ?", {asset}));
    QList<Metric> metrics;
    for (const QVariantList &record : records)
        metrics.append({record[0].toString(), record[1].toString()});
    std::ranges::sort(metrics, std::less{}, &Metric::name);
    return metrics;
}

Result<QList<MetricSummary>> Store::metrics()
{
    TRY_LET(records, m_database->run(R"(
        SELECT source, name, asset, (SELECT COUNT(*) FROM plumbline_points WHERE series = id)
        FROM plumbline_series)"));
    QList<MetricSummary> metrics;
    for (const QVariantList &record : records)
        metrics.append(
            {{record[0].toString(), record[1].toString()}, record[2].toString(), record[3].toLongLong()});
    // Here, since the backends collate differently.
    std::ranges::sort(metrics, {}, [](const MetricSummary &summary) {
        return std::tie(summary.metric.source, summary.metric.name);
    });
    return metrics;
}

} // namespace plumbline
