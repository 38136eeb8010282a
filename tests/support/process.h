#pragma once

#include <QMap>
#include <QStringList>

namespace plumbline::testing {

struct Finished
{
    int exitCode = -1; ///< -1 if it did not start, crashed or hung; `err` then says which.
    QString out;
    QString err;
};

/// Runs a program to its end, in this process's environment with `environment` laid over it.
Finished runProgram(const QString &program, const QStringList &arguments, const QString &folder = {},
                    const QMap<QString, QString> &environment = {}, const QByteArray &input = {});

/// Runs Git with a fixed identity and none of the user's configuration. A new repository is on `main`.
Finished git(const QString &folder, const QStringList &arguments, const QByteArray &input = {});

} // namespace plumbline::testing
