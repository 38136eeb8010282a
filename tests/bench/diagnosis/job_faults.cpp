#include "variants.h"

// Faults of what a loader or a build takes, and when.
namespace plumbline::bench {
namespace {

void stopLoading(const Design &design, Feed &feed)
{
    const qint64 firstMissed = design.nextLoadStart(design.onset);
    for (Fact &fact : feed.facts) {
        if (fact.landsAt >= firstMissed)
            fact.lose();
    }
}

QStringList rulesFor(const QStringList &tables)
{
    QStringList rules;
    for (const QString &table : tables)
        rules << table + ".*";
    return rules;
}

void listWithoutStream(Scenario &scenario)
{
    const Names &names = scenario.design.names;
    const QStringList rules = rulesFor(names.siblings + QStringList{names.lookup});
    scenario.code.selection = QStringList{"*.*"};
    scenario.commitAtOnset("Select only what we use", [rules](Code &code) { code.selection = rules; });
    stopLoading(scenario.design, scenario.feed);
}

void excludeStream(Scenario &scenario)
{
    const QString &table = scenario.design.names.table;
    const QString rule = '!' + (scenario.dice.chance(0.5) ? table : QString(table.chopped(2) + '*')) + ".*";
    scenario.code.selection = QStringList{"*.*"};
    scenario.commitAtOnset("Skip the archive streams", [rule](Code &code) { code.selection << rule; });
    stopLoading(scenario.design, scenario.feed);
}

void misspellStream(Scenario &scenario)
{
    const Names &names = scenario.design.names;
    scenario.code.selection = rulesFor(QStringList{names.table, names.lookup} + names.siblings);
    const QString rule = names.table.chopped(1) + ".*";
    scenario.commitAtOnset("Sort out the selection", [rule](Code &code) { code.selection.first() = rule; });
    stopLoading(scenario.design, scenario.feed);
}

void stopLoader(Scenario &scenario)
{
    stopLoading(scenario.design, scenario.feed);
    for (Feed &sibling : scenario.siblings)
        stopLoading(scenario.design, sibling);
}

void failLoads(Scenario &scenario)
{
    stopLoader(scenario);
    for (Scenario::LoaderRun &run : scenario.loaderRuns) {
        if (run.startedAt > scenario.design.onset)
            run.state = "FAIL";
    }
}

void killLoader(Scenario &scenario)
{
    stopLoader(scenario);
    const qint64 last = scenario.design.nextLoadStart(scenario.design.onset);
    scenario.loaderRuns.removeIf([&](const Scenario::LoaderRun &run) { return run.startedAt >= last; });
    scenario.loaderRuns << Scenario::LoaderRun{last, last + 10, "RUNNING"};
}

/// The rows that have landed, meet the model's conditions, and are not in it.
void countUnbuilt(Scenario &scenario)
{
    const Design &design = scenario.design;
    // The staging model may be a table, and as old as the other.
    const QString status =
        scenario.code.conditions.isEmpty()
            ? QString()
            : " where " + design.column(Role::Status) + " <> " + textLiteral(design.names.statuses[2]);
    scenario.damageSql = "select (select count(*) from " + design.source(design.names.table) + status +
                         ") - (select count(*) from " + design.model(design.names.fact) + ')';
}

void breakModel(Scenario &scenario)
{
    scenario.commitAtOnset("Use the territory's name", [](Code &code) { code.isBroken = true; });
    countUnbuilt(scenario);
}

void failBuilds(Scenario &scenario)
{
    for (Scenario::Build &build : scenario.builds)
        build.fails = build.at > scenario.design.onset;
    countUnbuilt(scenario);
}

/// From the onset on, each load ends after the build has begun; `earlyShare` of its rows are there by then.
void slowLoads(Scenario &scenario, double earlyShare)
{
    const Design &design = scenario.design;
    const qint64 first = design.nextLoadStart(design.onset);
    const qint64 overrun = scenario.dice.whole(10 * minute, 90 * minute);
    for (Fact &fact : scenario.feed.facts) {
        const double place = 1 - double(fact.landsAt - design.loadLag - fact.at) / day;
        if (fact.landsAt >= first && (earlyShare <= 0 || place >= earlyShare))
            fact.landsAt = design.nextBuild(fact.landsAt) + overrun;
    }
    for (Scenario::LoaderRun &run : scenario.loaderRuns) {
        if (run.startedAt >= first)
            run.endedAt = design.nextBuild(run.startedAt) + overrun + 5;
    }
    countUnbuilt(scenario);
}

void landAfterBuild(Scenario &scenario)
{
    slowLoads(scenario, 0);
}

void buildDuringLoad(Scenario &scenario)
{
    // One that goes by the stamp takes the rest with its next build.
    slowLoads(scenario, scenario.dice.real(0.2, 0.6));
}

void buildEarlier(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 lead = scenario.dice.whole(5 * minute, 50 * minute);
    for (Scenario::Build &build : scenario.builds) {
        if (const qint64 early = design.nextLoadStart(build.at - day) - lead; early > design.onset - hour)
            build.at = early;
    }
    countUnbuilt(scenario);
}

} // namespace

QList<Variant> jobFaults()
{
    return {{"stream_deselected", "list-for-wildcard", listWithoutStream, Meltano},
            {"stream_deselected", "exclusion", excludeStream, Meltano},
            {"stream_deselected", "misspelt", misspellStream, Meltano},
            {"job_failed", "loader-fails", failLoads, Meltano | RunRecords},
            {"job_failed", "loader-killed", killLoader, Meltano | RunRecords},
            {"job_failed", "broken-model", breakModel, Dbt | RunRecords},
            {"job_failed", "build-errors", failBuilds, Dbt | RunRecords},
            {"stale_input", "load-after-build", landAfterBuild, Dbt | Stamped | RunRecords, HourlyLoads},
            {"stale_input", "build-during-load", buildDuringLoad, Dbt | Stamped, HourlyLoads},
            {"stale_input", "build-moved-earlier", buildEarlier, Dbt | RunRecords, HourlyLoads}};
}

} // namespace plumbline::bench
