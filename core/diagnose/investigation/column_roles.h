#pragma once

#include "diagnose/investigation/profile.h"

namespace plumbline {

/// By its name or by its labels. One release gives way to the next, which is no loss or gain of rows.
bool isRelease(const Column &dimension, const Profile &profile);

/// A host, partition or other path by which rows come.
bool isNamedAsFeeder(const Column &column);

/// As loaders name the column for values that do not fit: `amount__v_double`, `amount__st`, `amount_text`.
bool isVariantOf(const Column &sibling, const Column &column);

} // namespace plumbline
