#include "detect/reconcile/reconciliation.h"

#include "base/text.h"
#include "base/tr.h"
#include "crypto/hash.h"
#include "detect/reconcile/report.h"

namespace plumbline {
namespace {

QString comparedText(const ComparedTable &table)
{
    return QStringList{table.where, table.key.join(','), table.sums.join(','), table.time}.join('\n');
}

QString reconciliationFingerprint(const ReconcilePlan &plan, const Limits &limits, const QDateTime &now)
{
    const QString query = reconciliationQueries(plan, QString::number(plan.delay.count()));
    const QString copy = resultFingerprint(query, {plan.copy.relation}, *plan.copy.warehouse, limits, now);
    const QString source =
        resultFingerprint(query, {plan.source.relation}, *plan.source.warehouse, limits, now);
    return copy.isEmpty() || source.isEmpty() ? QString() : QString(copy + source);
}

Signal reconciliationSignal(const MonitorStatus &status, const ReconcileReport &report, qint64 rows)
{
    return {.kind = SignalKind::Reconciliation,
            .grounds = Grounds::Gross,
            .monitor = status.id,
            .asset = status.asset,
            .metric = {status.assetName, status.metric},
            .at = status.failingSince,
            .value = QString::number(rows),
            .isAbove = true,
            .title = report.title(),
            .summary = report.summary(ReconcileReport::Audience::Ledger),
            .query = status.query,
            .figures = report.figures()};
}

Measurement judgeDifferences(MonitorStatus status, const Differences &found, const ReconcileReport &report)
{
    const qint64 rows = found.unreconciledRows();
    status.query = found.query;
    if (found.source.settledRows == 0 && found.copy.settledRows == 0) {
        status.isLearning = true;
        status.summary = found.inFlightRows > 0
                             ? Tr::tr("Every row is still in flight, so there is nothing to compare.")
                             : Tr::tr("Neither side has rows, so there is nothing to compare.");
        return {.statuses = {status}};
    }
    status.summary = report.summary(ReconcileReport::Audience::Ledger);
    if (const QString fuller = report.summary(ReconcileReport::Audience::Status); fuller != status.summary)
        status.figures.insert(summaryWithKeys, fuller);
    if (rows == 0 && found.isLowerBound)
        return {.statuses = {status}};

    const bool fails = rows > 0;
    status.outcome = fails ? Outcome::Failed : Outcome::Passed;
    if (!fails)
        status.failingSince = {};
    else if (!status.failingSince.isValid())
        status.failingSince = status.measuredAt;
    const Point point{status.measuredAt.toMSecsSinceEpoch(), static_cast<double>(rows), Band{}, fails, fails};
    Measurement measurement{.statuses = {status},
                            .series = {Series{{status.assetName, status.metric}, {point}}}};
    if (fails)
        measurement.signals << reconciliationSignal(status, report, rows);
    return measurement;
}

} // namespace

MonitorStatus Reconciliation::status() const
{
    const QString compared = comparedText(settings.copy) + '\n' + comparedText(settings.source);
    const QString variant = shortId(sha256(compared.toUtf8()));
    // Parts of one pair of tables each have a series of their own.
    const bool isOfPart = !settings.copy.where.isEmpty() || !settings.source.where.isEmpty();
    return {.id = QStringList{"reconciliation", copy.id, source.id, variant}.join(':'),
            .kind = "reconciliation",
            .asset = copy.id,
            .assetName = copy.name,
            .metric = "unreconciled_rows(" + source.name + (isOfPart ? ", " + variant : QString()) + ')'};
}

Measurement reconcile(const Reconciliation &reconciliation, const Result<Warehouse *> &copy,
                      const Result<Warehouse *> &source, const MonitorStatus &previous, CostBudget &budget,
                      const QDateTime &now)
{
    MonitorStatus status = reconciliation.status();
    status.measuredAt = now;
    status.failingSince = previous.failingSince;
    const auto notEvaluated = [&](const Error &reason) {
        status.summary =
            Tr::tr("It cannot be compared with %1: %2").arg(reconciliation.source.name, reason.message);
        if (!status.summary.endsWith('.'))
            status.summary += '.';
        return Measurement{.statuses = {status}};
    };

    const auto plan = planReconciliation(reconciliation, copy, source);
    if (!plan)
        return notEvaluated(plan.error());
    const QString fingerprint = reconciliationFingerprint(*plan, budget.limits, now);
    if (!fingerprint.isEmpty() && fingerprint == previous.fingerprint)
        return {.statuses = {previous}};

    status.query = reconciliationQueries(*plan);
    BudgetedQueries queries(budget);
    const auto found = findDifferences(*plan, queries, now);
    // A failure is measured at every scan, as only that gives its signal.
    if (found ? found->unreconciledRows() == 0 && !found->isLowerBound : queries.hasRunOutOfTime())
        status.fingerprint = fingerprint;
    if (!found)
        return notEvaluated(found.error());
    return judgeDifferences(status, *found, ReconcileReport(reconciliation, *plan, *found));
}

} // namespace plumbline
