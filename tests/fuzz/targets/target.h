#pragma once

#include "base/result.h"

#include <QByteArrayList>
#include <QMap>
#include <QTemporaryDir>

namespace plumbline {
struct YamlNode;
}

namespace plumbline::fuzz {

/// Gives bytes to a parser. It may refuse them; it must not crash, hang or break what `require` asks.
/// A target opens no connection, runs no command, and reads no file outside its `Scratch`.
using Target = void (*)(const QByteArray &input);

/// By the names of their folders under `seeds`.
const QMap<QString, Target> &targets();

/// Throws std::logic_error unless the property holds.
void require(bool holds, const char *property);

/// Whether it succeeded. A refusal must say something.
template <typename T>
bool accepted(const Result<T> &result)
{
    require(result || !result.error().message.trimmed().isEmpty(), "a refusal has a message");
    return bool(result);
}

/// One input stands for several files, with a line `=====` between them. Those that it lacks are empty.
QByteArrayList partsOf(const QByteArray &input, qsizetype count);

/// Qt reads a zone from the system's file of that name, so a target passes over an input that names one.
bool namesZone(const YamlNode &node);

/// A temporary folder whose files have fixed names, and whose contents the input gives.
class Scratch
{
public:
    explicit Scratch(QStringList names);

    /// Writes the input's parts to the files, in order, and returns them.
    QByteArrayList fill(const QByteArray &input) const;
    QString path(const QString &name = {}) const;

private:
    QTemporaryDir m_folder;
    QStringList m_names;
};

void changes(const QByteArray &input);
void codeOwners(const QByteArray &input);
void dbtArtifacts(const QByteArray &input);
void diffs(const QByteArray &input);
void dltSchema(const QByteArray &input);
void evidence(const QByteArray &input);
void governed(const QByteArray &input);
void lookMl(const QByteArray &input);
void meltanoProject(const QByteArray &input);
void modelSource(const QByteArray &input);
void openLineage(const QByteArray &input);
void points(const QByteArray &input);
void replies(const QByteArray &input);
void scalars(const QByteArray &input);
void sealedFiles(const QByteArray &input);
void settings(const QByteArray &input);
void singleStore(const QByteArray &input);
void sql(const QByteArray &input);
void wire(const QByteArray &input);
void yaml(const QByteArray &input);

} // namespace plumbline::fuzz
