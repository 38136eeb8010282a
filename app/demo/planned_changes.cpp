#include "demo/planned_changes.h"

#include "base/text.h"
#include "connectors/code/git_history.h"
#include "demo/demo.h"
#include "demo/sqlite_writer.h"
#include "engine/changes/changes.h"
#include "engine/changes/migrations.h"
#include "engine/changes/reviews.h"
#include "engine/changes/signoff.h"
#include "engine/changes/wave_checks.h"
#include "engine/changes/workloads.h"
#include "engine/receipts.h"
#include "engine/workspace.h"

namespace plumbline::demo {
namespace {

Result<> reviewLoaderCommit(const QString &folder, Engine &engine)
{
    TRY_LET(history, readGitHistory(folder + "/load", {}, {}, engine.workspace().now().addDays(-7)));
    const QString commit = shortId(history.commits.value(0).id);
    TRY(runReview(engine.workspace(), {commit + "~1.." + commit}));
    return {};
}

Result<> migratePayments(const QString &books, Engine &engine)
{
    Workspace &workspace = engine.workspace();
    TRY(writeToDatabase(books, {"alter table payments add column bank_reference text",
                                "update payments set bank_reference = 'BR-' || (7000 + id)"}));
    TRY_LET(request, migrationStated(workspace, "alter table payments drop column bank_reference", "books"));
    TRY_LET(id, proposeMigration(workspace, request, "lead"));
    TRY_LET(change, findChange(workspace.history(), id));
    const Proposal migration = proposalsOf(workspace.history(), change).value(0);
    TRY(engine.decide(migration.id, Verdict::Approve, {"owner", passphrase}));
    QStringList statements = migration.content.steps.value(0).statement.split(";\n");
    statements.removeIf([](const QString &statement) {
        return statement.startsWith("BEGIN") || statement.startsWith("COMMIT");
    });
    TRY(writeToDatabase(books, statements));
    TRY(engine.decide(migration.id, Verdict::Done, {"owner", passphrase}));
    return checkMigration(workspace, id);
}

Result<> moveBooks(const QString &folder, const QString &books, Engine &engine)
{
    Workspace &workspace = engine.workspace();
    TRY_LET(plan,
            recordWorkload(workspace,
                           {.name = "the books", .from = "books", .to = "lake", .size = 3, .by = "lead"}));
    QStringList statements = {"attach '" + QString(folder + "/lake.db").replace('\'', "''") + "' as lake",
                              "create table lake.stg_xero__credit_notes (id integer primary key, customer_id "
                              "integer, total real, issued_at datetime)",
                              "insert into lake.stg_xero__credit_notes select id, customer_id, total + 0.01 "
                              "* (id in (412, 577)), issued_at "
                              "from main.stg_xero__credit_notes where id <> 190"};
    for (const Change &wave : std::as_const(plan.waves)) {
        for (const MovedObject &object : wave.plan.wave.value_or(WavePlan()).objects)
            statements << QString("create table if not exists lake.%1 as select * from main.%1")
                              .arg(object.source.table);
    }
    TRY(writeToDatabase(books, statements));
    for (const Change &wave : std::as_const(plan.waves)) {
        TRY(checkWave(workspace, wave.id, {}));
        if (const Result<Proposal> signoff = signoffOf(workspace, wave.id))
            TRY(engine.decide(signoff->id, Verdict::Approve, {"owner", passphrase}));
    }
    return {};
}

} // namespace

Result<> playPlannedChanges(const QString &folder, Engine &engine)
{
    const QString books = folder + "/books.db";
    TRY(reviewLoaderCommit(folder, engine));
    TRY(migratePayments(books, engine));
    TRY(moveBooks(folder, books, engine));
    return refreshReceipts(engine.workspace());
}

} // namespace plumbline::demo
