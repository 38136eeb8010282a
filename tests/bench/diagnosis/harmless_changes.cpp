#include "scenario.h"

namespace plumbline::bench {
namespace {

/// Half are within hours of the onset.
qint64 drawMoment(Scenario &scenario)
{
    const qint64 span = scenario.dice.chance(0.5) ? 4 * hour : 9 * day;
    return std::min(scenario.design.onset + scenario.dice.whole(-span, span / 3), scenario.design.end - hour);
}

void addUnrelatedCommits(Scenario &scenario)
{
    const QList<Scenario::Commit> commits = {
        {0, "Explain the model",
         [](Code &code) { code.comment = "One row for each record, with its territory."; }},
        {0, "Fix duplicate wording in a comment",
         [](Code &code) { code.comment = "Do not filter or join twice."; }},
        {0, "Refactor the join into a CTE", [](Code &code) { code.usesCte = true; }},
        {0, "Raise the request timeout", [](Code &code) { code.extractorConfig["request_timeout"] = 600; }},
        {0, "Deselect an unused stream", [](Code &code) { code.selection << "!audit_log.*"; }},
        {0, "Note the time zone and currency", [](Code &code) { code.readme += "\nTimes are UTC.\n"; }}};
    for (Scenario::Commit commit : commits) {
        commit.at = drawMoment(scenario);
        if (scenario.dice.chance(0.35))
            scenario.commits << commit;
    }
}

void addSmallSegment(Scenario &scenario)
{
    const qint64 since = drawMoment(scenario);
    for (Fact &fact : scenario.feed.facts) {
        if (fact.at >= since && scenario.dice.chance(0.015))
            fact.segment = scenario.design.segments;
    }
    scenario.notes << "harmless new segment";
}

void raiseSiblingPrices(Scenario &scenario)
{
    const qint64 since = drawMoment(scenario);
    const double factor = scenario.dice.real(1.03, 1.15);
    for (Fact &fact : scenario.siblings.first().facts) {
        if (fact.at >= since)
            fact.amount = std::ceil(fact.amount * factor);
    }
    scenario.notes << "harmless price rise next door";
}

/// Just before a run that succeeds.
void addRetriedRun(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 at =
        design.nextLoadStart(design.onset - design.loadPeriod() - scenario.dice.whole(0, 4 * day));
    scenario.loaderRuns << Scenario::LoaderRun{at - 3 * minute, at - 2 * minute, "FAIL"};
    scenario.notes << "harmless retried run";
}

} // namespace

void addHarmlessChanges(Scenario &scenario)
{
    Dice &dice = scenario.dice;
    addUnrelatedCommits(scenario);
    if (dice.chance(0.25)) {
        scenario.newColumns << std::pair(drawMoment(scenario), Role::Added);
        scenario.notes << "harmless new column";
    }
    if (dice.chance(0.2))
        addSmallSegment(scenario);
    if (dice.chance(0.3) && scenario.design.has(Siblings))
        raiseSiblingPrices(scenario);
    if (dice.chance(0.5) && scenario.design.has(Meltano | RunRecords))
        addRetriedRun(scenario);
    if (dice.chance(0.3))
        scenario.design.releases << drawMoment(scenario);
}

} // namespace plumbline::bench
