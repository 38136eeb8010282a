#pragma once

#include "base/clock.h"

#include <QStringList>

namespace plumbline {

struct OpenOptions
{
    QString keysFolder;      ///< In place of this machine's vault.
    QStringList onlyCommand; ///< If given, no job with any other command is launched.
    Clock clock = systemClock();
};

} // namespace plumbline
