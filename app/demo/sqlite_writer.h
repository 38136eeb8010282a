#pragma once

#include "base/result.h"

#include <QStringList>

namespace plumbline::demo {

/// Runs statements on a SQLite file in one transaction, as the demo's loaders and its dbt would.
Result<> writeToDatabase(const QString &path, const QStringList &statements);

/// Starts a statement with the table `numbers`, whose `n` runs from `first` to `last`.
QString withNumbers(qint64 first, qint64 last);

/// SQL for a whole number from 0 up to, but without, `below`, which looks random and depends only on `seed`.
QString scattered(const QString &seed, int below);

} // namespace plumbline::demo
