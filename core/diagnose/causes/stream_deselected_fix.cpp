#include "diagnose/causes/stream_deselected_fix.h"

#include "base/text.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/meltano/bookmarks.h"
#include "diagnose/meltano/reselection.h"

namespace plumbline {

namespace {

/// None unless the cause is confirmed.
Result<std::optional<SelectionHistory>> historyOfCause(const Case &subject, const Cause &cause,
                                                       const KnownStreams &known)
{
    for (const ProjectSettings &project : subject.around.settings->otherProjects) {
        if (cause.status == CauseStatus::Confirmed && project.type == "meltano" &&
            project.path == cause.details.value("project"))
            return selectionHistoryOf(subject.origin(), project, known, subject.window().damaged.from);
    }
    return std::nullopt;
}

/// The tables beside the origin stand for streams too.
Result<Reselection> reselectOrigin(const Case &subject, const SelectionHistory &history, KnownStreams known)
{
    const Asset &origin = subject.origin();
    const StreamRoute &route = history.route;
    const QString prefix = route.stream.left(route.stream.lastIndexOf('-') + 1);
    for (const Asset &asset : subject.graph().assets()) {
        if (asset.id != origin.id && asset.kind != "model" && asset.connection == origin.connection &&
            asset.relation.schema == origin.relation.schema && !asset.relation.table.isEmpty())
            known[route.extractor] << prefix + asset.relation.table.toLower();
    }
    return reselect(origin, history, known);
}

/// Empty where a mapper stands between, which the command would pass by.
QString runCommandOf(const SelectionHistory &history, const QString &stateId)
{
    const MeltanoPipeline &pipeline = history.route.pipeline;
    if (pipeline.maps.size() > 2 || pipeline.loader.isEmpty() || !history.route.isPlaceKnown)
        return {};
    QStringList words = {"meltano"};
    if (const QString &environment = history.rules.project.environment; !environment.isEmpty())
        words << "--environment" << environment;
    words << "run";
    if (const QString suffix = stateId.section(':', 2); !suffix.isEmpty())
        words << "--state-id-suffix" << suffix;
    return commandText(words << history.route.extractor << pipeline.loader);
}

QString bookmarkSentence(const QString &bookmark, const QString &stream)
{
    if (bookmark == "kept")
        return Tr::tr("The bookmark of %1 survives, so there is no backfill: the next run resumes where the "
                      "stream stopped.")
            .arg(stream);
    if (bookmark == "ahead")
        return Tr::tr("The bookmark of %1 has moved past the rows that are missing, so they need a backfill.")
            .arg(stream);
    if (bookmark == "none")
        return Tr::tr("No bookmark of %1 survives, so the next run is a backfill: it reads the stream from "
                      "its start. A loader "
                      "that appends, and does not merge by key, then stores the older rows twice.")
            .arg(stream);
    return Tr::tr("Whether the bookmark of %1 survives is not known, as Meltano's state could not be read. "
                  "If it does, there is "
                  "no backfill; if not, the next run reads the stream from its start.")
        .arg(stream);
}

} // namespace

Drafted draftReselection(Case &subject, const Cause &cause)
{
    const KnownStreams known = StreamBookmarks(subject.around).streams();
    TRY_LET(history, historyOfCause(subject, cause, known));
    if (!history || history->route.isSelected)
        return std::nullopt;
    // The plan says why, and what to do by hand.
    const auto reselection = reselectOrigin(subject, *history, known);
    if (!reselection)
        return std::nullopt;
    const StreamRoute &route = history->route;
    Draft draft{
        .title = Tr::tr("Select %1 again in %2").arg(route.stream, route.extractor),
        .summary =
            Tr::tr("With this edit the rules select %1, and treat every other known stream as they do now.")
                .arg(route.stream),
        .project = history->deployed.project->path};
    if (!reselection->otherExtractors.isEmpty())
        draft.summary += ' ' + Tr::tr("These share the rule, and gain the stream too: %1.")
                                   .arg(reselection->otherExtractors.join(", "));
    if (!reselection->wildcardsRemoved.isEmpty())
        draft.summary += ' ' + Tr::tr("It takes out `%1`. If that was also meant for a stream that has no "
                                      "table here, exclude that by its name.")
                                   .arg(reselection->wildcardsRemoved.join("`, `"));
    for (const auto &[path, text] : reselection->texts.asKeyValueRange()) {
        TRY_LET(file, DeployedText::read(*history->deployed.project, path));
        draft.changes << file.changedTo(text);
    }
    return draft;
}

Drafted draftMeltanoRun(Case &subject, const Cause &cause)
{
    const StreamBookmarks bookmarks(subject.around);
    TRY_LET(history, historyOfCause(subject, cause, bookmarks.streams()));
    if (!history)
        return std::nullopt;
    const StreamRoute &route = history->route;
    const QString stateId = bookmarks.stateIdOf(route, history->rules.project.environment);
    const QString bookmark = cause.details.value("bookmark");
    const QString &name = subject.origin().name;

    QList<PlanStep> steps;
    if (const auto edit =
            route.isSelected ? Reselection() : reselectOrigin(subject, *history, bookmarks.streams());
        !edit)
        steps << PlanStep{Tr::tr("Select %1 again yourself. No diff is drafted, because %2.")
                              .arg(route.stream, edit.error().message)};
    steps << PlanStep{Tr::tr("Deploy the rules that select %1 to where Meltano runs.").arg(route.stream)};
    if (bookmark == "ahead")
        steps << PlanStep{
            Tr::tr("Save the state. Then set the bookmark of %1 back to before %2, with `meltano state set`.")
                .arg(route.stream, minuteText(subject.window().damaged.from)),
            commandText({"meltano", "state", "get", stateId})};
    steps << PlanStep{Tr::tr("Run Meltano yourself, or wait for its schedule. Plumbline never runs it."),
                      runCommandOf(*history, stateId)};
    const auto source = nodeOf(subject.origin(), *subject.around.estate);
    steps << PlanStep{Tr::tr("Build what reads %1.").arg(name),
                      source && source->node->resourceType == "source"
                          ? commandText(
                                {"dbt", "build", "--select",
                                 "source:" + source->node->sourceName + '.' + source->node->name + '+'})
                          : QString()}
          << PlanStep{Tr::tr("Have the data's owner compare the total with the source's own report, and sign "
                             "it with `plumb attest`.")};
    return Draft{
        .title = Tr::tr("Run %1 again, to load %2").arg(route.extractor, name),
        .summary = bookmarkSentence(bookmark, route.stream) + ' ' +
                   Tr::tr("The owner runs Meltano; Plumbline never does."),
        .undo = Tr::tr(
            "Deselect the stream again. The rows that the run brought are the source's own, and can stay."),
        .steps = steps};
}

} // namespace plumbline
