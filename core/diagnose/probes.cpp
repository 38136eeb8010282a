#include "diagnose/probes.h"
#include "base/tr.h"

#include <QElapsedTimer>

namespace plumbline {

class Probes::Metered : public Warehouse
{
public:
    Metered(Probes &probes, Warehouse &warehouse) : m_probes(probes), m_warehouse(warehouse) {}

    const Dialect &dialect() const override { return m_warehouse.dialect(); }

    Result<Rows> select(const QString &sql) override
    {
        auto known = m_results.find(sql);
        if (known == m_results.end())
            known = m_results.emplace(sql, m_probes.send(m_warehouse, sql)).first;
        return known->second;
    }

    Result<TableInfo> describe(const Relation &relation) override { return m_warehouse.describe(relation); }
    Result<QList<TableInfo>> catalogue(const QStringList &schemas) override
    {
        return m_warehouse.catalogue(schemas);
    }
    Result<QList<ViewDefinition>> views() override { return m_warehouse.views(); }
    Result<std::optional<QString>> changeMark(const QList<Relation> &relations) override
    {
        return m_warehouse.changeMark(relations);
    }
    Result<std::optional<double>> planCost(const QString &sql) override { return m_warehouse.planCost(sql); }

private:
    Probes &m_probes;
    Warehouse &m_warehouse;
    std::map<QString, Result<Rows>> m_results;
};

Probes::Probes(WarehouseFinder find, const Limits &limits) : m_find(std::move(find)), m_limits(limits) {}

Probes::~Probes() = default;

Result<Warehouse *> Probes::warehouse(const QString &connection)
{
    if (const auto known = m_warehouses.find(connection); known != m_warehouses.end())
        return known->second.get();
    const Result<Warehouse *> found = m_find(connection);
    m_wasHindered |= !found;
    if (!found)
        return found.error();
    return (m_warehouses[connection] = std::make_unique<Metered>(*this, **found)).get();
}

Result<Rows> Probes::send(Warehouse &warehouse, const QString &sql)
{
    if (m_sent >= m_limits.diagnosisQueries)
        return Error{Tr::tr("The investigation has sent its %1 queries (`limits.diagnosis_queries`).")
                         .arg(m_limits.diagnosisQueries)};
    if (m_spent >= m_limits.diagnosisTime)
        return Error{Tr::tr("The investigation has used its %1 (`limits.diagnosis_time`).")
                         .arg(durationText(m_limits.diagnosisTime))};
    if (const auto cost = warehouse.planCost(sql); cost && cost->value_or(0) > m_limits.completenessPlanCost)
        return Error{Tr::tr("The planner prices the query above `limits.completeness_plan_cost`.")};

    QElapsedTimer timer;
    timer.start();
    const int busyBefore = warehouse.timesBusy();
    Result<Rows> rows = warehouse.select(sql);
    ++m_sent;
    m_spent += std::chrono::milliseconds(timer.elapsed());
    m_wasHindered |= warehouse.timesBusy() > busyBefore;
    return rows;
}

} // namespace plumbline
