#include "config/sections/sections.h"

#include "base/tr.h"
#include "config/sections/names.h"
#include "config/sections/sql_text.h"
#include "config/yaml/yaml_fields.h"

namespace plumbline::sections {
namespace {

Result<DefinitionSettings> readDefinition(const YamlNode &member, const Settings &settings)
{
    DefinitionSettings definition{.place = member.place(), .name = member.key};
    std::optional<QString> time;
    YamlFields fields(member, {"table", "connection", "value", "time", "where", "ratio", "formula",
                               "description", "owner"});
    const bool isOfOthers = fields.has("ratio") || fields.has("formula");
    if (isOfOthers) {
        for (const char *key :
             {"table", "connection", "value", "time", "where", fields.has("ratio") ? "formula" : "ratio"})
            fields.check(
                key, !fields.has(key),
                Tr::tr("A metric has either a `table` and a `value`, or a `ratio`, or a `formula`."));
    } else {
        fields.require({"table", "value"});
        readTable(fields, definition.table);
    }
    readSql(fields, "value", definition.value);
    readSql(fields, "where", definition.where);
    readSql(fields, "formula", definition.formula);
    readColumn(fields, "time", time);
    fields.read("ratio", definition.ratio);
    fields.check("ratio", !fields.has("ratio") || definition.ratio.size() == 2,
                 Tr::tr("`ratio` must name two metrics: `[NUMERATOR, DENOMINATOR]`."));
    fields.read("description", definition.description);
    fields.read("owner", definition.owner);
    TRY(fields.result());
    TRY_LET(connection, isOfOthers ? QString() : connectionOf(member, settings));
    definition.connection = connection;
    definition.time = time.value_or(QString());
    return definition;
}

} // namespace

Result<> readDefinitions(const YamlNode &node, Settings &settings)
{
    TRY_LET(members, namedMembers(node));
    for (const YamlNode &member : members) {
        TRY_LET(definition, readDefinition(member, settings));
        settings.definitions << definition;
    }
    return {};
}

} // namespace plumbline::sections
