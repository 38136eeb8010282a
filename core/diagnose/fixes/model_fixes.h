#pragma once

#include "diagnose/fixes/draft.h"
#include "diagnose/fixes/project_file.h"

namespace plumbline {

/// The asset that one of a cause's details names by its id; or else the origin.
Asset assetInDetail(const Case &subject, const Cause &cause, const QString &detail);

/// A model of the team's own project, as it is deployed.
struct EditableModel
{
    /// None for any other asset, and where the file cannot be read.
    static std::optional<EditableModel> open(const Case &subject, const Asset &asset);

    Asset asset;
    ProjectNode found;
    DeployedText file;

    Draft draft(const QString &newText) const;
};

/// The cause's diff was proposed and its `plan` was not. Once merged, that diff can no longer be derived,
/// which is no reason for a plan in its place.
bool diffStandsInFor(const QString &plan, const Case &subject, const Cause &cause);

/// Steps in words that change a model and its inputs, ahead of its rebuild.
Draft planForModel(const Asset &model, const QString &title, QList<PlanStep> steps);

/// Rebuilds the model in the detail `model`, or the origin; where that is a source or a view, the first model
/// below it that has a signal.
FixRule rebuildOfDamagedModel(const QStringList &after);

} // namespace plumbline
