#pragma once

#include "base/result.h"

struct git_repository;

namespace plumbline {

/// The full name of the reference that holds the deployed `branch`, as Checkout::open describes it.
/// Empty for a repository without commits.
Result<QString> deployedReference(git_repository *repository, const QString &branch);

} // namespace plumbline
