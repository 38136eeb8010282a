#include "diagnose/diagnose.h"

#include "base/tr.h"
#include "detect/judged_series.h"
#include "detect/table_query.h"

#include <algorithm>

namespace plumbline {
namespace {

Damage damageOf(const DamagedModel &model)
{
    Damage damage{.rows = model.gaps.damaged(),
                  .column = model.comparison.watermark.value_or(Column()).name,
                  .from = model.gaps.figures.value("damaged_from"),
                  .to = model.gaps.figures.value("damaged_to")};
    if (model.comparison.amount && model.gaps.figures.contains("missing_amount"))
        damage.money =
            Money{model.gaps.figures["missing_amount"], model.config.currency, model.comparison.amount->name};
    return damage;
}

Cause unknownCause(const Signal &signal)
{
    QString summary = Tr::tr("No cause that Plumbline can test explains it.");
    if (signal.asset.isEmpty())
        summary +=
            ' ' +
            Tr::tr("'%1' names no asset, so what it reaches is not known either.").arg(signal.metric.source);
    return {.summary = summary, .evidence = {{signal.summary, signal.query}}};
}

/// Jumps in the rows of what the asset reads, in the week before.
Result<QList<Event>> inputJumps(const Incident &incident, const Graph &graph, Store &store,
                                const QDateTime &now)
{
    constexpr int hoursInAWeek = 7 * 24;
    QList<Event> events;
    for (const Reach &input : graph.upstream(incident.asset.id)) {
        const Metric rows{graph.uniqueName(input.asset), rowsMetric};
        TRY_LET(points, store.points(rows, hoursInAWeek));
        for (qsizetype index = 1; index < points.size(); ++index) {
            const Point &point = points[index];
            // A jump is known when its bucket ends.
            const QDateTime at = std::min(utcFromMSecs(2 * point.at - points[index - 1].at), now);
            if (point.band && point.value > point.band->high && at > incident.openedAt.addDays(-7))
                events << Event{at, Tr::tr("Rows of %1 jumped to %2.").arg(rows.source, pointSummary(point))};
        }
    }
    return events;
}

} // namespace

Result<Diagnosis> diagnose(const Case &subject, const Graph &graph, Store &store, const QDateTime &now,
                           const QTimeZone &zone)
{
    const Incident &incident = subject.incident;
    const Signal &signal = leadingSignal(incident);
    TRY_LET(jumps, inputJumps(incident, graph, store, now));
    Diagnosis diagnosis{.title = signal.title,
                        .cause = unknownCause(signal),
                        .onset = incident.signals.first().at,
                        .events = jumps,
                        .blastRadius = graph.blastRadius(incident.asset.id, now, zone)};

    QList<Finding> findings;
    for (const CauseRule &rule : causeRules()) {
        TRY_LET(finding, rule.test(subject));
        if (finding)
            findings << *finding;
    }
    std::ranges::stable_sort(findings, std::greater{},
                             [](const Finding &finding) { return finding.cause.status; });
    if (!findings.isEmpty() && findings.first().cause.status >= CauseStatus::Suspected) {
        const Finding leading = findings.takeFirst();
        diagnosis.cause = leading.cause;
        diagnosis.events += leading.events;
        if (leading.onset.isValid())
            diagnosis.onset = std::min(diagnosis.onset, leading.onset);
    }
    for (const Finding &finding : std::as_const(findings))
        diagnosis.otherCauses << finding.cause;

    if (const auto &model = subject.model) {
        diagnosis.damage = damageOf(*model);
        diagnosis.checks << proofOfRepair(model->comparison, model->gaps, model->warehouse->dialect(),
                                          model->project->settings.connection);
    }
    return diagnosis;
}

Result<DiffDraft> draftDiff(const Case &subject, const Checkout &checkout)
{
    const auto rule =
        std::ranges::find(causeRules(), subject.incident.diagnosis.cause.kind, &CauseRule::kind);
    return rule == causeRules().end() ? DiffDraft() : rule->draft(subject, checkout);
}

} // namespace plumbline
