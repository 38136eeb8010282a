#include "base/tr.h"
#include "lineage/assembly/assembly.h"
#include "sql/tokens.h"

namespace plumbline {

void addDefinitions(Assembly &assembly)
{
    Graph &graph = assembly.graph();
    for (const DefinitionSettings &definition : assembly.settings.definitions) {
        const int index = graph.add({.id = "definition:" + definition.name,
                                     .kind = "metric",
                                     .name = definition.name,
                                     .label = definition.name,
                                     .owner = definition.owner});
        // A metric is often named after its table.
        graph.setStanding(index, Standing::Incidental);
        graph.describe(index,
                       {.description = definition.description.isEmpty()
                                           ? QString(definition.value + definition.formula +
                                                     definition.ratio.join(" / "))
                                           : definition.description},
                       settingsFileName);
        if (definition.value.isEmpty())
            continue;
        const auto table = comparedAsset({definition.table, definition.connection}, definition.place,
                                         assembly.settings, graph);
        if (table && graph.asset(table->id)) {
            graph.connect(table->id, graph.assets()[index].id,
                          {.origin = settingsFileName, .lastSeen = assembly.findings.now});
            continue;
        }
        assembly.addGap(
            Gap::Kind::Unmatched,
            table ? Tr::tr("%1: The metric '%2' reads %3, which no project, monitor or catalogue names.")
                        .arg(definition.place, definition.name, definition.table.dotted())
                  : table.error().message,
            {index}, settingsFileName);
    }
    for (const DefinitionSettings &definition : assembly.settings.definitions) {
        QStringList inputs = definition.ratio;
        for (const Token &token : tokenize(definition.formula))
            inputs << (token.isName() ? token.name() : QString());
        for (const QString &input : std::as_const(inputs)) {
            for (const Asset &metric : graph.asset("definition:" + input)
                                           ? QList{*graph.asset("definition:" + input)}
                                           : graph.named(input)) {
                if (metric.kind == "metric")
                    graph.connect(metric.id, "definition:" + definition.name,
                                  {.origin = settingsFileName, .lastSeen = assembly.findings.now});
            }
        }
    }
}

} // namespace plumbline
