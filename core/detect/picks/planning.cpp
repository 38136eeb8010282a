#include "detect/picks/planning.h"

#include "base/json.h"
#include "base/json_mapping.h"
#include "connectors/warehouses/query_rules.h"
#include "crypto/hash.h"
#include "detect/picks/terms.h"

#include <cmath>

namespace plumbline {
namespace {

Result<QStringList> declaredColumns(Plan &plan, const char *role, const std::optional<QStringList> &names,
                                    const TableAccess &access)
{
    QStringList spelled;
    for (const QString &name : names.value_or(QStringList())) {
        TRY_LET(column, access.column(name));
        if (column.isPersonal && role == QLatin1StringView("segment")) {
            plan.picks << Pick{
                role, column.name, false,
                Tr::tr("It is declared, but it is personal, and a segment's labels are kept for good.")};
            continue;
        }
        spelled << column.name;
        plan.picks << Pick{role, column.name, true, Tr::tr("It is declared.")};
    }
    return spelled;
}

void addDeclaredMeasures(Plan &plan, const MonitorSettings &settings, const QStringList &columns,
                         const TableAccess &access)
{
    using enum Measure::Kind;
    QList<Measure> declared;
    for (auto metric = settings.metrics.begin(); metric != settings.metrics.end(); ++metric)
        declared << Measure{.kind = Custom, .name = metric.key(), .sql = *metric};
    for (auto rule = settings.rules.begin(); rule != settings.rules.end(); ++rule)
        declared << Measure{.kind = Rule, .name = "rule(" + rule.key() + ')', .sql = *rule};
    for (const QString &name : columns) {
        for (const Measure::Kind kind : {NullShare, ZeroShare, DefaultShare, Mean, Sum}) {
            if (canMeasure(kind, access.table.column(name).value_or(Column())))
                declared << Measure::of(kind, name);
        }
    }
    for (Measure &measure : declared) {
        measure.isDeclared = true;
        measure.isPerSegment = settings.by.has_value() && measure.kind != Rule;
    }
    plan.measures += declared;
}

} // namespace

QString planBasisOf(const TableMonitor &monitor)
{
    const MonitorSettings &settings = monitor.settings;
    const QJsonArray parts = {toJson(settings.time), toJson(settings.loadTime), toJson(settings.every),
                              toJson(settings.by),   toJson(settings.key),      toJson(settings.columns),
                              settings.where,        toJson(settings.metrics),  toJson(settings.rules),
                              toJson(monitor.hints), monitor.picksColumns,      monitor.isDeclared};
    return sha256(canonicalJson(parts));
}

bool isClearlyAbove(double some, double of, double usual)
{
    return of > 0 && some / of > usual + 0.1 + 3 * std::sqrt(std::max(usual * (1 - usual), 0.05) / of);
}

Result<Plan> makePlan(const TableMonitor &monitor, const TableAccess &access)
{
    const MonitorSettings &settings = monitor.settings;
    Plan plan{.madeAt = access.now, .basis = planBasisOf(monitor)};
    plan.personal = personalColumnsOf(access.table);
    // A table that cannot be read at all must not be taken for one with no good columns.
    TRY(access.warehouse.select("select 1 as one" + access.from() + "\nlimit 0"));
    const int timesBusy = access.warehouse.timesBusy();
    TRY_LET(rows, pickTime(plan, monitor, access));
    TRY_LET(by, declaredColumns(plan, "segment", settings.by, access));
    TRY_LET(key, declaredColumns(plan, "key", settings.key, access));
    TRY_LET(columns, declaredColumns(plan, "measure", settings.columns, access));
    plan.by = by;
    plan.key = key;
    if (monitor.picksColumns && !settings.by && plan.time)
        pickSegment(plan, monitor, access, rows);
    if (monitor.picksColumns && !settings.key)
        pickKey(plan, monitor, access, rows);
    if (plan.time || monitor.isDeclared)
        plan.measures.prepend(
            Measure{.name = rowsMetric, .isPerSegment = true, .isDeclared = monitor.isDeclared});
    addDeclaredMeasures(plan, settings, columns, access);
    pickMeasures(plan, monitor, access, rows);
    // A probe that met a lock has passed its column over for no fault of the column's.
    if (access.warehouse.timesBusy() != timesBusy)
        return tableLocked();
    return plan;
}

} // namespace plumbline
