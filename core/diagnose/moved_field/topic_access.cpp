#include "diagnose/moved_field/topic_access.h"

namespace plumbline::moved_field {

Result<std::unique_ptr<KafkaCluster>> clusterWith(const Case &subject, const QString &topic,
                                                  const QString &location)
{
    const Settings &settings = *subject.around.settings;
    const QStringList named = commaSeparated(location.section("://", -1).section('/', 0, 0));
    QList<Connection> all;
    QList<Connection> matching;
    for (const ConnectionSettings &candidate : settings.connections) {
        if (candidate.type != "kafka")
            continue;
        TRY_LET(connection, subject.around.connection(candidate.name));
        all << connection;
        if (std::ranges::any_of(commaSeparated(connection.options.value("brokers")),
                                [&](const QString &broker) {
                                    return named.contains(broker.section("://", -1), Qt::CaseInsensitive);
                                }))
            matching << connection;
    }
    if (all.isEmpty())
        return std::unique_ptr<KafkaCluster>();
    if (matching.isEmpty() && all.size() > 1)
        return Error{
            Tr::tr("No Kafka connection has the brokers from which the topic %1 is loaded.").arg(topic)};
    const Connection connection = matching.value(0, all.first());
    TRY_LET(cluster, KafkaCluster::open(connection, std::min(settings.limits.queryTimeout, Seconds(20))));
    if (!cluster->topics().contains(topic))
        return Error{Tr::tr("The connection \"%1\" does not see the topic %2.").arg(connection.name, topic)};
    return std::move(cluster);
}

} // namespace plumbline::moved_field
