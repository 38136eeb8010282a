#pragma once

#include "engine/workspace.h"
#include "model/build.h"

/// What an incident is measured by before it may resolve.
namespace plumbline {

/// Runs the latest diagnosis's queries, and any others that were signed with a repair that is done.
/// `repairedAt` is invalid if no repair has ended.
QList<CheckResult> runChecks(Workspace &workspace, const Incident &incident, const QDateTime &repairedAt);

/// Whether each signal that had grounds is over, by what scans and pushes have stored since `repairedAt`.
/// If that is invalid, any result counts, and none is a failure.
Result<QList<CheckResult>> recheckSignals(Workspace &workspace, const Incident &incident,
                                          const QDateTime &repairedAt);
/// The same, after measuring the signals' tables again.
Result<QList<CheckResult>> remeasureSignals(Workspace &workspace, const QString &incident,
                                            const QDateTime &repairedAt);
/// Names each open incident with a signal that the settings have since put out of reach.
Result<QStringList> noticesOfStrandedIncidents(Workspace &workspace);

/// The checks of each asset that the policy has the incident wait for, once that is built after `wholeSince`.
Result<QList<CheckResult>> checkLaterBuilds(Workspace &workspace, const Incident &incident,
                                            const QDateTime &wholeSince);

/// The asset's last build, if there is evidence of one that began after `since`. A view needs none.
Result<Build> buildAfter(Workspace &workspace, const QString &incident, const Asset &asset,
                         const QDateTime &since);

/// An error unless the connection's data is at least as new as `time`. To be asked before measuring.
Result<> requireReplicated(Workspace &workspace, const QString &connection, const QDateTime &time);

/// A failure that was measured within `catchUp` of `start` becomes "not evaluated".
void allowCatchUp(QList<CheckResult> &results, const QDateTime &start, Seconds catchUp);

/// A table's size at the first look after a repair.
struct AwaitedTable
{
    qint64 rows = 0;
    QString mark;
    QDateTime changedAt; ///< When another size was first seen.

    static void fields(auto &self, auto &&field)
    {
        field("rows", self.rows);
        field("mark", self.mark);
        field("changed_at", self.changedAt);
    }
};

/// The document of one incident. Losing it costs a query, or the wait for one more build.
struct VerificationNotes
{
    QString triedAfter; ///< The monitor's result on which the check was last tried unasked.
    QMap<QString, AwaitedTable> tables;
    QMap<QString, QDateTime> firstBuilds; ///< Of the tables on the way to one that is waited for.

    /// In those two, for a build after `since`.
    static QString keyOf(const Asset &asset, const QDateTime &since);

    static Result<VerificationNotes> load(Store &store, const QString &incident);
    Result<> save(Store &store, const QString &incident) const;

    static void fields(auto &self, auto &&field)
    {
        field("tried_after", self.triedAfter);
        field("tables", self.tables);
        field("first_builds", self.firstBuilds);
    }
};

} // namespace plumbline
