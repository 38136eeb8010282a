#include "base/cron.h"
#include "base/tr.h"
#include "base/zones.h"
#include "config/amount.h"
#include "config/sections/sections.h"
#include "config/yaml/yaml_fields.h"

#include <QHash>

namespace plumbline::sections {
namespace {

/// A map whose values are lists.
Result<QMap<QString, QStringList>> readLists(const YamlNode &node)
{
    TRY_LET(members, namedMembers(node));
    QMap<QString, QStringList> lists;
    YamlFields fields(node, node.keys());
    fields.require(node.keys());
    for (const YamlNode &member : members)
        fields.read(member.key, lists[member.key]);
    TRY(fields.result());
    return lists;
}

Result<> readColumnsRead(const YamlNode &item, ReaderSettings &reader)
{
    TRY_LET(columns, readLists(item["columns"]));
    TRY_LET(features, readLists(item["features"]));
    reader.columns = columns;
    reader.features = features;
    reader.reads += columns.keys();
    reader.reads.removeDuplicates();
    for (auto feature = features.cbegin(); feature != features.cend(); ++feature) {
        for (const QString &input : *feature) {
            if (input.section('.', 0, -2).isEmpty() || input.endsWith('.'))
                return item["features"][feature.key()].error(
                    Tr::tr("A feature is made of columns, each written as `ASSET.COLUMN`."));
        }
    }
    return {};
}

Result<TrainingWindow> readTraining(const YamlNode &node)
{
    TrainingWindow window;
    YamlFields fields(node, {"from", "to", "most_drift"});
    fields.require({"from", "to"});
    const auto readDay = [&](const QString &key) {
        QString text;
        fields.read(key, text);
        const QDate day = parseDay(text);
        fields.check(key, day.isValid(), Tr::tr("`%1` must be a day, such as 2026-09-30.").arg(key));
        return day;
    };
    window.from = readDay("from");
    window.to = readDay("to");
    fields.check("to", window.from <= window.to, Tr::tr("`to` is before `from`."));
    fields.read("most_drift", window.mostDrift);
    fields.check("most_drift", window.mostDrift > 0, Tr::tr("`most_drift` must be above 0."));
    TRY(fields.result());
    return window;
}

Result<ReaderSettings> readReader(const YamlNode &item)
{
    ReaderSettings reader{.place = item.place()};
    YamlFields fields(item, {"name", "kind", "reads", "columns", "features", "training", "schedule",
                             "timezone", "owner", "money", "amount", "currency", "description"});
    fields.require({"name"});
    // An empty list says that some project or event knows what it reads.
    if (!item["reads"].isList() && !fields.has("columns") && !fields.has("features"))
        fields.require({"reads"});
    if (fields.has("features"))
        reader.kind = "ml_model";
    fields.read("name", reader.name);
    fields.readChoice("kind", {"job", "app", "dashboard", "export", "dive", "ml_model"}, reader.kind);
    fields.read("reads", reader.reads);
    fields.read("schedule", reader.schedule);
    fields.read("owner", reader.owner);
    fields.read("money", reader.movesMoney);
    fields.read("timezone", reader.timezone);
    fields.read("description", reader.description);
    const DeclaredAmount amount = readDeclaredAmount(fields);
    reader.amount = amount.sql;
    reader.currency = amount.currency;
    fields.check("training", !fields.has("training") || fields.has("features"),
                 Tr::tr("`training` needs `features`."));
    TRY(fields.result());
    TRY(readColumnsRead(item, reader));
    if (fields.has("training")) {
        TRY_LET(training, readTraining(item["training"]));
        reader.training = training;
    }
    if (!reader.timezone.isEmpty()) {
        const auto zone = parseZone(reader.timezone);
        if (!zone)
            return item["timezone"].error("`timezone` " + zone.error().message);
        reader.timezone = QString::fromUtf8(zone->id());
    }
    if (const auto cron = Cron::parse(reader.schedule); !cron && !reader.schedule.isEmpty())
        return item["schedule"].error(cron.error().message);
    return reader;
}

} // namespace

Result<> readReaders(const YamlNode &node, Settings &settings)
{
    TRY_LET(items, listItems(node));
    QHash<QString, QString> placeOf;
    for (const YamlNode &item : items) {
        TRY_LET(reader, readReader(item));
        if (placeOf.contains(reader.name))
            return item.error(Tr::tr("The reader at %1 is also called `%2`. Rename one of them.")
                                  .arg(placeOf[reader.name], reader.name));
        placeOf.insert(reader.name, reader.place);
        settings.readers << reader;
    }
    return {};
}

} // namespace plumbline::sections
