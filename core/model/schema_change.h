#pragma once

#include <QStringList>

namespace plumbline {

struct SchemaChange
{
    enum class Kind {
        ColumnAdded,
        ColumnRemoved,
        TypeChanged,
        ColumnRenamed,
        TableCreated,
        TableDropped,
        ConstraintAdded,
        ConstraintRemoved
    };

    Kind kind = Kind::ColumnAdded;
    QString column;
    QString from; ///< A type, a name or a constraint.
    QString to;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("column", self.column);
        field("from", self.from);
        field("to", self.to);
    }
};

inline QStringList namesOf(SchemaChange::Kind)
{
    return {"column_added",  "column_removed", "column_type_changed", "column_renamed",
            "table_created", "table_dropped",  "constraint_added",    "constraint_removed"};
}

} // namespace plumbline
