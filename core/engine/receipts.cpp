#include "engine/receipts.h"

#include "approve/actions.h"
#include "approve/receipt.h"
#include "base/json.h"
#include "engine/changes/changes.h"
#include "engine/documents.h"
#include "engine/trust.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The workspace document `receipts`.
struct ReceiptsRefreshed
{
    static constexpr auto key = "receipts";
    qint64 through = 0; ///< The number of an entry.

    static void fields(auto &self, auto &&field) { field("through", self.through); }
};

/// None unless it verifies, and its chain starts with `first`.
Result<std::optional<Receipt>> keptReceipt(Workspace &workspace, const Entry &first)
{
    TRY_LET(json, workspace.store().document(document::receipt, first.incident));
    const auto kept = verifyReceipt(canonicalJson(json.value_or(QJsonObject())));
    if (!kept || kept->subject() != first.incident ||
        std::ranges::count(kept->entries, first.hash, &Entry::hash) == 0)
        return std::nullopt;
    return *kept;
}

/// Of an incident or a change.
Result<QByteArray> currentReceipt(Workspace &workspace, const auto &subject, bool isKept)
{
    TRY_LET(kept, keptReceipt(workspace, subject.entries.first()));
    if (kept && !kept->otherWording &&
        std::ranges::equal(kept->entries, receiptEntries(workspace.history(), subject), {}, &Entry::hash,
                           &Entry::hash))
        return prettyJson(kept->json);

    const auto key = sealKeyOf(workspace);
    if (!key)
        return kept ? Result<QByteArray>(prettyJson(kept->json)) : key.error();
    const QJsonObject receipt = sealReceipt(workspace.history(), subject, *key, workspace.now());
    if (isKept)
        TRY(workspace.store().putDocument(document::receipt, subject.id, receipt));
    return prettyJson(receipt);
}

qint64 lastEntryAbout(const History &history, const Incident &incident)
{
    const QList<Entry> followUps = followUpEntriesOf(history, incident);
    return std::max(incident.entries.last().sequence, followUps.isEmpty() ? 0 : followUps.last().sequence);
}

} // namespace

Result<QByteArray> receiptOf(Workspace &workspace, const QString &subject)
{
    if (isChangeId(subject)) {
        TRY_LET(change, findChange(workspace.history(), subject));
        return currentReceipt(workspace, change, change.state == ChangeState::Completed);
    }
    TRY_LET(incident, findIncident(workspace.ledger(), subject));
    return currentReceipt(workspace, incident, incident.state == IncidentState::Resolved);
}

Result<> refreshReceipts(Workspace &workspace)
{
    const History &history = workspace.history();
    TRY_LET(refreshed, loadWorkspaceDocument<ReceiptsRefreshed>(workspace.store()));
    const qint64 length = history.length();
    if (refreshed.through == length)
        return {};
    QStringList stale;
    for (const Incident &incident : history.incidents()) {
        if (incident.state == IncidentState::Resolved &&
            lastEntryAbout(history, incident) > refreshed.through)
            stale << incident.id;
    }
    for (const Change &change : history.changes()) {
        if (change.state == ChangeState::Completed &&
            lastEntryAbout(history, {.proposals = proposalsOf(history, change), .entries = change.entries}) >
                refreshed.through)
            stale << change.id;
    }
    // Without the key, they are left to a process that has it.
    if (!stale.isEmpty())
        TRY(sealKeyOf(workspace));
    for (const QString &incident : std::as_const(stale))
        TRY(receiptOf(workspace, incident));
    return saveWorkspaceDocument(workspace.store(), ReceiptsRefreshed{length});
}

} // namespace plumbline
