#include "dbt_build.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace plumbline::bench {
namespace {

QString keyTestId(const Design &design)
{
    return "test." + design.names.project + ".unique_" + design.names.fact + '_' + design.plain(Role::Key) +
           ".5f1c0a";
}

QJsonObject dependsOn(const QStringList &ids)
{
    return {{"nodes", QJsonArray::fromStringList(ids)}};
}

QJsonObject nodeOf(const Design &design, const QString &id, const QString &name, const QString &file,
                   QJsonObject members)
{
    members.insert("unique_id", id);
    members.insert("resource_type", id.section('.', 0, 0));
    members.insert("name", name);
    members.insert("package_name", design.names.project);
    members.insert("fqn", QJsonArray{design.names.project, name});
    members.insert("original_file_path", file);
    if (design.onPostgres)
        members.insert("database", "warehouse");
    return members;
}

QJsonObject modelNode(const Design &design, const Model &model, const QString &compiled)
{
    QJsonObject config{{"materialized", model.materialized}};
    if (model.uniqueKey.size() == 1)
        config.insert("unique_key", model.uniqueKey.first());
    else if (!model.uniqueKey.isEmpty())
        config.insert("unique_key", QJsonArray::fromStringList(model.uniqueKey));
    return nodeOf(design, modelId(design, model.name), model.name, model.file(),
                  {{"schema", design.modelSchema()},
                   {"alias", model.name},
                   {"relation_name", design.model(model.name)},
                   {"language", "sql"},
                   {"config", config},
                   {"depends_on", dependsOn(model.parents)},
                   {"raw_code", model.rawCode().trimmed()},
                   {"compiled_code", compiled}});
}

QJsonObject keyTestNode(const Design &design)
{
    const QString fact = modelId(design, design.names.fact);
    const QString key = design.plain(Role::Key);
    const QJsonObject arguments{{"column_name", key},
                                {"model", "{{ get_where_subquery(ref('" + design.names.fact + "')) }}"}};
    return nodeOf(design, keyTestId(design), keyTestId(design).section('.', 2, 2), "models/schema.yml",
                  {{"test_metadata", QJsonObject{{"name", "unique"}, {"kwargs", arguments}}},
                   {"column_name", key},
                   {"attached_node", fact},
                   {"config", QJsonObject{{"materialized", "test"}, {"severity", "ERROR"}}},
                   {"depends_on", dependsOn({fact})}});
}

QJsonObject artifactMetadata(const Design &design, const QString &schema, qint64 at)
{
    return {{"dbt_schema_version", "https://schemas.getdbt.com/dbt/" + schema + ".json"},
            {"generated_at", isoText(at)},
            {"project_name", design.names.project},
            {"adapter_type", design.onPostgres ? "postgres" : "sqlite"}};
}

QJsonObject manifestOf(const Design &design, const Code &code, QJsonObject nodes, qint64 at)
{
    const Names &names = design.names;
    QJsonObject sources;
    for (const QString &table :
         QStringList{names.table, names.lookup} + (design.has(Siblings) ? names.siblings : QStringList())) {
        sources.insert(sourceId(design, table),
                       nodeOf(design, sourceId(design, table), table, "models/schema.yml",
                              {{"source_name", "landing"},
                               {"identifier", table},
                               {"schema", design.sourceSchema()},
                               {"relation_name", design.source(table)}}));
    }
    if (code.testsKey)
        nodes.insert(keyTestId(design), keyTestNode(design));
    QJsonObject exposures;
    const QString exposure = "exposure." + names.project + ".overview";
    if (code.isFactExposed)
        exposures.insert(exposure, nodeOf(design, exposure, "overview", "models/schema.yml",
                                          {{"type", "dashboard"},
                                           {"owner", QJsonObject{{"name", "finance"}}},
                                           {"depends_on", dependsOn({modelId(design, names.fact)})}}));
    return {{"metadata", artifactMetadata(design, "manifest/v12", at)},
            {"nodes", nodes},
            {"sources", sources},
            {"exposures", exposures}};
}

QString artifactText(const QJsonObject &artifact)
{
    return QString::fromUtf8(QJsonDocument(artifact).toJson());
}

} // namespace

Result<QMap<QString, QString>> DbtBuilder::build(const Code &code, qint64 at, bool fails)
{
    m_now = at;
    m_results = {};
    QJsonObject nodes;
    bool hasFactFailed = false;
    for (const Model &model : modelsOf(m_design, code)) {
        const QString id = modelId(m_design, model.name);
        const QString select = compile(m_design, model, m_built.contains(model.name));
        nodes.insert(id, modelNode(m_design, model, select));
        const bool isFact = model.name == m_design.names.fact;
        if (hasFactFailed && model.name == m_design.names.summary) {
            record(id, "skipped");
            continue;
        }
        TRY_LET(status,
                isFact && fails ? Result<QString>(QString("error")) : run(model, select, code.isBroken));
        record(id, status);
        hasFactFailed = hasFactFailed || status != "success";
        if (isFact && code.testsKey && !hasFactFailed) {
            TRY_LET(tested, testKey());
            hasFactFailed = tested != "pass";
        }
    }
    QMap<QString, QString> files{{"manifest.json", artifactText(manifestOf(m_design, code, nodes, at))}};
    if (m_design.has(RunRecords))
        files["run_results.json"] =
            artifactText({{"metadata", artifactMetadata(m_design, "run-results/v6", m_now)},
                          {"results", m_results},
                          {"args", QJsonObject{{"which", "build"}}}});
    return files;
}

Result<QString> DbtBuilder::run(const Model &model, const QString &select, bool mayFail)
{
    const QString relation = m_design.model(model.name);
    const QString draft = relation + "__dbt_tmp";
    QString sql = "create table " + draft + " as " + select + ';';
    if (model.materialized == "view") {
        sql = "drop view if exists " + relation + "; create view " + relation + " as " + select;
    } else if (model.materialized == "incremental" && m_built.contains(model.name)) {
        if (!model.uniqueKey.isEmpty())
            sql += QString("delete from %1 where (%2) in (select %2 from %3);")
                       .arg(relation, model.uniqueKey.join(", "), draft);
        sql += QString("insert into %1 select * from %2; drop table %2").arg(relation, draft);
    } else {
        sql +=
            QString("drop table if exists %1; alter table %2 rename to %3").arg(relation, draft, model.name);
    }
    if (const auto done = m_database.execute(sql); !done)
        return mayFail ? Result<QString>(QString("error")) : done.error();
    m_built << model.name;
    return QString("success");
}

Result<QString> DbtBuilder::testKey()
{
    TRY_LET(
        repeated,
        m_database.execute(
            QString("select count(*) from (select %1 from %2 group by %1 having count(*) > 1) as repeated")
                .arg(m_design.plain(Role::Key), m_design.model(m_design.names.fact))));
    QString status = repeated == "0" ? "pass" : "fail";
    record(keyTestId(m_design), status, repeated.toInt());
    return status;
}

void DbtBuilder::record(const QString &id, const QString &status, const QJsonValue &failures)
{
    QJsonArray timing;
    if (status != "skipped") {
        timing << QJsonObject{
            {"name", "execute"}, {"started_at", isoText(m_now)}, {"completed_at", isoText(m_now + 4)}};
        m_now += 5;
    }
    m_results << QJsonObject{
        {"unique_id", id}, {"status", status}, {"timing", timing}, {"failures", failures}};
}

} // namespace plumbline::bench
