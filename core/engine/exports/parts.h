#pragma once

#include "base/json_mapping.h"
#include "lineage/graph.h"
#include "model/point.h"
#include "model/policy.h"

namespace plumbline {

/// The kinds of part that an export has. docs/reference/sealed-formats.md describes them.
namespace part {
inline constexpr auto entry = "entry";
inline constexpr auto settings = "settings";
inline constexpr auto assets = "assets";
inline constexpr auto flows = "flows";
inline constexpr auto gaps = "gaps";
inline constexpr auto dbtNodes = "dbt_nodes";
inline constexpr auto series = "series";
inline constexpr auto document = "document";
} // namespace part

/// All that goes in of plumbline.yml, beside the connections' documents.
struct SettingsPart
{
    QString timezone;
    QMap<QString, QStringList> calendars;
    std::optional<Policy> waitingPolicy; ///< None if the file's is the one in force.

    static void fields(auto &self, auto &&field)
    {
        field("timezone", self.timezone);
        field("calendars", self.calendars);
        field("waiting_policy", self.waitingPolicy);
    }
};

struct AssetPart
{
    Asset asset;
    NodeDetails details;
    QStringList otherIds;

    static void fields(auto &self, auto &&field)
    {
        field("asset", self.asset);
        AssetDetails::fields(self.details, field);
        field("standing", self.details.standing);
        field("origins", self.details.origins);
        field("aliases", self.details.aliases);
        field("facts", self.details.facts);
        field("personal", self.details.personal);
        field("feeds", self.details.feeds);
        field("other_ids", self.otherIds);
    }
};

inline QStringList namesOf(Standing)
{
    return {"own", "traced", "incidental"};
}

/// Its ends are positions among the export's assets.
struct FlowPart
{
    Flow flow;           ///< Without its columns, of which there can be millions.
    QStringList columns; ///< From and to, in turn.
    QList<int> indirect; ///< The positions of the pairs that only filter or join.

    static void fields(auto &self, auto &&field)
    {
        field("from", self.flow.from);
        field("to", self.flow.to);
        field("through", self.flow.through);
        field("columns", self.columns);
        field("indirect", self.indirect);
        field("all_columns", self.flow.hasAllColumns);
        field("sightings", self.flow.sightings);
        field("gone_at", self.flow.goneAt);
    }
};

/// Without its SQL, into which dbt may have compiled the environment.
struct DbtNodePart
{
    QString id;
    QString resourceType;
    QStringList parents;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("resource_type", self.resourceType);
        field("parents", self.parents);
    }
};

struct DocumentPart
{
    QString kind;
    QString key;
    QJsonObject body;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("key", self.key);
        field("body", self.body);
    }
};

/// Whether an export may hold documents of this kind.
bool isExportedKind(const QString &kind);

/// Each is `[at, value, flag, sample]`, then `low, expected, high` if it has a band.
QJsonArray packPoints(const QList<Point> &points);
Result<QList<Point>> unpackPoints(const QJsonArray &packed);

} // namespace plumbline
