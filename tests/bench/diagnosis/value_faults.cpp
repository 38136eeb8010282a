#include "variants.h"

// Faults that leave every row there, and some of its values wrong.
namespace plumbline::bench {
namespace {

/// A new release of the producer changes the rows of one segment, or else all.
void fromRelease(Scenario &scenario, double segmentOdds, const std::function<void(Fact &)> &change)
{
    scenario.design.releases << scenario.design.onset;
    const bool isConfined = scenario.dice.chance(segmentOdds);
    const int segment = isConfined ? scenario.drawSegment() : 0;
    scenario.forRecent([&](Fact &fact) {
        if (!isConfined || fact.segment == segment)
            change(fact);
    });
}

void moveMeasure(Scenario &scenario, const QString &filler)
{
    const Design &design = scenario.design;
    const double factor = scenario.dice.pick({1.0, 1.0, 1000.0});
    const QString member = scenario.dice.pick<QString>(
        {"\"metrics\":{\"" + design.names.plain[Role::Measure] + "\":%1}",
         QString("\"%1\":{\"value\":").arg(payloadGroup) + "%1}", "\"quantity\":%1"});
    fromRelease(scenario, 0.85, [&](Fact &fact) {
        fact.landWith(Role::Measure, filler);
        fact.landed[Role::Payload] =
            payloadLiteral(design, fact, {.measure = member.arg(decimalText(fact.measure * factor))});
    });
}

void fillWithDefault(Scenario &scenario)
{
    QString &declared = scenario.design.measureDefault;
    if (declared.isEmpty())
        declared = scenario.dice.pick({"0", "0", "-1", "1"});
    moveMeasure(scenario, declared);
}

void fillWithNull(Scenario &scenario)
{
    scenario.design.measureDefault.clear();
    moveMeasure(scenario, "null");
}

void fillInStaging(Scenario &scenario)
{
    // The loader lands the new field; only the model reads the old path.
    scenario.code.stagingReadsPayload = true;
    moveMeasure(scenario, "0");
    scenario.forRecent([](Fact &fact) { fact.landed.remove(Role::Measure); });
}

void scale(Scenario &scenario, Role role, double factor, double segmentOdds)
{
    scenario.note("factor", factor);
    fromRelease(scenario, segmentOdds, [&](Fact &fact) {
        const double value = (role == Role::Amount ? fact.amount : fact.measure) * factor;
        if (!fact.produced.contains(role))
            fact.landWith(role, decimalText(std::round(value * 100) / 100));
    });
}

void sendMinorUnits(Scenario &scenario)
{
    scale(scenario, Role::Amount, scenario.dice.pick({100.0, 100.0, 0.01, 1000.0}), 0.4);
}

void sendOtherMeasure(Scenario &scenario)
{
    scale(scenario, Role::Measure, scenario.dice.pick({1000.0, 60.0, 2.20462, 1.60934, 3.28084}), 0.6);
}

void sendOtherCurrency(Scenario &scenario)
{
    scale(scenario, Role::Amount, scenario.dice.pick({7.46, 18.3, 151.2, 0.19}), 0.8);
}

void flipSign(Scenario &scenario)
{
    scale(scenario, Role::Amount, -1, 0.5);
}

void driftIntoSibling(Scenario &scenario)
{
    const double share = scenario.dice.real(0.15, 0.9);
    scenario.note("share", share);
    scenario.newColumns << std::pair(scenario.design.landingFor(scenario.design.onset) - 1, Role::Overflow);
    fromRelease(scenario, 0.2, [&](Fact &fact) {
        if (!scenario.dice.chance(share))
            return;
        fact.amount += scenario.dice.pick({0.25, 0.5, 0.99});
        fact.landWith(Role::Amount, "null");
        fact.landed[Role::Overflow] = decimalText(fact.amount);
    });
}

void failTheCast(Scenario &scenario)
{
    const QString form = scenario.dice.pick({"\"%1,%2\"", "\"$%1.%2\"", "\"%1.%2 EUR\""});
    fromRelease(scenario, 0.4, [&](Fact &fact) {
        const QString text = QString::number(fact.amount, 'f', 2);
        fact.landWith(Role::Amount, "null");
        fact.landed[Role::Payload] =
            payloadLiteral(scenario.design, fact, {.amount = form.arg(text.chopped(3), text.right(2))});
    });
}

void loseFractions(Scenario &scenario)
{
    fromRelease(scenario, 0, [](Fact &fact) {
        if (std::floor(fact.amount) < fact.amount)
            fact.landWith(Role::Amount, decimalText(std::floor(fact.amount)));
    });
}

void shiftTimes(Scenario &scenario, double segmentOdds)
{
    const Design &design = scenario.design;
    const qint64 offset = std::abs(design.zoneOffset) >= 3 * hour
                              ? design.zoneOffset * scenario.dice.pick({1, 1, -1})
                              : hour * scenario.dice.pick({-8, -7, -5, -4, 2, 3, 8, 10});
    scenario.note("hours", double(offset) / hour);
    fromRelease(scenario, segmentOdds,
                [&](Fact &fact) { fact.landWith(Role::Time, design.timeLiteral(fact.at + offset)); });
}

void shiftAllTimes(Scenario &scenario)
{
    shiftTimes(scenario, 0);
}

void shiftOneSegment(Scenario &scenario)
{
    shiftTimes(scenario, 1);
}

/// Each day, changes some of the rows that were loaded and built days before.
void changeOldRows(Scenario &scenario, Side side, const QString &verb, const QString &assignment)
{
    const Design &design = scenario.design;
    const double share = scenario.dice.logReal(0.002, 0.03);
    scenario.note("share a day", share);
    for (qint64 at = design.onset; at < design.end; at += day) {
        QStringList keys;
        for (Fact &fact : scenario.feed.facts) {
            const bool isOld = fact.at < at - 3 * day && fact.at > at - 20 * day;
            if (isOld && fact.damagedAt == never && fact.status != 2 && scenario.dice.chance(share)) {
                fact.damagedAt = at;
                keys << keyLiteral(design, fact);
            }
        }
        if (!keys.isEmpty())
            scenario.statements << Scenario::Statement{at,
                                                       verb + design.source(design.names.table) + assignment +
                                                           " where " + design.column(Role::Key) + " in (" +
                                                           keys.join(',') + ')',
                                                       side};
    }
}

QString correction(Scenario &scenario)
{
    const QString amount = scenario.design.column(Role::Amount);
    // By an amount that differs from row to row, as refunds and corrections do.
    return " set " + amount + " = " + amount + scenario.dice.pick({" + 1 + ", " - 1 - "}) +
           scenario.design.column(Role::Party) + " % 7";
}

void missUpdates(Scenario &scenario)
{
    changeOldRows(scenario, Side::Producer, "update ", correction(scenario));
}

void missDeletes(Scenario &scenario)
{
    changeOldRows(scenario, Side::Producer, "delete from ", {});
}

void missUpdatesInModel(Scenario &scenario)
{
    changeOldRows(scenario, Side::Warehouse, "update ", correction(scenario));
}

} // namespace

QList<Variant> valueFaults()
{
    // Shifted times would make an incremental model skip rows, which is a second fault.
    return {
        {"default_filled", "moved-in-payload", fillWithDefault, Payloads},
        {"default_filled", "default-alone", fillWithDefault, 0, Payloads},
        {"default_filled", "null-alone", fillWithNull, 0, Payloads},
        {"default_filled", "coalesce-in-staging", fillInStaging, Dbt | Payloads},
        {"unit_change", "minor-units", sendMinorUnits, 0, WholeAmounts},
        {"unit_change", "other-measure", sendOtherMeasure, Releases},
        {"unit_change", "other-currency", sendOtherCurrency, Payloads, WholeAmounts},
        {"unit_change", "sign", flipSign},
        {"type_drift", "sibling-column", driftIntoSibling, WholeAmounts},
        {"type_drift", "failed-cast", failTheCast, Payloads},
        {"type_drift", "fractions-lost", loseFractions, Reconciled, WholeAmounts},
        {"timezone_shift", "curve-alone", shiftAllTimes, HourlyBuckets, Incremental | Payloads | Reconciled},
        {"timezone_shift", "against-payload", shiftAllTimes, Payloads | Stamped, Incremental},
        {"timezone_shift", "against-source", shiftAllTimes, Reconciled, Incremental},
        {"timezone_shift", "one-segment", shiftOneSegment, HourlyBuckets | Stamped, Incremental},
        {"changes_missed", "updates", missUpdates, Reconciled},
        {"changes_missed", "deletes", missDeletes, Reconciled},
        {"changes_missed", "updates-in-model", missUpdatesInModel, Incremental, Reconciled}};
}

} // namespace plumbline::bench
