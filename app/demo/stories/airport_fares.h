#pragma once

#include "demo/stories/story.h"

namespace plumbline::demo {

/// A trip service, whose events a SingleStore pipeline loads. A release moves the distance of airport trips
/// to another field, in metres. There is no Kafka here, so each row keeps its event.
class AirportFares
{
public:
    /// By `now`, 412 trips have been loaded with no distance.
    AirportFares(QString folder, const QDateTime &now);

    static Story story();
    static Files files();

    Result<> loadUntil(const QDateTime &time);
    /// Plays the job `trip_health`, three times an hour up to `time`.
    Result<> reportUntil(const QDateTime &time, Engine &engine);

private:
    QString m_folder;
    QDateTime m_releasedAt;
    QDateTime m_nextReport;
    qint64 m_nextTrip = 0;
};

} // namespace plumbline::demo
