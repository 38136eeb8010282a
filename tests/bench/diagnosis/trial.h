#pragma once

#include "model/incident.h"
#include "stage.h"

namespace plumbline::bench {

/// How one case came out.
struct Trial
{
    quint32 seed = 0;
    const Variant *variant = nullptr;
    QString estate; ///< In words.
    QString error;  ///< It could not be played, or its fault is not in the data.
    qint64 damagedRows = 0;
    qint64 age = 0; ///< Of the fault, at the last scan.

    QList<Incident> incidents; ///< All that were not merged, with the judged one first.
    QStringList monitoring;    ///< What each monitor says at the end, and what was noted.
    QStringList failingMonitors;
    bool isDetected = false;
    bool isRight = false;
    bool isConfirmed = false;
    QStringList wrongLeading; ///< Confirmed causes, of any incident.
    QStringList wrongOthers;
    std::optional<qint64> measuredRows; ///< If the right cause leads, and says that it has counted them.
    int queries = 0;
    double diagnosisSeconds = 0;
    double seconds = 0;
};

/// `keptIn` is a folder for the workspace, or empty.
Trial runTrial(quint32 seed, const testing::PostgresServer *server, const QString &keptIn);

/// The earliest on the table or its models that has been signalled since the onset.
std::optional<Incident> judgedIncident(const Scenario &scenario, Engine &engine);

} // namespace plumbline::bench
