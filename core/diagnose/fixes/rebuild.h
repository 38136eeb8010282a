#pragma once

#include "diagnose/fixes/draft.h"

namespace plumbline {

/// The rerun that builds a dbt model again from its inputs. None for any other asset, and for a view.
Drafted draftRebuildOf(Case &subject, const Asset &model);

/// That of the origin, once the cause is confirmed or a comparison has found it damaged.
FixRule rebuildFix(const QStringList &after);

/// Likewise, of the incident's root: where a source is mended, the model below it that showed the damage.
FixRule rebuildOfRootFix(const QStringList &after);

} // namespace plumbline
