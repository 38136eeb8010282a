#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// What a token must allow for a call.
enum class TokenScope { Read, Push, Propose };

inline QStringList namesOf(TokenScope)
{
    return {"read", "push", "propose"};
}

/// Declared once; every front end that serves operations is an adapter over this.
struct Operation
{
    QString name;
    QString title;
    QString description;
    QJsonObject inputSchema;  ///< JSON Schema. Arguments are checked against it before `run` sees them.
    QJsonObject outputSchema; ///< Of the reply, which is an object or an array.
    QStringList toolsets;     ///< Of `toolsetNames`.
    TokenScope scope = TokenScope::Read;
    bool writes = false;
    bool asksWarehouse = false;
    bool reachesOutside = false; ///< It may call an orchestrator, or send an alert.
    bool isDestructive = false;  ///< It may replace, close or rebuild something, rather than only add.
    bool isIdempotent = false;   ///< A second call with the same arguments changes nothing more.
    Result<QJsonValue> (*run)(Workspace &, const QJsonObject &arguments) = nullptr;
    /// In place of `run`, for one that records or sends under the caller's name, which may be empty.
    Result<QJsonValue> (*runAs)(Workspace &, const QJsonObject &arguments, const QString &caller) = nullptr;
};

const QList<Operation> &operations();
/// The error names the nearest.
Result<const Operation *> operationCalled(const QString &name);

/// The reference servers that clients may have been written for.
QStringList toolsetNames();

/// Whatever it records stands under `caller`, where one is given, and no argument can change that.
/// Secrets are masked in the reply and in the error.
Result<QJsonValue> callOperation(Workspace &workspace, const QString &name, const QJsonObject &arguments,
                                 const QString &caller = {});

namespace api {
inline constexpr auto incidentToolset = "dw-incidents";
inline constexpr auto catalogToolset = "dw-context-catalog";
inline constexpr auto qualityToolset = "dw-quality";
inline constexpr auto schemaToolset = "dw-schema";
inline constexpr auto connectorToolset = "dw-connectors";

Operation addEvidenceOperation();
Operation answerMetricOperation();
Operation assessImpact();
Operation blastRadiusAnalysis();
Operation checkFreshness();
Operation detectSchemaChange();
Operation diagnoseIncident();
Operation generateMigration();
Operation getAnomalies();
Operation getChangeOperation();
Operation getCostOperation();
Operation getDbtModelLineage();
Operation getIncidentHistory();
Operation getIncidentOperation();
Operation getLineage();
Operation getMetricPointsOperation();
Operation getPersonalDataOperation();
Operation getProposalOperation();
Operation getQualityScore();
Operation getReceiptOperation();
Operation getRootCause();
Operation getSchemaSnapshot();
Operation listChangesOperation();
Operation listDefinitionsOperation();
Operation listIncidentsOperation();
Operation listMetricsOperation();
Operation listProposalsOperation();
Operation listReceiptsOperation();
Operation monitorMetrics();
Operation proposeFix();
Operation proposeMigrationOperation();
Operation remediate();
Operation resolveOpsgenieAlert();
Operation runQualityCheck();
Operation searchAcrossPlatforms();
Operation sendOpsgenieAlert();
Operation sendSlackAlert();
Operation traceCrossPlatformLineage();
Operation triggerDagsterJob();
Operation updateLineage();
} // namespace api

} // namespace plumbline
