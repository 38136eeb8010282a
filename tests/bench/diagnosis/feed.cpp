#include "feed.h"

#include <algorithm>

namespace plumbline::bench {
namespace {

/// A day's curve, a week's shape, a trend, and noise for each day and each hour.
void drawFacts(Feed &feed, const Design &design, Dice &dice, double rowsADay)
{
    const double peak = dice.real(10, 20);
    const double swing = dice.real(0.4, 0.95);
    const double weekend = dice.pick({1.0, 0.85, 0.6, 0.4, 1.3});
    const double noise = dice.real(0.01, 0.08);
    const double trend = dice.real(-0.001, 0.003);
    const double mean = rowsADay / 24 / ((5 + 2 * weekend) / 7);
    for (qint64 days = 0; design.start + days * day < design.end; ++days) {
        const qint64 midnight = design.start + days * day;
        const bool isWeekend = ((midnight + design.zoneOffset) / day + 3) % 7 >= 5;
        const double level =
            mean * (isWeekend ? weekend : 1) * std::exp(noise * dice.normal() + trend * double(days));
        for (int hours = 0; hours < 24; ++hours) {
            const double curve = 1 + swing * std::cos((hours - peak) * std::numbers::pi / 12);
            for (qint64 left = dice.poisson(level * curve * std::exp(0.05 * dice.normal())); left > 0;
                 --left) {
                if (const qint64 at = midnight + hours * hour + dice.whole(0, hour - 1); at < design.end)
                    feed.facts << feed.drawFact(design, dice, at);
            }
        }
    }
    feed.number(design);
}

} // namespace

Fact Feed::drawFact(const Design &design, Dice &dice, qint64 at) const
{
    Fact fact;
    fact.at = at;
    fact.landsAt = design.landingFor(at);
    fact.segment = dice.skewed(design.segments);
    fact.party = dice.skewed(design.parties);
    fact.status = dice.chance(0.8) ? 0 : static_cast<int>(dice.whole(1, 2));
    fact.host = static_cast<int>(dice.whole(0, design.hosts - 1));
    const double scale = segmentScales[fact.segment];
    const double amount = usualAmount * scale * std::exp(spread * dice.normal());
    fact.amount = design.has(WholeAmounts) ? std::ceil(amount) : std::ceil(amount * 100) / 100;
    fact.measure = std::ceil(usualMeasure * scale * std::exp(spread * dice.normal()) * 10) / 10;
    return fact;
}

void Feed::number(const Design &design)
{
    std::ranges::stable_sort(facts, std::less{}, &Fact::at);
    QList<qint64> sequences(design.hosts, 0);
    qint64 id = design.start % 90'000;
    for (Fact &fact : facts) {
        id += design.keyType == KeyType::Sparse ? 1 + fact.at % 9 : 1;
        fact.id = id;
        fact.sequence = ++sequences[fact.host];
    }
}

Feed drawSibling(const Design &design, Dice &dice, const QString &table, double rowsADay)
{
    Feed feed;
    feed.table = table;
    feed.columns = {Role::Key, Role::Time, Role::Segment, Role::Amount};
    if (design.has(Stamped))
        feed.columns << Role::LoadedAt;
    for (qsizetype segment = 0; segment < design.names.segments.size(); ++segment)
        feed.segmentScales << dice.logReal(0.6, 1.8);
    feed.usualAmount = dice.logReal(4, 400);
    feed.usualMeasure = dice.logReal(2, 200);
    feed.spread = dice.real(0.15, 0.8);
    drawFacts(feed, design, dice, rowsADay);
    return feed;
}

Feed drawMainFeed(const Design &design, Dice &dice)
{
    Feed feed = drawSibling(design, dice, design.names.table, design.rowsADay);
    QList<Role> columns{Role::Time, Role::Segment, Role::Party, Role::Status, Role::Amount, Role::Measure};
    const std::pair<Trait, Role> optional[] = {{Hosts, Role::Host},         {Sequenced, Role::Sequence},
                                               {Releases, Role::Release},   {Agents, Role::Agent},
                                               {TestFlags, Role::TestFlag}, {Payloads, Role::Payload},
                                               {Stamped, Role::LoadedAt}};
    for (const auto &[trait, role] : optional) {
        if (design.has(trait))
            columns << role;
    }
    for (const Role role : {Role::UpdatedAt, Role::Note}) {
        if (dice.chance(0.3))
            columns << role;
    }
    feed.columns = dice.shuffled(columns);
    if (design.has(Keyed))
        feed.columns.prepend(Role::Key);
    // Healthy tables have blemishes too.
    const double blank = dice.pick({0.0, 0.0, 0.002, 0.01});
    for (Fact &fact : feed.facts) {
        if (dice.chance(blank))
            fact.produced[Role::Measure] = design.measureDefault.isEmpty() ? "null" : design.measureDefault;
    }
    return feed;
}

} // namespace plumbline::bench
