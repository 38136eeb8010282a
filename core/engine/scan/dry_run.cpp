#include "engine/scan/dry_run.h"

#include "engine/scan/monitor_run.h"

namespace plumbline {
namespace {

/// Describes tables as the real warehouse does, and hands each query over instead of running it.
class DryWarehouse : public Warehouse
{
public:
    DryWarehouse(Warehouse &real, std::function<void(const QString &)> note)
        : m_real(real), m_note(std::move(note))
    {
    }

    const Dialect &dialect() const override { return m_real.dialect(); }
    Result<TableInfo> describe(const Relation &relation) override { return m_real.describe(relation); }
    Result<QList<ViewDefinition>> views() override { return m_real.views(); }
    Result<QList<TableInfo>> catalogue(const QStringList &schemas) override
    {
        return m_real.catalogue(schemas);
    }
    Result<QList<TableInfo>> catalogueOf(const QString &database, const QStringList &schemas) override
    {
        return m_real.catalogueOf(database, schemas);
    }
    Result<std::optional<QString>> changeMark(const QList<Relation> & /*relations*/) override
    {
        return std::nullopt;
    }
    Result<std::optional<double>> planCost(const QString & /*sql*/) override { return std::nullopt; }

    Result<Rows> select(const QString &sql) override
    {
        m_note(sql);
        return Rows();
    }

private:
    Warehouse &m_real;
    std::function<void(const QString &)> m_note;
};

struct DryRun
{
    Estate estate;
    QStringList notices;
};

Result<DryRun> runDry(Workspace &workspace, const MonitorRun::Announcer &announcer,
                      const std::function<void(const QString &connection, const QString &sql)> &note)
{
    std::map<QString, DryWarehouse> warehouses;
    const auto find = [&](const QString &connection) -> Result<Warehouse *> {
        TRY_LET(real, workspace.warehouse(connection));
        return &warehouses.try_emplace(connection, *real, std::bind_front(note, connection)).first->second;
    };
    MonitorRun run(workspace, find, announcer);
    TRY(run.measure());
    if (const QStringList failures = workspace.connectionFailures(); !failures.isEmpty())
        return Error{failures.first()};
    return DryRun{run.estate(), run.report().problems + run.report().notices};
}

} // namespace

Result<QList<PlannedQuery>> plannedQueries(Workspace &workspace)
{
    QList<PlannedQuery> queries;
    QString asset;
    const auto announce = [&](const QString &name) {
        asset = name;
        return true;
    };
    TRY(runDry(workspace, announce, [&](const QString &connection, const QString &sql) {
        queries << PlannedQuery{asset, connection, sql};
    }));
    return queries;
}

Result<Watched> plannedWatch(Workspace &workspace, const Progress &progress)
{
    TRY_LET(run, runDry(workspace, progress, [](const QString &, const QString &) {}));
    Watched watched = watchedOf(run.estate, workspace.settings());
    watched.notices = run.notices;
    return watched;
}

Result<Estate> plannedEstate(Workspace &workspace)
{
    TRY_LET(run,
            runDry(
                workspace, [](const QString &) { return true; }, [](const QString &, const QString &) {}));
    return run.estate;
}

} // namespace plumbline
