#pragma once

#include "connectors/warehouses/shared/listed_warehouse.h"

namespace plumbline {

const Dialect &duckDbDialect();

/// DuckDB's dialect and catalogue, which a file and MotherDuck share.
class DuckDbWarehouse : public ListedWarehouse
{
public:
    using ListedWarehouse::ListedWarehouse;

    const Dialect &dialect() const override { return duckDbDialect(); }
    Result<QList<ViewDefinition>> views() override;

protected:
    /// `sql` is a SELECT whose columns are all text, and that gives at most one row too many.
    virtual Result<Rows> run(const QString &sql, qsizetype mostRows) = 0;

    Result<Rows> query(const QString &sql, qsizetype mostRows) final;
    Result<QList<TableInfo>> tablesIn(const TableScope &scope) override;

    static Error errorOf(const QString &message);
};

Result<std::unique_ptr<Warehouse>> openDuckDbFile(const Connection &connection, Seconds timeLimit);
Result<std::unique_ptr<Warehouse>> openMotherDuck(const Connection &connection, Seconds timeLimit);

} // namespace plumbline
