#include "model/holding_table.h"

#include <QRegularExpression>

namespace plumbline {

QString holdingTableName(const QString &table, const QString &occasion)
{
    // PostgreSQL cuts a name at 63 bytes, and MySQL refuses one over 64.
    constexpr qsizetype longestStem = 36;
    QString stem = table.left(longestStem);
    while (stem.toUtf8().size() > longestStem || !stem.isValidUtf16())
        stem.chop(1);
    return stem + "_saved_" + occasion.toLower().remove('-');
}

bool isHoldingTableName(const QString &name)
{
    static const QRegularExpression saved(R"(_saved_(inc\d+|mig[0-9a-f]+)(_|$))",
                                          QRegularExpression::CaseInsensitiveOption);
    return name.contains(saved);
}

} // namespace plumbline
