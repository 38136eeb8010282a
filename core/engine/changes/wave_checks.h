#pragma once

#include "engine/changes/sides.h"
#include "engine/engine.h"
#include "lifecycle/parity/parity.h"

namespace plumbline {

struct WaveCheckRequest
{
    QString object; ///< Empty for all.
    bool onlyUnmet = false;
    Seconds timeLimit = usualParityTimeLimit;
    QString folder; ///< For the queries of an offline side; by default the last one, or one in .plumbline/.
    bool startsOver = false; ///< The results that are there no longer count.
};

struct WaveCheckOutcome
{
    QString folder;
    QStringList awaited; ///< The queries that a person has yet to run.
};

/// Records each object's results as soon as it has them, and then asks for the sign-off if the gate is open.
Result<WaveCheckOutcome> checkWave(Workspace &workspace, const QString &wave, const WaveCheckRequest &request,
                                   const Progress &progress = {});

/// By object: the keys that differed at its last check.
Result<QMap<QString, RowDifferences>> differingKeysOf(Workspace &workspace, const Change &wave);

} // namespace plumbline
