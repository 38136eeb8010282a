#include "scenario.h"

namespace plumbline::bench {
namespace {

QString drawMetrics(const Design &design, Dice &dice)
{
    // They say nothing of what is measured.
    QStringList names = dice.shuffled(QStringList{"duplicate_rate", "late_rows", "tz_offset", "null_pct",
                                                  "fanout", "page_cap", "bot_share", "m1", "kpi"});
    const QString measure = design.column(Role::Measure);
    const QString amount = design.column(Role::Amount);
    QStringList metrics;
    for (const QString &sql :
         QStringList{"avg(" + measure + ')', "avg(" + amount + ')', "sum(" + amount + ')',
                     "avg(case when " + measure + " = 0 or " + measure + " is null then 1.0 else 0 end)"}) {
        if (dice.chance(0.6))
            metrics << names.takeLast() + ": " + jsonString(sql);
    }
    return "    metrics: {" + metrics.join(", ") + "}\n";
}

QString drawMonitor(const Design &design, Dice &dice)
{
    const auto column = [&](Role role) { return jsonString(design.names.columns[role]); };

    QString text = "monitors:\n  - table: " + jsonString(design.source(design.names.table)) +
                   "\n    connection: warehouse\n    time: " + column(Role::Time) +
                   (design.has(HourlyBuckets) ? "\n    every: 1h\n" : "\n    every: 1d\n");
    if (dice.chance(0.7))
        text += "    by: [" + column(Role::Segment) + "]\n";
    if (design.has(Keyed) && dice.chance(0.15))
        text += "    key: [" + column(Role::Key) + "]\n";
    return dice.chance(0.6) ? text + drawMetrics(design, dice) : text;
}

} // namespace

QString drawSettings(const Design &design, Dice &dice)
{
    QString text = "timezone: " + design.zone + '\n';
    QStringList projects;
    if (design.has(Dbt))
        projects << QString("{type: dbt, path: %1, connection: warehouse}").arg(dbtFolder);
    if (design.has(Meltano))
        projects << QString("{type: meltano, path: %1, connection: warehouse}").arg(meltanoFolder);
    if (!projects.isEmpty())
        text += "projects: [" + projects.join(", ") + "]\n";
    if (design.has(Monitored))
        text += drawMonitor(design, dice);
    if (design.has(Dbt) && design.hidesItsTime())
        text += "  - {table: " + design.model(design.names.fact) +
                ", connection: warehouse, time: " + jsonString(design.names.plain[Role::Time]) + "}\n";
    if (design.has(Reconciled)) {
        const auto column = [&](Role role) { return jsonString(design.names.columns[role]); };
        text +=
            QString("watch: {connections: [warehouse]}\nreconcile:\n  - {table: %1, connection: warehouse, "
                    "key: %2, sum: %3, time: %4,\n     with: {table: %1, connection: producer}}\n")
                .arg(jsonString(design.source(design.names.table)), column(Role::Key), column(Role::Amount),
                     column(Role::Time));
    }
    return text;
}

} // namespace plumbline::bench
