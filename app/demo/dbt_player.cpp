#include "demo/dbt_player.h"

#include "base/files.h"
#include "base/json.h"
#include "demo/dbt_manifest.h"
#include "demo/sqlite_writer.h"
#include "detect/completeness/incremental_sql.h"
#include "lineage/readers/dbt_manifest.h"

namespace plumbline::demo {

Result<> playDbtBuild(const QString &project, const QString &database, Build build, const QDateTime &now)
{
    TRY_LET(manifest, compileManifest(project, now));
    const QString manifestPath = project + "/target/manifest.json";
    TRY(writeFile(manifestPath, prettyJson(manifest)));

    TRY_LET(dbt, readDbtManifest(manifestPath));
    // No table here reads another model's, so it is enough that the views come first.
    QStringList views;
    QStringList tables;
    for (const DbtNode &model : std::as_const(dbt.nodes)) {
        if (model.resourceType != "model")
            continue;
        const QString &name = model.relationName;
        QString select = std::as_const(manifest)["nodes"][model.id]["compiled_code"].toString();
        if (model.incremental) {
            TRY_LET(sql, deriveIncrementalSql(model, dbt));
            if (build == Build::Incremental) {
                const QString taken = "(\n" + sql.filtered + "\n)";
                const QString key = model.incremental->uniqueKey.value(0);
                tables << "create temp table taken as select * from " + taken
                       << QString("delete from %1 where %2 in (select %2 from taken)").arg(name, key)
                       << "insert into " + name + " select * from taken"
                       << "drop table taken";
                continue;
            }
            select = sql.unfiltered;
        }
        if (model.materialized == "view")
            views << "create view if not exists " + name + " as " + select;
        else
            tables << "drop table if exists " + name << "create table " + name + " as " + select;
    }
    return writeToDatabase(database, views + tables);
}

} // namespace plumbline::demo
