#include "lifecycle/review/meltano_review.h"

#include "base/text.h"
#include "base/tr.h"
#include "diagnose/meltano/snapshot.h"
#include "diagnose/meltano/stream_route.h"
#include "lifecycle/review/query_change.h"
#include "lineage/detail_texts.h"
#include "lineage/readers/meltano/fnmatch.h"
#include "lineage/readers/meltano/landing.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

Result<MeltanoProject> rulesAt(const ProjectSettings &project, const CodeChange &change, Revision revision)
{
    TRY_LET(snapshot, MeltanoSnapshot::take(project, change.base));
    for (const ChangedFile &file : change.filesIn(project.folder)) {
        snapshot.files.remove(file.path);
        if (const auto &bytes = file.at(revision);
            bytes && canHoldMeltanoRules(file.path) && !file.path.split('/').contains(".."))
            snapshot.files.insert(file.path, *bytes);
    }
    if (!snapshot.files.contains("meltano.yml"))
        return MeltanoProject();
    TRY_LET(rules, snapshot.read());
    if (!rules.project.failures.isEmpty() && revision == Revision::Head)
        return Error{rules.project.failures.first()};
    return rules.project;
}

/// Those that a rule names outright.
QStringList propertiesNamedBy(const StreamRoute &route)
{
    QStringList names;
    for (const QString &rule : route.pipeline.selection.select) {
        const QString stream = rule.section('.', 0, 0).remove('!');
        if (const QString name = rule.section('.', 1, 1);
            !meltano::hasWildcard(name) && meltano::matchesPattern(route.stream, stream))
            names << name;
    }
    names.removeAll(QString());
    return names;
}

QStringList replicationOf(const StreamRoute &route)
{
    QStringList terms;
    for (const MeltanoMetadataRule &rule : route.pipeline.selection.metadata) {
        if (rule.path.section('.', -1).startsWith("replication") &&
            meltano::matchesPattern(route.stream, rule.path.section('.', 0, 0)))
            terms << rule.path.section('.', -1) + '=' + rule.value;
    }
    terms.sort();
    return terms;
}

class MeltanoReviewer
{
public:
    MeltanoReviewer(const MeltanoProject &before, const MeltanoProject &after, QString folder)
        : m_before(before), m_after(after), m_folder(std::move(folder))
    {
        for (const MeltanoExtractor &extractor : before.extractors + after.extractors)
            m_streams[extractor.name] += streamsNamedBy(extractor);
    }

    void learnSchemaFrom(const Asset &table)
    {
        for (const StreamRoute &route : routesInto(table, m_before, m_streams)) {
            if (route.isNamed())
                m_schemas.insert({route.extractor, table.relation.schema});
        }
    }

    void review(const Asset &table, const QStringList &columns)
    {
        const auto had = selectedRoute(table, m_before);
        const auto has = selectedRoute(table, m_after);
        if (!had) {
            if (has)
                all.harmless << Tr::tr("%1 starts to load %2.").arg(has->extractor, table.name);
            return;
        }
        m_seen.insert({had->extractor, had->stream});
        const Alteration subject{.asset = table.id, .name = table.name, .file = fileOf(had->extractor)};
        if (!has) {
            all.found << altered(
                subject, Alteration::Kind::NoLongerLoaded,
                Tr::tr("%1 no longer loads the stream %2, so %3 goes stale while every run succeeds.")
                    .arg(had->extractor, had->stream, table.name));
            return;
        }
        QStringList lost = columns + propertiesNamedBy(*had) + propertiesNamedBy(*has);
        lost.removeDuplicates();
        lost.removeIf([&](const QString &column) {
            // A loader adds its own, and writes a nested property with two underscores.
            const QStringList path = column.toLower().split("__");
            const auto selects = [&](const StreamRoute &route) {
                return route.pipeline.selection.selectsProperty(route.stream, path) ||
                       route.pipeline.selection.selectsProperty(route.stream, {column});
            };
            return column.startsWith("_sdc_", Qt::CaseInsensitive) || !selects(*had) || selects(*has);
        });
        if (!lost.isEmpty())
            all.found << altered(
                subject, Alteration::Kind::NoLongerLoaded,
                Tr::tr("%1 no longer loads %2 of the stream %3, so new rows of %4 have NULL there.")
                    .arg(had->extractor, shortenedList(lost, 8), had->stream, table.name),
                lost);
        if (replicationOf(*had) != replicationOf(*has))
            all.found << altered(subject, Alteration::Kind::RowsChanged,
                                 Tr::tr("The stream %1 is replicated in another way.").arg(had->stream));
    }

    /// Those that a rule names, and that lead to no table of the graph.
    void reviewOtherStreams()
    {
        for (const MeltanoExtractor &had : m_before.extractors) {
            const auto has = std::ranges::find(m_after.extractors, had.name, &MeltanoExtractor::name);
            const MeltanoSelection selection =
                has == m_after.extractors.end() ? MeltanoSelection{.select = {}} : has->selection;
            QStringList streams = m_streams.value(had.name);
            streams.removeDuplicates();
            for (const QString &stream : std::as_const(streams)) {
                if (!m_seen.contains({had.name, stream}) && had.selection.selectsStream(stream) &&
                    !selection.selectsStream(stream))
                    all.found << altered({.name = stream, .file = fileOf(had.name)},
                                         Alteration::Kind::NoLongerLoaded,
                                         Tr::tr("%1 no longer loads the stream %2, whose table is not known.")
                                             .arg(had.name, stream));
            }
        }
    }

    Alterations all;

private:
    std::optional<StreamRoute> selectedRoute(const Asset &table, const MeltanoProject &project) const
    {
        for (const StreamRoute &route : routesInto(table, project, m_streams)) {
            // Where its loader's schema is not known, a wildcard would fit any table at all.
            if (route.isSelected && (route.isPlaceKnown || route.isNamed() || holdsNamedStream(table, route)))
                return route;
        }
        return std::nullopt;
    }

    bool holdsNamedStream(const Asset &table, const StreamRoute &route) const
    {
        return m_schemas.contains({route.extractor, table.relation.schema});
    }

    QString fileOf(const QString &extractor) const
    {
        const auto found = std::ranges::find(m_before.extractors, extractor, &MeltanoExtractor::name);
        return QDir::cleanPath((m_folder.isEmpty() ? "." : m_folder) + '/' + found->file);
    }

    const MeltanoProject &m_before;
    const MeltanoProject &m_after;
    QString m_folder; ///< From the repository's root.
    KnownStreams m_streams;
    QSet<std::pair<QString, QString>> m_schemas; ///< By extractor.
    QSet<std::pair<QString, QString>> m_seen;
};

} // namespace

Alterations reviewMeltanoProject(const ProjectSettings &project, const CodeChange &change, const Graph &graph)
{
    const QList<ChangedFile> files = change.filesIn(project.folder);
    const bool isNew = std::ranges::any_of(
        files, [](const ChangedFile &file) { return file.path == "meltano.yml" && !file.before; });
    if (isNew || std::ranges::none_of(files, canHoldMeltanoRules, &ChangedFile::path))
        return {};
    const Result<MeltanoProject> before = rulesAt(project, change, Revision::Base);
    const Result<MeltanoProject> after = rulesAt(project, change, Revision::Head);
    if (!before || !after)
        return {.unread = {(after ? before : after).error().message}};

    QList<Asset> tables = graph.assets();
    tables.removeIf([&](const Asset &asset) {
        return asset.relation.table.isEmpty() || asset.connection != project.connection ||
               (asset.kind != "source" && asset.kind != "table");
    });
    MeltanoReviewer reviewer(*before, *after,
                             QDir(change.root).relativeFilePath(QDir(project.folder).canonicalPath()));
    for (const Asset &table : std::as_const(tables))
        reviewer.learnSchemaFrom(table);
    for (const Asset &table : std::as_const(tables))
        reviewer.review(table, columnNamesOf(graph.details(graph.indexOf(table.id)).columns));
    reviewer.reviewOtherStreams();
    return reviewer.all;
}

} // namespace plumbline
