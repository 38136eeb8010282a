#include "engine/submissions/diff_content.h"

#include "base/text.h"
#include "connectors/code/diff_fitting.h"
#include "crypto/hash.h"

#include <algorithm>

namespace plumbline {
namespace {

QStringList namesOfChangedModels(const Estate &estate, const ProposalContent &content,
                                 const Checkout &checkout)
{
    QStringList names;
    for (const Project &project : estate.projects) {
        if (project.settings.path != content.project)
            continue;
        const QString root = checkout.pathOf(".");
        const auto isChanged = [&](const QString &file) {
            return !file.isEmpty() &&
                   content.bases.contains(root == "." || root.isEmpty() ? file : root + '/' + file);
        };
        for (const DbtNode &node : project.dbt.nodes) {
            const Asset *asset = isChanged(node.file) || isChanged(node.propertiesFile)
                                     ? estate.graph.asset(assetIdOf(node, project))
                                     : nullptr;
            names += asset ? asset->names() : QStringList();
        }
    }
    return names;
}

/// Of those in which it lies, the innermost; else the first.
Result<ProjectSettings> projectForDiff(const Settings &settings, const QString &given, const QString &file)
{
    std::optional<ProjectSettings> best;
    qsizetype bestDepth = -1;
    for (const ProjectSettings &project : settings.projects + settings.otherProjects) {
        if (!given.isEmpty() && project.path != given)
            continue;
        const auto checkout = Checkout::open(project.folder, project.branch);
        const QString root = checkout ? (*checkout)->pathOf(".") : QString();
        const auto deployed = checkout ? (*checkout)->deployedFile(file) : checkout.error();
        const qsizetype depth =
            (file.startsWith(root + '/') ? root.size() + 1 : 0) + (deployed && *deployed ? 1 : 0);
        if (depth > bestDepth) {
            best = project;
            bestDepth = depth;
        }
    }
    if (!best)
        return Error{Tr::tr("A diff needs a project, and there is none for it under `projects`.")}.at(
            settingsFileName);
    return *best;
}

Result<> setEdits(Workspace &workspace, ProposalContent &content, const QList<FileEdits> &files)
{
    TRY_LET(project, projectForDiff(workspace.settings(), content.project, files.first().path));
    TRY_LET(checkout, Checkout::open(project.folder, project.branch));
    TRY_LET(changes, changesOnDeployed(files, *checkout));
    TRY(setChanges(content, changes));
    if (content.diff.isEmpty())
        return Error{Tr::tr("The diff changes nothing on the deployed branch.")};
    content.project = project.path;
    TRY_LET(estate, workspace.estate());
    content.assetNames += namesOfChangedModels(*estate, content, *checkout);
    content.assetNames.removeDuplicates();
    return {};
}

} // namespace

Result<> setChanges(ProposalContent &content, const QList<FileChange> &changes)
{
    TRY_LET(diff, unifiedDiff(changes));
    content.diff = diff;
    content.bases.clear();
    for (const FileChange &change : changes)
        content.bases.insert(change.path, change.before ? sha256(*change.before) : QString());
    return {};
}

Result<> setDiff(Workspace &workspace, ProposalContent &content, const QString &diff)
{
    if (diff.size() > maxDiffBytes)
        return Error{Tr::tr("A diff can have at most %1 characters.").arg(groupedText(maxDiffBytes))};
    // They have no hunks, and would be left out unseen.
    for (const char *header :
         {"\nrename from ", "\ncopy from ", "\nold mode ", "\nBinary files ", "\nGIT binary patch"}) {
        if (diff.contains(header))
            return Error{Tr::tr("A diff can change only text, and this one renames, copies, or changes a "
                                "mode or a binary file. Make it with `git diff --no-renames`.")};
    }
    TRY_LET(files, readDiff(diff));
    return setEdits(workspace, content, files);
}

Result<> setReverseDiff(Workspace &workspace, ProposalContent &content, const ProposalContent &applied)
{
    TRY_LET(files, readDiff(applied.diff));
    for (FileEdits &file : files)
        file = reversedEdits(file, applied.bases.value(file.path).isEmpty());
    content.project = applied.project;
    return setEdits(workspace, content, files);
}

} // namespace plumbline
