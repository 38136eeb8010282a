#include "variants.h"

// Faults by which a loaded table has too many rows, or too few.
namespace plumbline::bench {
namespace {

/// Lands again each row for which `againAt` gives a time.
void copyRows(Scenario &scenario, const std::function<qint64(const Fact &)> &againAt)
{
    QList<Fact> copies;
    for (Fact copy : std::as_const(scenario.feed.facts)) {
        copy.landsAt = copy.damagedAt = againAt(copy);
        copy.isCopy = true;
        if (copy.landsAt != never)
            copies << copy;
    }
    scenario.feed.facts += copies;
}

void retryLoads(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 first = design.landingOf(design.nextLoadStart(design.onset));
    const qint64 last =
        first + (design.has(HourlyLoads) ? scenario.dice.whole(2, 8) * hour : 0) + 10 * minute;
    const qint64 pause = scenario.dice.whole(3 * minute, 15 * minute);
    copyRows(scenario, [&](const Fact &fact) {
        return fact.landsAt >= first && fact.landsAt <= last ? fact.landsAt + pause : never;
    });
}

void resetBookmark(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 again = design.landingOf(design.nextLoadStart(design.onset));
    const qint64 days = scenario.dice.whole(1, 6);
    scenario.note("days", double(days));
    copyRows(scenario, [&](const Fact &fact) {
        return fact.landsAt < again && fact.landsAt >= again - days * day - hour ? again : never;
    });
}

void deliverTwice(Scenario &scenario)
{
    const Design &design = scenario.design;
    const double share = scenario.dice.pick({1.0, scenario.dice.real(0.15, 0.8)});
    scenario.note("share", share);
    copyRows(scenario, [&](const Fact &fact) {
        return fact.at >= design.onset && scenario.dice.chance(share) ? fact.landsAt + 2 * minute : never;
    });
}

QMap<qint64, qint64> rowsByLoad(const Scenario &scenario)
{
    QMap<qint64, qint64> loads;
    for (const Fact &fact : scenario.feed.facts)
        ++loads[fact.landsAt];
    return loads;
}

constexpr qint64 usualLimits[] = {1,    2,    5,    10,   20,   25,     30,     50,     75,    100,
                                  128,  150,  200,  250,  300,  400,    500,    750,    1000,  1024,
                                  1500, 2000, 2500, 3000, 5000, 10'000, 20'000, 50'000, 65'535};

void capLoads(Scenario &scenario, qint64 limit)
{
    scenario.note("limit", double(limit));
    QMap<qint64, qint64> taken;
    for (Fact &fact : scenario.feed.facts) {
        if (fact.landsAt >= scenario.design.onset && ++taken[fact.landsAt] > limit)
            fact.lose();
    }
}

void imposeLimit(Scenario &scenario)
{
    const Design &design = scenario.design;
    qint64 largest = 0;
    const QMap<qint64, qint64> loads = rowsByLoad(scenario);
    for (auto load = loads.lowerBound(design.onset); load != loads.lowerBound(design.end); ++load)
        largest = std::max(largest, *load);
    const qint64 most = std::max<qint64>(1, qRound64(double(largest) * scenario.dice.real(0.4, 0.8)));
    const qint64 limit = *(std::ranges::upper_bound(usualLimits, most) - 1);
    if (design.has(Meltano))
        scenario.commitAtOnset("Set the page size",
                               [limit](Code &code) { code.extractorConfig["page_size"] = limit; });
    capLoads(scenario, limit);
}

void growIntoLimit(Scenario &scenario)
{
    Design &design = scenario.design;
    // A plateau takes a few loads to show.
    design.onset -= 2 * day;
    for (qint64 &scan : scenario.scans)
        scan -= scan < design.onset + 2 * day ? 2 * day : 0;
    const qint64 limit = *std::ranges::lower_bound(usualLimits, std::ranges::max(rowsByLoad(scenario)));
    scenario.addRecent(double(limit) / design.rowsADay * scenario.dice.real(1.2, 1.7) - 1, [](Fact &) {});
    scenario.code.extractorConfig["page_size"] = limit;
    capLoads(scenario, limit);
}

void silenceHost(Scenario &scenario)
{
    const qint64 host = scenario.dice.whole(0, scenario.design.hosts - 1);
    scenario.note("one host of", scenario.design.hosts);
    scenario.forRecent([&](Fact &fact) {
        if (fact.host == host)
            fact.lose();
    });
}

void loseAtRandom(Scenario &scenario)
{
    const double share = scenario.dice.real(0.15, 0.6);
    scenario.note("share", share);
    scenario.forRecent([&](Fact &fact) {
        if (scenario.dice.chance(share))
            fact.lose();
    });
}

void loseAtPeaks(Scenario &scenario)
{
    QMap<qint64, double> rowsByHour;
    scenario.forRecent([&](const Fact &fact) { ++rowsByHour[fact.at / hour]; });
    const double capacity = std::ranges::max(rowsByHour) * scenario.dice.real(0.25, 0.5);
    scenario.note("rows an hour", capacity);
    scenario.forRecent([&](Fact &fact) {
        if (!scenario.dice.chance(capacity / rowsByHour[fact.at / hour]))
            fact.lose();
    });
}

void addForeign(Scenario &scenario, const std::function<void(Fact &)> &mark)
{
    const double share = scenario.dice.logReal(0.3, 2.5);
    scenario.note("share", share);
    scenario.addRecent(share, [&](Fact &fact) {
        mark(fact);
        fact.damagedAt = fact.landsAt;
    });
}

void addBot(Scenario &scenario)
{
    const QString agent = scenario.dice.pick(
        {"'UptimeBot/2.1'", "'python-requests/2.31'", "'k6/0.49'", "'HeadlessChrome/120'"});
    addForeign(scenario, [&](Fact &fact) { fact.produced[Role::Agent] = agent; });
}

void addTestRows(Scenario &scenario)
{
    addForeign(scenario, [](Fact &fact) { fact.produced[Role::TestFlag] = "true"; });
}

void addInternalSegment(Scenario &scenario)
{
    const QString label =
        scenario.dice.pick({"'internal'", "'qa'", "'loadtest'", "'staging'", "'synthetic'"});
    addForeign(scenario, [&](Fact &fact) { fact.produced[Role::Segment] = label; });
}

void addOneAccount(Scenario &scenario)
{
    const Fact scripted = scenario.feed.drawFact(scenario.design, scenario.dice, 0);
    addForeign(scenario, [&](Fact &fact) {
        fact.party = scenario.design.parties - 1;
        fact.segment = scripted.segment;
        fact.amount = scripted.amount;
    });
}

/// With the first load after the onset, the table loses the rows from one time up to another.
void wipe(Scenario &scenario, qint64 from, qint64 to, int sparedSegment = -1)
{
    const Design &design = scenario.design;
    const qint64 at = design.landingOf(design.nextLoadStart(design.onset)) - 1;
    const QString time = design.column(Role::Time);
    QString sql = "delete from " + design.source(design.names.table) + " where " + time +
                  " >= " + design.timeLiteral(from) + " and " + time + " < " + design.timeLiteral(to);
    if (sparedSegment >= 0)
        sql += " and " + design.column(Role::Segment) + " <> " +
               textLiteral(design.names.segments[sparedSegment]);
    scenario.statements << Scenario::Statement{at, sql};
    for (Fact &fact : scenario.feed.facts) {
        if (fact.at >= from && fact.at < to && fact.landsAt <= at && fact.segment != sparedSegment)
            fact.damagedAt = at;
    }
}

void replaceWithOneLoad(Scenario &scenario)
{
    wipe(scenario, scenario.design.start, scenario.design.end);
}

void replaceWithRecentDays(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 at = design.landingOf(design.nextLoadStart(design.onset));
    const qint64 from = at - scenario.dice.whole(3, 10) * day;
    wipe(scenario, design.start, from);
    if (design.has(Stamped))
        scenario.statements << Scenario::Statement{at, "update " + design.source(design.names.table) +
                                                           " set " + design.column(Role::LoadedAt) + " = " +
                                                           textLiteral(utcText(at))};
}

void backfillOneSegment(Scenario &scenario)
{
    const Design &design = scenario.design;
    const qint64 to = design.start + ((design.onset - design.start) / day - scenario.dice.whole(1, 3)) * day;
    const qint64 from = to - scenario.dice.whole(6, 16) * day;
    wipe(scenario, from, to, scenario.drawSegment());
}

} // namespace

QList<Variant> rowFaults()
{
    // Without an earlier scan or a source, a table that was replaced looks like a young one.
    return {{"loaded_twice", "retry", retryLoads, Keyed},
            {"loaded_twice", "bookmark-reset", resetBookmark, Keyed | Stamped},
            {"loaded_twice", "no-key", deliverTwice, 0, Keyed},
            {"loaded_twice", "redelivery", deliverTwice, Keyed},
            {"extract_capped", "new-limit", imposeLimit, 0, HourlyLoads | Reconciled},
            {"extract_capped", "against-source", imposeLimit, Reconciled | Stamped},
            {"extract_capped", "grown-into-limit", growIntoLimit, 0, HourlyLoads | Dbt},
            {"partial_feed", "silent-host", silenceHost, Hosts},
            {"partial_feed", "sequence-gaps", loseAtRandom, Sequenced},
            {"partial_feed", "at-peaks", loseAtPeaks, Sequenced | HourlyLoads},
            {"partial_feed", "against-source", loseAtRandom, Reconciled},
            {"foreign_rows", "bot", addBot, Agents},
            {"foreign_rows", "test-flag", addTestRows, TestFlags},
            {"foreign_rows", "internal-segment", addInternalSegment},
            {"foreign_rows", "one-account", addOneAccount},
            {"overwritten", "by-one-load", replaceWithOneLoad, ScannedBefore},
            {"overwritten", "by-recent-days", replaceWithRecentDays, ScannedBefore},
            {"overwritten", "against-source", replaceWithRecentDays, Reconciled},
            {"overwritten", "partial-backfill", backfillOneSegment, ScannedBefore}};
}

} // namespace plumbline::bench
