#include "engine/changes/reviewing.h"

#include "base/text.h"
#include "engine/changes/sides.h"
#include "engine/documents.h"
#include "engine/lineage/estate_reader.h"
#include "engine/lineage/imported_meltano.h"
#include "engine/lineage/project_readers.h"
#include "engine/lineage/questions.h"
#include "engine/scan/catalogues.h"
#include "engine/workspace.h"
#include "lifecycle/consequences.h"
#include "lifecycle/migration/model_edits.h"
#include "lifecycle/review/dbt_review.h"
#include "lifecycle/review/ddl_review.h"
#include "lifecycle/review/meltano_review.h"
#include "lifecycle/review/pipeline_review.h"
#include "lifecycle/review/revised_folder.h"
#include "lineage/sites.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostFindings = 500;

Result<QString> givenManifest(const QString &path)
{
    const QString manifest = path.isEmpty() ? path : findDbtManifest(path);
    if (manifest.isEmpty() != path.isEmpty())
        return Error{Tr::tr("There is no manifest.json here.")}.at(path);
    return manifest;
}

/// Puts together the graph that a change leads to, with what it takes away still in it, and follows each
/// alteration through that.
class Reviewer
{
public:
    Reviewer(Workspace &workspace, const CodeChange &change, ReviewAids aids)
        : m_workspace(workspace), m_settings(workspace.settings()), m_change(change), m_aids(std::move(aids))
    {
    }

    Result<CodeReview> review()
    {
        TRY_LET(reader, EstateReader::open(m_workspace, EstateReader::Occasion::Lookup));
        TRY_LET(catalogued, loadDocuments<CataloguedTables>(m_workspace.store(), document::catalogue));
        TRY_LET(findings, reader.findings(assetsOf(catalogued)));
        m_findings = findings;
        m_projects = reader.dbtProjects().projects;
        m_unreadProjects = reader.dbtProjects().unread;
        m_known = buildEstate(m_projects, m_settings, m_findings);
        for (const ProjectSettings &project : m_settings.projects)
            TRY(reviseDbtProject(project));
        for (const ProjectSettings &project : m_settings.otherProjects)
            noteUnread(reviseFolder(project));
        const Estate revised = buildEstate(m_projects, m_settings, m_findings);

        for (const auto &[folder, pipelines] : m_pipelines)
            m_all += pipelines.review(revised.graph, folder);
        m_all += reviewDdl(scripts(), revised.graph, !catalogued.isEmpty());
        for (const Project &project : m_aids.schemas.head.isEmpty() ? QList<Project>() : revised.projects)
            noteUnread(compareData(project, revised.graph));
        // Without its models, nothing that was found can be followed to its end.
        for (const QString &reason : m_all.found.isEmpty() ? QStringList() : m_unreadProjects.values())
            m_all.unread << reason;
        return conclude(revised);
    }

private:
    void noteUnread(const Result<> &result)
    {
        if (!result)
            m_all.unread << result.error().message;
    }

    bool changesCodeIn(const ProjectSettings &project) const
    {
        return std::ranges::any_of(m_change.filesIn(project.folder), isCodeFile, &ChangedFile::path);
    }

    Result<ReviewManifests> manifestsOf(const Project &project) const
    {
        TRY_LET(known, manifestPathOf(project.settings));
        TRY_LET(base, givenManifest(m_aids.baseManifest));
        TRY_LET(head, givenManifest(m_aids.headManifest));
        const QString given = head.isEmpty() ? base : head;
        TRY_LET(named,
                given.isEmpty() || m_settings.projects.size() == 1 ? project.dbt : readDbtManifest(given));
        return named.name == project.dbt.name ? ReviewManifests{known, base, head} : ReviewManifests{known};
    }

    Result<> reviseDbtProject(const ProjectSettings &settings)
    {
        auto project = std::ranges::find(m_projects, settings.path,
                                         [](const Project &one) { return one.settings.path; });
        const Project known = project == m_projects.end() ? Project{settings} : *project;
        TRY_LET(manifests, manifestsOf(known));
        if ((manifests.base + manifests.head).isEmpty() &&
            (known.dbt.nodes.isEmpty() || !changesCodeIn(settings))) {
            if (changesCodeIn(settings))
                m_all.unread << m_unreadProjects.take(settings.path);
            return {};
        }
        TRY_LET(revised, RevisedProject::read(known, manifests, m_change));
        const DbtAlterations alterations = reviewDbtProject(revised, m_change, m_known.graph);
        TRY_LET(lineage, revised.lineage(alterations.formerColumns));
        m_all += alterations;
        m_changedModels.insert(settings.path, alterations.changedModels);
        m_unreadProjects.remove(settings.path);
        m_findings.origins[originOf(known)] = {lineage};
        (project == m_projects.end() ? m_projects.emplace_back() : *project) = revised.project();
        for (const DbtNode &node : revised.project().dbt.nodes)
            m_code.insert(assetIdOf(node, revised.project()), revised.codeOf(node.id));
        return {};
    }

    Result<> reviseFolder(const ProjectSettings &project)
    {
        if (!changesCodeIn(project))
            return {};
        if (project.type == "meltano") {
            m_all += reviewMeltanoProject(project, m_change,
                                          buildEstate(m_projects, m_settings, m_findings).graph);
            return {};
        }
        const ProjectFolder folder{project.folder, project.path, project.connection,
                                   Sites(m_settings).of(project.connection).platform,
                                   loadableTablesIn(m_known.graph, project.connection)};
        TRY_LET(after, RevisedFolder::write(folder, m_change, Revision::Head));
        if (project.type != "singlestore") {
            TRY_LET(readers, readProjectFolder(project, after.project));
            m_findings.origins[originOfProject(project)] = {readers};
            return {};
        }
        TRY_LET(before, RevisedFolder::write(folder, m_change, Revision::Base));
        TRY_LET(pipelines, RevisedPipelines::read(before.project, after.project));
        m_findings.origins[originOfProject(project)] = {pipelines.lineage()};
        m_pipelines.emplace_back(
            "./" + QDir(m_change.root).relativeFilePath(QDir(project.folder).canonicalPath()), pipelines);
        return {};
    }

    QList<ChangedFile> scripts() const
    {
        QList<ChangedFile> files = m_change.files;
        files.removeIf([](const ChangedFile &file) {
            const QStringList folders = file.path.split('/');
            return !QStringList{"sql", "ddl"}.contains(QFileInfo(file.path).suffix(), Qt::CaseInsensitive) ||
                   folders.contains("target") || folders.contains("dbt_packages");
        });
        return files;
    }

    Result<> compareData(const Project &project, const Graph &graph)
    {
        const QStringList changed = m_changedModels.value(project.settings.path);
        if (changed.isEmpty())
            return {};
        TRY_LET(warehouse, connectedSide(m_workspace, project.settings.connection, usualParityTimeLimit));
        const ComparedModels compared =
            compareBuiltModels(project, changed, graph, m_aids.schemas, *warehouse, m_workspace.now());
        m_data += compared.comparisons;
        m_all += compared.alterations;
        return {};
    }

    CodeReview conclude(const Estate &revised)
    {
        const ModelCode codeOf = [&](const QString &asset) {
            if (!m_code.contains(asset))
                m_code.insert(asset, deployedCodeOf(revised, asset));
            return m_code[asset];
        };
        CodeReview review{.base = m_change.base,
                          .head = m_change.head,
                          .at = m_workspace.now(),
                          .files = m_change.files.size(),
                          .data = m_data};
        QSet<QStringList> seen;
        for (const Alteration &one : std::as_const(m_all.found)) {
            const QStringList key =
                QStringList{one.asset, one.name, one.removes() ? QString() : one.summary} + one.columns;
            if (seen.contains(key))
                continue;
            if (seen.size() == mostFindings) {
                m_all.unread << Tr::tr("Only the first %1 changes were followed.").arg(mostFindings);
                break;
            }
            seen << key;
            const Consequences reached = consequencesOf(revised.graph, {one.asset, one.columns}, one.fate(),
                                                        codeOf, radiusOptionsOf(m_workspace));
            review.findings << ReviewFinding{
                one, one.canBreak() && (one.removes() ? reached.breakSomething() : !reached.all.isEmpty()),
                reached.all};
            review.gaps += reached.gaps;
        }
        std::ranges::stable_partition(review.findings, &ReviewFinding::isBreaking);
        review.harmless = m_all.harmless;
        review.unassessed = m_all.unassessed;
        review.unread = m_all.unread;
        for (QStringList *sentences : {&review.harmless, &review.unassessed, &review.unread, &review.gaps}) {
            sentences->removeAll(QString());
            sentences->removeDuplicates();
        }
        review.verdict = review.findings.value(0).isBreaking ? ReviewVerdict::Breaking
                         : !review.unread.isEmpty()          ? ReviewVerdict::NotEvaluated
                         : review.findings.isEmpty()         ? ReviewVerdict::Safe
                                                             : ReviewVerdict::Changes;
        return review;
    }

    Workspace &m_workspace;
    const Settings &m_settings;
    const CodeChange &m_change;
    ReviewAids m_aids;
    Estate m_known;
    QList<Project> m_projects;
    Findings m_findings;
    QMap<QString, QString> m_unreadProjects;
    QList<std::pair<QString, RevisedPipelines>> m_pipelines; ///< With each one's folder.
    QHash<QString, QStringList> m_changedModels;             ///< By project.
    QHash<QString, QString> m_code;                          ///< By asset.
    QList<DataComparison> m_data;
    Alterations m_all;
};

} // namespace

Result<CodeReview> reviewCodeChange(Workspace &workspace, const CodeChange &change, const ReviewAids &aids)
{
    return Reviewer(workspace, change, aids).review();
}

} // namespace plumbline
