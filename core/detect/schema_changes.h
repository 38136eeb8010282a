#pragma once

#include "connectors/warehouses/warehouse.h"
#include "model/schema_change.h"

namespace plumbline {

/// The new type holds every value of the old one, and reads alike.
bool isWidening(const QString &from, const QString &to);

/// The figure in which a signal of a schema gives the type that a changed column had.
inline QString formerTypeFigure(const QString &column)
{
    return "former_type:" + column;
}

/// A table's schema at some time.
struct SchemaSnapshot
{
    struct Field
    {
        QString name;
        QString type;
        std::optional<bool> isNullable;

        static void fields(auto &self, auto &&field)
        {
            field("name", self.name);
            field("type", self.type);
            field("nullable", self.isNullable);
        }
    };

    Relation relation;
    QList<Field> columns;
    std::optional<QList<QStringList>>
        uniqueKeys; ///< None if they, and the order of the columns, are not known.
    QDateTime at;

    static SchemaSnapshot of(const TableInfo &table, const QDateTime &at);

    static void fields(auto &self, auto &&field)
    {
        field("relation", self.relation);
        field("columns", self.columns);
        field("unique_keys", self.uniqueKeys);
        field("at", self.at);
    }
};

/// A column is taken for renamed if a new one of its type has taken its very place.
QList<SchemaChange> schemaChangesBetween(const SchemaSnapshot &before, const SchemaSnapshot &after);

} // namespace plumbline
