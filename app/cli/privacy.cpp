#include "command.h"

#include "base/json_mapping.h"
#include "base/tr.h"
#include "engine/personal_data.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

QString privacyText(const PrivacyReport &report)
{
    if (report.columns.isEmpty())
        return Tr::tr("No column is known to be personal. `plumb privacy --count` looks for more.");
    QList<QStringList> columns = {{"COLUMN", "WHY"}};
    for (const PersonalColumn &column : report.columns)
        columns << QStringList{oneLine(column.asset + '.' + column.column),
                               oneLine(personalReason(column.mark))};
    QList<QStringList> reads = {{"READER", "OWNER", "FROM", "COLUMNS"}};
    for (const PersonalRead &read : report.reads)
        reads << QStringList{
            oneLine(read.reader.name), oneLine(read.reader.owner), oneLine(read.from),
            (read.isCertain ? QString("%1") : Tr::tr("perhaps %1")).arg(someOf(read.columns))};
    return tableText(columns) + "\n\n" +
           (report.reads.isEmpty() ? Tr::tr("It reaches no known reader.") : tableText(reads));
}

Result<Exit> runPrivacyCommand(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    const QString asset = invocation.value("ASSET");
    TRY_LET(problems,
            invocation.has("--count") ? countPersonalData(engine->workspace(), asset) : QStringList());
    for (const QString &problem : std::as_const(problems))
        tell("plumb: " + problem);
    TRY_LET(report, privacyReportOf(engine->workspace(), asset));
    for (const QString &notice : std::as_const(report.notices))
        tell("plumb: " + notice);
    return invocation.report(toJson(report), privacyText(report),
                             problems.isEmpty() ? Exit::Done : Exit::Failed);
}

} // namespace

void addPrivacyCommand(Commands &commands)
{
    commands << Command{
        "privacy",
        "List the personal columns, and the readers that they reach",
        {{"ASSET", "Only this, and what is downstream of it"},
         {"--count", "First have the warehouse count patterns in a sample of each source, or of ASSET",
          Parameter::Flag}},
        runPrivacyCommand};
}

} // namespace plumbline::cli
