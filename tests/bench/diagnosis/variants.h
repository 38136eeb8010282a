#pragma once

#include "scenario.h"

namespace plumbline::bench {

/// The cause of a real change in the business.
inline constexpr auto noFault = "unknown";

/// One way in which a cause comes about.
struct Variant
{
    QString cause;
    QString name;
    void (*inject)(Scenario &) = nullptr;
    Traits needed = 0;
    Traits barred = 0;

    QString fullName() const { return cause + '/' + name; }
};

QList<Variant> valueFaults();
QList<Variant> rowFaults();
QList<Variant> jobFaults();
QList<Variant> modelFaults();
QList<Variant> realChanges();

const QList<Variant> &allVariants();

} // namespace plumbline::bench
