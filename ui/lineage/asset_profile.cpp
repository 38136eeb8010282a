#include "ui/lineage/asset_profile.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnose/reach.h"
#include "lineage/privacy.h"
#include "ui/lineage/asset_links.h"
#include "ui/lineage/picture.h"
#include "ui/models/monitor_rows.h"
#include "ui/style/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

QString personalDataText(const Graph &graph, int index)
{
    if (!graph.assets()[index].isReader)
        return personalColumnsOf(graph.details(index)).join(", ");
    QStringList lines;
    for (const PersonalRead &read : personalReadsOf(graph, index))
        lines << (read.isCertain ? Tr::tr("It reads %1 of %2.") : Tr::tr("It may read %1 of %2."))
                     .arg(read.columns.join(", "), read.from);
    return lines.join('\n');
}

QList<LabelledText> propertiesOf(const LineageSnapshot &snapshot, int index)
{
    const Asset &asset = snapshot.graph.assets()[index];
    const NodeDetails &details = snapshot.graph.details(index);
    const auto when = [&](const QDateTime &time) {
        return time.isValid() ? deadlineText(time, snapshot.now) : QString();
    };
    return {{Tr::tr("Owner"), asset.owner.isEmpty() ? Tr::tr("No one is named") : asset.owner},
            {Tr::tr("Next read"), when(snapshot.nextRead(index))},
            {Tr::tr("Schedule"), joinedText({asset.schedule, asset.timezone})},
            {Tr::tr("Money"), asset.movesMoney ? Tr::tr("It moves money") : QString()},
            {Tr::tr("Personal data"), personalDataText(snapshot.graph, index)},
            {Tr::tr("ML models"), details.feeds.join(", ")},
            {Tr::tr("Platform"), joinedText({platformText(asset.platform), asset.connection})},
            {Tr::tr("Relation"), asset.relation.table.isEmpty() ? QString() : asset.relation.dotted()},
            {Tr::tr("File"), details.file},
            {Tr::tr("Last write"), when(details.writtenAt)},
            {Tr::tr("It wrote"), details.rowsWritten ? rowsText(*details.rowsWritten) : QString()},
            {Tr::tr("Tags"), details.tags.join(", ")},
            {Tr::tr("Also named"), details.aliases.mid(0, 8).join('\n')},
            {Tr::tr("Known from"), details.origins.join('\n')}};
}

QList<Note> factNotes(const NodeDetails &details, const Overview &overview, const QString &asset)
{
    QList<Note> notes;
    for (const FactView &view : overview.facts) {
        const std::optional<Fact> &fact = view.proposal.content.fact;
        if (fact && fact->asset == asset && view.proposal.state == ProposalState::Waiting)
            notes << Note{.title = fact->text,
                          .text = statusOf(view.proposal).text,
                          .status = {{}, Tone::Warning, "clock"},
                          .link = view.proposal.id};
    }
    for (const ApprovedFact &approved : details.facts)
        notes << Note{approved.fact.text,
                      Tr::tr("Approved by %1, %2").arg(approved.approver, localTimeText(approved.approvedAt)),
                      {{}, Tone::Info, "sign"}};
    return notes;
}

QList<ListEntry> columnEntries(const NodeDetails &details)
{
    QList<ListEntry> entries;
    for (const AssetColumn &column : details.columns) {
        entries << ListEntry{.key = column.name, .title = column.name, .aside = column.type};
        if (const auto mark = details.personal.constFind(column.name); mark != details.personal.cend()) {
            entries.last().mark =
                mark->isPersonal() ? Status{Tr::tr("Personal data"), Tone::Info, "person"} : Status();
            entries.last().lines << personalReason(*mark);
        }
        if (!column.defaultValue.isEmpty())
            entries.last().lines << Tr::tr("Default: %1").arg(column.defaultValue);
        if (!column.description.isEmpty())
            entries.last().lines << column.description;
    }
    return entries;
}

QList<ListEntry> incidentEntries(const Overview &overview, const QString &asset, const QStringList &open)
{
    QList<ListEntry> entries;
    for (const IncidentView &view : overview.incidents) {
        const Incident &incident = view.incident;
        const bool isOnIt = damagedAssets(incident).contains(asset);
        const auto isIt = [&](const Reach &reach) { return reach.asset.id == asset; };
        if (!isOnIt &&
            !(incident.isOpen() ? open.contains(incident.id) : std::ranges::any_of(view.blastRadius, isIt)))
            continue;
        const Status state = statusOf(incident);
        entries << ListEntry{
            entryPrefix::incident + incident.id,
            titleOf(incident),
            {joinedText({incident.id, state.text, relativeText(incident.openedAt, overview.now),
                         isOnIt ? QString() : Tr::tr("from upstream")})},
            state};
    }
    return entries;
}

QList<ListEntry> monitorEntries(QList<MonitorStatus> monitors, const QString &asset)
{
    monitors.removeIf([&](const MonitorStatus &monitor) { return monitor.asset != asset; });
    std::ranges::stable_sort(monitors, {}, [states = monitorStates()](const MonitorStatus &monitor) {
        return states.indexOf(statusOf(monitor));
    });
    QList<ListEntry> entries;
    for (const MonitorStatus &monitor : std::as_const(monitors)) {
        const Status state = statusOf(monitor);
        entries << ListEntry{entryPrefix::monitor + monitor.id,
                             monitorName(monitor),
                             {messageText(monitor.summary)},
                             state,
                             state.text};
    }
    return entries;
}

QList<ListEntry> assertionEntries(QList<Assertion> assertions, const QDateTime &now)
{
    std::ranges::stable_sort(assertions, {}, &Assertion::passed);
    QList<ListEntry> entries;
    for (const Assertion &assertion : std::as_const(assertions)) {
        const Status state = statusOf(assertion.passed ? Outcome::Passed : Outcome::Failed);
        entries << ListEntry{
            QString::number(entries.size()),
            assertion.name,
            {joinedText(
                {assertion.column, assertion.at.isValid() ? deadlineText(assertion.at, now) : QString()})},
            state,
            state.text};
    }
    return entries;
}

QList<ListEntry> entriesUnder(const QString &heading, const QList<ListEntry> &entries,
                              const QString &whenEmpty)
{
    if (entries.isEmpty())
        return whenEmpty.isEmpty() ? entries : QList<ListEntry>{{.title = whenEmpty}};
    return QList<ListEntry>{{.title = heading.arg(entries.size())}} + entries;
}

} // namespace

AssetProfile profileOf(const LineageSnapshot &snapshot, const Overview &overview, const Spot &spot)
{
    constexpr qsizetype mostGapsShown = 10;
    const int index = snapshot.graph.indexOf(spot.asset);
    if (index < 0)
        return {};
    const NodeDetails &details = snapshot.graph.details(index);
    AssetProfile profile{.spot = spot,
                         .asset = snapshot.graph.assets()[index],
                         .health = statusOf(snapshot.healthOf(index)),
                         .description = details.description.trimmed(),
                         .properties = propertiesOf(snapshot, index),
                         .facts = factNotes(details, overview, spot.asset),
                         .columns = columnEntries(details)};
    if (const auto column = std::ranges::find(details.columns, spot.column, &AssetColumn::name);
        column != details.columns.end())
        profile.columnDescription = column->description.trimmed();
    for (const QString &gap : snapshot.gaps.value(index).mid(0, mostGapsShown))
        profile.gaps << Note{.title = breakableText(messageText(gap)), .status = {{}, Tone::Warning, "gap"}};
    if (snapshot.blindSpots.contains(index))
        profile.checks << ListEntry{.title = messageText(snapshot.blindSpots[index]), .mark = profile.health};
    profile.checks += entriesUnder(Tr::tr("Incidents (%1)"),
                                   incidentEntries(overview, spot.asset, snapshot.openIncidents.value(index)),
                                   Tr::tr("No incident has been on it, or has reached it."));
    profile.checks += entriesUnder(Tr::tr("Monitors (%1)"), monitorEntries(overview.monitors, spot.asset),
                                   Tr::tr("No monitor watches it."));
    profile.checks += entriesUnder(Tr::tr("Assertions of other tools (%1)"),
                                   assertionEntries(details.assertions, snapshot.now), {});
    addReaches(profile, snapshot);
    addEdgeEntries(profile, snapshot);
    return profile;
}

} // namespace plumbline
