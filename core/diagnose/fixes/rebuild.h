#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

/// The rerun that builds a dbt model again from its inputs. None for any other asset, and for a view.
Drafted draftRebuildOf(Case &subject, const Asset &model);

/// The name of the job that rebuilds the asset and the fewest others; empty if none may.
QString jobRebuilding(const Policy &policy, const Asset &asset, const Graph &graph);

/// The rerun of whichever job of the policy rebuilds a table, be it a model or not; none if there is no such
/// job. `caution` joins its summary.
Drafted draftRerunOf(Case &subject, const Asset &table, const QString &caution = {});

/// That of the origin, once the cause is confirmed or a comparison has found it damaged.
FixRule rebuildFix(const QStringList &after);

/// Likewise, of the incident's root: where a source is mended, the model below it that showed the damage.
FixRule rebuildOfRootFix(const QStringList &after);

} // namespace plumbline
