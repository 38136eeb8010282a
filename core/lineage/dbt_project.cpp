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
        const DbtNode *before = earlier.node(model.id);
        if (!before || before->relationName != model.relationName || before->parents != model.parents)
            continue;
        const auto inherit = [](auto &code, const auto &old) {
            if (code.compiledCode.isEmpty() && code.rawCode == old.rawCode)
                code.compiledCode = old.compiledCode;
        };
        inherit(model, *before);
        if (model.incremental && before->incremental)
            inherit(*model.incremental, *before->incremental);
    }
}

} // namespace plumbline
