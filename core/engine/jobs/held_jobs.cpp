#include "engine/jobs/held_jobs.h"

#include "diagnose/reach.h"

namespace plumbline {

QString idOfRemoteJob(const QString &connection, const QString &path)
{
    return orchestratedPrefix + connection + '/' + path;
}

bool isNodeOfJob(const Asset &asset, const NamedJob &named)
{
    const Job &job = named.job;
    if (job.isGuard())
        return asset.id == job.guarded;
    if (asset.id.startsWith(orchestratedPrefix))
        return asset.id.startsWith(idOfRemoteJob(job.via, {})) && asset.id.endsWith('/' + job.name);
    return asset.isReader && (asset.name == named.name || asset.name == job.name);
}

Result<std::optional<Reach>> reachOfJob(Workspace &workspace, const Incident &incident, const NamedJob &named)
{
    TRY_LET(estate, workspace.estate());
    const BlastRadius radius =
        blastRadiusOf(incident, estate->graph, workspace.now(), workspace.settings().timezone);
    for (const BlastRadius::Hit &hit : radius.hits()) {
        if (isNodeOfJob(estate->graph.assets()[hit.asset], named))
            return radius.reachOf(hit);
    }
    const bool isDamaged = named.job.isGuard() && damagedAssets(incident).contains(named.job.guarded);
    return isDamaged ? std::optional(Reach()) : std::nullopt;
}

Result<QStringList> openIncidentsReaching(Workspace &workspace, const NamedJob &named)
{
    QStringList ids;
    for (const Incident &incident : workspace.history().incidents()) {
        if (!incident.isOpen())
            continue;
        TRY_LET(reach, reachOfJob(workspace, incident, named));
        if (reach)
            ids << incident.id;
    }
    return ids;
}

QString heldText(const QString &name, const QDateTime &since)
{
    return Tr::tr("'%1' is held, since %2, until its release is approved.").arg(name, minuteText(since));
}

} // namespace plumbline
