#pragma once

#include "engine/setup/plan.h"

namespace plumbline {

/// A new plumbline.yml, with one L2 domain and no people yet.
QString settingsText(const WorkspacePlan &plan);

/// `text` with `person` in its `people: {}`, its `admins: []` and each `approvers: []`, and all else as
/// it was. None if it lacks one of the first two.
std::optional<QString> withFirstPerson(QString text, const QString &person, const QString &publicKey);

} // namespace plumbline
