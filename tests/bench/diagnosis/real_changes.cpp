#include "variants.h"

// Changes in the business, which the warehouse records rightly.
namespace plumbline::bench {
namespace {

/// They never happened, so they leave no gap in keys or sequences.
void dropRecent(const Design &design, Feed &feed, const std::function<bool(const Fact &)> &isGone)
{
    feed.facts.removeIf([&](const Fact &fact) { return fact.at >= design.onset && isGone(fact); });
    feed.number(design);
}

void growBroadly(Scenario &scenario)
{
    const double share = scenario.dice.real(0.5, 2);
    scenario.note("share", share);
    scenario.addRecent(share, [](Fact &) {});
}

void promoteSegment(Scenario &scenario)
{
    const int segment = scenario.drawSegment();
    scenario.addRecent(scenario.dice.real(0.4, 1.5), [&](Fact &fact) {
        const QList<double> &scales = scenario.feed.segmentScales;
        const double ratio = scales[segment] / scales[fact.segment];
        fact.segment = segment;
        fact.amount = std::ceil(fact.amount * ratio);
        fact.measure = std::ceil(fact.measure * ratio * 10) / 10;
        if (!scenario.design.has(WholeAmounts))
            fact.amount -= double(scenario.dice.whole(0, 99)) / 100;
    });
}

void slump(Scenario &scenario)
{
    const double share = scenario.dice.real(0.35, 0.7);
    scenario.note("share", share);
    const auto isGone = [&](const Fact &) { return scenario.dice.chance(share); };
    dropRecent(scenario.design, scenario.feed, isGone);
    for (Feed &sibling : scenario.siblings)
        dropRecent(scenario.design, sibling, isGone);
}

void windDownSegment(Scenario &scenario)
{
    const int segment = scenario.drawSegment();
    const double share = scenario.dice.real(0.7, 0.95);
    dropRecent(scenario.design, scenario.feed,
               [&](const Fact &fact) { return fact.segment == segment && scenario.dice.chance(share); });
}

void raisePrices(Scenario &scenario)
{
    const double rise = scenario.dice.real(0.25, 0.8);
    scenario.note("rise", rise);
    QList<double> factors;
    for (int segment = 0; segment <= scenario.design.segments; ++segment)
        factors << 1 + rise * scenario.dice.real(0.6, 1.4);
    const double steps = scenario.design.has(WholeAmounts) ? 1 : 100;
    scenario.forRecent(
        [&](Fact &fact) { fact.amount = std::ceil(fact.amount * factors[fact.segment] * steps) / steps; });
}

void winLargeOrders(Scenario &scenario)
{
    const double share = scenario.dice.real(0.03, 0.1);
    scenario.forRecent([&](Fact &fact) {
        if (scenario.dice.chance(share))
            fact.amount *= double(scenario.dice.whole(10, 60));
    });
}

} // namespace

QList<Variant> realChanges()
{
    return {{noFault, "growth", growBroadly},
            {noFault, "promotion", promoteSegment},
            {noFault, "slump", slump},
            {noFault, "segment-wound-down", windDownSegment},
            {noFault, "price-rise", raisePrices},
            {noFault, "large-orders", winLargeOrders}};
}

} // namespace plumbline::bench
