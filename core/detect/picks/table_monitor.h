#pragma once

#include "config/monitor_settings.h"
#include "lineage/dbt_project.h"
#include "lineage/privacy.h"
#include "model/coverage.h"

namespace plumbline {

/// A column of which an ML model's feature is made.
struct WatchedFeature
{
    QString model;
    QString name;
    QString column;
    TrainingWindow training;
    QString place;
};

/// A table to watch, and all that the team and its projects say of it.
struct TableMonitor
{
    MonitorSettings settings;
    Asset asset;    ///< Its `name` is its unique one.
    QString suffix; ///< Tells the metrics of a table's second monitor from its first's: ` (2)`.
    Depth depth = Depth::Rows;
    QString reason;         ///< Why it is watched so.
    bool readsView = false; ///< It was asked for by name, so it is measured even if it is a view.
    ColumnHints hints;
    PersonalColumns personal;
    QList<WatchedFeature> features;
    bool isDeclared = false;
    bool picksColumns = true; ///< Beyond those that are declared.
    bool mergesOnKey = false; ///< So rows whose key is null are duplicates of each other.

    QString key() const { return asset.id + suffix; }
    /// What it holds was loaded, not built: it may jump, as in a bulk import, with nothing wrong.
    bool isSource() const { return asset.kind == "source" || asset.isPlainTable(); }
};

} // namespace plumbline
