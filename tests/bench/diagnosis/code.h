#pragma once

#include "design.h"

namespace plumbline::bench {

/// What the repository's files are written from. Commits change it.
struct Code
{
    bool stagingIsView = true;
    bool stagingReadsPayload = false; ///< For the measure, which is 0 if it is not there.
    QString amountSuffix;             ///< Follows the amount in the model's select list.
    QString join = "join";
    bool joinsCurrentOnly = false; ///< The lookup keeps old versions of its rows.
    QStringList conditions;        ///< On the staging model, which is `e`.
    Role cursor = Role::Time;
    qint64 lookBackHours = 0;
    bool merges = true; ///< Or appends.
    bool summaryIsIncremental = false;
    bool testsKey = false;
    bool isFactExposed = true;
    bool isBroken = false; ///< The model names a column that is not there.
    bool usesCte = false;
    QString comment;

    QStringList selection;
    bool includesExtractor = false; ///< From a file of its own.
    QMap<QString, qint64> extractorConfig;

    QString readme = "# Data platform\n";
};

struct Model
{
    QString name;
    QString materialized;
    QStringList uniqueKey;
    QString select; ///< With Jinja.
    QStringList parents;

    QString file() const { return "models/" + name + ".sql"; }
    QString rawCode() const;
};

/// In the order of their builds.
QList<Model> modelsOf(const Design &design, const Code &code);
QString compile(const Design &design, const Model &model, bool isIncremental);
QString modelId(const Design &design, const QString &name);
QString sourceId(const Design &design, const QString &table);

/// By their paths from the repository's root.
QMap<QString, QString> dbtFiles(const Design &design, const Code &code);
QMap<QString, QString> meltanoFiles(const Design &design, const Code &code);

inline constexpr auto dbtFolder = "transform/";
inline constexpr auto meltanoFolder = "load/";
/// Of the extractor and loader.
QString meltanoStateId(const Design &design);

} // namespace plumbline::bench
