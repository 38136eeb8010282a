#include "lifecycle/cost/attribution.h"

#include "detect/picks/labels.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// As dbt's `job-label` writes it.
QString asJobLabel(const QString &id)
{
    constexpr qsizetype longestJobLabel = 63;
    static const QRegularExpression other("[^a-z0-9_-]");
    return id.toLower().replace(other, "_").left(longestJobLabel);
}

} // namespace

Attribution::Attribution(const Estate &estate, const QString &connection)
    : m_graph(estate.graph), m_connection(connection)
{
    const auto add = [this](const QString &id, const QString &asset) {
        m_assets[id] = asset;
        const QString label = asJobLabel(id);
        m_assets[label] = m_assets.value(label, asset) == asset ? asset : QString();
    };
    for (const Project &project : estate.projects) {
        if (project.settings.connection != connection && !project.settings.connection.isEmpty())
            continue;
        for (const DbtNode &node : project.dbt.nodes)
            add(node.id, assetIdOf(node, project));
        for (const DbtTest &test : project.dbt.tests)
            add(test.id, m_assets.value(test.node));
    }
}

SpendLine Attribution::lineOf(const QString &node, const QString &tag) const
{
    if (tag == "plumbline")
        return {SpendKind::Plumbline};
    QList<Asset> named = node.isEmpty() ? m_graph.named(tag) : QList<Asset>();
    named.removeIf([this](const Asset &asset) {
        return asset.connection != m_connection || asset.relation.table.isEmpty();
    });
    if (const Asset *asset =
            m_graph.asset(named.size() == 1 ? named.first().id : m_assets.value(node.isEmpty() ? tag : node)))
        return {SpendKind::Model, m_graph.uniqueName(*asset), asset->id};
    // Such as a model that has been removed since.
    if (!node.isEmpty())
        return {SpendKind::Tag, node};
    // Tools put a user's address, or a run's id, in a tag.
    return tag.isEmpty() || looksPersonal(tag) ? SpendLine() : SpendLine{SpendKind::Tag, tag};
}

void addSpend(QMap<QString, SpendLine> &lines, const SpendLine &line)
{
    SpendLine &sum = lines[line.item() + '\n' + line.pool];
    const qint64 before = sum.quantity;
    sum = line;
    sum.quantity += before;
}

} // namespace plumbline
