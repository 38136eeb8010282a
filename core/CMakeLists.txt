plumbline_shared_pch(core_pch LINK Qt6::Core HEADERS
    <algorithm> <functional> <map> <memory> <optional> <variant> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QFile> <QHash> <QJsonArray> <QJsonObject> <QList> <QMap>
    <QRegularExpression> <QSet> <QString> <QStringList> <QTimeZone>)

# A layer may use only those above it.
plumbline_layer(base LINK ZLIB::ZLIB)
set_property(SOURCE base/platform/installation.cpp PROPERTY COMPILE_DEFINITIONS ${folder_definitions})
plumbline_layer(crypto USES base LINK PkgConfig::sodium)
plumbline_layer(model USES base)
plumbline_layer(config USES model crypto LINK yaml-cpp Qt6::DBus)
plumbline_layer(store USES model crypto LINK SQLite::SQLite3 PkgConfig::pq)
plumbline_layer(sql USES model)
plumbline_layer(connectors USES config sql LINK PkgConfig::pq PkgConfig::git2 SQLite::SQLite3
    PkgConfig::curl PkgConfig::mariadb PkgConfig::rdkafka OpenSSL::Crypto)
plumbline_layer(lineage USES config sql LINK simdjson::simdjson ZLIB::ZLIB)
plumbline_layer(detect USES connectors lineage store)
plumbline_layer(diagnose USES detect)
plumbline_layer(approve USES store)
set_property(SOURCE approve/receipt.cpp PROPERTY COMPILE_DEFINITIONS PLUMBLINE_VERSION="${PROJECT_VERSION}")
plumbline_layer(lifecycle USES diagnose)
plumbline_layer(engine USES lifecycle approve)
plumbline_layer(api USES engine LINK PkgConfig::httplib OpenSSL::SSL)
set_property(SOURCE api/version.cpp PROPERTY COMPILE_DEFINITIONS PLUMBLINE_VERSION="${PROJECT_VERSION}")
set_property(SOURCE api/http/exchange.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
