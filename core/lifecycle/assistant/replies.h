#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QStringList>

namespace plumbline {

// A language model's reply is data from a stranger. Each reader takes one shape, and nothing beside it.

struct QueryReply
{
    QString metric; ///< Empty if the model found none that fits.
    QStringList by;
    QString from;
    QString to;
};

Result<QueryReply> readQueryReply(const QString &reply);

struct Replacement
{
    QString file;
    QString find;
    QString replace;
};

struct EditsReply
{
    QString title;
    QString summary;
    QList<Replacement> edits; ///< None if the model found no fix.
};

Result<EditsReply> readEditsReply(const QString &reply);

/// An error unless `find` stands in `text` exactly once, and the edit leaves one query, with no more Jinja
/// than `ref` and `source`: dbt would run whatever else.
Result<QString> withEdit(QString text, const Replacement &edit);

/// A model's code without what may be a person's: its comments, and the texts and long numbers that look
/// personal or follow one of `personalColumns`.
QString codeWithoutValues(const QString &code, const QStringList &personalColumns);

} // namespace plumbline
