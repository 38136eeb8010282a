#include "command.h"

#include "base/json_mapping.h"
#include "base/text.h"
#include "base/tr.h"
#include "engine/answers.h"
#include "engine/cost/bills.h"
#include "engine/cost/savings.h"
#include "engine/workspace.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QList<QStringList> costRows(const CostReport &report, const QString &by)
{
    constexpr qsizetype mostItemsListed = 25;
    const auto money = [&](qint64 cents) { return amountText({cents}, report.denomination); };
    QList<QStringList> rows;
    if (by == "day") {
        for (const CostDay &day : report.days)
            rows << QStringList{day.day.toString(Qt::ISODate),
                                money(day.attributed.count + day.idle.count + day.unattributed.count),
                                day.isSettled ? QString() : Tr::tr("so far")};
    } else if (by == "model") {
        qint64 rest = report.total.count;
        for (const CostItem &item : report.items.mid(0, mostItemsListed)) {
            rows << QStringList{oneLine(spendName(item.kind, item.name)), money(item.amount.count),
                                oneLine(item.owner)};
            rest -= item.amount.count;
        }
        if (report.items.size() > mostItemsListed)
            rows << QStringList{
                Tr::tr("%1 more, which --json lists").arg(report.items.size() - mostItemsListed),
                money(rest)};
    } else {
        for (const CostShare &share : by == "owner" ? report.owners : report.domains)
            rows << QStringList{share.name.isEmpty() ? Tr::tr("(none)") : oneLine(share.name),
                                money(share.amount.count)};
    }
    return rows;
}

QString costText(const CostReport &report, const QString &by)
{
    const auto money = [&](Cents amount) { return amountText(amount, report.denomination); };
    if (!report.bill.readAt.isValid())
        return report.connection + ": " + report.bill.failure;
    if (report.days.isEmpty())
        return report.connection + ": " + report.warnings.join(' ');
    QStringList lines = {Tr::tr("%1, %2 to %3: %4 (%5), as read at %6")
                             .arg(report.connection, report.from.toString(Qt::ISODate),
                                  report.to.toString(Qt::ISODate), money(report.total),
                                  enumName(report.basis), minuteText(report.bill.readAt)),
                         Tr::tr("Attributed %1, idle %2, unattributed %3. Plumbline's own checks: %4.")
                             .arg(money(report.attributed), money(report.idle), money(report.unattributed),
                                  money(report.own))};
    if (!report.bill.failure.isEmpty())
        lines << report.bill.failure;
    lines += report.warnings;
    if (!report.forecast.isEmpty())
        lines << Tr::tr("AWS forecasts %1 for the next %2 days.")
                     .arg(money(report.forecastTotal))
                     .arg(report.forecast.size());
    lines << QString() << tableText(costRows(report, by));
    for (const Saving &saving : report.savings)
        lines << QString()
              << Tr::tr("%1, to save an estimated %2 in 30 days. %3")
                     .arg(oneLine(saving.title), money(saving.monthly), saving.reason)
              << (saving.proposal.isEmpty()
                      ? "  " + commandText({"plumb", "cost", "--propose", saving.id})
                      : Tr::tr("  Proposal %1: %2").arg(shortId(saving.proposal), saving.state));
    return lines.join('\n');
}

Result<Exit> runCostCommand(const Invocation &invocation)
{
    const QString by = invocation.has("--per") ? invocation.value("--per").toLower() : "model";
    const auto period = metricQueryOf({}, {}, invocation.value("--from"), invocation.value("--to"));
    if (!period || !QStringList{"model", "owner", "domain", "day"}.contains(by))
        return wrongUsage(period ? Tr::tr("--per is model, owner, domain or day.") : period.error().message);
    TRY_LET(engine, invocation.openEngine());
    Workspace &workspace = engine->workspace();
    if (invocation.has("--propose")) {
        TRY_LET(id, proposeSaving(workspace, invocation.value("--propose"), invocation.submitter()));
        sendDueAlerts(*engine);
        return invocation.report(
            QJsonObject{{"proposal", id}},
            Tr::tr("It is proposed as %1. Read it with `plumb proposals %1`.").arg(shortId(id)));
    }
    TRY_LET(problems, invocation.has("--read") ? readBills(workspace, true) : QStringList());
    for (const QString &problem : std::as_const(problems))
        tell("plumb: " + problem);
    TRY_LET(reports, costReports(workspace, period->from, period->to));
    QStringList texts;
    for (const CostReport &report : std::as_const(reports))
        texts << costText(report, by);
    return invocation.report(toJson(reports),
                             texts.isEmpty()
                                 ? Tr::tr("No bill is read. List a connection under `cost` in plumbline.yml.")
                                 : texts.join("\n\n"),
                             problems.isEmpty() ? Exit::Done : Exit::Failed);
}

} // namespace

void addCostCommand(Commands &commands)
{
    commands << Command{"cost",
                        "Show what each warehouse and AWS cost, what for, and what would cost less",
                        {{"--from", "The first day, month or year; by default 30 days ago"},
                         {"--to", "The last"},
                         {"--per", "model, owner, domain or day"},
                         {"--read", "Read the bills now, rather than when a scan is due to", Parameter::Flag},
                         {"--propose", "Draft one of the savings, by its id"},
                         byParameter()},
                        runCostCommand};
}

} // namespace plumbline::cli
