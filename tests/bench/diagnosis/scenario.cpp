#include "scenario.h"

#include "variants.h"

namespace plumbline::bench {
namespace {

Code drawCode(const Design &design, Dice &dice)
{
    const QStringList &statuses = design.names.statuses;
    const QString status = "e." + design.plain(Role::Status);
    Code code;
    code.stagingIsView = dice.chance(0.65);
    code.join = dice.pick({"join", "inner join", "left join"});
    code.joinsCurrentOnly = dice.chance(0.25);
    if (dice.chance(0.5))
        code.conditions << status + " <> " + textLiteral(statuses[2]);
    code.cursor = design.has(Stamped) && dice.chance(0.6) ? Role::LoadedAt : Role::Time;
    code.testsKey = dice.chance(0.4);
    code.isFactExposed = dice.chance(0.75);
    code.selection = QStringList{"*.*"};
    if (dice.chance(0.5)) {
        code.selection.clear();
        for (const QString &table :
             design.names.siblings + QStringList{design.names.table, design.names.lookup})
            code.selection << table + ".*";
    }
    code.includesExtractor = dice.chance(0.3);
    return code;
}

void schedule(Scenario &scenario)
{
    const Design &design = scenario.design;
    Dice &dice = scenario.dice;
    for (qint64 at = design.nextBuild(design.onset - 3 * day); design.has(Dbt) && at < design.end; at += day)
        scenario.builds << Scenario::Build{at};
    for (qint64 at = design.nextLoadStart(design.onset - 10 * day); at < design.end;
         at += design.loadPeriod())
        scenario.loaderRuns << Scenario::LoaderRun{at, Design::landingOf(at) + 5};
    if (design.has(ScannedBefore)) {
        scenario.scans << design.onset - dice.whole(hour, 20 * hour);
        const bool scansDaily = dice.chance(0.3);
        for (qint64 at = design.end - day; scansDaily && at > design.onset; at -= day)
            scenario.scans << at;
    }
    scenario.scans << design.end;
}

} // namespace

void Scenario::forRecent(const std::function<void(Fact &)> &change)
{
    for (Fact &fact : feed.facts) {
        if (fact.at >= design.onset)
            change(fact);
    }
}

void Scenario::addRecent(double share, const std::function<void(Fact &)> &change)
{
    QList<Fact> added;
    forRecent([&](const Fact &model) {
        for (qint64 left = dice.poisson(share); left > 0; --left) {
            added << feed.drawFact(design, dice, model.at + dice.whole(0, 10 * minute));
            change(added.last());
        }
    });
    feed.facts += added;
    feed.number(design);
}

int Scenario::drawSegment()
{
    const int segment = static_cast<int>(dice.whole(0, design.segments - 1));
    notes << "segment " + design.names.segments[segment];
    return segment;
}

void Scenario::commitAtOnset(const QString &message, const std::function<void(Code &)> &change)
{
    // Half of all messages tell nothing.
    commits << Commit{design.onset,
                      dice.chance(0.5) ? message : dice.pick({"Tidy up", "Address review", "wip"}), change};
}

QString Scenario::countStaged(const QString &condition) const
{
    return "select count(*) from " + design.model(design.names.staging) + " as e where " +
           (code.conditions + QStringList{condition}).join(" and ");
}

const QList<Variant> &allVariants()
{
    static const QList<Variant> all =
        valueFaults() + rowFaults() + jobFaults() + modelFaults() + realChanges();
    return all;
}

const Variant &variantOf(quint32 seed)
{
    Dice dice(seed, 0);
    QMap<QString, QList<const Variant *>> byCause;
    for (const Variant &variant : allVariants())
        byCause[variant.cause] << &variant;
    const QList<const Variant *> real = byCause.take(noFault);
    return *dice.pick(dice.chance(0.1) ? real : dice.pick(byCause.values()));
}

Scenario drawScenario(quint32 seed, const Variant &variant, const DesignOptions &options)
{
    Scenario scenario{.variant = &variant, .dice = Dice(seed, 1)};
    Dice &dice = scenario.dice;
    scenario.design = drawDesign(dice, variant.needed, variant.barred, options);
    const Design &design = scenario.design;
    scenario.feed = drawMainFeed(design, dice);
    for (const QString &table : design.has(Siblings) ? design.names.siblings : QStringList())
        scenario.siblings << drawSibling(design, dice, table, dice.logReal(40, 250));
    scenario.code = drawCode(design, dice);
    scenario.settings = drawSettings(design, dice);
    schedule(scenario);
    addHarmlessChanges(scenario);
    variant.inject(scenario);
    return scenario;
}

} // namespace plumbline::bench
