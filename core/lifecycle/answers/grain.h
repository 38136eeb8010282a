#pragma once

#include <QDate>
#include <QStringList>

namespace plumbline {

enum class Grain { Day, Week, Month, Quarter, Year };

inline QStringList namesOf(Grain)
{
    return {"day", "week", "month", "quarter", "year"};
}

/// A week starts on Monday.
QDate startOf(Grain grain, const QDate &day);
QDate shifted(const QDate &day, Grain grain, int count);

/// How one platform computes with dates. Each gives SQL for a date.
class DateSql
{
public:
    explicit DateSql(QString platform) : m_platform(std::move(platform)) {}

    QString startOf(Grain grain, const QString &time) const;
    QString shifted(const QString &date, Grain grain, int count) const;
    /// In UTC, of a time in any spelling. Empty where the platform has no function for that.
    QString ofAnyTime(const QString &time) const;
    /// From the days since 1970.
    QString ofDayNumber(const QString &number) const;

private:
    bool isMySql() const { return m_platform == "mysql" || m_platform == "singlestore"; }

    QString m_platform;
};

} // namespace plumbline
