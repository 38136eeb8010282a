#include "command.h"
#include "engine/projects.h"

namespace plumbline::cli {
namespace {

Result<Exit> runImport(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(project, importManifest(engine->workspace(), invocation.value("PATH")));
    return invocation.report(
        QJsonObject{{"project", project.name}, {"nodes", project.nodes.size()}},
        Tr::tr("Imported %1. Nodes: %2.").arg(project.name, QString::number(project.nodes.size())));
}

} // namespace

void addImportCommand(Commands &commands)
{
    commands << Command{"import",
                        "Add a dbt manifest to the graph",
                        {{"PATH", "A target folder, or a manifest (.json or .json.gz)", Parameter::Required}},
                        runImport};
}

} // namespace plumbline::cli
