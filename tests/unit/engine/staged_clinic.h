#pragma once

#include "clinic.h"

#include <QJsonDocument>

#ifndef Q_MOC_RUN
namespace plumbline::testing {

/// The clinic, with a model before or after `bills`.
class StagedClinic : public Clinic
{
public:
    /// `domainKeys` are added to its domain.
    Result<> open(const QString &domainKeys = {}, const QString &level = "L2",
                  const QString &moreSettings = "watch: {include: [claims]}\n")
    {
        return create(moreSettings, domainKeys.isEmpty() ? level : QString(level + ", " + domainKeys));
    }

    /// Between the visits and the bills.
    Result<> addStaging(const QString &materialized, const QString &condition = "1 = 1")
    {
        const QString select = "select * from %1 where " + condition;
        m_isStagedInTable = materialized == "table";
        m_others["model.clinic.stg_visits"] = node("stg_visits", materialized, "source.clinic.desk.visits",
                                                   select.arg("{{ source('desk', 'visits') }}"));
        write("models/bills.sql", QString(model).replace("source('desk', 'visits')", "ref('stg_visits')"));
        commitAll("Stage the visits");
        compile();
        TRY(sql("create " + materialized + " stg_visits as " + select.arg("visits")));
        return {};
    }

    /// A table that is made of the bills, or of another such.
    Result<> addCopy(const QString &name, const QString &parent)
    {
        const QString select = "select visit_id, fee, seen_at from ";
        m_others["model.clinic." + name] =
            node(name, "table", "model.clinic." + parent, select + "{{ ref('" + parent + "') }}");
        compile();
        TRY(sql("create table " + name + " as " + select + parent));
        return {};
    }

    Result<> buildCopy(const QString &name, const QString &parent) const
    {
        TRY(sql(QString("delete from %1; insert into %1 select visit_id, fee, seen_at from %2")
                    .arg(name, parent)));
        return {};
    }

    /// Writes the manifest of the files as they are.
    void compile() const
    {
        setModel(read("models/bills.sql"));
        QJsonObject manifest = QJsonDocument::fromJson(read("target/manifest.json").toUtf8()).object();
        QJsonObject bills = manifest["nodes"].toObject().begin()->toObject();
        if (m_others.contains("model.clinic.stg_visits"))
            bills["depends_on"] = QJsonObject{{"nodes", QJsonArray{"model.clinic.stg_visits"}}};
        QJsonObject nodes = m_others;
        nodes["model.clinic.bills"] = bills;
        manifest["nodes"] = nodes;
        write("target/manifest.json", QJsonDocument(manifest).toJson());
    }

    /// Builds the staging model, and then adds to the bills what `filter` takes.
    Result<> build(const QString &filter) const
    {
        if (m_isStagedInTable)
            TRY(sql("delete from stg_visits; insert into stg_visits select * from visits"));
        TRY(sql("insert into bills select visit_id, ward, fee, seen_at from stg_visits where " + filter));
        return {};
    }

    /// As dbt does, of a build that ends a second from now.
    void reportBuild(const QString &name, qint64 secondsTaken = 1)
    {
        now = now.addSecs(1);
        const QJsonObject step{{"name", "execute"},
                               {"started_at", toRfc3339(now.addSecs(-secondsTaken))},
                               {"completed_at", toRfc3339(now)}};
        const QJsonObject result{{"unique_id", QString("model.clinic." + name)},
                                 {"status", "success"},
                                 {"timing", QJsonArray{step}}};
        write("target/run_results.json",
              canonicalJson(QJsonObject{{"metadata", QJsonObject{{"generated_at", toRfc3339(now)}}},
                                        {"results", QJsonArray{result}}}));
    }

    /// Lets time pass with no scan.
    Result<> advance(qint64 secondsLater)
    {
        now = now.addSecs(secondsLater);
        return waitForJobs();
    }

private:
    static QJsonObject node(const QString &name, const QString &materialized, const QString &parent,
                            const QString &code)
    {
        return {{"name", name},
                {"package_name", "clinic"},
                {"schema", "main"},
                {"relation_name", QString("main." + name)},
                {"config", QJsonObject{{"materialized", materialized}, {"unique_key", "visit_id"}}},
                {"depends_on", QJsonObject{{"nodes", QJsonArray{parent}}}},
                {"raw_code", code}};
    }

    QJsonObject m_others;
    bool m_isStagedInTable = false;
};

/// 333 rows are missing, the fix is approved and merged, and the job will bring back `rowsRebuilt`.
inline Result<> approveRepair(Clinic &clinic, const QString &rowsRebuilt = "1")
{
    TRY(clinic.scan());
    TRY(clinic.importLate());
    TRY(clinic.prepareRebuild(rowsRebuilt));
    return clinic.approveAndMerge();
}

} // namespace plumbline::testing
#endif
