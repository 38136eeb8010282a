#include "lifecycle/cost/spend_jump.h"

#include "base/text.h"
#include "base/times.h"
#include "base/tr.h"
#include "diagnose/upstream.h"
#include "lifecycle/cost/cost_report.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostRisesTold = 5;
/// A model that is built daily shows a commit by the day after next at the latest.
constexpr int daysAfterACommit = 2;

struct SpendRise
{
    SpendLine line;
    qint64 usual = 0;

    qint64 size() const { return line.quantity - usual; }
};

/// Against the median of each item's two weeks before, the largest first.
QList<SpendRise> risesOn(const QDate &day, const QDate &onset, const SpendDays &days)
{
    constexpr int daysCompared = 14;
    const auto byItem = [&](const QDate &of) {
        QMap<QString, SpendLine> items;
        for (const SpendLine &line : days.value(of))
            items[line.item()] = {
                line.kind, line.name, line.asset, {}, items.value(line.item()).quantity + line.quantity};
        return items;
    };
    QList<QMap<QString, SpendLine>> before;
    for (int back = 1; back <= daysCompared; ++back)
        before << byItem(onset.addDays(-back));
    QList<SpendRise> rises;
    for (const SpendLine &line : byItem(day)) {
        QList<qint64> earlier;
        for (const QMap<QString, SpendLine> &items : std::as_const(before))
            earlier << items.value(line.item()).quantity;
        std::ranges::sort(earlier);
        rises << SpendRise{line, earlier[earlier.size() / 2]};
    }
    std::ranges::stable_sort(rises, std::greater{}, &SpendRise::size);
    const qint64 least = std::max<qint64>(rises.value(0).size() / 10, 1);
    rises.removeIf([&](const SpendRise &rise) { return rise.size() < least; });
    return rises.mid(0, mostRisesTold);
}

/// The latest that changed the model's own file, or else anything that it is built from.
std::optional<Activity> commitBehind(const QString &asset, const Graph &graph, const QList<Activity> &changes)
{
    const int index = graph.indexOf(asset);
    if (index < 0)
        return std::nullopt;
    const QString &file = graph.details(index).file;
    const Upstream upstream(asset, graph);
    std::optional<Activity> above;
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
        if (!file.isEmpty() && std::ranges::any_of(change->files, [&](const QString &path) {
                return path == file || path.endsWith('/' + file);
            }))
            return *change;
        if (!above && upstream.isTouchedBy({.files = change->files}))
            above = *change;
    }
    return above;
}

} // namespace

QString billOf(const Incident &incident)
{
    const Signal first = incident.signals.value(0);
    return first.asset.isEmpty() && first.metric.source.startsWith(spendPrefix)
               ? first.metric.source.sliced(spendPrefix.size())
               : QString();
}

Diagnosis diagnoseSpend(const Incident &incident, const Bill &bill, const SpendDays &days, const Graph &graph,
                        QList<Activity> activities)
{
    const Signal &signal = incident.signals.first();
    const QDateTime onset = signal.onset().toUTC();
    const QDate day = signal.at.toUTC().date();
    Diagnosis diagnosis{
        .title = signal.title,
        .cause = {.summary = Tr::tr("No commit lines up with it."), .evidence = {{signal.summary}}},
        .onset = onset,
        .origin = incident.asset.id,
        .originName = incident.asset.name};
    activities.removeIf([&](const Activity &activity) {
        const qint64 daysBefore = activity.at.toUTC().date().daysTo(onset.date());
        return !isChange(activity) || daysBefore < 0 || daysBefore > daysAfterACommit;
    });
    std::ranges::stable_sort(activities, {}, &Activity::at);
    const auto money = [&](qint64 quantity) {
        return amountText({bill.cents(quantity)}, bill.denomination());
    };
    for (const SpendRise &rise : signal.isAbove ? risesOn(day, onset.date(), days) : QList<SpendRise>()) {
        const QString name = spendName(rise.line.kind, rise.line.name);
        const Evidence risen{
            Tr::tr("%1 cost %2 on %3, against a usual %4.")
                .arg(name, money(rise.line.quantity), day.toString(Qt::ISODate), money(rise.usual))};
        if (diagnosis.findings.isEmpty())
            diagnosis.title =
                Tr::tr("The spend of %1 has jumped, most of all on %2").arg(billOf(incident), name);
        diagnosis.findings << risen;
        const auto commit = commitBehind(rise.line.asset, graph, activities);
        if (!commit || diagnosis.cause.status == CauseStatus::Suspected)
            continue;
        diagnosis.events << Event{commit->at, commit->summary};
        diagnosis.cause = {
            .kind = "code_changed",
            .status = CauseStatus::Suspected,
            .summary = Tr::tr("%1 has cost more since a commit changed it, or what it reads.").arg(name),
            .evidence = {risen,
                         {.summary = commit->summary,
                          .place = commit->url.isEmpty() ? shortenedList(commit->files, 3) : commit->url}},
            .toSettle = Evidence{Tr::tr(
                "Compare the profile of its query from before that commit with one from after it.")},
            .remedy = Tr::tr("Revert or tune that commit. If the cost is intended, dismiss the incident as "
                             "the new normal."),
            .details = {{"model", rise.line.asset}, {"commit", commit->id}}};
    }
    return diagnosis;
}

} // namespace plumbline
