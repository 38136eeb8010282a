#include "base/json.h"
#include "base/json_mapping.h"
#include "diagnose/diagnose.h"
#include "engine/evidence.h"
#include "engine/surroundings.h"
#include "model/pipeline_history.h"
#include "rides.h"

#include <QTest>
#include <QThread>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

Result<> startWithPipeline(Rides &rides, const QString &errorClause = {})
{
    TRY(rides.load({.km = "0"}));
    rides.write("ddl/rides.sql",
                "CREATE PIPELINE feed AS\nLOAD DATA KAFKA 'broker/ended'\nCREDENTIALS 'hush'\n" +
                    errorClause +
                    "INTO TABLE rides FORMAT JSON (\n  id <- id,\n  state <- state,\n  km <- fare::km "
                    "DEFAULT 0\n);\n");
    return rides.startWithOwner("projects: [{type: singlestore, path: ddl, connection: db}]\n");
}

Result<> tell(Rides &rides, const QMap<QString, QString> &details)
{
    TRY(addEvidence(rides.engine->workspace(), rides.incident().id,
                    {{.summary = "The release notes say so.", .by = "on-call"},
                     "default_filled",
                     AddedEvidence::Stance::Supports,
                     details}));
    return rides.scanAfter(60);
}

QString textOf(const QList<PlanStep> &steps)
{
    QString text;
    for (const PlanStep &step : steps)
        text += step.text + '\n' + step.statement + '\n';
    return text;
}

} // namespace

/// The fixes of `default_filled`, without Kafka; tst_story_fares has them with it.
class TestMovedFieldFixes : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPersonGivesTheFieldAndItsUnit()
    {
        Rides rides;
        VERIFY_OK(startWithPipeline(rides));
        VERIFY_CAUSE(rides, CauseStatus::Suspected);
        VERIFY_CONTAINS(rides.cause().evidence.value(1).summary,
                        "the default that the pipeline feed gives km");
        const auto toSettle = [&] { return rides.cause().toSettle.value_or(Evidence()).summary; };
        VERIFY_CONTAINS(toSettle(), "`kafka` connection that can read the topic ended");

        VERIFY_OK(tell(rides, {{"moved_to", "leg`; drop"}}));
        VERIFY_CONTAINS(toSettle(), "is no path");
        VERIFY_OK(tell(rides, {{"moved_to", "leg.metres"}, {"divide_by", "0); drop"}}));
        VERIFY_CONTAINS(toSettle(), "no plain number");
        QVERIFY(rides.incident().proposals.isEmpty());

        VERIFY_OK(tell(rides, {{"divide_by", "1000"}}));
        VERIFY_CAUSE(rides, CauseStatus::Suspected);
        const ProposalContent diff = rides.latest(ProposalKind::Diff).content;
        VERIFY_CONTAINS(diff.diff, "COALESCE(@km, @metres / 1000, CASE WHEN @state = 'void' THEN 0 END)");
        QVERIFY(!diff.diff.contains("hush") && !diff.checks.isEmpty());
        VERIFY_CONTAINS(textOf(rides.latest(ProposalKind::Replay).content.steps), "SET OFFSETS EARLIEST");
        VERIFY_CONTAINS(rides.latest(ProposalKind::Fact).content.summary, "`leg.metres`, 1,000 times larger");
    }

    void offsetsComeFromRecordedCursorsAndAMissingKeyIsSaid()
    {
        Rides rides;
        VERIFY_OK(startWithPipeline(rides, "SKIP DUPLICATE KEY ERRORS\n"));
        VERIFY_OK(tell(rides, {{"moved_to", "leg.metres"}, {"divide_by", "1000"}}));
        VERIFY_OK(rides.run("create table loose as select * from rides; drop table rides; alter table loose "
                            "rename to rides"));
        VERIFY_LET(around, surroundingsOf(rides.engine->workspace()));
        PipelineHistories histories;
        histories.pipelines["main.feed"].cursors = {
            {rides.onset().addDays(-1), {{"0", 5}}},
            {rides.onset().addSecs(-7200), {{"0", 70}, {"1", 71}}},
            {rides.onset().addSecs(60), {{"0", 90}, {"1", 91}, {"2", 3}}}};
        around.systems["singlestore:db"].state = toJson(histories).toObject();
        VERIFY_LET(subject, Case::open(rides.incident(), around));
        const QList<FixRule> fixes = fixesOf(rides.incident());
        VERIFY_LET(
            draft,
            std::ranges::find(fixes, ProposalKind::Replay, &FixRule::kind)->draft(*subject, rides.cause()));
        const QString plan = textOf(draft.value_or(Draft()).steps);
        for (const char *part : {"SET OFFSETS '{\"0\":70,\"1\":71,\"2\":0}'", "has no unique key",
                                 "Kafka was not asked", "DELETE FROM"})
            VERIFY_CONTAINS(plan, part);
        QVERIFY(plan.indexOf("STOP PIPELINE") < plan.indexOf("create table") &&
                plan.indexOf("create table") < plan.indexOf("DELETE FROM"));
    }

    void aPlanFillsTheColumnFromTheOneThatTookItsValues_data()
    {
        QTest::addColumn<bool>("isOnPostgres");
        QTest::newRow("sqlite") << false;
        QTest::newRow("postgres") << true;
    }

    void aPlanFillsTheColumnFromTheOneThatTookItsValues()
    {
        QFETCH(bool, isOnPostgres);
        Rides rides;
        rides.otherColumn = "leg metres";
        if (isOnPostgres)
            VERIFY_OK(rides.usePostgres());
        VERIFY_OK(rides.load({.km = "0", .other = "km * 1000"}));
        VERIFY_OK(rides.startWithOwner());
        const Proposal plan = rides.latest(ProposalKind::Replay);
        const Preview preview = plan.content.preview.value_or(Preview());
        QVERIFY2(preview.lines.size() == 2 &&
                     preview.lines[1].after.toDouble() > preview.lines[1].before.toDouble() + 1000,
                 qPrintable(preview.problem));
        VERIFY_OK(rides.engine->decide(plan.id, Verdict::Approve, rides.owner));
        for (const PlanStep &step : plan.content.steps) {
            if (!step.statement.isEmpty() && !step.statement.startsWith("- "))
                VERIFY_OK(rides.run(step.statement));
        }
        VERIFY_OK(rides.engine->decide(plan.id, Verdict::Done, rides.owner));
        VERIFY_OK(rides.scanAfter(60));
        QCOMPARE(rides.incident().state, IncidentState::Resolved);
    }

    void aModelsCoalesceGainsTheNewColumn_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<bool>("isSafe");
        QTest::newRow("plain") << "SOURCE" << true;
        QTest::newRow("behind a list of columns")
            << "(select id, ended_at, kind, state, km from SOURCE) as listed" << false;
    }

    void aModelsCoalesceGainsTheNewColumn()
    {
        QFETCH(QString, from);
        QFETCH(bool, isSafe);
        const QString source = "{{ source('raw', 'rides') }}";
        Rides rides;
        rides.otherColumn = "metres";
        rides.monitored = "legs";
        VERIFY_OK(rides.load({.km = "null", .other = "km * 1000"}));
        rides.write("models/legs.sql",
                    "select id, ended_at, kind, state,\n    coalesce(km, 0) as km -- never null\nfrom " +
                        from.replace("SOURCE", source) + '\n');
        const auto build = [&] {
            return "drop table if exists legs; create table legs as " +
                   rides.read("models/legs.sql").replace(source, "rides");
        };
        VERIFY_OK(rides.run(build()));
        rides.writeManifest({{"rides", {}}, {"legs", {"rides"}}});
        rides.write("target/manifest.json",
                    rides.read("target/manifest.json")
                        .replace("\"name\": \"legs\"",
                                 "\"original_file_path\": \"models/legs.sql\", \"name\": \"legs\""));
        rides.write("dbt_project.yml", "name: p\nprofile: p\n");
        VERIFY_OK(rides.startWithOwner("watch: false\nprojects: [{type: dbt, path: .}]\n"));
        VERIFY_CAUSE(rides, CauseStatus::Confirmed);
        VERIFY_CONTAINS(rides.incident().diagnosis.originName, "rides");
        const Proposal diff = rides.latest(ProposalKind::Diff);
        QCOMPARE(!diff.id.isEmpty(), isSafe);
        QCOMPARE(rides.latest(ProposalKind::Replay).id.isEmpty(), isSafe);
        if (!isSafe)
            return;
        VERIFY_CONTAINS(diff.content.diff, "+    coalesce(km, metres / 1000.0, 0) as km -- never null");
        QCOMPARE(diff.content.preview.value_or(Preview()).lines.size(), 2);
        VERIFY_EXIT(git(rides.path(), {"apply", "-"}, diff.content.diff.toUtf8()), 0);
        rides.commitAll("Read metres too");
        QVERIFY(QFile::copy(rides.path("data.db"), rides.path("rebuilt.db")));
        VERIFY_OK(executeSqlite(rides.path("rebuilt.db"), build()));
        for (const ProposalKind kind : {ProposalKind::Diff, ProposalKind::Rerun})
            VERIFY_OK(rides.engine->decide(rides.latest(kind).id, Verdict::Approve, rides.owner));
        VERIFY_OK(rides.scanAfter(60));
        for (bool isRunning = true; isRunning; QThread::msleep(10)) {
            VERIFY_LET(stillRuns, rides.engine->advance());
            isRunning = stillRuns;
        }
        VERIFY_LET(overview, rides.engine->overview());
        QVERIFY2(rides.incident().state == IncidentState::Resolved,
                 qPrintable(overview.incidents.value(0).obstacle +
                            canonicalJson(toJson(rides.incident().checks))));
    }
};

QTEST_GUILESS_MAIN(TestMovedFieldFixes)
#include "base/json.h"
#include "tst_moved_field_fixes.moc"
