#pragma once

#include "config/yaml/yaml_fields.h"

namespace plumbline::sections {

QString withoutQuotesAndComments(QString sql);

/// Refuses what pasting from a page leaves in SQL, which a warehouse would take for part of a column's name.
void readSql(YamlFields &fields, const QString &key, QString &sql);

} // namespace plumbline::sections
