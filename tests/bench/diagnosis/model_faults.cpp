#include "variants.h"

// Faults that arise in a dbt model, from input that is right.
namespace plumbline::bench {
namespace {

/// Leaves out the rows that have landed since the last build.
void countAbsent(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 cut = design.nextLoadStart(scenario.builds.last().at - design.loadPeriod()) - design.loadLag;
    const QString key = design.plain(Role::Key);
    scenario.damageSql = scenario.countStaged("e." + design.plain(Role::Time) + " < " +
                                              design.timeLiteral(cut) + " and e." + key + " not in (select " +
                                              key + " from " + design.model(design.names.fact) + ')');
}

QString surplusSql(const QString &table, const QString &key)
{
    return "select coalesce(sum(n - 1), 0) from (select count(*) as n from " + table + " group by " + key +
           ") as counted";
}

void countRepeats(Scenario &scenario)
{
    const Design &design = scenario.design;
    scenario.damageSql = surplusSql(design.model(design.names.fact), design.plain(Role::Key));
}

void importOldRows(Scenario &scenario)
{
    const Design &design = scenario.design;
    Dice &dice = scenario.dice;
    scenario.code.cursor = Role::Time;
    const qint64 landing = design.landingOf(design.nextLoadStart(design.onset));
    const qint64 span = dice.whole(4, 18) * day;
    scenario.feed.number(design);
    qint64 id = scenario.feed.facts.last().id;
    for (qint64 left = qRound64(design.rowsADay * dice.logReal(0.1, 4)); left > 0; --left) {
        Fact fact = scenario.feed.drawFact(design, dice, design.onset - dice.whole(2 * day, span));
        fact.id = ++id;
        fact.landsAt = landing;
        scenario.feed.facts << fact;
    }
    countAbsent(scenario);
}

void outrunLookBack(Scenario &scenario)
{
    scenario.code.lookBackHours = scenario.dice.pick({3, 24, 48});
    importOldRows(scenario);
}

void delaySomeRows(Scenario &scenario)
{
    const Design &design = scenario.design;
    scenario.code.cursor = Role::Time;
    const int segment = scenario.drawSegment();
    // The first that are held up land at the onset.
    const qint64 delay = scenario.dice.whole(26 * hour, 40 * hour);
    for (Fact &fact : scenario.feed.facts) {
        if (fact.segment == segment && fact.at + delay >= design.onset && scenario.dice.chance(0.3))
            fact.landsAt = design.landingFor(fact.at + delay);
    }
    countAbsent(scenario);
}

void dropMergeKey(Scenario &scenario)
{
    scenario.code.cursor = Role::Time;
    scenario.code.lookBackHours = scenario.dice.pick({12, 24, 72});
    scenario.commitAtOnset("Speed up the build", [](Code &code) { code.merges = false; });
    countRepeats(scenario);
}

void mergeOnNullKey(Scenario &scenario)
{
    const Design &design = scenario.design;
    for (Fact &fact : scenario.feed.facts) {
        if (scenario.dice.chance(0.08))
            fact.segment = -1;
    }
    scenario.commitAtOnset("Build the summary incrementally",
                           [](Code &code) { code.summaryIsIncremental = true; });
    scenario.damageSql =
        surplusSql(design.model(design.names.summary), "report_date, " + design.plain(Role::Segment));
}

void repeatLookupKeys(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 keys = std::max<qint64>(1, qRound64(design.parties * scenario.dice.logReal(0.03, 0.6)));
    scenario.note("keys", double(keys));
    const QString lookup = design.source(design.names.lookup);
    const QString party = design.column(Role::Party);
    scenario.statements << Scenario::Statement{
        design.onset, "insert into " + lookup + " select " + party + ", 'reassigned', 1 from " + lookup +
                          " where is_current = 1 and " + party + " < " + QString::number(100 + keys)};
    countRepeats(scenario);
}

void joinOldVersions(Scenario &scenario)
{
    scenario.code.joinsCurrentOnly = true;
    scenario.commitAtOnset("Simplify the join", [](Code &code) { code.joinsCurrentOnly = false; });
    countRepeats(scenario);
}

void editCondition(Scenario &scenario)
{
    const Design &design = scenario.design;
    const QString condition =
        scenario.dice.chance(0.6)
            ? "e." + design.plain(Role::Segment) + " <> " +
                  textLiteral(design.names.segments[scenario.drawSegment()])
            : "e." + design.plain(Role::Amount) + " > " + QString::number(qRound(scenario.feed.usualAmount));
    scenario.notes << condition;
    scenario.commitAtOnset("Leave out noise", [condition](Code &code) { code.conditions << condition; });
    countAbsent(scenario);
}

void bringUnknownKeys(Scenario &scenario)
{
    const double share = scenario.dice.real(0.15, 0.7);
    scenario.note("share", share);
    scenario.code.join = scenario.dice.pick({"join", "inner join"});
    scenario.forRecent([&](Fact &fact) {
        if (scenario.dice.chance(share))
            fact.party = scenario.design.parties + fact.party % 4;
    });
    countAbsent(scenario);
}

void renameCategory(Scenario &scenario)
{
    const Design &design = scenario.design;
    const QStringList &statuses = design.names.statuses;
    const QString status = "e." + design.plain(Role::Status);
    const double share = scenario.dice.real(0.25, 1);
    scenario.note("share", share);
    scenario.forRecent([&](Fact &fact) {
        if (fact.status == 0 && scenario.dice.chance(share))
            fact.status = 3;
    });
    scenario.code.conditions = QStringList{status + " <> " + textLiteral(statuses[2])};
    countAbsent(scenario);
    scenario.code.conditions =
        QStringList{status + " in (" + textLiteral(statuses[0]) + ", " + textLiteral(statuses[1]) + ')'};
}

void convertInModel(Scenario &scenario)
{
    const Design &design = scenario.design;
    const QString suffix = scenario.dice.pick({" / 100.0", " * 100"});
    scenario.commitAtOnset("Convert the amounts", [suffix](Code &code) { code.amountSuffix = suffix; });
    scenario.damageSql =
        QString("select count(*) from %1 as f join %2 as e on e.%3 = f.%3 where e.%4 <> f.%4")
            .arg(design.model(design.names.fact), design.model(design.names.staging), design.plain(Role::Key),
                 design.plain(Role::Amount));
}

} // namespace

QList<Variant> modelFaults()
{
    // A table that is rebuilt whole has a change of its code in all its history, so only an earlier scan
    // shows it.
    return {{"late_rows_skipped", "import", importOldRows, Incremental, Reconciled},
            {"late_rows_skipped", "short-look-back", outrunLookBack, Incremental, Reconciled},
            {"late_rows_skipped", "slow-segment", delaySomeRows, Incremental, Reconciled},
            {"loaded_twice", "merge-key-dropped", dropMergeKey, Incremental},
            {"loaded_twice", "null-merge-key", mergeOnNullKey, Summary},
            {"join_fanout", "lookup-repeats", repeatLookupKeys, Dbt, Incremental},
            {"join_fanout", "lookup-repeats-incremental", repeatLookupKeys, Incremental},
            {"join_fanout", "join-edited", joinOldVersions, Dbt | ScannedBefore},
            {"rows_filtered", "condition-edited", editCondition, Dbt | ScannedBefore, Incremental},
            {"rows_filtered", "condition-edited-incremental", editCondition, Incremental},
            {"rows_filtered", "unmatched-keys", bringUnknownKeys, Dbt},
            {"rows_filtered", "new-category", renameCategory, Dbt},
            {"unit_change", "model-edited", convertInModel, Incremental, WholeAmounts}};
}

} // namespace plumbline::bench
