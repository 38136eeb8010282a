#pragma once

#include "command.h"
#include "engine/changes/change_views.h"

namespace plumbline::cli {

QString consequencesText(const QList<Consequence> &consequences);
/// With the first keys that differ.
QString checksText(const QList<RequiredCheck> &checks, const QMap<QString, RowDifferences> &keys);

/// Prints a change as it now stands, with its keys, and then `more`.
Exit reportChange(const Invocation &invocation, const ChangeView &view, Exit exit = Exit::Done,
                  const QJsonObject &moreJson = {}, const QString &more = {});

/// 3 if a check has failed, and 4 if one is otherwise unmet.
Exit exitOfChecks(const QList<RequiredCheck> &checks);

} // namespace plumbline::cli
