#include "approve/gate.h"
#include "approve/receipt_summary.h"
#include "approve/receipt_text.h"
#include "backup.h"
#include "base/files.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "command.h"
#include "crypto/signing.h"
#include "engine/backup/backup.h"
#include "engine/exports/exports.h"
#include "engine/trust.h"
#include "engine/workspace.h"
#include "incident_output.h"
#include "store/soundness.h"
#include "terminal.h"

#include <QDir>
#include <QJsonArray>

namespace plumbline::cli {
namespace {

/// An empty `--trust`, as from a variable that is not set, is refused too.
Result<> requireTrustedIfAsked(const Invocation &invocation, const QString &workspace, const QString &sealKey)
{
    return !invocation.values.contains("--trust")
               ? Result<>()
               : requireTrusted(invocation.value("--trust"), workspace, sealKey);
}

/// Whose a file is that has verified, as far as `--trust` shows.
QString trustText(const Invocation &invocation)
{
    return invocation.has("--trust") ? Tr::tr("It is from the workspace that you trust.")
                                     : Tr::tr("Anyone can make a workspace. To be sure that it is your "
                                              "team's, give its id to --trust.");
}

Result<Exit> verifyExportFile(const Invocation &invocation, const QString &path)
{
    TRY_LET(verified, verifyExport(path));
    const auto &[label, history] = verified;
    TRY(requireTrustedIfAsked(invocation, label.workspace, label.sealKey));
    QJsonObject json = toJson(label).toObject();
    json["verified"] = true;
    json["trusted"] = invocation.has("--trust");
    json["seal_fingerprint"] = fingerprint(label.sealKey);
    json["head"] = history.head();
    const QStringList lines = {
        Tr::tr("The export verifies: its seal, its signatures and its entries all hold."),
        trustText(invocation), exportText(label)};
    return invocation.report(json, lines.join('\n'));
}

Result<Exit> verifyBackupFile(const Invocation &invocation, const QString &path)
{
    TRY_LET(backup, OpenedBackup::open(path, QDir::tempPath()));
    TRY(requireTrustedIfAsked(invocation, backup.label.workspace, backup.ledger->history().sealKey()));
    QJsonObject json = toJson(backup.label).toObject();
    json["verified"] = true;
    json["trusted"] = invocation.has("--trust");
    const QStringList lines = {Tr::tr("The backup verifies: its hash, its pages and its ledger all hold."),
                               trustText(invocation), backupText(backup.label)};
    return invocation.report(json, lines.join('\n'));
}

Result<Exit> verifyReceiptFile(const Invocation &invocation, const QString &path)
{
    TRY_LET(file, readFile(path, maxReceiptBytes));
    const auto receipt = verifyReceipt(file);
    const Result<> accepted =
        receipt ? requireTrustedIfAsked(invocation, receipt->workspace, receipt->sealKey) : receipt.error();
    if (!accepted)
        return Error{Tr::tr("%1 does not verify. %2").arg(path, accepted.error().message)};

    const QJsonObject summary = receiptSummary(*receipt);
    const QJsonObject json{{"verified", true},
                           {"trusted", invocation.has("--trust")},
                           {"page_checked", !receipt->otherWording},
                           {"workspace", receipt->workspace},
                           {"seal_fingerprint", fingerprint(receipt->sealKey)},
                           {receipt->change ? "change" : "incident", receipt->subject()},
                           {"state", receipt->state()},
                           {"issued_at", toRfc3339(receipt->issuedAt)},
                           {"code", receipt->code()},
                           {"signers", summary["signers"]},
                           {"cautions", QJsonArray::fromStringList(receiptText(*receipt).cautions)},
                           {"summary", summary}};
    const QString verdict =
        receipt->otherWording
            ? Tr::tr("The receipt's seal, signatures and entries hold, but its own page could not be checked "
                     "against them. Rely on what follows, not on the page.")
            : Tr::tr("The receipt verifies: its seal, its signatures and its entries all hold.");
    return invocation.report(json,
                             verdict + '\n' + trustText(invocation) + "\n\n" + receiptPlainText(*receipt));
}

Result<Exit> verifyWorkspace(const Invocation &invocation)
{
    // Opening a workspace checks every entry of its ledger.
    TRY_LET(engine, invocation.openEngine());
    TRY(requireSoundPages(engine->workspace().store()));
    const History &history = engine->workspace().history();
    TRY_LET(pin, engine->workspace().keyring().pinOf(engine->workspace().settings().folder));
    TRY(Gate::requirePinned(history, pin.value_or(history.workspaceId())));
    TRY(requireTrustedIfAsked(invocation, history.workspaceId(), history.sealKey()));
    if (const QString cut = witnessLedger(engine->workspace()); !cut.isEmpty())
        tell("plumb: note: " + cut);
    const QString seal = history.sealKey().isEmpty() ? QString() : fingerprint(history.sealKey());
    const QJsonObject json{{"verified", true},
                           {"workspace", history.workspaceId()},
                           {"seal_fingerprint", seal},
                           {"entries", history.length()},
                           {"head", history.head()}};
    const QString whose = history.workspaceId().isEmpty()
                              ? Tr::tr("no policy is signed")
                              : Tr::tr("%1. Its key: %2").arg(history.workspaceId(), seal);
    return invocation.report(
        json,
        Tr::tr("The ledger verifies. Entries: %1. Workspace: %2.").arg(groupedText(history.length()), whose));
}

Result<Exit> runVerify(const Invocation &invocation)
{
    if (const QString path = invocation.values.value("FILE", invocation.workspaceFolder); isExport(path))
        return verifyExportFile(invocation, path);
    if (!invocation.values.contains("FILE"))
        return verifyWorkspace(invocation);
    const QString path = invocation.value("FILE");
    return isBackup(path) ? verifyBackupFile(invocation, path) : verifyReceiptFile(invocation, path);
}

} // namespace

void addVerifyCommand(Commands &commands)
{
    commands << Command{"verify",
                        "Check a receipt, an export or a backup, or else this workspace's ledger and store",
                        {{"FILE", "A receipt, as JSON or HTML; an export; or a backup"},
                         {"--trust", "Refuse any workspace but this: its id, or its key's fingerprint"}},
                        runVerify};
}

} // namespace plumbline::cli
