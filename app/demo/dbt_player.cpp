#include "demo/dbt_player.h"

#include "base/files.h"
#include "base/json.h"
#include "demo/project_files.h"
#include "demo/sqlite_writer.h"
#include "detect/completeness/incremental_sql.h"
#include "lineage/readers/dbt_manifest.h"

#include <QRegularExpression>

namespace plumbline::demo {

Result<> playDbtBuild(const QString &folder, Build build, const QDateTime &now)
{
    TRY_LET(text, readFile(folder + '/' + modelFile, mebibyte));
    TRY_LET(properties, readFile(folder + '/' + propertiesFile, mebibyte));
    const QString label = QRegularExpression("label: (.*)").match(decodeText(properties)).captured(1);
    const QString manifestPath = folder + '/' + manifestFolder + "/manifest.json";
    TRY(writeFile(manifestPath, prettyJson(manifest(decodeText(text), now, label))));

    TRY_LET(project, readDbtManifest(manifestPath));
    const DbtNode &model = *project.node("model.courses.fct_enrollments");
    TRY_LET(sql, deriveIncrementalSql(model, project));
    const QString &table = model.relationName;
    if (build == Build::Incremental)
        return writeToWarehouse(folder, {"insert into " + table + ' ' + sql.filtered});
    return writeToWarehouse(
        folder, {"drop table if exists " + table, "create table " + table + " as " + sql.unfiltered});
}

} // namespace plumbline::demo
