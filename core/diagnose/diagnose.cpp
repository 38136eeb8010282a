#include "diagnose/diagnose.h"

#include "base/tr.h"
#include "diagnose/grouping.h"
#include "diagnose/reach.h"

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

/// What was noticed of the asset, and of what it reads, from a week before.
QList<Event> eventsAround(const Incident &incident, const Graph &graph,
                          const QList<Observation> &observations)
{
    constexpr qsizetype mostEvents = 20;
    QSet<QString> feeding = graph.ancestors(incident.asset.id);
    feeding << incident.asset.id;
    QList<Event> events;
    for (const Observation &observation : observations) {
        if (feeding.contains(observation.asset) && observation.at > incident.openedAt.addDays(-7))
            events << Event{observation.at, observation.summary};
    }
    return events.last(std::min(events.size(), mostEvents));
}

} // namespace

Result<Diagnosis> diagnose(const Case &subject, const Graph &graph, const QList<Observation> &observations,
                           const QDateTime &now, const QTimeZone &zone)
{
    constexpr qsizetype mostGapsKept = 20;
    const Incident &incident = subject.incident;
    const Signal &signal = leadingSignal(incident);
    const BlastRadius radius = blastRadiusOf(incident, graph, now, zone);
    Diagnosis diagnosis{.title = signal.title,
                        .cause = unknownCause(signal),
                        .onset = std::min(incident.signals.first().onset(), signal.onset()),
                        .events = eventsAround(incident, graph, observations),
                        .blastRadius = radius.reaches(),
                        .gaps = radius.gapMessages().mid(0, mostGapsKept)};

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
    for (Reach &reach : diagnosis.blastRadius) {
        if (reach.nextRead.isValid())
            reach.firstRead = readAfter(reach.asset, diagnosis.onset, zone);
    }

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
