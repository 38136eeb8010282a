#pragma once

#include "connectors/warehouses/warehouse.h"

/// What every warehouse refuses, and the words in which it does.
namespace plumbline {

/// `sql` without any closing semicolon, if it looks like one SELECT. The engine still has the last word.
Result<QString> singleSelect(const QString &sql);

/// What is left of an engine's message once all that could be a row's value is gone.
QString withoutValues(QString message);

Error cannotConnect(const Connection &connection, const QString &cause, const QString &remedy);
Error queryFailed(const QString &cause);
Error notReadOnly();
Error timedOut(Seconds limit);
Error tableLocked();
Error tooManyRows();
Error noSuchTable(const Connection &connection, const Relation &relation);

} // namespace plumbline
