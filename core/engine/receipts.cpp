#include "engine/receipts.h"

#include "approve/receipt.h"
#include "base/json.h"
#include "engine/documents.h"
#include "engine/trust.h"

namespace plumbline {

Result<QByteArray> receiptOf(Workspace &workspace, const QString &incident)
{
    TRY_LET(current, findIncident(workspace.history(), incident));
    TRY_LET(kept, workspace.store().document(document::receipt, current.id));
    if (kept)
        return prettyJson(*kept);
    TRY_LET(key, sealKeyOf(workspace));
    const QJsonObject receipt = sealReceipt(workspace.history(), current, key, workspace.now());
    if (current.state == IncidentState::Resolved)
        TRY(workspace.store().putDocument(document::receipt, current.id, receipt));
    return prettyJson(receipt);
}

} // namespace plumbline
