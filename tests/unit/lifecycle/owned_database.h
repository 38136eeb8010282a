#pragma once

#include "../connectors/warehouse_fixture.h"

namespace plumbline::testing {

/// A database of any type, for its owner to write and for Plumbline to read.
class OwnedDatabase : public WarehouseFixture
{
public:
    using WarehouseFixture::setUp;
    using WarehouseFixture::sql;

    /// With PLUMBLINE_TEST_VENDORS, a test takes the engines that need `tests/run vendors`.
    static bool takesVendors() { return qEnvironmentVariableIsSet("PLUMBLINE_TEST_VENDORS"); }

    QString type() const { return m_connection.type; }
    Warehouse &warehouse() const { return *m_warehouse; }
    Result<std::unique_ptr<Warehouse>> connect() const { return openWarehouse(m_connection, Seconds(120)); }

    /// A line for each row of the result, or the error.
    QStringList lines(const QString &query) const
    {
        const auto result = m_warehouse->select(query);
        QStringList all;
        for (QStringList row :
             result ? result->rows : QList<QStringList>{{"ERROR " + result.error().message}}) {
            std::ranges::replace_if(row, &QString::isNull, "NULL");
            all << row.join(" | ");
        }
        return all;
    }
};

} // namespace plumbline::testing
