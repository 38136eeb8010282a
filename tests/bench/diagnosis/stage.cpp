#include "stage.h"

#include "support/sqlite_file.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace plumbline::bench {
namespace {

QString lookupSql(const Design &design, const Code &code)
{
    QStringList rows;
    for (int party = 0; party < design.parties; ++party) {
        rows << QString("(%1, 'area %2', 1)").arg(100 + party).arg(party % 5);
        if (code.joinsCurrentOnly && party % 3 == 0)
            rows << QString("(%1, 'former area', 0)").arg(100 + party);
    }
    return QString(
               "create table %1 (%2 integer, territory text, is_current integer); insert into %1 values %3;")
        .arg(design.source(design.names.lookup), design.column(Role::Party), rows.join(','));
}

QString bookmarkOf(const Feed &feed, qint64 now)
{
    qint64 newest = 0;
    for (const Fact &fact : feed.facts)
        newest = std::max(newest, fact.landsAt <= now ? fact.at : 0);
    return jsonString(feed.table) + ": {\"replication_key_value\": " + jsonString(isoText(newest)) + '}';
}

} // namespace

Stage::Stage(Scenario &scenario, const testing::PostgresServer *server)
    : m_scenario(scenario),
      m_design(scenario.design),
      m_warehouse{server, m_user.path(), "warehouse"},
      m_producer{server, m_user.path(), "producer"},
      m_dbt(m_design, m_warehouse),
      m_code(scenario.code),
      m_now(m_design.start)
{
}

Result<> Stage::play()
{
    TRY(createTables());
    TRY(commit("Start the project"));
    struct Step
    {
        std::function<Result<>()> take;
        bool touchesTables = true;
    };
    std::multimap<qint64, Step> steps;
    for (const auto &[at, role] : std::as_const(m_scenario.newColumns))
        steps.emplace(at, Step{[this, added = role] { return addColumn(added); }});
    for (const Scenario::Statement &statement : std::as_const(m_scenario.statements)) {
        steps.emplace(
            statement.at, Step{[this, statement]() -> Result<> {
                TRY((statement.side == Side::Producer ? m_producer : m_warehouse).execute(statement.sql));
                return {};
            }});
    }
    for (const Scenario::Commit &change : std::as_const(m_scenario.commits)) {
        steps.emplace(change.at, Step{[this, change] {
                                          change.change(m_code);
                                          return commit(change.message);
                                      },
                                      false});
    }
    for (const Scenario::Build &planned : std::as_const(m_scenario.builds))
        steps.emplace(planned.at, Step{[this, planned] { return build(planned.fails); }});
    for (const qint64 at : std::as_const(m_scenario.scans))
        steps.emplace(at, Step{[this] { return scan(); }});

    for (auto step = steps.begin(); step != steps.upper_bound(m_design.end); ++step) {
        m_now = step->first;
        if (step->second.touchesTables)
            TRY(landUpToNow());
        TRY(step->second.take());
    }
    return {};
}

Result<> Stage::createTables()
{
    QString sql = createSql(m_design, m_scenario.feed, Side::Warehouse);
    for (const Feed &sibling : std::as_const(m_scenario.siblings))
        sql += createSql(m_design, sibling, Side::Warehouse);
    if (m_design.has(Dbt))
        sql += lookupSql(m_design, m_code);
    TRY(m_warehouse.create());
    TRY(m_warehouse.execute(sql));
    QString connections = m_warehouse.connection();
    if (m_design.has(Reconciled)) {
        TRY(m_producer.create());
        TRY(m_producer.execute(createSql(m_design, m_scenario.feed, Side::Producer)));
        connections += m_producer.connection();
    }
    m_user.write("plumbline.yml", "version: 1\nconnections:\n" + connections + m_scenario.settings);
    return {};
}

Result<> Stage::landUpToNow()
{
    TRY(land(m_scenario.feed, Side::Warehouse));
    if (m_design.has(Reconciled))
        TRY(land(m_scenario.feed, Side::Producer));
    for (const Feed &sibling : std::as_const(m_scenario.siblings))
        TRY(land(sibling, Side::Warehouse));
    m_landedUpTo = m_now;
    return {};
}

Result<> Stage::land(const Feed &feed, Side side)
{
    constexpr size_t rowsAStatement = 5000;
    const auto arrival = [side](const Fact *fact) {
        if (side == Side::Warehouse)
            return fact->landsAt;
        return fact->isCopy ? never : fact->at;
    };
    std::vector<const Fact *> due;
    for (const Fact &fact : feed.facts) {
        if (arrival(&fact) > m_landedUpTo && arrival(&fact) <= m_now)
            due.push_back(&fact);
    }
    std::ranges::stable_sort(due, std::less{}, arrival);
    for (size_t first = 0; first < due.size(); first += rowsAStatement) {
        const auto batch = std::span(due).subspan(first, std::min(rowsAStatement, due.size() - first));
        TRY((side == Side::Producer ? m_producer : m_warehouse)
                .execute(insertSql(m_design, feed, batch, side)));
    }
    return {};
}

Result<> Stage::addColumn(Role role)
{
    m_scenario.feed.columns << role;
    TRY(m_warehouse.execute("alter table " + m_design.source(m_design.names.table) + " add column " +
                            columnDefinition(m_design, role)));
    return {};
}

Result<> Stage::commit(const QString &message)
{
    if (!m_design.has(Dbt) && !m_design.has(Meltano))
        return {};
    QMap<QString, QString> files{{"README.md", m_code.readme},
                                 {".gitignore", "*.db\ntarget/\n.meltano/\n.plumbline/\n"}};
    if (m_design.has(Dbt))
        files.insert(dbtFiles(m_design, m_code));
    if (m_design.has(Meltano))
        files.insert(meltanoFiles(m_design, m_code));
    if (files == m_committed)
        return {};
    for (const QString &path : files.keys()) {
        if (files[path] != m_committed.value(path))
            m_user.write(path, files[path]);
    }
    QList<QStringList> commands{{"add", "--all"}, {"commit", "--message", message}};
    if (std::exchange(m_committed, files).isEmpty())
        commands.prepend({"init", "--initial-branch=main", "--template="});
    QMap<QString, QString> environment{{"GIT_CONFIG_GLOBAL", "/dev/null"}, {"GIT_CONFIG_NOSYSTEM", "1"}};
    for (const QString &who : QStringList{"GIT_AUTHOR", "GIT_COMMITTER"})
        environment.insert({{who + "_NAME", "owner"},
                            {who + "_EMAIL", "owner@example.invalid"},
                            {who + "_DATE", isoText(m_now)}});
    for (const QStringList &arguments : std::as_const(commands)) {
        if (const auto ran = testing::runProgram("git", arguments, m_user.path(), environment);
            ran.exitCode != 0)
            return Error{"git: " + ran.err + ran.out};
    }
    return {};
}

Result<> Stage::build(bool fails)
{
    TRY_LET(artifacts, m_dbt.build(m_code, m_now, fails));
    for (const QString &name : artifacts.keys())
        m_user.write(dbtFolder + QString("target/") + name, artifacts[name]);
    return {};
}

Result<> Stage::recordLoaderRuns()
{
    const QString id = textLiteral(meltanoStateId(m_design));
    QString sql =
        "pragma synchronous = off; begin; drop table if exists runs; drop table if exists state;"
        "create table runs (id integer primary key, job_name varchar, state varchar, started_at datetime, "
        "last_heartbeat_at datetime, ended_at datetime, payload_flags integer);"
        "create table state (state_id varchar primary key, partial_state varchar, completed_state varchar);";
    std::ranges::sort(m_scenario.loaderRuns, std::less{}, &Scenario::LoaderRun::startedAt);
    for (const Scenario::LoaderRun &run : std::as_const(m_scenario.loaderRuns)) {
        if (run.startedAt > m_now)
            break;
        const QString state = run.endedAt > m_now ? "RUNNING" : run.state;
        const QString beat = textLiteral(utcText(std::min(run.endedAt, m_now)));
        sql += QString("insert into runs values (null, %1, '%2', '%3', %4, %5, %6);")
                   .arg(id, state, utcText(run.startedAt), beat, state == "RUNNING" ? QString("null") : beat,
                        QString(state == "SUCCESS" ? "1" : "0"));
    }
    QStringList bookmarks{bookmarkOf(m_scenario.feed, m_now)};
    for (const Feed &sibling : std::as_const(m_scenario.siblings))
        bookmarks << bookmarkOf(sibling, m_now);
    sql += "insert into state values (" + id + ", '{}', '{\"singer_state\": {\"bookmarks\": {" +
           bookmarks.join(", ") + "}}}'); commit";
    const QString folder = m_user.path(meltanoFolder + QString(".meltano"));
    QDir().mkpath(folder);
    TRY(testing::executeSqlite(folder + "/meltano.db", sql));
    return {};
}

Result<> Stage::scan()
{
    if (m_design.has(Meltano | RunRecords))
        TRY(recordLoaderRuns());
    // As autovacuum would have by now.
    if (m_design.onPostgres)
        TRY(m_warehouse.execute("analyze"));
    if (!m_engine) {
        for (const char *variable : {"XDG_STATE_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, m_user.environment[variable].toUtf8());
        TRY_LET(opened, Engine::open(m_user.path(),
                                     {.keysFolder = m_user.environment["PLUMBLINE_KEYS"], .clock = [this] {
                                          return QDateTime::fromSecsSinceEpoch(m_now, Qt::UTC);
                                      }}));
        m_engine = std::move(opened);
    }
    TRY_LET(report, m_engine->scan());
    for (const QString &problem : std::as_const(report.problems))
        m_scenario.notes << "PROBLEM " + problem;
    return {};
}

Result<qint64> Stage::damagedRows() const
{
    if (m_scenario.damageSql.isEmpty())
        return qint64(std::ranges::count_if(m_scenario.feed.facts,
                                            [&](const Fact &fact) { return fact.damagedAt <= m_now; }));
    TRY_LET(count, m_warehouse.execute(m_scenario.damageSql));
    return count.toLongLong();
}

Result<qint64> Stage::tableRows() const
{
    TRY_LET(count, m_warehouse.execute("select count(*) from " + m_design.source(m_design.names.table)));
    return count.toLongLong();
}

Result<> Stage::keepIn(const QString &folder) const
{
    QDir().mkpath(folder);
    const auto copied = testing::runProgram("cp", {"-a", m_user.path("."), folder});
    return copied.exitCode == 0 ? Result<>() : Error{copied.err};
}

} // namespace plumbline::bench
