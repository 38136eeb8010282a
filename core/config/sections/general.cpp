#include "base/tr.h"
#include "base/zones.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"

namespace plumbline::sections {

Result<> readTimezone(const YamlNode &node, Settings &settings)
{
    if (node.isNull())
        return {};
    const auto zone = parseZone(node.text.trimmed());
    if (!zone)
        return node.error("`timezone` " + zone.error().message);
    settings.timezone = *zone;
    return {};
}

Result<> readLimits(const YamlNode &node, Settings &settings)
{
    Limits &limits = settings.limits;
    YamlFields fields(node, {"query_timeout", "completeness_per_day", "completeness_plan_cost",
                             "diagnosis_queries", "diagnosis_time"});
    fields.read("query_timeout", limits.queryTimeout);
    fields.check("query_timeout",
                 limits.queryTimeout > Seconds(0) && limits.queryTimeout <= std::chrono::hours(24),
                 Tr::tr("`query_timeout` must be from 1s to 1d."));
    fields.read("completeness_per_day", limits.completenessPerDay);
    fields.read("completeness_plan_cost", limits.completenessPlanCost);
    fields.check("completeness_plan_cost", limits.completenessPlanCost > 0,
                 Tr::tr("`completeness_plan_cost` must be more than zero."));
    fields.read("diagnosis_queries", limits.diagnosisQueries);
    fields.check("diagnosis_queries", limits.diagnosisQueries >= 0,
                 Tr::tr("`diagnosis_queries` cannot be negative."));
    fields.read("diagnosis_time", limits.diagnosisTime);
    return fields.result();
}

} // namespace plumbline::sections
