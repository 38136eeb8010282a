#include "engine/cost/bills.h"

#include "approve/authority.h"
#include "crypto/hash.h"
#include "engine/cost/savings.h"
#include "engine/documents.h"
#include "engine/pushed_points.h"
#include "engine/workspace.h"
#include "lifecycle/cost/billing.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr int daysOfSpendAtFirst = 56;
constexpr int daysOfSpendKept = 400;
/// A warehouse's bill is corrected for some days after.
constexpr int daysOfSpendReadAgain = 3;

struct StoredDay
{
    QList<SpendLine> lines;

    static void fields(auto &self, auto &&field) { field("lines", self.lines); }
};

QString keyOfDay(const QString &connection, const QDate &day)
{
    return day.toString(Qt::ISODate) + ' ' + connection;
}

/// Changes when the bill is another one, and not when only a key or a role does.
QString basisOfBill(const CostSettings &cost, const Settings &settings)
{
    const ConnectionSettings connection = settings.connections.value(cost.connection);
    QStringList parts = {cost.query,      cost.region,           cost.label,
                         connection.type, connection.dbtProfile, connection.dbtTarget};
    for (const char *key : {"account", "project", "host", "database"})
        parts << connection.options.value(key);
    parts << connection.options.value("path").section('/', -1);
    return sha256(parts.join('\n').toUtf8());
}

/// What the settings say of a bill holds from when they say it.
void applyTerms(const CostSettings &cost, Bill &bill)
{
    bill.owners = cost.owners;
    bill.currency = cost.currency;
    bill.price = bill.platform == "aws_cost" ? std::nullopt : cost.price;
    if (bill.platform == "query")
        bill.unit = cost.currency;
}

/// In order.
Result<QList<QDate>> storedDays(Store &store, const QString &connection)
{
    TRY_LET(keys, store.documentKeys(document::spend));
    QList<QDate> days;
    for (const QString &key : std::as_const(keys)) {
        if (const QDate day = parseDay(key.section(' ', 0, 0)); key == keyOfDay(connection, day))
            days << day;
    }
    std::ranges::sort(days);
    return days;
}

bool isBillDue(const Bill &bill, const CostSettings &cost, const QDateTime &now)
{
    const Seconds rest = bill.failure.isEmpty() ? cost.readEvery : std::chrono::hours(1);
    return !bill.triedAt.isValid() || bill.triedAt > now || Seconds(bill.triedAt.secsTo(now)) >= rest;
}

/// The total, and each item that has been a twentieth of a day's. They are in the source's own unit, so that
/// a new price is no jump.
QList<PushedPoint> spendPoints(const QString &connection, const Bill &bill, const SpendDays &days)
{
    QMap<QDate, QMap<QString, qint64>> series;
    QSet<QString> large = {"spend"};
    for (auto day = days.begin(); day != days.end() && day.key() < bill.settledUntil; ++day) {
        QMap<QString, qint64> &values = series[day.key()];
        const qint64 total = values["spend"] = quantityOf(*day);
        for (const SpendLine &line : *day) {
            const QString name = "spend{" + line.item() + '}';
            if (line.kind <= SpendKind::Service && (values[name] += line.quantity) > total / 20)
                large << name;
        }
    }
    QList<PushedPoint> points;
    for (const QString &name : std::as_const(large)) {
        for (auto day = series.cbegin(); day != series.cend(); ++day)
            points << PushedPoint{{spendPrefix + connection, name},
                                  static_cast<double>(day->value(name)) / static_cast<double>(bill.perUnit),
                                  day.key().startOfDay(Qt::UTC).addSecs(12LL * 3600).toMSecsSinceEpoch()};
    }
    return points;
}

Result<> readOneBill(Workspace &workspace, const CostSettings &cost, bool isAsked, Bill &bill)
{
    const QDateTime now = workspace.now().toUTC();
    const QDate oldest = now.date().addDays(-daysOfSpendAtFirst);
    const bool isFirst = !bill.readAt.isValid();
    TRY_LET(estate, workspace.estate());
    TRY_LET(connection, workspace.resolve(cost.connection));
    // AWS revises a month until its invoice is final, and nothing is known of a team's own table.
    const bool readsAll = isFirst || isAsked || connection.type == "aws_cost" || !cost.query.isEmpty();
    const QDate from = readsAll ? oldest : std::max(oldest, bill.settledUntil.addDays(-daysOfSpendReadAgain));
    const Attribution attribution(*estate, cost.connection);
    Bill read = bill;
    Result<SpendDays> days =
        readBill({cost, connection, attribution,
                  connection.type == "aws_cost" ? Error() : workspace.warehouse(cost.connection),
                  workspace.settings().limits.queryTimeout, from, now, read});
    bill.requests = read.requests;
    if (!days)
        return days.error().at(cost.place);
    read.readAt = now;
    read.failure.clear();
    bill = read;
    Store &store = workspace.store();
    // A day without spend costs nothing, once there has been any.
    return store.write(
        [&, first = readsAll ? (days->isEmpty() ? now.date() : days->firstKey()) : from]() -> Result<> {
            TRY_LET(ofAnotherBill, isFirst ? storedDays(store, cost.connection) : QList<QDate>());
            for (const QDate &day : std::as_const(ofAnotherBill))
                TRY(store.removeDocument(document::spend, keyOfDay(cost.connection, day)));
            for (QDate day = first; day <= now.date(); day = day.addDays(1))
                TRY(store.putDocument(document::spend, keyOfDay(cost.connection, day),
                                      toJson(StoredDay{days->value(day)}).toObject()));
            return {};
        });
}

Result<> forgetOldSpend(Workspace &workspace, QMap<QString, Bill> &bills)
{
    const QList<CostSettings> &costs = workspace.settings().costs;
    const QString oldest = workspace.now().date().addDays(-daysOfSpendKept).toString(Qt::ISODate);
    bills.removeIf([&](QMap<QString, Bill>::iterator bill) {
        return std::ranges::count(costs, bill.key(), &CostSettings::connection) == 0;
    });
    for (Bill &bill : bills)
        bill.requests.erase(bill.requests.cbegin(), std::as_const(bill.requests).lowerBound(oldest));
    TRY_LET(keys, workspace.store().documentKeys(document::spend));
    for (const QString &key : std::as_const(keys)) {
        if (key < oldest)
            TRY(workspace.store().removeDocument(document::spend, key));
    }
    return replaceDocuments(workspace.store(), document::bill, bills);
}

} // namespace

Result<QMap<QString, Bill>> storedBills(Store &store)
{
    return loadDocuments<Bill>(store, document::bill);
}

Result<SpendDays> storedSpend(Store &store, const QString &connection, const QDate &from, const QDate &to)
{
    SpendDays days;
    TRY_LET(known, storedDays(store, connection));
    for (const QDate &day : std::as_const(known)) {
        if (day < from || day > to)
            continue;
        TRY_LET(stored, loadDocument<StoredDay>(store, document::spend, keyOfDay(connection, day)));
        days.insert(day, stored.lines);
    }
    return days;
}

Result<QStringList> readBills(Workspace &workspace, bool isAsked)
{
    TRY(workspace.requireLive());
    Store &store = workspace.store();
    TRY_LET(bills, storedBills(store));
    const QList<CostSettings> costs = workspace.settings().costs;
    QStringList problems;
    for (const CostSettings &cost : costs) {
        Bill &bill = bills[cost.connection];
        if (const QString basis = basisOfBill(cost, workspace.settings()); bill.basis != basis)
            bill = {.basis = basis, .requests = bill.requests};
        applyTerms(cost, bill);
        if (isAsked || isBillDue(bill, cost, workspace.now())) {
            const Result<> read = readOneBill(workspace, cost, isAsked, bill);
            bill.failure = read ? QString() : read.error().message;
            bill.triedAt = workspace.now();
            // Before the points, as a diagnosis reads it.
            TRY(store.putDocument(document::bill, cost.connection, toJson(bill).toObject()));
            TRY_LET(days, storedSpend(store, cost.connection,
                                      bill.triedAt.date().addDays(-daysOfSpendAtFirst), bill.triedAt.date()));
            if (const auto pushed =
                    read ? pushPoints(workspace, spendPoints(cost.connection, bill, days)) : Pushed();
                !pushed)
                problems << pushed.error().message;
        }
        problems << bill.failure;
    }
    problems.removeAll(QString());
    if (!bills.isEmpty())
        TRY(forgetOldSpend(workspace, bills));
    return problems;
}

Result<QList<CostReport>> costReports(Workspace &workspace, QDate from, QDate to)
{
    constexpr int usualDays = 30;
    TRY_LET(bills, storedBills(workspace.store()));
    for (const CostSettings &cost : workspace.settings().costs) {
        if (!bills.contains(cost.connection))
            bills[cost.connection].failure = Tr::tr("It has not been read yet. The next scan reads it.");
        applyTerms(cost, bills[cost.connection]);
    }
    QList<CostReport> reports;
    if (bills.isEmpty())
        return reports;
    TRY_LET(estate, workspace.estate());
    const QDate today = workspace.now().toUTC().date();
    to = to.isValid() ? to : today;
    from = from.isValid() ? from : to.addDays(1 - usualDays);
    const DomainFinder domainOf = [&](const Asset &asset) {
        return domainNamesOf(workspace.history().policy(), asset.names()).join(" + ");
    };
    for (auto bill = bills.cbegin(); bill != bills.cend(); ++bill) {
        TRY_LET(known, bill->readAt.isValid() ? storedDays(workspace.store(), bill.key()) : QList<QDate>());
        TRY_LET(days, known.isEmpty() ? SpendDays() : storedSpend(workspace.store(), bill.key(), from, to));
        TRY_LET(savings, savingsOf(workspace, bill.key(), *bill));
        CostReport &report = reports.emplace_back(costReportOf(*bill, days, estate->graph, domainOf));
        report.connection = bill.key();
        report.from = days.isEmpty() ? from : days.firstKey();
        report.to = days.isEmpty() ? to : days.lastKey();
        if (!known.isEmpty() && (from < known.first() || days.isEmpty()))
            report.warnings << Tr::tr("Its spend is known only from %1 to %2.")
                                   .arg(known.first().toString(Qt::ISODate),
                                        known.last().toString(Qt::ISODate));
        if (!bill->forecastFailure.isEmpty())
            report.warnings << Tr::tr("There is no forecast: %1").arg(bill->forecastFailure);
        report.savings = savings;
    }
    return reports;
}

} // namespace plumbline
