#pragma once

#include "dbt_build.h"
#include "engine/engine.h"
#include "scenario.h"
#include "support/plumb_user.h"

namespace plumbline::bench {

/// Plays a scenario in a workspace of its own: loads, commits, builds and scans, in the order of their times.
class Stage
{
public:
    /// On SQLite if there is no server.
    Stage(Scenario &scenario, const testing::PostgresServer *server);

    Result<> play();
    /// At the end.
    Result<qint64> damagedRows() const;
    Result<qint64> tableRows() const;
    Engine &engine() { return *m_engine; }
    /// Copies the workspace.
    Result<> keepIn(const QString &folder) const;

private:
    Result<> createTables();
    Result<> landUpToNow();
    Result<> land(const Feed &feed, Side side);
    Result<> addColumn(Role role);
    Result<> commit(const QString &message);
    Result<> build(bool fails);
    Result<> recordLoaderRuns();
    Result<> scan();

    Scenario &m_scenario;
    const Design &m_design;
    testing::PlumbUser m_user;
    Database m_warehouse;
    Database m_producer;
    DbtBuilder m_dbt;
    Code m_code;
    QMap<QString, QString> m_committed;
    qint64 m_now = 0;
    qint64 m_landedUpTo = 0;
    std::unique_ptr<Engine> m_engine;
};

} // namespace plumbline::bench
