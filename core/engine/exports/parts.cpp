#include "engine/exports/parts.h"

#include "engine/documents.h"

#include <cmath>

namespace plumbline {
namespace {

/// The year 9999, in milliseconds.
constexpr double furthestPointTime = 253'402'300'800'000;

/// A band may be open on one side, and JSON has no infinity.
QJsonValue packBandEdge(double edge)
{
    return std::isfinite(edge) ? QJsonValue(edge) : QJsonValue(QString::number(edge));
}

double unpackBandEdge(const QJsonValue &json)
{
    return json.isString() ? json.toString().toDouble() : json.toDouble();
}

} // namespace

bool isExportedKind(const QString &kind)
{
    static const QStringList kinds = {document::workspace,
                                      document::monitor,
                                      document::table,
                                      document::pushedSource,
                                      document::obstacle,
                                      document::system,
                                      document::alertThread,
                                      document::receipt,
                                      document::connection,
                                      document::judging,
                                      document::unscannedMonitor,
                                      document::pushedMetric,
                                      document::review,
                                      document::bill,
                                      document::spend};
    return kinds.contains(kind);
}

QJsonArray packPoints(const QList<Point> &points)
{
    QJsonArray packed;
    for (const Point &point : points) {
        QJsonArray one{point.at, point.value, point.flagged ? 1 + int(point.isGross) : 0, point.sample};
        if (point.band)
            one << packBandEdge(point.band->low) << packBandEdge(point.band->expected)
                << packBandEdge(point.band->high);
        packed.append(one);
    }
    return packed;
}

Result<QList<Point>> unpackPoints(const QJsonArray &packed)
{
    QList<Point> points;
    for (const auto item : packed) {
        const QJsonArray one = item.toArray();
        if ((one.size() != 4 && one.size() != 7) || !one[1].isDouble() ||
            std::abs(one[0].toDouble()) > furthestPointTime)
            return Error{Tr::tr("Point %1 is not a time and a value.").arg(points.size() + 1)};
        points << Point{.at = one[0].toInteger(),
                        .value = one[1].toDouble(),
                        .flagged = one[2].toInt() > 0,
                        .isGross = one[2].toInt() > 1,
                        .sample = one[3].toInteger()};
        if (one.size() == 7)
            points.last().band = Band{unpackBandEdge(one[4]), unpackBandEdge(one[5]), unpackBandEdge(one[6])};
    }
    return points;
}

} // namespace plumbline
