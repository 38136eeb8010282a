#pragma once

#include "engine/connection_views.h"
#include "engine/exports/parts.h"

namespace plumbline {

/// What an export takes of plumbline.yml. Of a policy that waits, it withholds each new job's arguments.
SettingsPart shownSettings(const Settings &settings, const Policy &inForce);

/// With only those options that say where it leads, and the names of its secrets.
ConnectionView shownConnection(ConnectionView view);

} // namespace plumbline
