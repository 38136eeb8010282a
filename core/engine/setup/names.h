#pragma once

#include <QStringList>

namespace plumbline {

/// `wanted`, with a number after it if that is among `taken`, which it joins.
inline QString takeUnusedName(const QString &wanted, QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + '_' + QString::number(number);
    taken << name;
    return name;
}

} // namespace plumbline
