#include "engine/setup/model_files.h"

#include "base/files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

/// The word that `config(name=...)` or `config({'name': ...})` gives, in lower case.
QString configuredWord(const QString &code, const QString &name)
{
    static const QRegularExpression call(R"(\bconfig\s*\(([\s\S]*?)(?:\}\}|\z))");
    const QRegularExpression setting(R"(\b)" + name + R"(['"]?\s*[=:]\s*(?|['"](\w+)['"]|(true|false)\b))",
                                     QRegularExpression::CaseInsensitiveOption);
    for (const auto &match : call.globalMatch(code)) {
        if (const auto found = setting.match(match.captured(1)); found.hasMatch())
            return found.captured(1).toLower();
    }
    return {};
}

std::optional<DbtNode> modelOfCode(QString code)
{
    static const QRegularExpression comment(R"(\{#[\s\S]*?(?:#\}|\z))");
    static const QRegularExpression incrementalCall(R"(\{[%{][^{}]*\bis_incremental\s*\()");
    code.remove(comment);
    if (configuredWord(code, "enabled") == "false")
        return std::nullopt;
    DbtNode model{.resourceType = "model", .materialized = configuredWord(code, "materialized")};
    if (model.materialized == "incremental" ||
        (model.materialized.isEmpty() && code.contains(incrementalCall)))
        model.incremental =
            IncrementalConfig{.allowsFullRefresh = configuredWord(code, "full_refresh") != "false"};
    return model;
}

} // namespace

Result<QList<DbtNode>> modelsFromFiles(const QString &projectFolder, const DbtProjectFile &project)
{
    const QDir folder(projectFolder);
    QList<DbtNode> models;
    for (const QString &path : project.modelPaths) {
        QDirIterator files(folder.filePath(path), {"*.sql", "*.py"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QFileInfo file = files.nextFileInfo();
            TRY_LET(bytes, readFile(file.filePath(), 16 * mebibyte));
            auto model = modelOfCode(decodeText(bytes));
            if (!model)
                continue;
            model->package = project.name;
            model->name = file.completeBaseName();
            model->id = "model." + project.name + '.' + model->name;
            model->file = folder.relativeFilePath(file.filePath());
            models << *model;
        }
    }
    std::ranges::sort(models, {}, &DbtNode::id);
    return models;
}

} // namespace plumbline
