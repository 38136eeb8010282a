#pragma once

#include "engine/workspace.h"

namespace plumbline {

/// Declared once; every front end that serves operations is an adapter over this.
struct Operation
{
    QString name;
    QString description;
    QJsonObject inputSchema; ///< JSON Schema. Arguments are checked against it before `run` sees them.
    bool writes = false;
    bool asksWarehouse = false;
    Result<QJsonValue> (*run)(Workspace &, const QJsonObject &arguments) = nullptr;
};

const QList<Operation> &operations();

Result<QJsonValue> callOperation(Workspace &workspace, const QString &name, const QJsonObject &arguments);

namespace api {
Operation addEvidenceOperation();
Operation assessImpact();
Operation blastRadiusAnalysis();
Operation checkFreshness();
Operation detectSchemaChange();
Operation diagnoseIncident();
Operation getAnomalies();
Operation getDbtModelLineage();
Operation getIncidentHistory();
Operation getQualityScore();
Operation getRootCause();
Operation getSchemaSnapshot();
Operation monitorMetrics();
Operation proposeFix();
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
