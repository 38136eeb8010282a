#include "engine/setup/selectors.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The first folder below the one that holds all of its kind: `sales` for models/sales/eu/orders.sql.
QString topFolderOf(const DbtNode &node, const QStringList &modelPaths)
{
    const auto root = std::ranges::find_if(
        modelPaths, [&](const QString &path) { return node.file.startsWith(path + '/'); });
    const QString below =
        root == modelPaths.end() ? node.file.section('/', 1) : node.file.mid(root->size() + 1);
    return below.contains('/') ? below.section('/', 0, 0) : QString();
}

} // namespace

QString versionedName(const DbtNode &model)
{
    return model.version.isEmpty() ? model.name : model.name + ".v" + model.version;
}

QStringList rebuildSelectors(const DbtNode &model, const QList<DbtNode> &nodes, const QStringList &modelPaths)
{
    static const QStringList built = {"model", "seed", "snapshot"};
    const auto anyOther = [&](auto matches) {
        return std::ranges::any_of(nodes, [&](const DbtNode &node) {
            return node.id != model.id && built.contains(node.resourceType) && matches(node);
        });
    };
    const QString name = versionedName(model);
    // To dbt a bare name also means a package or a folder, all of which it would then rebuild.
    const bool namesMore = anyOther(
        [&](const DbtNode &node) { return node.package == name || topFolderOf(node, modelPaths) == name; });
    const bool hasNamesake = anyOther([&](const DbtNode &node) { return versionedName(node) == name; });
    const QString exact = namesMore ? "file:" + model.file.section('/', -1) : name;

    // On PostgreSQL a full refresh drops the old table with CASCADE, and so every view on it.
    QStringList selectors = {hasNamesake ? exact + ",package:" + model.package : exact,
                             exact + "+,config.materialized:view"};
    if (anyOther([](const DbtNode &node) { return node.materialized == "materialized_view"; }))
        selectors << exact + "+,config.materialized:materialized_view";
    return selectors;
}

} // namespace plumbline
