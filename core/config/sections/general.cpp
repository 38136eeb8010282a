#include "base/text.h"
#include "base/tr.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"

namespace plumbline::sections {

Result<> readTimezone(const YamlNode &node, Settings &settings)
{
    if (node.isNull())
        return {};
    const QString name = node.text.trimmed();
    settings.timezone = QTimeZone(name.toUtf8());
    // Qt takes any bare word, such as CEST, for a POSIX rule with no offset. Its list lacks older names.
    if (name.contains('/') && settings.timezone.isValid())
        return {};

    QStringList known;
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds())
        known << QString::fromUtf8(id);
    const QString nearest = nearestWord(name, known);
    if (nearest.compare(name, Qt::CaseInsensitive) != 0)
        return node.error(Tr::tr("`timezone` must be UTC or an IANA region and city, such as Europe/Berlin. "
                                 "The nearest is %1.")
                              .arg(nearest));
    settings.timezone = QTimeZone(nearest.toUtf8());
    return {};
}

Result<> readLimits(const YamlNode &node, Settings &settings)
{
    Limits &limits = settings.limits;
    YamlFields fields(node, {"query_timeout", "completeness_per_day", "completeness_plan_cost"});
    fields.read("query_timeout", limits.queryTimeout);
    fields.check("query_timeout",
                 limits.queryTimeout > Seconds(0) && limits.queryTimeout <= std::chrono::hours(24),
                 Tr::tr("`query_timeout` must be from 1s to 1d."));
    fields.read("completeness_per_day", limits.completenessPerDay);
    fields.read("completeness_plan_cost", limits.completenessPlanCost);
    fields.check("completeness_plan_cost", limits.completenessPlanCost > 0,
                 Tr::tr("`completeness_plan_cost` must be more than zero."));
    return fields.result();
}

} // namespace plumbline::sections
