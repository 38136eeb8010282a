#pragma once

#include "connectors/code/code_change.h"
#include "sql/ddl.h"

namespace plumbline {

struct DdlStatement
{
    QString file;
    Tokens tokens;
    QList<DdlAction> actions; ///< Empty if it may alter or drop a table, but cannot be read.
};

/// The statements that bear on tables and views, without the down half of any migration.
QList<DdlStatement> statementsAt(const QList<ChangedFile> &files, Revision revision);

} // namespace plumbline
