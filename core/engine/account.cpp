#include "engine/account.h"

#include <pwd.h>
#include <unistd.h>

namespace plumbline {

QString accountName()
{
    for (const char *variable : {"USER", "LOGNAME"}) {
        if (QString name = qEnvironmentVariable(variable).simplified(); !name.isEmpty())
            return name;
    }
    // Containers and schedulers often set neither.
    passwd entry{};
    passwd *found = nullptr;
    QByteArray buffer(4096, '\0');
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? QString::fromLocal8Bit(found->pw_name) : QString();
}

} // namespace plumbline
