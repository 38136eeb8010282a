#pragma once

#include "support/process.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace plumbline::testing {

/// Someone with a folder, a home and keys of their own, who runs the real `plumb`.
class PlumbUser
{
public:
    PlumbUser();

    QString home() const { return m_root.filePath("home"); }
    QString path(const QString &relative = {}) const { return m_root.filePath("project/" + relative); }

    void write(const QString &relative, const QString &text) const;
    QString read(const QString &relative) const;

    Finished run(const QString &program, const QStringList &arguments, const QByteArray &input = {}) const;
    Finished plumb(const QStringList &arguments, const QByteArray &input = {}) const;
    /// What a command prints with `--json`; null if that is not JSON.
    QJsonValue json(const QStringList &arguments) const;
    QJsonArray incidents() const { return json({"incidents"}).toArray(); }
    /// The latest proposal of that kind in the first incident listed.
    QJsonObject proposal(const QString &kind) const;

    Finished commitAll(const QString &message) const;

    QMap<QString, QString> environment;

private:
    QTemporaryDir m_root;
};

} // namespace plumbline::testing

/// Fails the test, showing all that the program printed, unless it exited with `code`.
#define VERIFY_EXIT(finished, code)                                                                          \
    do {                                                                                                     \
        const plumbline::testing::Finished ended = (finished);                                               \
        QVERIFY2(ended.exitCode == (code),                                                                   \
                 qPrintable(QString("exit %1: ").arg(ended.exitCode) + ended.err + ended.out.right(3000)));  \
    } while (false)
