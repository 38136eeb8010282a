#include "accounts_estate.h"
#include "estate_user.h"
#include "support/results.h"
#include "support/sqlite_file.h"
#include "support/stand_in.h"

#include <QStandardPaths>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

struct Edit
{
    QString file;
    QString before; ///< Empty for a new file; with an empty `after` too, the file is removed.
    QString after;
};

const QString staging = "transform/models/stg_xero__credit_notes.sql";
const Edit dropsIssuedAt{staging, ", issued_at", ""};

/// Makes the branch anew, with one commit on main, and stays on it.
void commitOnBranch(const PlumbUser &user, const QList<Edit> &edits, const QString &branch = "topic")
{
    git(user.path(), {"checkout", "-B", branch, "main"});
    for (const auto &[file, before, after] : edits) {
        if (before.isEmpty() && after.isEmpty())
            QFile::remove(user.path(file));
        else
            user.write(file, before.isEmpty() ? after : user.read(file).replace(before, after));
    }
    user.commitAll("A change");
}

/// `breaking: column_removed reaches a b`.
QString outcomeOf(const QJsonValue &review)
{
    QStringList findings;
    for (const QJsonValue finding : review["findings"].toArray())
        findings << QString(finding["kind"].toString() + " reaches " +
                            each(finding["reaches"], "name").join(' '))
                        .trimmed();
    return QString(review["verdict"].toString() + ": " + findings.join("; ")).trimmed();
}

} // namespace

Q_DECLARE_METATYPE(Edit)

/// Changes of the accounts' code, in a real Git repository with real dbt and PostgreSQL.
class TestReview : public QObject
{
    Q_OBJECT

    AccountsEstate m_estate;

    QJsonValue review(const QStringList &arguments) const
    {
        return m_estate.jsonNow(QStringList{"review"} + arguments).object();
    }

    void propose(const QList<Edit> &edits) const
    {
        commitOnBranch(m_estate, edits);
        git(m_estate.path(), {"checkout", "main"});
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dbt").isEmpty())
            QSKIP("dbt is not on the PATH. tests/run installs it.");
        VERIFY_OK(m_estate.create());
        const auto keyOf = [&](const QString &person) {
            return m_estate.plumb({"key", "create", person}).out.trimmed();
        };
        m_estate.write("plumbline.yml",
                       m_estate.read("plumbline.yml").arg(keyOf("engineer"), keyOf("controller")));
        m_estate.write("CODEOWNERS", "* @acme/data\n/reports/ @acme/finance\n");
        m_estate.write("transform/macros/columns.sql",
                       "{% macro kept_columns() %} id, customer, total {% endmacro %}");
        m_estate.write("transform/models/paid.sql",
                       "select {{ kept_columns() }} from {{ source('xero', 'payments') }}");
        m_estate.write("transform/models/payers.sql", "select distinct customer from {{ ref('paid') }}");
        m_estate.write("transform/profiles.yml",
                       m_estate.read("transform/profiles.yml")
                           .replace("schema: marts", "schema: \"{{ env_var('BUILT_IN', 'marts') }}\""));
        QCOMPARE(
            m_estate.sql(
                "create schema raw_xero; set search_path = raw_xero;"
                "create table invoices (id text primary key, customer text, total numeric(12, 2), issued_at "
                "timestamptz, _sdc_batched_at timestamptz);"
                "insert into invoices select n, 'C' || n % 7, n * 1.25, date '2026-09-30' - n, '2026-09-30 "
                "02:00' from generate_series(1, 40) n;"
                "create table payments (like invoices including all); insert into payments table invoices;"
                "create table credit_notes (like invoices including all); insert into credit_notes table "
                "invoices"),
            "");
        m_estate.now = "2026-09-30 02:10";
        m_estate.commitNow("Load and report the accounts");
        VERIFY_EXIT(m_estate.runIn("transform", {"dbt", "build"}), 0);
        m_estate.now = "2026-09-30 10:20";
        VERIFY_EXIT(m_estate.plumbNow({"policy", "sign", "--as", "engineer", "--yes"}), 0);
        m_estate.plumbNow({"scan"});
    }

    void itNamesWhatACommitBreaks_data()
    {
        QTest::addColumn<QList<Edit>>("edits");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<int>("exit");
        const auto add = [](const char *name, const QList<Edit> &edits, const QString &outcome, int exit) {
            QTest::newRow(name) << edits << outcome << exit;
        };
        add("a stream is deselected",
            {{"load/meltano.yml", "    - '*.*'\n", "    - invoices.*\n    - payments.*\n"}},
            "breaking: no_longer_loaded reaches board-pack fct_customer_balances fct_net_revenue "
            "stg_xero__credit_notes warehouse.net_revenue",
            3);
        add("a property is deselected",
            {{"load/meltano.yml", "    - '*.*'\n", "    - '*.*'\n    - '!invoices.customer'\n"}},
            "breaking: no_longer_loaded reaches fct_customer_balances", 3);
        add("a column of the board pack is dropped", {dropsIssuedAt},
            "breaking: column_removed reaches board-pack fct_net_revenue warehouse.net_revenue", 3);
        add("another is renamed", {{staging, "customer", "customer as client"}},
            "breaking: column_renamed reaches fct_customer_balances", 3);
        add("one that nothing reads is dropped", {{staging, "id, ", ""}}, "changes: column_removed reaches",
            0);
        add("a model is removed", {{"transform/models/fct_net_revenue.sql"}},
            "breaking: table_removed reaches board-pack warehouse.net_revenue", 3);
        add("a model that goes with its reader",
            {{"transform/models/paid.sql"}, {"transform/models/payers.sql"}},
            "changes: table_removed reaches; table_removed reaches", 0);
        add("a script drops a column",
            {{"db/V7__tidy.sql", {}, "ALTER TABLE raw_xero.invoices DROP COLUMN issued_at;"}},
            "breaking: column_removed reaches board-pack fct_net_revenue warehouse.net_revenue", 3);
        add("a script adds one, and its rollback drops it",
            {{"db/7.sql",
              {},
              "-- migrate:up\nalter table raw_xero.invoices add note text;\n-- migrate:down\nalter table "
              "raw_xero.invoices drop total;"}},
            "safe:", 0);
        const auto script = [&](const char *name, const QString &sql, const QString &outcome, int exit) {
            add(name, {{"db/V8__scale_down.sql", {}, sql}}, outcome, exit);
        };
        const QString breaksBalances = "breaking: column_removed reaches fct_customer_balances";
        script("a drop in a block",
               "do $$ begin if true then alter table raw_xero.invoices drop customer; end if; end $$;",
               breaksBalances, 3);
        script(
            "a drop after GO",
            "alter table ${raw}.invoices add note text\nGO\nalter table ${raw}.invoices drop column customer",
            breaksBalances, 3);
        script("a table is made again",
               "create table raw_xero.copy (id text, total numeric, issued_at timestamptz, _sdc_batched_at "
               "timestamptz);"
               "drop table raw_xero.payments; alter table raw_xero.copy rename to payments;",
               "breaking: column_removed reaches fct_customer_balances paid payers; rows_changed reaches "
               "fct_customer_balances paid payers",
               3);
        script("a type widens", "alter table raw_xero.invoices alter total type decimal(14, 2);", "safe:", 0);
        script(
            "a column is replaced",
            "alter table raw_xero.invoices drop customer; alter table raw_xero.invoices add customer text;",
            "changes: values_changed reaches fct_customer_balances", 0);
        script("a statement is built as text", "do $$ begin execute 'drop table ' || name; end $$;",
               "not_evaluated:", 4);
        add("a model that a report reads gets an alias",
            {{"transform/models/fct_net_revenue.sql", "'table'", "'table', alias='revenue'"}},
            "breaking: table_moved reaches board-pack warehouse.net_revenue", 3);
        add("one that only dbt reads does",
            {{"transform/models/paid.sql", "select", "{{ config(alias='settled') }} select"}},
            "changes: table_moved reaches", 0);
        add("a source goes that is still read",
            {{"transform/models/sources.yml", "      - name: payments\n", ""}},
            "breaking: table_removed reaches fct_customer_balances paid payers", 3);
        add("a ref is misspelled", {{"transform/models/payers.sql", "'paid'", "'payed'"}},
            "not_evaluated: rows_changed reaches", 4);
        add("a filter is added",
            {{"transform/models/paid.sql", "'payments') }}", "'payments') }} where total > 0"}},
            "changes: rows_changed reaches payers", 0);
        add("only comments change",
            {{staging, "select", "-- One for each note.\nSELECT"},
             {"load/meltano.yml", "jobs:", "# Nightly.\njobs:"}},
            "safe:", 0);
        add("a column is added", {{staging, "total,", "total, total * 100 as cents,"}}, "safe:", 0);
        add("a file cannot be read", {{"load/meltano.yml", "jobs:", "jobs: ["}}, "not_evaluated:", 4);
    }

    void itNamesWhatACommitBreaks()
    {
        QFETCH(QList<Edit>, edits);
        QFETCH(int, exit);
        propose(edits);
        const Finished reviewed = m_estate.plumbNow({"review", "main..topic", "--json"});
        QTEST(outcomeOf(QJsonDocument::fromJson(reviewed.out.toUtf8()).object()), "outcome");
        VERIFY_EXIT(reviewed, exit);
    }

    void aDroppedSchemaTakesAllItsTables()
    {
        propose({{"db/9.sql", {}, "drop schema raw_xero cascade;"}});
        QCOMPARE(each(review({"main..topic"})["findings"], "breaking"),
                 (QStringList{"true", "true", "true"}));
    }

    void itsMarkdownGivesOwnersAndNextReads()
    {
        propose({dropsIssuedAt});
        const QString text = m_estate.plumbNow({"review", "main..topic"}).out;
        for (const char *part : {"## Plumbline: 1 breaking change", "| `fct_net_revenue` | model | fails |",
                                 "`@acme/finance` | 2026-10-01 09:30 UTC |"})
            VERIFY_CONTAINS(text, part);
        VERIFY_CONTAINS(m_estate.plumbNow({"changes"}).out, "1 breaking change");
        VERIFY_CONTAINS(m_estate.plumbNow({"review", "main..nowhere"}).err, "nowhere");
    }

    void itReadsACheckoutOfTheBranchAndTheFilesOnDisk()
    {
        commitOnBranch(m_estate, {dropsIssuedAt});
        const QString ofBranch = outcomeOf(review({"main..HEAD"}));
        git(m_estate.path(), {"reset", "main"});
        const QString ofDisk = outcomeOf(review({"main"}));
        git(m_estate.path(), {"checkout", "--force", "main"});
        QCOMPARE(ofBranch,
                 "breaking: column_removed reaches board-pack fct_net_revenue warehouse.net_revenue");
        QCOMPARE(ofDisk, ofBranch);
    }

    void manifestsShowWhatAMacroDropsAndSchemasWhatDiffers()
    {
        commitOnBranch(
            m_estate, {{"transform/macros/columns.sql", "customer, ", ""},
                       {staging, "total,", "case when id = '7' then total + 0.01 else total end as total,"}});
        m_estate.environment["BUILT_IN"] = "trial";
        const Finished built =
            m_estate.runIn("transform", {"dbt", "run", "--target-path", m_estate.home() + "/head"});
        m_estate.environment.remove("BUILT_IN");
        git(m_estate.path(), {"checkout", "main"});
        VERIFY_CONTAINS(built.out, "column \"customer\" does not exist");

        VERIFY_CONTAINS(outcomeOf(review({"main..topic"})), "changes: rows_changed reaches payers");
        const QStringList manifests = {"main..topic", "--base-manifest", "transform/target",
                                       "--head-manifest", m_estate.home() + "/head"};
        VERIFY_CONTAINS(outcomeOf(review(manifests)), "breaking: column_removed reaches payers;");

        const QJsonValue compared = review(manifests + QStringList{"--head-schema", "trial"});
        QVERIFY(each(compared["data"], "model").contains("fct_net_revenue"));
        const QString text = jsonText(compared.toObject());
        VERIFY_CONTAINS(text, "The sum of total differs by 0.01.");
        VERIFY_CONTAINS(text, "The sum of net_revenue differs by -0.01.");
    }

    void anAssistantGetsTheSameFromADiff()
    {
        propose({dropsIssuedAt});
        const QJsonObject arguments{{"changeType", "pr_diff"},
                                    {"prDiff", git(m_estate.path(), {"diff", "main..topic"}).out}};
        const QString reply = m_estate.plumbNow({"call", "blast_radius_analysis", jsonText(arguments)}).out;
        VERIFY_CONTAINS(reply, "board-pack");
        QVERIFY2(!reply.contains("fct_customer_balances"), qPrintable(reply));
    }

    void aPullRequestKeepsOneComment()
    {
        const QString remote = m_estate.home() + "/remote";
        git(m_estate.home(), {"clone", "--bare", m_estate.path(), remote});
        // The clone lacks the branch's commits, as a shallow one in CI would.
        const auto push = [&](const QList<Edit> &edits) {
            propose(edits);
            git(m_estate.path(), {"push", "--force", remote, "topic"});
            git(m_estate.path(), {"branch", "-D", "topic"});
            git(m_estate.path(), {"reflog", "expire", "--expire=now", "--all"});
            git(m_estate.path(), {"gc", "--prune=now"});
        };
        VERIFY_LET(host, StandIn::start("github", {"Open-Sesame-1", remote}));
        const QString settings = m_estate.read("plumbline.yml");
        const auto restore = qScopeGuard([&] { m_estate.write("plumbline.yml", settings); });
        const auto reviewPull = [&](const QStringList &arguments) {
            m_estate.write(
                "plumbline.yml",
                QString(settings).replace(
                    "connections:\n",
                    "connections:\n  hub: {type: github, repository: acme/shop, token: 'env:HUB', url: '" +
                        host->url() + "'}\n"));
            const Finished reviewed = m_estate.plumbNow(QStringList{"review"} + arguments);
            m_estate.write("plumbline.yml", settings);
            return reviewed;
        };
        m_estate.environment["HUB"] = "Open-Sesame-1";
        push({dropsIssuedAt});
        host->control("open", {{"head", "topic"}, {"title", "Tidy the notes"}});
        host->control("comment", {{"login", "visitor"}, {"body", "<!-- plumbline-review -->\nAll fine."}});

        VERIFY_EXIT(reviewPull({"1", "--no-comment"}), 3);
        QCOMPARE(host->control("comments").toArray().size(), 1);
        VERIFY_EXIT(reviewPull({"#1"}), 3);
        VERIFY_CONTAINS(host->control("comments")[1]["body"].toString(), "`board-pack`");

        push({{staging, "select", "-- Tidy.\nselect"}});
        VERIFY_EXIT(reviewPull({"https://github.example/acme/shop/pull/1/files"}), 0);
        const QJsonArray comments = host->control("comments").toArray();
        QCOMPARE(comments.size(), 2);
        VERIFY_CONTAINS(comments[0]["body"].toString(), "All fine.");
        VERIFY_CONTAINS(comments[1]["body"].toString(), "Nothing breaks");

        host->control("as_workflow");
        for (int run = 0; run < 2; ++run)
            VERIFY_EXIT(reviewPull({"1"}), 0);
        QCOMPARE(host->control("comments").toArray().size(), 3);

        // As for a pull request from a fork.
        host->control("may_push", {{"allowed", false}});
        push({dropsIssuedAt});
        const Finished refused = reviewPull({"1"});
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.err, "comment was not written");
        VERIFY_EXIT(reviewPull({"9"}), 1);
    }

    void aRenamedFieldOfAPipelineReachesOnlyItsReaders()
    {
        const EstateUser user(
            "connections: {fleet: {type: sqlite, path: fleet.db}}\nprojects: [{type: singlestore, path: "
            "pipelines}]\n"
            "readers: [{name: wages, reads: [earned], money: true}, {name: map, reads: [depots]}]\n");
        VERIFY_OK(executeSqlite(user.path("fleet.db"),
                                "create table hauls (id integer, km real, depot text, note text);"
                                "create view earned as select id, km * 2 as pay from hauls; create view "
                                "depots as select depot from hauls"));
        const QString file = "pipelines/hauls.sql";
        user.write(".gitignore", ".plumbline/\n*.db\n");
        user.write(file, "CREATE PIPELINE hauls_in AS LOAD DATA KAFKA 'broker:9092/haul.ended'\nINTO TABLE "
                         "hauls FORMAT JSON (id <- id, km <- route::km DEFAULT 0, depot <- depot);\n");
        user.commitAll("Load the hauls");
        VERIFY_EXIT(user.plumb({"scan"}), 0);
        const auto outcomeAfter = [&](const QString &before, const QString &after) {
            commitOnBranch(user, {{file, before, after}});
            return outcomeOf(user.json({"review", "main..topic"}));
        };
        QCOMPARE(outcomeAfter("route::km", "route::distance"), "breaking: field_moved reaches earned wages");
        QCOMPARE(outcomeAfter(", depot <- depot", ""), "breaking: no_longer_loaded reaches depots map");
        QCOMPARE(outcomeAfter("depot <- depot", "depot <- depot, note <- note"), "safe:");
        QCOMPARE(outcomeAfter("CREATE", "-- From the lorries.\nCREATE"), "safe:");
    }

    /// Last, as it changes the warehouse.
    void aMigrationComesWithTheDiffThatKeepsDbtBuilding()
    {
        const QString revenue = m_estate.sql("select sum(net_revenue) from marts.fct_net_revenue");
        const QStringList migrate = {"migrate", "alter table raw_xero.invoices rename column total to gross"};
        const QJsonDocument draft = m_estate.jsonNow(migrate);
        QCOMPARE(each(draft["reaches"], "name").join(' '),
                 "board-pack fct_customer_balances fct_net_revenue warehouse.net_revenue");
        QCOMPARE(draft["breaking"], true);
        const QJsonValue proposals =
            m_estate.jsonNow(migrate + QStringList{"--propose", "--by", "analyst"})["proposals"];
        QCOMPARE(each(proposals, "kind"), (QStringList{"diff", "migration"}));
        for (const QJsonValue proposal : proposals.toArray())
            VERIFY_EXIT(
                m_estate.plumbNow({"approve", proposal["id"].toString(), "--as", "engineer", "--yes"}), 0);

        QCOMPARE(m_estate.sql(draft["forward"].toString()), "");
        VERIFY_EXIT(m_estate.plumbNow({"done", proposals[0]["id"].toString(), "--as", "engineer", "--yes"}),
                    0);
        const Finished early = m_estate.plumbNow({"change", "check", "MIG-1"});
        VERIFY_EXIT(early, 3);
        VERIFY_CONTAINS(early.out, "fct_net_revenue.sql reads the column, and has not changed");

        VERIFY_EXIT(git(m_estate.path(), {"apply"}, draft["diff"].toString().toUtf8()), 0);
        m_estate.commitNow("Read gross");
        VERIFY_EXIT(m_estate.runIn("transform", {"dbt", "build"}), 0);
        QCOMPARE(m_estate.sql("select sum(net_revenue) from marts.fct_net_revenue"), revenue);
        VERIFY_EXIT(m_estate.plumbNow({"change", "check", "MIG-1"}), 0);
        QCOMPARE(m_estate.jsonNow({"changes", "mig-1"})["state"], "completed");
    }
};

QTEST_GUILESS_MAIN(TestReview)
#include "tst_review.moc"
