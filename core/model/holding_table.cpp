#include "model/holding_table.h"

#include <QRegularExpression>

namespace plumbline {

QString holdingTableName(const QString &table, const QString &incident)
{
    // PostgreSQL cuts a name at 63 bytes, and MySQL refuses one over 64.
    constexpr qsizetype longestStem = 40;
    return table.left(longestStem) + "_saved_" + incident.toLower().remove('-');
}

bool isHoldingTableName(const QString &name)
{
    static const QRegularExpression saved(R"(_saved_inc\d+(_|$))", QRegularExpression::CaseInsensitiveOption);
    return name.contains(saved);
}

} // namespace plumbline
