#include "diagnose/fixes/report.h"

#include "base/cron.h"
#include "store/store.h"

namespace plumbline {

namespace {

constexpr auto reportFixName = "report";

/// Whether a schedule fires about as often as the points came.
bool keepsPaceWith(const Asset &job, const QList<Point> &points, const QTimeZone &zone)
{
    const auto cron = Cron::parse(job.schedule);
    if (!cron || points.size() < 4)
        return false;
    const qsizetype gaps = points.size() - 1;
    qsizetype firings = 0;
    for (QDateTime at = cron->nextAfter(utcFromMSecs(points.first().at), zone);
         at.isValid() && at <= utcFromMSecs(points.last().at) && firings <= 2 * gaps;
         at = cron->nextAfter(at, zone))
        ++firings;
    return std::abs(firings - gaps) <= 1 + gaps / 5;
}

/// A job that changes something must never be taken for it.
bool mayHavePushed(const QString &name, const Job &job, const Case &subject, const QList<Point> &points)
{
    if (!job.mayRun || job.mayHold || !job.rebuilds.isEmpty())
        return false;
    const Graph &graph = subject.graph();
    bool reads = false;
    bool readsOthers = false;
    bool isScheduled = false;
    bool keepsPace = false;
    for (const Asset &node : graph.named(name) + graph.named(job.name)) {
        if (node.movesMoney)
            return false;
        if (!node.relation.table.isEmpty())
            continue;
        const QSet<QString> above = graph.ancestors(node.id);
        reads |= above.contains(subject.incident.asset.id);
        readsOthers |= !above.isEmpty();
        isScheduled |= !node.schedule.isEmpty();
        keepsPace |= keepsPaceWith(node, points, subject.around.settings->timezone);
    }
    return isScheduled ? keepsPace && (reads || !readsOthers) : reads;
}

Drafted draftReport(Case &subject, const Cause & /*cause*/)
{
    const Incident &incident = subject.incident;
    const auto pushed = std::ranges::find_if(incident.signals, [](const Signal &signal) {
        return signal.kind == SignalKind::Reading && signal.query.isEmpty();
    });
    if (pushed == incident.signals.end() || incident.diagnosis.checks.isEmpty())
        return std::nullopt;
    TRY_LET(points, subject.around.store->points(pushed->metric, 30));
    QStringList names;
    for (const auto &[name, job] : subject.around.policy.jobs.asKeyValueRange()) {
        if (mayHavePushed(name, job, subject, points))
            names << name;
    }
    if (names.size() != 1)
        return std::nullopt;
    return Draft{.title = Tr::tr("Run %1 once more").arg(names.first()),
                 .summary = Tr::tr("By its schedule and what it reads, the job '%1' is the one that reports "
                                   "on %2. An extra run after the repair shows its result sooner.")
                                .arg(names.first(), incident.asset.name),
                 .undo = Tr::tr("None is needed: the policy says that it rebuilds nothing."),
                 .jobName = names.first()};
}

} // namespace

FixRule reportFix(const QStringList &after)
{
    return {reportFixName, ProposalKind::Rerun, draftReport, after};
}

bool isRepair(const ProposalContent &content)
{
    return content.changesRows() && content.fix.section('/', 1) != reportFixName;
}

} // namespace plumbline
