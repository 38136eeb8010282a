#pragma once

#include "base/json.h"
#include "watched_folder.h"

namespace plumbline::testing {

/// A dbt project in Git over a surgery's visits, with people's data in it, and a signed policy.
class Surgery : public WatchedFolder
{
public:
    static constexpr auto modelFile = "models/bills.sql";

    /// A month of visits, scanned. `jobs` are the policy's.
    Result<> create(const QString &settings, const QString &connections = {}, const QString &jobs = {})
    {
        TRY(sql("create table visits (visit_id integer primary key, seen_at timestamp, category text, "
                "room_type text, "
                "account integer, notes text, weight real, fee real);"
                "create view bills as select visit_id, seen_at, category as payer_type, room_type, fee from "
                "visits"));
        TRY(visit(-30, 30));
        writeProject();
        const QString key = plumb({"key", "create", "doctor"}).out.trimmed();
        write("plumbline.yml", "version: 1\nconnections:\n  db: {type: sqlite, path: data.db}\n" +
                                   connections + "projects: [{type: dbt, path: ., connection: db}]\n" +
                                   settings + "\npolicy:\n  people: {doctor: {key: '" + key +
                                   "'}}\n  admins: [doctor]\n"
                                   "  domains: {care: {assets: ['*'], level: L2, approvers: [doctor], "
                                   "expires_after: 9d}}\n  jobs: {" +
                                   jobs + "}\n");
        TRY(reopen());
        TRY(engine->signPolicy(doctor()));
        return scanAfter(0);
    }

    Signer doctor() const { return {"doctor", environment["PLUMBLINE_PASSPHRASE"]}; }
    Workspace &workspace() const { return engine->workspace(); }

    /// 240 a day, from some days after now. `change` is then set in them.
    Result<> visit(int firstDay, int days, const QString &change = {}) const
    {
        const qint64 first = now.addDays(firstDay).toSecsSinceEpoch() / 360;
        TRY(sql(
            QString("with recursive n(i) as (select %1 union all select i + 1 from n where i < %2) "
                    "insert into visits select i, datetime(i * 360, 'unixepoch'), "
                    "case i % 3 when 0 then 'Zelda Quux' when 1 then 'Yorick Blarg' else 'Xenia Frob' end, "
                    "iif(i % 2, 'east', 'west'), 90817000 + i % 7, iif(i % 9, 'Routine', 'Wrote to "
                    "zq@planted.example'), "
                    "55 + i * 7919 % 4001 / 100.0, 20 + i * 31 % 17 from n;")
                .arg(first)
                .arg(first + 240LL * days - 1) +
            (change.isEmpty() ? QString()
                              : QString("update visits set %1 and visit_id >= %2").arg(change).arg(first))));
        return {};
    }

    /// Two days of visits so changed, with a scan after each.
    Result<> goWrong(const QString &change)
    {
        for (int days = 0; days < 2; ++days) {
            TRY(visit(0, 1, change));
            TRY(scanAfter(day));
        }
        return {};
    }

private:
    void writeProject() const
    {
        const QString code = "-- Asked for by Zelda Quux\n"
                             "select visit_id, seen_at, category as payer_type, room_type, fee\n"
                             "from {{ source('desk', 'visits') }}\nwhere category <> 'Yorick Blarg'\n";
        const QJsonObject columns{
            {"category", QJsonObject{{"tags", QJsonArray{"PII"}}}},
            {"account", QJsonObject{{"config", QJsonObject{{"meta", QJsonObject{{"contains_pii", true}}}}}}}};
        const QJsonObject source{{"name", "visits"},
                                 {"source_name", "desk"},
                                 {"schema", "main"},
                                 {"relation_name", "main.visits"},
                                 {"original_file_path", "models/desk.yml"},
                                 {"columns", columns}};
        const QJsonObject model{
            {"name", "bills"},
            {"package_name", "surgery"},
            {"schema", "main"},
            {"relation_name", "main.bills"},
            {"original_file_path", modelFile},
            {"raw_code", code},
            {"config", QJsonObject{{"materialized", "view"}}},
            {"depends_on", QJsonObject{{"nodes", QJsonArray{"source.surgery.desk.visits"}}}}};
        write(".gitignore", "*\n!models/\n!*.sql\n!dbt_project.yml\n");
        write("dbt_project.yml", "name: surgery\nprofile: surgery\n");
        write(modelFile, code);
        write("target/manifest.json",
              canonicalJson(QJsonObject{
                  {"metadata",
                   QJsonObject{{"dbt_schema_version", "https://schemas.getdbt.com/dbt/manifest/v12.json"},
                               {"project_name", "surgery"}}},
                  {"sources", QJsonObject{{"source.surgery.desk.visits", source}}},
                  {"nodes", QJsonObject{{"model.surgery.bills", model}}}}));
        commitAll("Bill the visits");
    }
};

} // namespace plumbline::testing
