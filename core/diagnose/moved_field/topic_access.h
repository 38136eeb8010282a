#pragma once

#include "connectors/sources/kafka_cluster.h"
#include "diagnose/case.h"

namespace plumbline::moved_field {

/// The cluster that has a topic: the one whose brokers `location` names, or else the only one. Null if the
/// workspace has no Kafka connection.
Result<std::unique_ptr<KafkaCluster>> clusterWith(const Case &subject, const QString &topic,
                                                  const QString &location);

} // namespace plumbline::moved_field
