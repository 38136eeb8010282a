#include "support/process.h"

#include <QProcess>

namespace plumbline::testing {

Finished runProgram(const QString &program, const QStringList &arguments, const QString &folder,
                    const QMap<QString, QString> &environment, const QByteArray &input)
{
    constexpr int patienceMs = 10 * 60 * 1000;
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : environment.asKeyValueRange())
        variables.insert(name, value);

    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForStarted())
        return {.err = program + ": " + process.errorString()};
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;

    Finished finished{exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                      QString::fromUtf8(process.readAllStandardError())};
    if (!exited)
        finished.err += program + ": " + process.errorString();
    return finished;
}

Finished git(const QString &folder, const QStringList &arguments, const QByteArray &input)
{
    const QStringList settings = {"-c", "user.name=owner",        "-c", "user.email=owner@example.invalid",
                                  "-c", "init.defaultBranch=main"};
    return runProgram("git", settings + arguments, folder,
                      {{"GIT_CONFIG_GLOBAL", "/dev/null"}, {"GIT_CONFIG_NOSYSTEM", "1"}, {"LC_ALL", "C"}},
                      input);
}

} // namespace plumbline::testing
