#include "lineage/dbt_project.h"

#include <algorithm>

namespace plumbline {

const DbtNode *DbtProject::node(const QString &id) const
{
    const auto found = std::ranges::lower_bound(nodes, id, std::less{}, &DbtNode::id);
    return found != nodes.end() && found->id == id ? &*found : nullptr;
}

void DbtProject::inheritCompiledCode(const DbtProject &earlier)
{
    for (DbtNode &model : nodes) {
        if (!model.incremental || !model.incremental->compiledCode.isEmpty())
            continue;
        const DbtNode *before = earlier.node(model.id);
        if (before && before->incremental && before->incremental->rawCode == model.incremental->rawCode &&
            before->relationName == model.relationName && before->parents == model.parents) {
            model.incremental->compiledCode = before->incremental->compiledCode;
        }
    }
}

} // namespace plumbline
