#include "diagnose/moved_field/replay_offsets.h"

#include "base/json_mapping.h"
#include "diagnose/moved_field/topic_access.h"
#include "model/pipeline_history.h"

namespace plumbline::moved_field {

namespace {

Result<std::optional<ReplayOffsets>> offsetsFromKafka(const Case &subject, const PipelineLoad &pipeline,
                                                      const QDateTime &time)
{
    const QString topic = topicOf(subject);
    TRY_LET(cluster, clusterWith(subject, topic, pipeline.definition.location));
    if (!cluster)
        return std::nullopt;
    // The ends first: a partition with no event since then goes on from there, and more may come meanwhile.
    TRY_LET(offsets, cluster->ends(topic));
    TRY_LET(found, cluster->offsetsAt(topic, time));
    TRY_LET(starts, cluster->starts(topic));
    offsets.insert(found);
    QStringList expired;
    for (const auto &[partition, offset] : offsets.asKeyValueRange()) {
        if (offset > 0 && offset == starts.value(partition))
            expired << QString::number(partition);
    }
    ReplayOffsets replay{offsets, time, Tr::tr("These are Kafka's offsets for %1.").arg(minuteText(time))};
    if (!expired.isEmpty())
        replay.warning = Tr::tr("Retention has passed the onset in these partitions: %1. Rows whose events "
                                "are gone stay wrong.")
                             .arg(expired.join(", "));
    return replay;
}

std::optional<ReplayOffsets> offsetsFromScans(const Case &subject, const PipelineLoad &pipeline,
                                              const QDateTime &time)
{
    const Asset &table = subject.origin();
    const auto histories =
        fromJson<PipelineHistories>(subject.around.systems.value("singlestore:" + table.connection).state);
    const QString database =
        pipeline.definition.name.schema.isEmpty() ? table.relation.schema : pipeline.definition.name.schema;
    const auto recorded = histories ? histories->pipelines.value(database + '.' + pipeline.asset.name).cursors
                                    : QList<PipelineHistory::Cursors>();
    const auto later = std::ranges::upper_bound(recorded, time, {}, &PipelineHistory::Cursors::at);
    if (later == recorded.begin())
        return std::nullopt;
    const PipelineHistory::Cursors &cursors = *std::prev(later);
    ReplayOffsets replay{
        .from = cursors.at,
        .explanation = Tr::tr("These are the pipeline's cursors as a scan recorded them at %1.")
                           .arg(minuteText(cursors.at)),
        .warning =
            Tr::tr("Kafka was not asked whether it still keeps these events: no offset may be below its "
                   "partition's EARLIEST_OFFSET.")};
    // One that was added since starts at its beginning.
    for (const QString &partition : recorded.last().offsets.keys())
        replay.byPartition[partition.toInt()] = cursors.offsets.value(partition);
    return replay;
}

} // namespace

QString ReplayOffsets::sql() const
{
    QStringList members;
    for (const auto &[partition, offset] : byPartition.asKeyValueRange())
        members << QString("\"%1\":%2").arg(partition).arg(offset);
    return members.isEmpty() ? QString("EARLIEST") : "'{" + members.join(',') + "}'";
}

ReplayOffsets offsetsBefore(const Case &subject, const PipelineLoad &pipeline, const QDateTime &time)
{
    const auto asked = offsetsFromKafka(subject, pipeline, time);
    const std::optional<ReplayOffsets> fromKafka = asked ? *asked : std::nullopt;
    if (const auto offsets = fromKafka ? fromKafka : offsetsFromScans(subject, pipeline, time))
        return *offsets;
    return {.explanation = Tr::tr("Neither Kafka nor a scan gives the offsets of %1.").arg(minuteText(time)),
            .warning = Tr::tr("It reloads all that the topic keeps. To reload less, give each partition's "
                              "offset for %1 instead.")
                           .arg(minuteText(time))};
}

} // namespace plumbline::moved_field
