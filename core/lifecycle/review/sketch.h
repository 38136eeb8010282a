#pragma once

#include "sql/tokens.h"

#include <QHash>

namespace plumbline {

/// SQL that has the shape of what a dbt model would compile to.
struct Sketch
{
    QString sql;
    QHash<QString, QString> inputs; ///< By the table that stands for it: a model's name, or a source's.
};

/// A select item that is made to read `markerTable` too.
struct MarkedItem
{
    Tokens expression;
    bool needsAlias = false; ///< It is a column, whose name it must keep.
};

inline const QString markerTable = QStringLiteral("plumbline_marker");

/// Of each `if` it takes the first branch, and of each loop one turn. Any other Jinja becomes a hole.
Sketch sketchOf(const Tokens &tokens, const QList<MarkedItem> &marked);

bool isHoleName(const QString &column);

} // namespace plumbline
