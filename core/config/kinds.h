#pragma once

#include "base/result.h"

#include <QStringList>

namespace plumbline {

struct ConnectionOption
{
    enum class Kind { Text, Secret, Path, Port, WholeNumber, SslMode };

    QString key;
    Kind kind = Kind::Text;
    bool isRequired = false;
    /// Where a dbt target has it if not under `key`; a dot goes down one level.
    QStringList dbtKeys;
};

/// A value of a connection's `type`, which is also the name of its dbt adapter.
struct ConnectionType
{
    QString name;
    QList<ConnectionOption> options;
};

QStringList connectionTypeNames();
QStringList projectTypeNames();

/// None unless this version can connect to it.
std::optional<ConnectionType> connectionTypeNamed(const QString &name);

/// Checks a value, and spells it as the connector expects; a path is taken from `folder`.
/// The error does not show the value.
Result<QString> checkedOption(const ConnectionOption &option, const QString &value, const QString &folder);

/// `path` from `folder`, or from the home folder if it starts with `~/`.
QString absolutePath(const QString &path, const QString &folder);

} // namespace plumbline
