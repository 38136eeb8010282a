#include "code.h"
#include "feed_sql.h"

#include <QRegularExpression>

namespace plumbline::bench {
namespace {

QString sourceCall(const QString &table)
{
    return "{{ source('landing', '" + table + "') }}";
}

QString refCall(const QString &name)
{
    return "{{ ref('" + name + "') }}";
}

QString selectList(const QStringList &columns)
{
    return "select\n    " + columns.join(",\n    ") + '\n';
}

QString incrementalBlock(const QString &filter)
{
    return "{% if is_incremental() %}\n" + filter + "\n{% endif %}\n";
}

QList<Role> stagedRoles(const Design &design)
{
    QList<Role> roles{Role::Key,    Role::Time,   Role::Segment, Role::Party,
                      Role::Status, Role::Amount, Role::Measure};
    return design.has(Stamped) ? roles << Role::LoadedAt : roles;
}

QString measureFromPayload(const Design &design)
{
    const QString form = design.onPostgres ? "coalesce(cast(%1 -> '%2' ->> '%3' as double precision), 0)"
                                           : "coalesce(json_extract(%1, '$.%2.%3'), 0)";
    return form.arg(design.column(Role::Payload), QString(payloadGroup), design.names.plain[Role::Measure]);
}

Model stagingModel(const Design &design, const Code &code)
{
    QStringList columns;
    for (const Role role : stagedRoles(design)) {
        const QString value = role == Role::Measure && code.stagingReadsPayload ? measureFromPayload(design)
                                                                                : design.column(role);
        columns << (value == design.plain(role) ? value : QString(value + " as " + design.plain(role)));
    }
    return {design.names.staging,
            code.stagingIsView ? "view" : "table",
            {},
            selectList(columns) + "from " + sourceCall(design.names.table) + '\n',
            {sourceId(design, design.names.table)}};
}

Model factModel(const Design &design, const Code &code)
{
    QStringList columns;
    for (const Role role : stagedRoles(design)) {
        const bool isChanged = role == Role::Amount && !code.amountSuffix.isEmpty();
        columns << "e." + design.plain(role) +
                       (isChanged ? QString(code.amountSuffix + " as " + design.plain(role)) : QString());
    }
    columns << (code.isBroken ? "p.territory_name" : "p.territory");
    QString sql = code.comment.isEmpty() ? QString() : QString("-- " + code.comment + '\n');
    const QString staging = refCall(design.names.staging);
    if (code.usesCte)
        sql += "with staged as (\n    select * from " + staging + "\n)\n\n";
    sql += selectList(columns) + "from " + (code.usesCte ? QString("staged") : staging) + " as e\n" +
           code.join + ' ' + sourceCall(design.names.lookup) + " as p\n    on p." +
           design.column(Role::Party) + " = e." + design.plain(Role::Party) +
           (code.joinsCurrentOnly ? "\n    and p.is_current = 1\n" : "\n");
    if (!code.conditions.isEmpty())
        sql += "where " + code.conditions.join("\n  and ") + '\n';

    Model model{design.names.fact,
                "table",
                {},
                sql,
                {modelId(design, design.names.staging), sourceId(design, design.names.lookup)}};
    if (design.has(Incremental)) {
        const QString newest = "max(" + design.plain(code.cursor) + ')';
        model.materialized = "incremental";
        model.select += incrementalBlock(
            (code.conditions.isEmpty() ? "where e." : "  and e.") + design.plain(code.cursor) +
            " > (select " +
            (code.lookBackHours > 0 ? design.hoursBefore(newest, code.lookBackHours) : newest) +
            " from {{ this }})");
        if (code.merges)
            model.uniqueKey << design.plain(Role::Key);
    }
    return model;
}

Model summaryModel(const Design &design, const Code &code)
{
    const QString date = design.dateOf(design.plain(Role::Time));
    const QString amount = design.plain(Role::Amount);
    Model model{design.names.summary,
                "table",
                {},
                selectList({date + " as report_date", design.plain(Role::Segment), "count(*) as row_count",
                            "sum(" + amount + ") as total_" + amount}) +
                    "from " + refCall(design.names.fact) + '\n',
                {modelId(design, design.names.fact)}};
    if (code.summaryIsIncremental) {
        model.materialized = "incremental";
        model.uniqueKey = QStringList{"report_date", design.plain(Role::Segment)};
        model.select += incrementalBlock(
            "where " + date + " >= (select " +
            (design.onPostgres ? "max(report_date) - 2" : "date(max(report_date), '-2 days')") +
            " from {{ this }})");
    }
    model.select += "group by 1, 2\n";
    return model;
}

QString propertiesFile(const Design &design, const Code &code)
{
    QString text = "version: 2\n\nsources:\n  - name: landing\n    schema: " + design.sourceSchema() +
                   "\n    quoting: {identifier: true}\n    tables:\n      - name: " + design.names.table +
                   "\n      - name: " + design.names.lookup + '\n';
    for (const QString &sibling : design.has(Siblings) ? design.names.siblings : QStringList())
        text += "      - name: " + sibling + '\n';
    if (code.testsKey)
        text += "\nmodels:\n  - name: " + design.names.fact +
                "\n    columns:\n      - name: " + design.plain(Role::Key) +
                "\n        data_tests: [unique]\n";
    if (code.isFactExposed)
        text += "\nexposures:\n  - name: overview\n    type: dashboard\n    owner: {name: finance}\n"
                "    depends_on: [\"ref('" +
                design.names.fact + "')\"]\n";
    return text;
}

} // namespace

QString Model::rawCode() const
{
    QString key;
    if (!uniqueKey.isEmpty())
        key = (uniqueKey.size() == 1 ? QString(", unique_key='%1'") : QString(", unique_key=['%1']"))
                  .arg(uniqueKey.join("', '"));
    return "{{ config(materialized='" + materialized + '\'' + key + ") }}\n\n" + select;
}

QString modelId(const Design &design, const QString &name)
{
    return "model." + design.names.project + '.' + name;
}

QString sourceId(const Design &design, const QString &table)
{
    return "source." + design.names.project + ".landing." + table;
}

QList<Model> modelsOf(const Design &design, const Code &code)
{
    QList<Model> models{stagingModel(design, code), factModel(design, code)};
    if (design.has(Summary))
        models << summaryModel(design, code);
    for (const QString &sibling : design.has(Siblings) ? design.names.siblings : QStringList())
        models << Model{"stg_" + sibling.toLower(),
                        "view",
                        {},
                        "select * from " + sourceCall(sibling) + '\n',
                        {sourceId(design, sibling)}};
    return models;
}

QString compile(const Design &design, const Model &model, bool isIncremental)
{
    static const QRegularExpression block(
        R"(\{% if is_incremental\(\) %\}([^%]*(?:%[^}][^%]*)*?)\{% endif %\})");
    QString sql = "\n\n" + model.select;
    sql.replace(block, isIncremental ? "\\1" : "").replace("{{ this }}", design.model(model.name));
    for (const QString &parent : model.parents) {
        const QString name = parent.section('.', -1);
        sql.replace(refCall(name), design.model(name)).replace(sourceCall(name), design.source(name));
    }
    return sql;
}

QMap<QString, QString> dbtFiles(const Design &design, const Code &code)
{
    const QString folder = dbtFolder;
    QMap<QString, QString> files{
        {folder + "dbt_project.yml",
         QString("name: %1\nprofile: %1\nconfig-version: 2\n").arg(design.names.project)},
        {folder + "models/schema.yml", propertiesFile(design, code)}};
    for (const Model &model : modelsOf(design, code))
        files[folder + model.file()] = model.rawCode();
    return files;
}

} // namespace plumbline::bench
