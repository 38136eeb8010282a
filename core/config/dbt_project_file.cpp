#include "config/dbt_project_file.h"

#include "base/tr.h"
#include "config/dbt/jinja.h"

#include <QDir>

namespace plumbline {
namespace {

Result<> readProjectText(const YamlNode &node, QString &value)
{
    TRY_LET(text, renderedText(node));
    if (!text.trimmed().isEmpty())
        value = text.trimmed();
    return {};
}

Result<> readProjectPaths(const YamlNode &node, QStringList &paths)
{
    if (node.isNull())
        return {};
    paths.clear();
    for (YamlNode item : node.isList() ? node.children : QList{node}) {
        item.key = node.key;
        TRY_LET(path, renderedText(item));
        paths << QDir::cleanPath(path);
    }
    return {};
}

} // namespace

Result<DbtProjectFile> loadDbtProjectFile(const QString &projectFolder)
{
    const QString path = QDir(projectFolder).filePath(dbtProjectFileName);
    if (!QFile::exists(path))
        return Error{Tr::tr("There is no %1 in %2. Give the folder of the dbt project.")
                         .arg(dbtProjectFileName, projectFolder)};
    TRY_LET(root, readYamlFile(path, path, RepeatedKeys::LastWins));

    DbtProjectFile project;
    TRY(readProjectText(root["name"], project.name));
    if (project.name.isEmpty())
        return root["name"].error(Tr::tr("The project has no `name`, which dbt requires. Add one."));
    TRY(readProjectText(root["profile"], project.profile));
    TRY(readProjectPaths(root["model-paths"], project.modelPaths));
    TRY(readProjectPaths(root["test-paths"], project.testPaths));
    if (const QString given = dbtEnvironmentSetting("TARGET_PATH"); !given.isEmpty())
        project.targetPath = given;
    else
        TRY(readProjectText(root["target-path"], project.targetPath));
    project.targetPath = QDir::cleanPath(project.targetPath);
    return project;
}

} // namespace plumbline
