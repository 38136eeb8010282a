#include "config/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "config/sections/sql_text.h"
#include "config/yaml/yaml_fields.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline::sections {
namespace {

Result<> requireBill(const YamlNode &member, const Settings &settings)
{
    const auto connection = settings.connections.constFind(member.key);
    if (connection == settings.connections.cend())
        return member.error(Tr::tr("`cost` is by the names of connections, and there is none called `%1`.")
                                .arg(shownKey(member.key)));
    // A dbt profile's type is known only once it is read.
    const bool hasOwn = QStringList{"snowflake", "bigquery", "aws_cost", ""}.contains(connection->type);
    if (member["query"].isNull() ? !hasOwn : connection->family != ConnectionFamily::Warehouse)
        return member.error(Tr::tr("Plumbline reads the bills of Snowflake, BigQuery and AWS. For another "
                                   "warehouse, give a `query` with the columns `day`, `item` and `amount`."));
    return {};
}

Result<CostSettings> readCost(const YamlNode &member)
{
    using namespace std::chrono_literals;
    constexpr double dearest = 1e6;
    static const QRegularExpression currency(R"(\A[A-Z]{3}\z)");
    static const QRegularExpression region(R"(\A[\w-]*\z)");
    CostSettings cost{.place = member.place(), .connection = member.key};
    YamlFields fields(member, {"price", "currency", "region", "label", "owners", "query", "read_every"});
    fields.read("price", cost.price);
    fields.check("price", cost.price.value_or(1) > 0 && cost.price.value_or(1) <= dearest,
                 Tr::tr("`price` must be above 0, and at most a million."));
    fields.read("currency", cost.currency);
    cost.currency = cost.currency.trimmed().toUpper();
    fields.check("currency", cost.currency.contains(currency),
                 Tr::tr("`currency` must be a code of three letters, such as USD."));
    fields.read("region", cost.region);
    fields.check("region", cost.region.contains(region),
                 Tr::tr("`region` must be a location of BigQuery, such as `eu` or `us-east1`."));
    fields.read("label", cost.label);
    readSql(fields, "query", cost.query);
    fields.read("read_every", cost.readEvery);
    fields.check("read_every", cost.readEvery >= 1h,
                 Tr::tr("`read_every` must be at least 1h, as each reading is billed."));
    TRY(fields.result());

    TRY_LET(tags, namedMembers(member["owners"]));
    YamlFields owners(member["owners"], member["owners"].keys());
    for (const YamlNode &tag : tags)
        owners.read(tag.key, cost.owners[tag.key]);
    TRY(owners.result());
    return cost;
}

} // namespace

Result<> readCosts(const YamlNode &node, Settings &settings)
{
    TRY_LET(members, namedMembers(node));
    for (const YamlNode &member : members) {
        TRY_LET(cost, readCost(member));
        TRY(requireBill(member, settings));
        settings.costs << cost;
    }
    // Such a connection is for nothing else.
    for (const ConnectionSettings &connection : std::as_const(settings.connections)) {
        if (connection.type == "aws_cost" &&
            std::ranges::count(settings.costs, connection.name, &CostSettings::connection) == 0)
            settings.costs << CostSettings{connection.place, connection.name};
    }
    return {};
}

} // namespace plumbline::sections
