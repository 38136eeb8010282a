#include "engine/reported_signals.h"

#include "base/text.h"
#include "base/tr.h"
#include "detect/departure.h"
#include "diagnose/grouping.h"
#include "engine/pushed/sources.h"
#include "engine/signal_intake.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

namespace {

/// With no time, it is the newest point if that has the same value.
Result<QList<Point>> pointsUpToReport(Store &store, const ReportedSignal &report)
{
    constexpr int longestRun = 500;
    TRY_LET(points, report.at ? store.points(report.metric, longestRun, *report.at + 1)
                              : store.points(report.metric, longestRun));
    const bool isSame = !points.isEmpty() && points.last().band &&
                        (!report.at || points.last().at == *report.at) &&
                        decimalText(points.last().value) == decimalText(report.value);
    return isSame ? points : QList<Point>();
}

Signal signalOnWord(const ReportedSignal &report, const QDateTime &now)
{
    const Metric &metric = report.metric;
    const QDateTime at = report.at ? utcFromMSecs(*report.at) : now;
    const bool isAbove = report.value > report.expected;
    return {.kind = SignalKind::Reading,
            .metric = metric,
            .at = at,
            .since = at,
            .value = decimalText(report.value),
            .isAbove = isAbove,
            .title = (isAbove ? Tr::tr("%1: %2 rose to %3, a client reports")
                              : Tr::tr("%1: %2 fell to %3, a client reports"))
                         .arg(metric.source, metric.name, readableNumber(report.value)),
            .summary = Tr::tr("A client reports %1 of %2 at %3 as %4, where it expected %5. Plumbline has "
                              "not measured that.")
                           .arg(metric.name, metric.source, minuteText(at), readableNumber(report.value),
                                readableNumber(report.expected)),
            .figures = {{"expected", decimalText(report.expected)}}};
}

/// One that has had a signal of this metric or, where the client gives no time, is rooted at its asset.
QString openIncidentAbout(const History &history, const Signal &signal, bool hasTime)
{
    QString rooted;
    for (const Incident &incident : history.incidents()) {
        if (!incident.isOpen())
            continue;
        if (std::ranges::any_of(incident.signals, [&](const Signal &other) {
                return other.metric.name == signal.metric.name &&
                       (signal.asset.isEmpty() ? other.metric.source == signal.metric.source
                                               : other.asset == signal.asset);
            }))
            return incident.id;
        if (!hasTime && !signal.asset.isEmpty() && incident.asset.id == signal.asset)
            rooted = incident.id;
    }
    return rooted;
}

/// Gives the signal that has yet to find an incident, if there is one.
Result<std::optional<Signal>> judgeReport(Workspace &workspace, const ReportedSignal &report,
                                          PlacedReport &placed)
{
    TRY_LET(points, pointsUpToReport(workspace.store(), report));
    TRY_LET(source, loadPushedSource(workspace, report.metric.source));
    if (!points.isEmpty())
        placed.judged = points.last();
    placed.isDeparture =
        points.isEmpty() ? decimalText(report.value) != decimalText(report.expected) : points.last().flagged;
    Signal signal = placed.isDeparture && !points.isEmpty()
                        ? signalOf(report.metric, points, departuresIn(points).last(), points.size() - 1,
                                   SignalKind::Reading)
                        : signalOnWord(report, workspace.now());
    signal.asset = source.asset;
    // The client's asking is the second opinion that a lone point lacks.
    signal.grounds =
        points.isEmpty() ? Grounds::Corroborated : std::max(signal.grounds, Grounds::Corroborated);
    placed.incident = openIncidentAbout(workspace.history(), signal, report.at.has_value());
    if (placed.incident.isEmpty() && !placed.isDeparture)
        placed.reason = Tr::tr("%1 of %2 is %3.")
                            .arg(report.metric.name, report.metric.source,
                                 points.isEmpty() ? Tr::tr("as expected") : pointSummary(points.last()));
    return placed.incident.isEmpty() && placed.isDeparture ? std::optional(signal) : std::nullopt;
}

} // namespace

Result<QList<PlacedReport>> placeReports(Workspace &workspace, const QList<ReportedSignal> &reports)
{
    TRY(workspace.ledger().refresh());
    TRY_LET(estate, workspace.estate());
    QList<PlacedReport> placed(reports.size());
    QMap<qsizetype, Signal> fresh;
    for (qsizetype index = 0; index < reports.size(); ++index) {
        TRY_LET(signal, judgeReport(workspace, reports[index], placed[index]));
        if (signal)
            fresh.insert(index, *signal);
    }
    if (!fresh.isEmpty())
        TRY(takeInSignals(workspace.ledger(), fresh.values(), estate->graph, workspace.now()));
    for (auto signal = fresh.cbegin(); signal != fresh.cend(); ++signal) {
        const Placement placement = placeSignal(*signal, workspace.history().incidents(), estate->graph);
        if (placement.kind == Placement::Kind::Known)
            placed[signal.key()].incident = placement.incident;
        else
            placed[signal.key()].reason =
                Tr::tr("%1 opens no incident now: it is in a quiet period, or at L0.")
                    .arg(signal->metric.source);
    }
    return placed;
}

} // namespace plumbline
