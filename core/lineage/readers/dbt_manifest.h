#pragma once

#include "base/result.h"
#include "lineage/dbt_project.h"
#include "lineage/fragment.h"

namespace plumbline {

/// `path` itself if it is a file, or the `manifest.json` (or `.json.gz`) in it. Empty if there is none.
QString findDbtManifest(const QString &path);

/// Reads a manifest of schema v4 or later, of at most 1 GiB. Unknown fields are ignored.
Result<DbtProject> readDbtManifest(const QString &path);

/// `model` with the SQL that the manifest holds for it, which `readDbtManifest` keeps only for a few.
Result<DbtNode> withCodeFrom(const QString &manifestPath, DbtNode model);

/// The `catalog.json` (or `.json.gz`) beside a manifest. Empty if there is none.
QString findDbtCatalog(const QString &manifestPath);

struct DbtCode
{
    QString raw;
    QString compiled; ///< Empty unless dbt has compiled that very code.
};

/// Of each model and snapshot, by unique id.
Result<QHash<QString, DbtCode>> readDbtCode(const QString &manifestPath);

/// What a change makes of a manifest's models, by unique id.
struct DbtRevision
{
    QHash<QString, DbtCode> code;
    /// That it takes from a model. They are traced as if they were still there, to show what reads them.
    QHash<QString, QStringList> formerColumns;
};

/// As the `lineage` of `DbtArtifacts`, for a project that may differ from its manifest's, or have none.
Result<Fragment> readRevisedLineage(const QString &manifestPath, const DbtProject &project,
                                    const DbtRevision &revision);

struct DbtArtifacts
{
    DbtProject project;
    /// Each of the project's nodes is a node keyed by its unique id, which holds only details. Any other node
    /// is a table that some SQL names without `ref` or `source`.
    Fragment lineage;
};

/// Reads a manifest, the SQL of its models and the catalog beside it. A broken catalog is only a gap.
Result<DbtArtifacts> readDbtArtifacts(const QString &manifestPath);

} // namespace plumbline
