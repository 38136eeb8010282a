#include "guide/demo_hooks.h"

#include "base/files.h"
#include "base/tr.h"
#include "demo/demo.h"
#include "guide/demo_bar.h"

#include <QDir>
#include <QStandardPaths>

namespace plumbline {
namespace {

Result<QString> makeFreshDemo(const Progress &progress)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/demo";
    // Stands beside a demo until it is whole, so that one cut short is still known to be ours.
    const QString marker = folder + ".unfinished";
    QDir before(folder);
    const bool isInUse = before.exists() && !before.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System |
                                                            QDir::NoDotAndDotDot);
    if (isInUse && !demo::isDemo(folder) && !QFile::exists(marker))
        return Error{
            Tr::tr("%1 holds something other than the demo. Move it away, then try again.").arg(folder)};
    TRY(writeFile(marker, {}));
    if (!before.removeRecursively())
        return Error{
            Tr::tr("The old demo in %1 could not be removed. Remove it, then try again.").arg(folder)};
    TRY(demo::create(folder, progress));
    QFile::remove(marker);
    return folder;
}

} // namespace

Hooks demoHooks()
{
    return {.optionsFor = demo::optionsFor,
            .makeDemo = makeFreshDemo,
            .knownPassphrase =
                [](const QString &folder) {
                    return demo::isDemo(folder) ? QString(demo::passphrase) : QString();
                },
            .makeGuide = [](WorkspaceView &view) -> QWidget * {
                return demo::isDemo(view.session().folder()) ? new DemoBar(view) : nullptr;
            }};
}

} // namespace plumbline
