#pragma once

#include "ui/hooks.h"

namespace plumbline {

/// Gives a demo its bar, keys and passphrase, and makes fresh ones in the user's cache folder.
Hooks demoHooks();

} // namespace plumbline
