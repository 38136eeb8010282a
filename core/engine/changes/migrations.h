#pragma once

#include "lifecycle/consequences.h"
#include "lifecycle/migration/migration_sql.h"
#include "lifecycle/migration/model_edits.h"

namespace plumbline {

class Workspace;

struct MigrationRequest
{
    Asset table; ///< The graph's or, without an id, one that is only named.
    PlannedChange planned;
};

/// A change of one table, assessed and written.
struct MigrationDraft
{
    MigrationRequest request; ///< With the table's own spellings.
    MigrationSql sql;
    Consequences consequences;
    bool isBreaking = false;
    bool isMade = false; ///< The table is already as it would leave it.
    ModelEdits edits;
    QString diff;
    QString unreadBecause; ///< Why the table could not be read, so that no migration of it can be verified.
    qint64 columns = 0;
};

/// One ALTER TABLE with one action, or a DROP TABLE. `connection` may be empty where only one could be meant.
Result<MigrationRequest> migrationStated(Workspace &workspace, const QString &statement,
                                         const QString &connection);

/// Reads the table's definition, and stores nothing.
Result<MigrationDraft> draftMigration(Workspace &workspace, MigrationRequest request);

/// Records it as a change, with its SQL and its dbt diff as proposals. Gives the change's id, or that of the
/// same one if it is open. `by` is unproven, and cannot approve it.
Result<QString> proposeMigration(Workspace &workspace, MigrationRequest request, const QString &by);

} // namespace plumbline
