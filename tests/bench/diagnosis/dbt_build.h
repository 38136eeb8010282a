#pragma once

#include "code.h"
#include "database.h"

#include <QJsonArray>
#include <QSet>

namespace plumbline::bench {

/// Does what `dbt build` does: runs each model's SQL and test, skips what follows a failure, and writes the
/// artifacts.
class DbtBuilder
{
public:
    DbtBuilder(const Design &design, const Database &database) : m_design(design), m_database(database) {}

    /// Gives the files of `target/`, by name. With `fails`, the warehouse refuses the main model.
    Result<QMap<QString, QString>> build(const Code &code, qint64 at, bool fails);

private:
    /// Each gives dbt's status.
    Result<QString> run(const Model &model, const QString &select, bool mayFail);
    Result<QString> testKey();
    void record(const QString &id, const QString &status, const QJsonValue &failures = {});

    const Design &m_design;
    const Database &m_database;
    QSet<QString> m_built;
    QJsonArray m_results;
    qint64 m_now = 0;
};

} // namespace plumbline::bench
