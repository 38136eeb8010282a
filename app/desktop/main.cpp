#include "base/tr.h"
#include "guide/demo_hooks.h"
#include "ui/main_window.h"
#include "ui/style/wording.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

#include <variant>

namespace plumbline {
namespace {

constexpr int failureCode = 1;
constexpr int usageCode = 2;

struct Launch
{
    bool isDemo = false;
    QString path;
};

int refuse(const QString &message, int code)
{
    QTextStream(stderr) << "plumbline: " << message << '\n';
    return code;
}

/// What to open, or the exit code. It needs no display.
std::variant<Launch, int> readArguments(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Plumbline's console: catches silently wrong data, and sees its fix through."));
    const QCommandLineOption help({"h", "help"}, Tr::tr("Show this help."));
    const QCommandLineOption version("version", Tr::tr("Show the version."));
    const QCommandLineOption demo("demo", Tr::tr("Make a fresh demo and open it."));
    parser.addOptions({help, version, demo});
    parser.addPositionalArgument(
        "DIR | FILE",
        Tr::tr(
            "A workspace folder, an export, a receipt to check, or an alert's link. By default the workspace "
            "of the current folder, or else the last one."),
        "[DIR | FILE]");

    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(Tr::tr("%1 See plumbline --help.").arg(parser.errorText()), usageCode);
    if (parser.isSet(help) || parser.isSet(version)) {
        QTextStream(stdout) << (parser.isSet(help) ? parser.helpText() : "plumbline " PLUMBLINE_VERSION "\n");
        return 0;
    }
    if (parser.positionalArguments().size() > (parser.isSet(demo) ? 0 : 1))
        return refuse(Tr::tr("Give one folder, one file or --demo. See plumbline --help."), usageCode);
    return Launch{parser.isSet(demo), parser.positionalArguments().value(0)};
}

/// Without one, Qt aborts with advice to reinstall.
bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int runDesktop(int argc, char **argv)
{
    const auto request = readArguments(argc, argv);
    const auto *launch = std::get_if<Launch>(&request);
    if (!launch)
        return std::get<int>(request);
    if (!hasDisplay())
        return refuse(Tr::tr("There is no display. In a terminal, use plumb."), failureCode);

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("plumbline");
    QApplication::setApplicationName("console");
    QApplication::setApplicationDisplayName("Plumbline");
    installTranslations();
    MainWindow window(demoHooks());
    if (launch->isDemo)
        window.openDemo();
    else if (launch->path.isEmpty())
        window.openDefault();
    else
        window.open(launch->path);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace plumbline

int main(int argc, char **argv)
{
    return plumbline::runDesktop(argc, argv);
}
