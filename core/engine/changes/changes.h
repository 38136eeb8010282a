#pragma once

#include "approve/completion.h"
#include "engine/engine.h"

namespace plumbline {

// What migrations and waves share.

/// The change with this id, in any case.
Result<Change> findChange(const History &history, const QString &id);
Result<> requireOpen(const Change &change);

/// The id that the next such change will get.
QString nextChangeId(const History &history, const ChangePlan &plan);
/// Within a write of the ledger. Gives its id.
Result<QString> recordPlan(Workspace &workspace, const ChangePlan &plan);

/// Leaves out what only repeats a check's last result.
Result<> recordChecks(Workspace &workspace, const QString &change, QList<ChangeCheck> results);

/// Signs that each check need not pass, for as long as it finds what its result in `shown` found.
Result<> waiveChecks(Workspace &workspace, const QString &change, const QList<ChangeCheck> &shown,
                     const QString &reason, const Signer &signer);
/// The checks of an object that have not passed; only that of `aspect`, if one is given.
Result<QList<ChangeCheck>> checksToWaive(const Workspace &workspace, const Change &change,
                                         const QString &object, std::optional<Aspect> aspect);

Result<> abandonChange(Workspace &workspace, const QString &change, const QString &note, const QString &by);

/// A step: asks for the sign-off of a wave whose gate is open, verifies a migration that has been carried
/// out, and closes one that has ended.
Result<> advanceChange(Workspace &workspace, const QString &change);
/// That step for a migration, once it is known whether its diff has been merged.
Result<> checkMigration(Workspace &workspace, const QString &change);

} // namespace plumbline
