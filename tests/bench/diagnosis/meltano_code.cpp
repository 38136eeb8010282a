#include "code.h"

namespace plumbline::bench {
namespace {

QString loaderName(const Design &design)
{
    return design.onPostgres ? "target-postgres" : "target-sqlite";
}

QString extractorName(const Design &design)
{
    return "tap-" + design.names.plain[Role::Party].section('_', 0, 0) + "hub";
}

} // namespace

QString meltanoStateId(const Design &design)
{
    return "prod:" + extractorName(design) + "-to-" + loaderName(design);
}

QMap<QString, QString> meltanoFiles(const Design &design, const Code &code)
{
    const QString tap = extractorName(design);
    QString extractors = "  extractors:\n  - name: " + tap +
                         "\n    namespace: " + QString(tap).replace('-', '_') +
                         "\n    pip_url: -e extract\n    config:\n      start_date: '2024-01-01'\n";
    for (const QString &key : code.extractorConfig.keys())
        extractors += "      " + key + ": " + QString::number(code.extractorConfig[key]) + '\n';
    extractors += "    select:\n";
    for (const QString &rule : code.selection)
        extractors += "    - " + textLiteral(rule) + '\n';

    const QString hours = design.has(HourlyLoads) ? "*" : QString::number(design.loadPhase / hour);
    const QString project =
        QString("version: 1\ndefault_environment: prod\nsend_anonymous_usage_stats: false\n"
                "environments:\n- name: prod\n%1plugins:\n%2"
                "  loaders:\n  - name: %3\n    variant: meltanolabs\n    config:\n      "
                "default_target_schema: %4\n"
                "jobs:\n- name: load\n  tasks:\n  - %5 %3\n"
                "schedules:\n- name: regular-load\n  interval: %6 %7 * * *\n  job: load\n")
            .arg(QString(code.includesExtractor ? "include_paths:\n- ./extract/*.yml\n" : ""),
                 code.includesExtractor ? QString() : extractors, loaderName(design), design.sourceSchema(),
                 tap, QString::number(design.loadPhase % hour / minute), hours);
    const QString folder = meltanoFolder;
    QMap<QString, QString> files{{folder + "meltano.yml", project}};
    if (code.includesExtractor)
        files[folder + "extract/extractors.yml"] = "plugins:\n" + extractors;
    return files;
}

} // namespace plumbline::bench
