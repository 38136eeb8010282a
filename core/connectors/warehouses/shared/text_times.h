#pragma once

#include <QDateTime>

namespace plumbline {

/// `isAtOrAfter`, a costly test of a time that is held as `text`, left to the values that need it: one that
/// starts with a date more than a day away is told by its letters, whatever its zone.
inline QString byDateFirst(const QString &text, const QDateTime &time, const QString &isAtOrAfter)
{
    const QDate day = time.toUTC().date();
    return QString("(case when (%1 < '%2' or %1 between '%3' and '3-') and %1 like '____-__-__%' then %1 >= "
                   "'%3' else ")
               .arg(text, day.addDays(-1).toString(Qt::ISODate), day.addDays(2).toString(Qt::ISODate)) +
           isAtOrAfter + " end)";
}

} // namespace plumbline
