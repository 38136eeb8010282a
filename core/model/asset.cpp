#include "model/asset.h"

namespace plumbline {

QString Relation::dotted() const
{
    QStringList parts = {database, schema, table};
    parts.removeAll(QString());
    return parts.join('.');
}

QStringList Asset::names() const
{
    QStringList all = {id, name, relation.dotted(), Relation{{}, relation.schema, relation.table}.dotted(),
                       relation.table};
    all += dbtIds;
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

} // namespace plumbline
