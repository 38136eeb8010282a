#include "approve/receipt.h"
#include "base/files.h"
#include "base/text.h"
#include "base/tr.h"
#include "command.h"
#include "engine/exports/secret_filter.h"
#include "engine/workspace.h"
#include "terminal.h"

#include <QFileInfo>

namespace plumbline::cli {
namespace {

void tellWhatItLacks(const Receipt &receipt, const Ledger &ledger)
{
    const QString id = receipt.subject();
    if (!receipt.isFinal())
        tell((receipt.change ? Tr::tr("plumb: note: %1 is not completed, and its receipt says so.")
                             : Tr::tr("plumb: note: %1 is not resolved, and its receipt says so."))
                 .arg(id));
    const History &history = ledger.history();
    const Result<Incident> incident = findIncident(ledger, id);
    const Change *change = history.change(id);
    if ((change     ? receiptEntries(history, *change)
         : incident ? receiptEntries(history, *incident)
                    : QList<Entry>())
            .size() > receipt.entries.size())
        tell(Tr::tr("plumb: note: this is the receipt as it was sealed at %1. More has been recorded since, "
                    "which only a machine with the workspace's key can seal.")
                 .arg(minuteText(receipt.issuedAt)));
}

/// An entry is hashed, so a receipt cannot leave a secret out.
void tellOfSecrets(const Receipt &receipt, Workspace &workspace)
{
    const SecretFilter filter(workspace, {});
    for (const Entry &entry : receipt.entries) {
        if (!filter.requireClean(entry.body, false))
            tell(Tr::tr("plumb: warning: entry %1 (%2) holds what may be a secret, and so does the receipt. "
                        "If it is one, replace it with a new one before you send this.")
                     .arg(QString::number(entry.sequence), entry.kind));
    }
}

/// A slip of the hand must not cost the workspace its settings, its store or a warehouse.
Result<> requireReplaceable(const QString &path)
{
    const QFileInfo file(path);
    if (file.size() == 0 || !file.isFile() ||
        QStringList{"json", "html", "htm"}.contains(file.suffix(), Qt::CaseInsensitive))
        return {};
    if (const auto earlier = readFile(path, maxReceiptBytes); earlier && verifyReceipt(*earlier))
        return {};
    return Error{Tr::tr("The file is there, and is not a receipt. Name a .html or a .json file.")}.at(path);
}

Result<Exit> runReceipt(const Invocation &invocation)
{
    const QString path = invocation.value("--output");
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "pdf")
        return Error{Tr::tr("The desktop writes PDFs. Here, name a .html or a .json file.")}.at(path);
    TRY(requireReplaceable(path));
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(json, engine->receipt(invocation.value("ID")));
    TRY_LET(receipt, verifyReceipt(json));
    tellWhatItLacks(receipt, engine->workspace().ledger());
    tellOfSecrets(receipt, engine->workspace());
    if (path.isEmpty()) {
        printBytes(json);
        return Exit::Done;
    }
    TRY_LET(file, suffix == "html" || suffix == "htm" ? receiptPageFile(receipt) : Result<QByteArray>(json));
    TRY(writeFile(path, file));
    QStringList check = {"plumb", "verify", path};
    if (!receipt.workspace.isEmpty())
        check << "--trust" << receipt.workspace;
    return invocation.report(
        QJsonObject{{"file", path}, {"workspace", receipt.workspace}, {"code", receipt.code()}},
        Tr::tr("Wrote %1. Anyone can check it with `%2`.").arg(path, commandText(check)));
}

} // namespace

void addReceiptCommand(Commands &commands)
{
    commands << Command{"receipt",
                        "Write the sealed receipt of an incident, a migration or a wave",
                        {{"ID", "INC-1, MIG-1 or WAVE-1", Parameter::Required},
                         {"-o,--output", "A .json or .html file; by default JSON on standard output"}},
                        runReceipt};
}

} // namespace plumbline::cli
