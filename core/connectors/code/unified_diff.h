#pragma once

#include "connectors/code/checkout.h"

namespace plumbline {

struct FileChange
{
    QString path;
    std::optional<QByteArray> before; ///< None for a new file.
    QByteArray after;
    bool isDeleted = false;
};

/// A diff that `git apply` takes. An error if a file is not UTF-8.
Result<QString> unifiedDiff(const QList<FileChange> &changes);

/// Whether the deployed branch holds all that `diff` adds and nothing that it removes, however the
/// files were indented, wrapped or edited elsewhere since.
Result<bool> isDeployed(const QString &diff, const Checkout &checkout);

} // namespace plumbline
