#include "engine/systems/orchestrator_readers.h"

#include "approve/actions.h"
#include "connectors/orchestrators/orchestrator.h"
#include "engine/jobs/held_jobs.h"
#include "engine/jobs/job_lineage.h"

namespace plumbline {
namespace {

/// For clocks that differ, and rows that are committed late.
constexpr qint64 runOverlapSeconds = 300;

/// What a reader takes along to its thread.
struct OrchestratorBrief
{
    Connection connection;
    QDateTime now;
    QMap<QString, Job> jobs; ///< The policy's, on this connection.
    QStringList held;        ///< Keys of those.
    QStringList readers;     ///< The names of those in plumbline.yml.
};

bool isJobAt(const Job &job, const QString &path)
{
    return path == job.name || path.endsWith('/' + job.name);
}

QString runSummary(const RemoteRun &run, const QString &job, const QString &connection)
{
    const QStringList wordings = {Tr::tr("A run of %1 is queued on %2."),
                                  Tr::tr("A run of %1 started on %2."),
                                  Tr::tr("A run of %1 succeeded on %2."), Tr::tr("A run of %1 failed on %2."),
                                  Tr::tr("A run of %1 was cancelled on %2.")};
    return wordings[static_cast<int>(run.state)].arg(job, connection);
}

QList<Activity> activitiesOfRuns(const QList<RemoteRun> &runs, const JobLineage &lineage,
                                 const JobListing &listing, const OrchestratorBrief &brief)
{
    QHash<QString, RemoteJob> jobs;
    for (const RemoteJob &job : listing.jobs)
        jobs.insert(job.key, job);
    QList<Activity> activities;
    for (const RemoteRun &run : runs) {
        const RemoteJob job = jobs.value(run.jobKey);
        Activity activity{.id = run.jobKey + '/' + run.id,
                          .kind = Activity::Kind::Run,
                          .at = run.endedAt.isValid() ? run.endedAt : run.at,
                          .url = run.url,
                          .startedAt = run.at};
        if (run.hasEnded())
            activity.outcome = run.state == RemoteRun::State::Succeeded ? Outcome::Passed : Outcome::Failed;
        for (const QString &dataset : run.writes.isEmpty() ? job.writes : run.writes)
            activity.assets << lineage.tableNames.value(dataset, dataset);
        QString name =
            activity.assets.isEmpty() ? run.jobKey.section('/', -1) : activity.assets.mid(0, 3).join(", ");
        if (!job.path.isEmpty()) {
            name = lineage.jobNames[job.path];
            activity.assets << idOfRemoteJob(brief.connection.name, job.path);
        }
        for (const Job &known : brief.jobs) {
            if (isJobAt(known, job.path))
                activity.assets += known.rebuilds;
        }
        activity.assets.removeDuplicates();
        activity.summary = runSummary(run, name, brief.connection.name);
        activities << activity;
    }
    return activities;
}

QStringList undoneHolds(const JobListing &listing, const OrchestratorBrief &brief)
{
    QStringList notices;
    for (const QString &name : brief.held) {
        for (const RemoteJob &job : listing.jobs) {
            if (const QStringList on = job.switchesThatAre(true);
                isJobAt(brief.jobs[name], job.path) && !on.isEmpty())
                notices << Tr::tr("The hold on '%1' is not in force. Running on %2: %3. Run `plumb hold %1`, "
                                  "or `plumb release %1`.")
                               .arg(name, brief.connection.name, on.join(", "));
        }
    }
    return notices;
}

Result<SystemReading> readOrchestrator(const OrchestratorBrief &brief, const QDateTime &since)
{
    TRY_LET(orchestrator, openOrchestrator(brief.connection));
    TRY_LET(listing, orchestrator->jobs());
    TRY_LET(runs, orchestrator->runsSince(since.addSecs(-runOverlapSeconds)));
    for (RemoteJob &job : listing.jobs) {
        // The rest of a schedule costs a request, so it is read only for a job that can be in a blast radius.
        const bool canBeReached =
            !job.reads.isEmpty() || brief.readers.contains(job.name) || brief.readers.contains(job.path);
        if (!canBeReached || std::ranges::count(job.schedules, QString(), &JobSchedule::cron) == 0)
            continue;
        if (const auto whole = orchestrator->job(job.path))
            job.schedules = whole->schedules;
    }
    const JobLineage lineage =
        lineageOfJobs(listing, brief.connection.name, brief.connection.type, brief.now);
    SystemReading reading{.activities = activitiesOfRuns(runs, lineage, listing, brief),
                          .lineage = lineage.fragment,
                          .notices = undoneHolds(listing, brief)};
    for (const QString &failure : std::as_const(listing.failures))
        reading.notices << brief.connection.name + ": " + failure;
    return reading;
}

} // namespace

QList<SystemReader> orchestratorReaders(Workspace &workspace)
{
    const Settings &settings = workspace.settings();
    QList<SystemReader> readers;
    for (const QString &name : settings.connectionsOf(ConnectionFamily::Orchestrator)) {
        const Result<Connection> connection =
            resolveConnection(settings.connections[name], workspace.vault());
        OrchestratorBrief brief{connection ? *connection : Connection(), workspace.now(),
                                workspace.history().policy().jobs};
        brief.jobs.removeIf([&](QMap<QString, Job>::iterator job) { return job->via != name; });
        for (const HeldJob &held : heldJobs(workspace.history())) {
            if (brief.jobs.contains(held.name) && !held.job.isGuard())
                brief.held << held.name;
        }
        for (const ReaderSettings &reader : settings.readers)
            brief.readers << reader.name;
        readers << SystemReader{settings.connections[name].type + ':' + name, true,
                                [=](const QJsonObject &, const QDateTime &since) {
                                    return connection ? readOrchestrator(brief, since) : connection.error();
                                }};
    }
    return readers;
}

} // namespace plumbline
