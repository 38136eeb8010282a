#pragma once

#include "diagnose/investigation/profile.h"

namespace plumbline {

/// By its name or by its labels. One release gives way to the next, which is no loss or gain of rows.
bool isRelease(const Column &dimension, const Profile &profile);

/// A host, partition or other path by which rows come.
bool isNamedAsFeeder(const Column &column);

} // namespace plumbline
