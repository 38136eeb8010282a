#include "api/operations.h"

#include "api/schema_check.h"
#include "base/text.h"
#include "engine/exports/secret_filter.h"

#include <QJsonArray>

namespace plumbline {
namespace {

/// It is shown to approvers, so it must not break a line, turn the text round or hide in it.
QString printableCallerName(QString caller)
{
    constexpr qsizetype longestName = 100;
    caller = caller.simplified().left(longestName);
    caller.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
    });
    return caller.trimmed();
}

/// Stands for `customerId` until the reply is masked. An echo that was masked would confirm a guessed
/// password.
constexpr QStringView tenantMark = u"\x01";

QJsonValue withTenant(const QJsonValue &json, const QString &tenant)
{
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonArray array = json.toArray(); const auto item : array)
            items << withTenant(item, tenant);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject members = json.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QJsonValue value = *member;
        const bool isEcho = member.key() == u"customerId" && value.toString() == tenantMark;
        *member = isEcho ? QJsonValue(tenant) : withTenant(value, tenant);
    }
    return members;
}

Result<QJsonValue> runCheckedOperation(const Operation &operation, Workspace &workspace,
                                       QJsonObject arguments, const QString &caller)
{
    if (operation.writes || operation.asksWarehouse)
        TRY(workspace.requireLive());
    TRY(checkAgainstSchema(arguments, operation.inputSchema));
    const QString tenant =
        operation.scope == TokenScope::Push ? QString() : arguments.value("customerId").toString();
    if (!tenant.isEmpty())
        arguments["customerId"] = tenantMark.toString();
    Result<QJsonValue> reply = operation.runAs
                                   ? operation.runAs(workspace, arguments, printableCallerName(caller))
                                   : operation.run(workspace, arguments);
    // The reply to a push holds its own arguments and numbers, and must not wait for a keychain.
    if (reply && operation.scope == TokenScope::Push)
        return reply;
    const SecretFilter &filter = workspace.secretFilter();
    if (!reply)
        return Error{filter.masked(reply.error().message)};
    const QJsonValue masked = filter.masked(*reply);
    return tenant.isEmpty() ? masked : withTenant(masked, tenant);
}

} // namespace

const QList<Operation> &operations()
{
    using namespace api;
    static const QList<Operation> table = {monitorMetrics(),
                                           diagnoseIncident(),
                                           getIncidentHistory(),
                                           getRootCause(),
                                           remediate(),
                                           listIncidentsOperation(),
                                           getIncidentOperation(),
                                           addEvidenceOperation(),
                                           proposeFix(),
                                           listProposalsOperation(),
                                           getProposalOperation(),
                                           listMetricsOperation(),
                                           getMetricPointsOperation(),
                                           listReceiptsOperation(),
                                           getReceiptOperation(),
                                           blastRadiusAnalysis(),
                                           traceCrossPlatformLineage(),
                                           getLineage(),
                                           searchAcrossPlatforms(),
                                           checkFreshness(),
                                           updateLineage(),
                                           runQualityCheck(),
                                           getQualityScore(),
                                           getAnomalies(),
                                           assessImpact(),
                                           listDefinitionsOperation(),
                                           answerMetricOperation(),
                                           getCostOperation(),
                                           getPersonalDataOperation(),
                                           generateMigration(),
                                           proposeMigrationOperation(),
                                           listChangesOperation(),
                                           getChangeOperation(),
                                           detectSchemaChange(),
                                           getSchemaSnapshot(),
                                           getDbtModelLineage(),
                                           triggerDagsterJob(),
                                           sendSlackAlert(),
                                           sendOpsgenieAlert(),
                                           resolveOpsgenieAlert()};
    return table;
}

QStringList toolsetNames()
{
    using namespace api;
    return {incidentToolset, catalogToolset, qualityToolset, schemaToolset, connectorToolset};
}

Result<const Operation *> operationCalled(const QString &name)
{
    QStringList names;
    for (const Operation &operation : operations()) {
        if (operation.name == name)
            return &operation;
        names << operation.name;
    }
    return Error{
        Tr::tr("There is no operation '%1'. The nearest is '%2'.").arg(name, nearestWord(name, names))};
}

Result<QJsonValue> callOperation(Workspace &workspace, const QString &name, const QJsonObject &arguments,
                                 const QString &caller)
{
    TRY_LET(operation, operationCalled(name));
    return runCheckedOperation(*operation, workspace, arguments, caller);
}

} // namespace plumbline
