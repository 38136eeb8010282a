#pragma once

#include "base/result.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace plumbline::demo {

/// Plays the course app and its hourly loader, which stamps each row with its load as dlt does.
class EnrollmentLoader
{
public:
    /// At `importAt` a partner's backdated enrollments land; the build at `badBuildAt` is the first after it.
    EnrollmentLoader(QString database, const QDateTime &start, QDateTime importAt, QDateTime badBuildAt);

    /// Lands every load up to and including `time`.
    Result<> loadUntil(const QDateTime &time);

private:
    int enrollmentsIn(const QDateTime &hour);
    QString row(const QString &channel, double price, const QDateTime &createdAt, const QDateTime &loadedAt);
    QStringList hourlyRows(const QDateTime &loadedAt);
    QStringList partnerRows();

    QString m_database;
    QDateTime m_nextLoad;
    QDateTime m_importAt;
    QDateTime m_badBuildAt;
    QRandomGenerator m_random{1};
    qint64 m_lastId = 100'000;
    int m_rowsForBadBuild = 0;
};

} // namespace plumbline::demo
