#pragma once

#include "diagnose/surroundings.h"

#include <map>
#include <memory>

namespace plumbline {

/// The warehouses as one investigation sees them: each query is sent once, and none once the budget is spent.
class Probes
{
public:
    Probes(WarehouseFinder find, const Limits &limits);
    ~Probes();

    Result<Warehouse *> warehouse(const QString &connection);
    int queriesSent() const { return m_sent; }
    std::chrono::milliseconds timeSpent() const { return m_spent; }
    /// A connection or a query failed, so another try may see more.
    bool wasHindered() const { return m_wasHindered; }

private:
    class Metered;

    Result<Rows> send(Warehouse &warehouse, const QString &sql);

    WarehouseFinder m_find;
    Limits m_limits;
    std::map<QString, std::unique_ptr<Metered>> m_warehouses;
    int m_sent = 0;
    std::chrono::milliseconds m_spent{0};
    bool m_wasHindered = false;
};

} // namespace plumbline
