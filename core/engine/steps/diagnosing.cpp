#include "diagnose/diagnose.h"
#include "engine/steps/steps.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Never diagnosed, or more rows have been found missing since.
bool needsDiagnosis(const Incident &incident)
{
    const qsizetype diagnosed = lastEntryOf(incident, record::Diagnosed::kind);
    return diagnosed < 0 ||
           std::any_of(incident.entries.begin() + diagnosed, incident.entries.end(), [](const Entry &entry) {
               return entry.kind == record::Signalled::kind &&
                      entry.body["signal"]["kind"] == enumName(SignalKind::Completeness);
           });
}

} // namespace

Result<> diagnoseIfDue(Workspace &workspace, const QString &incident)
{
    TRY_LET(current, findIncident(workspace.history(), incident));
    if (!needsDiagnosis(current))
        return {};
    TRY_LET(estate, workspace.estate());
    TRY_LET(subject, caseOf(workspace, current));
    TRY_LET(diagnosis, diagnose(subject, estate->graph, workspace.store(), workspace.now(),
                                workspace.settings().timezone));
    return workspace.ledger().record(incident, record::Diagnosed{diagnosis});
}

} // namespace plumbline
