#pragma once

#include "connectors/warehouses/warehouse.h"
#include "detect/dbt_results/test_record.h"
#include "detect/measurement.h"
#include "lineage/estate.h"
#include "model/build.h"

namespace plumbline {

/// The latest known result of each of a project's tests. dbt's files hold only those of its last command.
struct DbtResults
{
    QMap<QString, TestRecord> tests; ///< By dbt's id.
    QDateTime newestInElementary;
    QMap<QString, Build> builds;       ///< The last of each model that succeeded, by its asset's id.
    QMap<QString, QDateTime> failures; ///< Likewise, the first of its latest run of failures.

    static void fields(auto &self, auto &&field)
    {
        field("tests", self.tests);
        field("newest_in_elementary", self.newestInElementary);
        field("builds", self.builds);
        field("failures", self.failures);
    }
};

/// Brings `results` up to date from run_results.json, sources.json and Elementary's tables, and gives one
/// measurement for each asset that has any. What cannot be read gives "not evaluated", with the reason.
QList<Measurement> measureDbtResults(const Project &project, const Graph &graph,
                                     const Result<Warehouse *> &warehouse, DbtResults &results,
                                     const QDateTime &now);

} // namespace plumbline
