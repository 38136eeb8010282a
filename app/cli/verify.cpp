#include "approve/gate.h"
#include "base/files.h"
#include "base/text.h"
#include "command.h"
#include "engine/trust.h"
#include "engine/workspace.h"
#include "export.h"
#include "incident_output.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> verifyFile(const Invocation &invocation)
{
    const QString path = invocation.value("FILE");
    TRY_LET(file, readFile(path, maxReceiptBytes));
    const auto receipt = verifyReceipt(file);
    if (!receipt)
        return Error{Tr::tr("%1 does not verify. %2").arg(path, receipt.error().message)};
    const QJsonObject json{{"verified", true},
                           {"workspace", receipt->workspace},
                           {"incident", receipt->incident.id},
                           {"state", enumName(receipt->incident.state)}};
    return invocation.report(
        json, Tr::tr("The receipt verifies: its seal, its signatures and its entries all hold.") + "\n\n" +
                  receiptPlainText(*receipt));
}

Result<Exit> runVerify(const Invocation &invocation)
{
    if (const QString path = invocation.values.value("FILE", invocation.workspaceFolder); isExport(path)) {
        TRY_LET(verified, verifyExport(path));
        return reportVerifiedExport(invocation, verified);
    }
    if (invocation.has("FILE"))
        return verifyFile(invocation);
    // Opening a workspace checks every entry of its ledger.
    TRY_LET(engine, invocation.openEngine());
    const History &history = engine->workspace().history();
    TRY_LET(pin, engine->workspace().keyring().pinOf(engine->workspace().settings().folder));
    TRY(Gate::requirePinned(history, pin.value_or(history.workspaceId())));
    if (const QString cut = witnessLedger(engine->workspace()); !cut.isEmpty())
        tell("plumb: note: " + cut);
    const QJsonObject json{{"verified", true},
                           {"workspace", history.workspaceId()},
                           {"entries", history.length()},
                           {"head", history.head()}};
    return invocation.report(json, Tr::tr("The ledger verifies. Entries: %1. Workspace: %2.")
                                       .arg(groupedText(history.length()), history.workspaceId().isEmpty()
                                                                               ? Tr::tr("no policy is signed")
                                                                               : history.workspaceId()));
}

} // namespace

void addVerifyCommand(Commands &commands)
{
    commands << Command{
        "verify", "Check a receipt, or else this workspace's ledger", {{"FILE", "A receipt"}}, runVerify};
}

} // namespace plumbline::cli
