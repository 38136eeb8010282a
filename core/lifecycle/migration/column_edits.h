#pragma once

#include "diagnose/dbt_edits/column_reading.h"

namespace plumbline {

// Edits of a dbt model's text. Each gives none where the place is not plain to see.

/// As `withColumnReadAs`, and also where the table is joined to others.
std::optional<QString>
withColumnReplaced(const QString &model, const TableRead &read, const QString &column,
                   const std::function<QString(const QString &written)> &expressionFor);

/// Without the select item that gives the model's `column`.
std::optional<QString> withoutOutput(const QString &model, const QString &column);

/// With another select item in its place, which is made of that one's expression and name.
std::optional<QString>
withOutputAs(const QString &model, const QString &column,
             const std::function<QString(const QString &expression, const QString &name)> &itemFor);

} // namespace plumbline
