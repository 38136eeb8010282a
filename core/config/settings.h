#pragma once

#include "base/result.h"
#include "config/alert_settings.h"
#include "config/monitor_settings.h"
#include "model/asset.h"
#include "model/policy.h"

#include <QJsonObject>
#include <QTimeZone>

namespace plumbline {

inline constexpr auto settingsFileName = "plumbline.yml";

/// Connectors of one family share an interface. A source tells what happens in a stream, a loader, a BI tool
/// or a code host.
enum class ConnectionFamily { Warehouse, Orchestrator, Alerts, Source };

struct ConnectionSettings
{
    QString name;
    QString place; ///< `plumbline.yml:7`, for messages.
    QString type;  ///< Empty where it comes from a dbt profile.
    ConnectionFamily family = ConnectionFamily::Warehouse;
    /// By their keys in plumbline.yml: paths absolute, secrets still as `env:NAME` or `keychain:NAME`.
    QMap<QString, QString> options;

    QString dbtProfile;
    QString dbtTarget;             ///< Empty for the profile's default.
    QString dbtProfilesFolder;     ///< Absolute; empty for dbt's own search.
    QStringList dbtProjectFolders; ///< Of the projects on this connection, where dbt looks for profiles too.
    QString folder;                ///< Of plumbline.yml, for a relative path that a variable holds.

    /// What decides where a job's launch, or a pull request, goes.
    Route route() const;
};

struct ProjectSettings
{
    QString place;
    QString type;                ///< dbt, meltano, singlestore, lookml or evidence
    QString path;                ///< As written, cleaned; it names the project in the store.
    QString folder;              ///< Absolute.
    QString artifacts;           ///< Absolute: a folder or a manifest. Empty for the project's target folder.
    QString artifactsUrl;        ///< From which `artifacts` is filled at each scan.
    QString artifactsConnection; ///< Likewise.
    QString codeHost;            ///< The connection to the host of its repository.
    QString connection;
    QString branch;         ///< That is deployed; empty for the repository's main branch.
    bool anyTarget = false; ///< Take a manifest even if its schemas are not those of the connection's target.
    QString environment;    ///< Meltano's; empty for the project's default.
};

/// The days whose rows an ML model was trained on.
struct TrainingWindow
{
    QDate from;
    QDate to;
    double mostDrift = 0.25; ///< As a population stability index.
};

struct ReaderSettings
{
    QString place;
    QString name;
    QString kind = "job"; ///< job, app, dashboard, export, dive or ml_model
    QStringList reads;
    QString schedule;
    QString owner;
    bool movesMoney = false;
    QString timezone; ///< Of its schedule; empty for the workspace's.
    QString description;
    QMap<QString, QStringList> columns;  ///< By an item of `reads`: all that it reads of that asset.
    QMap<QString, QStringList> features; ///< An ML model's, each with the `ASSET.COLUMN` that it is made of.
    std::optional<TrainingWindow> training;
    QString amount; ///< SQL for the money that it makes of one row.
    QString currency;
};

/// A governed metric: an aggregate of a table, or else made of other metrics.
struct DefinitionSettings
{
    QString place;
    QString name;
    Relation table;
    QString connection;
    QString value; ///< An aggregate, in SQL.
    QString time;
    QString where;
    QStringList ratio; ///< A numerator and a denominator.
    QString formula;   ///< SQL over the names of other metrics.
    QString description;
    QString owner;
};

/// Which columns hold personal data, beside those that a project tags. Each is a pattern of `ASSET.COLUMN`.
struct PrivacySettings
{
    QString place;
    QStringList personal;
    QStringList impersonal;
    QStringList tags = {"pii", "personal"}; ///< Of dbt's columns.
    bool suggests = true;
};

/// How one connection's spend is read and priced.
struct CostSettings
{
    QString place;
    QString connection;
    QString query;               ///< Gives `day`, `item` and `amount`, in place of the vendor's own views.
    std::optional<double> price; ///< Of a credit, or a TiB.
    QString currency = "USD";
    QString region;                ///< BigQuery's.
    QString label = "team";        ///< Of a BigQuery job, which counts as its tag.
    QMap<QString, QString> owners; ///< By a pattern of tags.
    Seconds readEvery = std::chrono::hours(12);
};

struct Limits
{
    Seconds queryTimeout = std::chrono::seconds(60);
    Seconds completenessPerDay = std::chrono::minutes(30); ///< Of warehouse time, over all models.
    double completenessPlanCost = 1e8;                     ///< For one query, in the planner's units.
    double diagnosisQueries = 100;                         ///< For one investigation, as is the time.
    Seconds diagnosisTime = std::chrono::minutes(2);
};

/// How a workspace is watched when no one asks for a scan.
struct ServeSettings
{
    Seconds scanEvery = std::chrono::minutes(5);
    bool scansAfterRuns = true;
    Seconds keepPoints = std::chrono::days(400); ///< Zero keeps all.
    QString ping;                                ///< A URL, or a secret that holds one.
};

/// plumbline.yml, checked.
struct Settings
{
    QString folder;      ///< Absolute.
    QString fingerprint; ///< Of the file's text.
    QTimeZone timezone = QTimeZone::utc();

    QString store; ///< A postgresql:// URL or a secret that holds one; empty for SQLite.
    QMap<QString, ConnectionSettings> connections;
    QList<ProjectSettings> projects;      ///< dbt's.
    QList<ProjectSettings> otherProjects; ///< Read for their lineage alone.
    QList<MonitorSettings> monitors;
    QMap<QString, Calendar> calendars;
    WatchSettings watch;
    QList<PushedSettings> pushed;
    QList<ReconcileSettings> reconciliations;
    QList<ReaderSettings> readers;
    QList<DefinitionSettings> definitions;
    PrivacySettings privacy;
    QList<CostSettings> costs;
    /// By an OpenLineage namespace: the connection, or the other namespace, that is the same server.
    QMap<QString, QString> namespaces;
    Limits limits;
    ServeSettings serve;
    AlertSettings alerts;

    Policy policy; ///< As written. It counts only once it is signed.

    QStringList connectionsOf(ConnectionFamily family) const;
};

/// Reads plumbline.yml in `folder`. An error gives the line and the remedy.
Result<Settings> loadSettings(const QString &folder);
/// It changes when the folder's plumbline.yml does, and costs no reading.
QString markOfSettings(const QString &folder);

/// Only `store`, from a file that may be broken elsewhere: enough to stop all actions.
Result<Settings> loadStoreSetting(const QString &folder);

/// Reads `meta.plumbline.monitor` of a dbt node: the keys of a monitor, less its table and connection, which
/// stay empty. An error starts with `place`.
Result<MonitorSettings> monitorFromMeta(const QJsonObject &meta, const QString &place,
                                        const Settings &settings);

/// The nearest folder, from `start` upwards, that holds a plumbline.yml.
Result<QString> findWorkspaceFolder(const QString &start);

} // namespace plumbline
