#include "lineage/dbt_target.h"

#include "base/files.h"
#include "base/times.h"
#include "base/tr.h"

#include <QFileInfo>

#include <algorithm>

namespace plumbline {
namespace {

bool equalIgnoringCase(const QString &left, const QString &right)
{
    return left.compare(right, Qt::CaseInsensitive) == 0;
}

bool isInDatabaseOf(const DbtNode &model, const DbtTarget &target)
{
    return target.database.isEmpty() || model.relation.database.isEmpty() ||
           equalIgnoringCase(model.relation.database, target.database);
}

/// By dbt's default naming of schemas.
bool isBuiltBy(const DbtNode &model, const DbtTarget &target)
{
    const QString schema =
        model.customSchema.isEmpty() ? target.schema : target.schema + '_' + model.customSchema;
    return isInDatabaseOf(model, target) && equalIgnoringCase(model.relation.schema, schema);
}

} // namespace

QString otherTargetProblem(const DbtProject &project, const DbtProfile &profile, const QString &target)
{
    const auto wanted = std::ranges::find(profile.targets, target.isEmpty() ? profile.defaultTarget : target,
                                          &DbtTarget::name);
    if (wanted == profile.targets.end() || wanted->schema.isEmpty())
        return {};

    const DbtNode *stranger = nullptr;
    QString builder;
    for (const DbtNode &model : project.nodes) {
        if (model.resourceType != "model" || model.relation.table.isEmpty())
            continue;
        if (isBuiltBy(model, *wanted))
            return {};
        const auto other = std::ranges::find_if(
            profile.targets, [&](const DbtTarget &candidate) { return isBuiltBy(model, candidate); });
        // Teams name custom schemas by macros of their own, so one that fits no target proves nothing.
        if (other != profile.targets.end() || model.customSchema.isEmpty() ||
            !isInDatabaseOf(model, *wanted)) {
            stranger = &model;
            builder = other == profile.targets.end() ? QString() : other->name;
        }
    }
    if (!stranger)
        return {};
    const QString origin =
        builder.isEmpty()
            ? Tr::tr("The manifest is from another target than '%1'").arg(wanted->name)
            : Tr::tr("The manifest is from another target, '%1', not '%2'").arg(builder, wanted->name);
    return Tr::
        tr("%1: it builds %2, but '%3' builds in %4. Run `dbt compile --target %3`, or point the project's "
           "`artifacts` at production's manifest.")
            .arg(origin, stranger->relation.dotted(), wanted->name,
                 Relation{wanted->database, wanted->schema, {}}.dotted());
}

QStringList manifestNotices(const DbtProject &project, const QString &projectFolder, const QDateTime &now)
{
    if (!project.generatedAt.isValid())
        return {};
    const Seconds age(project.generatedAt.secsTo(now));
    if (age > std::chrono::weeks(1)) {
        return {
            Tr::tr("The manifest is old: dbt wrote it %1 ago, on %2. Run `dbt compile` against production.")
                .arg(durationText(age), minuteText(project.generatedAt))};
    }
    for (const DbtNode &model : project.nodes) {
        const QFileInfo file(projectFolder + '/' + model.file);
        if (model.resourceType != "model" || model.package != project.name ||
            file.lastModified() <= project.generatedAt)
            continue;
        // A checkout touches files without changing them; where the manifest's text is at hand, it settles
        // that.
        const auto text = readFile(file.filePath(), mebibyte);
        if (model.incremental && text &&
            decodeText(*text).simplified() == model.incremental->rawCode.simplified())
            continue;
        return {
            Tr::tr("The manifest is older than %1. Run `dbt compile` against production.").arg(model.file)};
    }
    return {};
}

} // namespace plumbline
