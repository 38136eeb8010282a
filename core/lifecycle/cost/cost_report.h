#pragma once

#include "lifecycle/cost/spend.h"
#include "lineage/graph.h"
#include "model/damage.h"

#include <QJsonValue>
#include <functional>

namespace plumbline {

/// An amount in hundredths, which JSON gives as an exact decimal.
struct Cents
{
    qint64 count = 0;

    operator QJsonValue() const { return centsText(count); }
};

struct CostItem
{
    SpendKind kind = SpendKind::Unattributed;
    QString name;
    QString asset;
    QString owner;
    QString domain;
    Cents amount;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("name", self.name);
        field("asset", self.asset);
        field("owner", self.owner);
        field("domain", self.domain);
        field("amount", self.amount);
    }
};

/// An owner's or a domain's. The name is empty for what has none.
struct CostShare
{
    QString name;
    Cents amount;

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("amount", self.amount);
    }
};

struct CostDay
{
    QDate day;
    Cents attributed;
    Cents idle;
    Cents unattributed; ///< With the overhead.
    bool isSettled = true;

    static void fields(auto &self, auto &&field)
    {
        field("day", self.day);
        field("attributed", self.attributed);
        field("idle", self.idle);
        field("unattributed", self.unattributed);
        field("settled", self.isSettled);
    }
};

/// A change that would cost less.
struct Saving
{
    QString id; ///< `retire:MODEL` or `resize:WAREHOUSE`.
    QString title;
    QString reason;
    QString owner;
    Cents monthly; ///< An estimate, for 30 days.
    QString asset; ///< The model to retire.
    QString pool;  ///< The warehouse to resize,
    QString size;  ///< from this size
    QString smaller;
    QString proposal; ///< Its latest, if it has had one.
    QString state;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("title", self.title);
        field("reason", self.reason);
        field("owner", self.owner);
        field("estimated_per_30_days", self.monthly);
        field("proposal", self.proposal);
        field("state", self.state);
    }
};

/// One connection's spend over a period. Its items, its owners, its domains and its days each add up to its
/// total exactly.
struct CostReport
{
    QString connection;
    Bill bill;
    QString denomination;
    Basis basis = Basis::Measured; ///< Estimated, where it is priced by plumbline.yml.
    QDate from;                    ///< Narrowed to the days that are known, if any is.
    QDate to;
    Cents total;
    Cents attributed;
    Cents idle;
    Cents unattributed;
    Cents own; ///< Plumbline's. Of AWS, that is what its requests were billed.
    QList<CostItem> items;
    QList<CostShare> owners;
    QList<CostShare> domains;
    QList<CostDay> days;
    QList<CostDay> forecast; ///< All of each is `attributed`.
    Cents forecastTotal;
    QList<Saving> savings;
    QStringList warnings;

    static void fields(auto &self, auto &&field)
    {
        field("connection", self.connection);
        field("platform", self.bill.platform);
        field("read_at", self.bill.readAt);
        field("failure", self.bill.failure);
        field("settled_until", self.bill.settledUntil);
        field("unit", self.denomination);
        field("basis", self.basis);
        field("from", self.from);
        field("to", self.to);
        field("total", self.total);
        field("attributed", self.attributed);
        field("idle", self.idle);
        field("unattributed", self.unattributed);
        field("plumbline", self.own);
        field("items", self.items);
        field("owners", self.owners);
        field("domains", self.domains);
        field("days", self.days);
        field("forecast", self.forecast);
        field("forecast_total", self.forecastTotal);
        field("savings", self.savings);
        field("warnings", self.warnings);
    }
};

using DomainFinder = std::function<QString(const Asset &)>;

/// Over all of `days`, and without savings.
CostReport costReportOf(const Bill &bill, const SpendDays &days, const Graph &graph,
                        const DomainFinder &domainOf);

/// By the last 30 settled days, the largest first.
QList<Saving> savingsIn(const Bill &bill, const SpendDays &days, const Graph &graph);

/// `$1,234.50`, or `12.30 credits`.
QString amountText(Cents amount, const QString &denomination);
/// A model's, a tag's or a service's name; else words for its kind.
QString spendName(SpendKind kind, const QString &name);

} // namespace plumbline
