#include "support/paths.h"

#include <QCoreApplication>
#include <QDir>

namespace plumbline::testing {

QString sourcePath(const QString &relative)
{
    // CTest sets the variable; by hand, the build folder is taken to lie in the repository.
    const QString root = qEnvironmentVariable("PLUMBLINE_SOURCE_DIR", programPath("../.."));
    return QDir::cleanPath(root + '/' + relative);
}

QString sharedPath(const QString &relative)
{
    return sourcePath("../shared/" + relative);
}

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

} // namespace plumbline::testing
