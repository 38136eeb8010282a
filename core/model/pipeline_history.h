#pragma once

#include <QDateTime>
#include <QMap>

namespace plumbline {

/// What the scans have seen of one SingleStore pipeline. The server forgets a batch's offsets within the
/// hour.
struct PipelineHistory
{
    struct Cursors
    {
        QDateTime at;
        QMap<QString, qint64> offsets; ///< By Kafka partition, the next to load.

        static void fields(auto &self, auto &&field)
        {
            field("at", self.at);
            field("offsets", self.offsets);
        }
    };

    QString state;
    qint64 backlog = 0;
    QList<Cursors> cursors; ///< Oldest first: each change of the last day, and fewer from the month before.

    static void fields(auto &self, auto &&field)
    {
        field("state", self.state);
        field("backlog", self.backlog);
        field("cursors", self.cursors);
    }
};

/// The `state` of the system `singlestore:CONNECTION`.
struct PipelineHistories
{
    QMap<QString, PipelineHistory> pipelines; ///< By `database.pipeline`.

    static void fields(auto &self, auto &&field) { field("pipelines", self.pipelines); }
};

} // namespace plumbline
