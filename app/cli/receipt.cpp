#include "approve/receipt.h"
#include "base/files.h"
#include "base/tr.h"
#include "command.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> runReceipt(const Invocation &invocation)
{
    const QString path = invocation.value("--output");
    if (path.endsWith(".html", Qt::CaseInsensitive))
        return Error{Tr::tr("This version writes receipts as JSON only. Name a .json file.")}.at(path);
    TRY_LET(engine, invocation.openEngine());
    TRY_LET(file, engine->receipt(invocation.value("ID")));
    TRY_LET(receipt, verifyReceipt(file));
    if (receipt.incident.state != IncidentState::Resolved)
        tell(Tr::tr("plumb: note: %1 is not resolved, and its receipt says so.").arg(receipt.incident.id));
    if (path.isEmpty()) {
        printBytes(file);
        return Exit::Done;
    }
    TRY(writeFile(path, file));
    return invocation.report(QJsonObject{{"file", path}},
                             Tr::tr("Wrote %1. Anyone can check it with `plumb verify`.").arg(path));
}

} // namespace

void addReceiptCommand(Commands &commands)
{
    commands << Command{"receipt",
                        "Write an incident's sealed receipt",
                        {{"ID", "The incident", Parameter::Required},
                         {"-o,--output", "The file; by default standard output"}},
                        runReceipt};
}

} // namespace plumbline::cli
