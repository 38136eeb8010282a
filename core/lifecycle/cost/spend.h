#pragma once

#include <QDateTime>
#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace plumbline {

/// What spend went on. A tag is a query's, where that names no asset. Overhead is Snowflake's cloud services.
enum class SpendKind { Model, Tag, Service, Plumbline, Idle, Overhead, Unattributed };

inline QStringList namesOf(SpendKind)
{
    return {"model", "tag", "service", "plumbline", "idle", "overhead", "unattributed"};
}

struct SpendLine
{
    SpendKind kind = SpendKind::Unattributed;
    QString name;
    QString asset;       ///< A model's id.
    QString pool;        ///< The Snowflake warehouse that ran it.
    qint64 quantity = 0; ///< In a bill's `perUnit`s.

    /// Tells it from the other items of a bill, in whichever pool.
    QString item() const { return namesOf(kind).at(static_cast<int>(kind)) + '=' + name; }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("name", self.name);
        field("asset", self.asset);
        field("pool", self.pool);
        field("quantity", self.quantity);
    }
};

/// The lines of a day add up to the source's own total.
using SpendDays = QMap<QDate, QList<SpendLine>>;

qint64 quantityOf(const QList<SpendLine> &lines);

/// A Snowflake warehouse, as its latest queries found it.
struct SpendPool
{
    QString size;
    bool spills = false; ///< To remote storage, so it is already short of memory.

    static void fields(auto &self, auto &&field)
    {
        field("size", self.size);
        field("spills", self.spills);
    }
};

/// What is known of one connection's spend, beside its days.
struct Bill
{
    static constexpr qint64 billionth = 1'000'000'000;

    QString basis; ///< Of the settings that it was read by.
    QString platform;
    QString unit;               ///< credits, TiB, or a currency.
    qint64 perUnit = billionth; ///< A quantity of so many is one unit.
    std::optional<double> price;
    QString currency;
    QMap<QString, QString> owners; ///< By a pattern of tags.
    QDateTime triedAt;
    QDateTime readAt;
    QString failure;                ///< Why it could not be read since.
    QDate settledUntil;             ///< From this day on, the source may have more to report.
    QMap<QString, qint64> forecast; ///< By day.
    QString forecastFailure;
    QMap<QString, qint64> requests; ///< That AWS billed for, by day.
    QMap<QString, SpendPool> pools;

    /// What its amounts are in.
    QString denomination() const { return price ? currency : unit; }
    /// In hundredths of that, to the nearest.
    qint64 cents(qint64 quantity) const;
    /// Each within a hundredth of its share, and together exactly the `cents` of their sum.
    QList<qint64> apportioned(const QList<qint64> &quantities) const;

    static void fields(auto &self, auto &&field)
    {
        field("basis", self.basis);
        field("platform", self.platform);
        field("unit", self.unit);
        field("per_unit", self.perUnit);
        field("price", self.price);
        field("currency", self.currency);
        field("owners", self.owners);
        field("tried_at", self.triedAt);
        field("read_at", self.readAt);
        field("failure", self.failure);
        field("settled_until", self.settledUntil);
        field("forecast", self.forecast);
        field("forecast_failure", self.forecastFailure);
        field("requests", self.requests);
        field("pools", self.pools);
    }
};

/// A decimal in billionths, to the nearest. None if it is no number, or too large.
std::optional<qint64> billionthsOf(const QString &decimal);

/// `1234.50`.
QString centsText(qint64 cents);

/// Starts the source of the metrics of a connection's spend. No asset is so named, as what a model costs
/// says nothing of its data.
inline const QString spendPrefix = QStringLiteral("cost:");

} // namespace plumbline
