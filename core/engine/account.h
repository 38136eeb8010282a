#pragma once

#include <QString>

namespace plumbline {

/// Of the operating system, under which this process runs. Unproven; empty if it has none.
QString accountName();

} // namespace plumbline
