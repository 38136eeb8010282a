#pragma once

#include "config/yaml/yaml_fields.h"

namespace plumbline {

/// What the team says that one row is worth.
struct DeclaredAmount
{
    QString sql; ///< Empty if it says nothing.
    QString currency;
};

/// Reads `amount` and `currency`. Whether a table has the columns is known only once it is queried.
DeclaredAmount readDeclaredAmount(YamlFields &fields);

/// The same rules, for what dbt's `meta` says at `place`.
Result<DeclaredAmount> amountFromMeta(const DeclaredAmount &written, const QString &place);

} // namespace plumbline
