#pragma once

#include "base/json_mapping.h"
#include "store/store.h"

namespace plumbline {

/// The kinds of document in the store.
namespace document {
inline constexpr auto project = "project";
inline constexpr auto importedProject = "imported_project";
inline constexpr auto importedMeltano = "imported_meltano";
inline constexpr auto events = "events";
inline constexpr auto origin = "origin";
inline constexpr auto originState = "origin_state";
inline constexpr auto schemaSnapshot = "schema_snapshot";
inline constexpr auto catalogue = "catalogue";
inline constexpr auto dbtResults = "dbt_results";
inline constexpr auto monitor = "monitor";
inline constexpr auto table = "table";
inline constexpr auto obstacle = "obstacle"; ///< Often one machine's alone, so no fact for the ledger.
inline constexpr auto pushedSource = "pushed_source";
inline constexpr auto pushedMetric = "pushed_metric";
inline constexpr auto pushedDepartures = "pushed_departures";
inline constexpr auto receipt = "receipt";
inline constexpr auto system = "system";
inline constexpr auto alertThread = "alert_thread";
inline constexpr auto verification = "verification";
inline constexpr auto investigation = "investigation";
inline constexpr auto workspace = "workspace";
inline constexpr auto token = "token";
inline constexpr auto worker = "worker";
inline constexpr auto scanShare = "scan_share";
inline constexpr auto review = "review";
inline constexpr auto exchange = "exchange";
inline constexpr auto personalCounts = "personal_counts";
inline constexpr auto bill = "bill";
inline constexpr auto spend = "spend";
inline constexpr auto differingKeys = "differing_keys"; ///< Values of rows, and so in no export.

// An export has these in place of the settings and the projects' code.
inline constexpr auto connection = "connection";
inline constexpr auto judging = "judging";
inline constexpr auto unscannedMonitor = "unscanned_monitor";
} // namespace document

/// The workspace document `scan`.
struct LastScan
{
    static constexpr auto key = "scan";
    QDateTime at;
    qint64 completenessMSecs = 0; ///< Spent on that day, in UTC.

    static void fields(auto &self, auto &&field)
    {
        field("at", self.at);
        field("completeness_ms", self.completenessMSecs);
    }
};

/// The workspace document `imports`, by which other engines see that the graph has changed.
struct Imports
{
    static constexpr auto key = "imports";
    qint64 count = 0;

    static void fields(auto &self, auto &&field) { field("count", self.count); }
};

/// The workspace document `seal`: the public half of its key, before a policy names it.
struct SealKeyName
{
    static constexpr auto key = "seal";
    QString publicKey;

    static void fields(auto &self, auto &&field) { field("public_key", self.publicKey); }
};

/// At its defaults if it was never stored.
template <typename T>
Result<T> loadDocument(Store &store, const QString &kind, const QString &key)
{
    TRY_LET(json, store.document(kind, key));
    return fromJson<T>(json.value_or(QJsonObject()));
}

template <typename T>
Result<T> loadWorkspaceDocument(Store &store)
{
    return loadDocument<T>(store, document::workspace, T::key);
}

template <typename T>
Result<> saveWorkspaceDocument(Store &store, const T &value)
{
    return store.putDocument(document::workspace, T::key, toJson(value).toObject());
}

template <typename T>
Result<QMap<QString, T>> loadDocuments(Store &store, const QString &kind)
{
    QMap<QString, T> values;
    TRY(store.forEachDocument(kind, [&](const QString &key, const QJsonObject &json) -> Result<> {
        TRY_LET(value, fromJson<T>(json));
        values.insert(key, std::move(value));
        return {};
    }));
    return values;
}

/// Makes `values` the documents of their kind, writing only what differs.
template <typename T>
Result<> replaceDocuments(Store &store, const QString &kind, const QMap<QString, T> &values)
{
    return store.write([&]() -> Result<> {
        QSet<QString> seen;
        TRY(store.forEachDocument(kind, [&](const QString &key, const QJsonObject &stored) {
            const auto value = values.find(key);
            if (value == values.end())
                return store.removeDocument(kind, key);
            seen << key;
            const QJsonObject json = toJson(*value).toObject();
            return json == stored ? Result<>() : store.putDocument(kind, key, json);
        }));
        for (auto value = values.begin(); value != values.end(); ++value) {
            if (!seen.contains(value.key()))
                TRY(store.putDocument(kind, value.key(), toJson(*value).toObject()));
        }
        return {};
    });
}

} // namespace plumbline
