#include "connectors/warehouses/postgres_standby.h"

#include "base/times.h"

#include <QThread>

namespace plumbline {
namespace {

/// A standby holds all up to the last commit that it replayed, but that stands still while the primary is
/// idle. So if it has replayed all that it was sent, it also holds all up to the primary's last message. That
/// time needs pg_read_all_stats; without, a receiver that still runs has heard one within its timeout.
constexpr auto standbyProgress = R"(
    select pg_last_wal_receive_lsn()::text as received,
        floor(1000 * extract(epoch from pg_last_xact_replay_timestamp()))::bigint as committed,
        (select floor(1000 * extract(epoch from
            case when status is null
                 then now() - nullif(current_setting('wal_receiver_timeout')::interval, interval '0')
                 when status = 'streaming' and pg_last_wal_replay_lsn() >= latest_end_lsn
                 then last_msg_send_time end))::bigint
         from pg_stat_wal_receiver
         where pg_last_wal_replay_lsn() >= pg_last_wal_receive_lsn()) as heard)";

constexpr unsigned long msecsOfSilence = 500;

} // namespace

Result<std::optional<QDateTime>> postgresReplicatedUntil(PostgresSession &session)
{
    TRY_LET(server, session.query("select pg_is_in_recovery() as is_standby"));
    if (server.value("is_standby") != "t")
        return std::nullopt;
    const auto asked = session.query(standbyProgress);
    if (!asked && asked.error().message.contains("not supported for Aurora"))
        return std::nullopt;
    TRY_LET(progress, asked);
    qint64 until = progress.count("committed");
    if (progress.count("heard") > until) {
        // One that takes in a backlog over a slow link has also replayed all that it was sent so far.
        QThread::msleep(msecsOfSilence);
        TRY_LET(later, session.query(standbyProgress));
        until = later.value("received") == progress.value("received") ? progress.count("heard")
                                                                      : later.count("committed");
    }
    return until == 0 ? QDateTime() : utcFromMSecs(until);
}

} // namespace plumbline
