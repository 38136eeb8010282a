#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QMap>

namespace plumbline::demo {

inline constexpr auto databaseFile = "warehouse.db";
inline constexpr auto modelFile = "transform/models/fct_enrollments.sql";
inline constexpr auto propertiesFile = "transform/models/properties.yml";
inline constexpr auto manifestFolder = "transform/target";

/// The repository's files by path, plumbline.yml among them. `keys` are the public keys by role.
QMap<QString, QString> projectFiles(const QMap<QString, QString> &keys, const QDate &importDay);

/// What dbt would write of that project, with `model` as the text of its one model.
QJsonObject manifest(const QString &model, const QDateTime &now, const QString &dashboardLabel);

QString dashboardLabel(const QDate &importDay);

} // namespace plumbline::demo
