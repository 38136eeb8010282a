#pragma once

#include "base/result.h"

#include <QDateTime>
#include <QList>

namespace plumbline {

/// What one dbt command made of one node. Its message is left out, since that can quote rows and secrets.
struct DbtRunResult
{
    QString id;
    QString status; ///< In dbt's words.
    QDateTime at;
    qint64 figure = 0;   ///< A test's failures, or the age in seconds of a source's newest row.
    QDateTime startedAt; ///< Of its last step, which for a model is to run its SQL. Invalid if not told.
};

/// Reads a run_results.json or a sources.json, or the same with `.gz`. There are no results if there is no
/// such file, or if its command did not run on the real rows.
Result<QList<DbtRunResult>> readDbtRunFile(const QString &path);

} // namespace plumbline
