#pragma once

#include "connectors/warehouses/warehouse.h"

namespace plumbline {

/// A SELECT, with the names of the columns that it gives. The first of them is never NULL.
struct SideQuery
{
    QString sql;
    QStringList columns;
};

/// One of the two engines that are compared.
class ParitySide
{
public:
    virtual ~ParitySide() = default;

    virtual QString platform() const = 0;
    virtual const Dialect &dialect() const = 0;
    virtual Result<TableInfo> describe(const Relation &relation) = 0;
    virtual Result<Rows> select(const SideQuery &query) = 0;
    /// Since when a person has had its queries; invalid if Plumbline runs them.
    virtual QDateTime askedAt() const { return {}; }
};

class ConnectedSide : public ParitySide
{
public:
    ConnectedSide(std::unique_ptr<Warehouse> warehouse, QString platform)
        : m_warehouse(std::move(warehouse)), m_platform(std::move(platform))
    {
    }

    QString platform() const override { return m_platform; }
    const Dialect &dialect() const override { return m_warehouse->dialect(); }
    Result<TableInfo> describe(const Relation &relation) override { return m_warehouse->describe(relation); }
    Result<Rows> select(const SideQuery &query) override { return m_warehouse->select(query.sql); }

private:
    std::unique_ptr<Warehouse> m_warehouse;
    QString m_platform;
};

} // namespace plumbline
