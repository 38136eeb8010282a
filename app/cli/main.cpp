#include "base/text.h"
#include "base/tr.h"
#include "command.h"
#include "reference.h"
#include "terminal.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <cstdio>
#include <new>

using namespace plumbline;
using namespace plumbline::cli;

namespace {

Commands allCommands()
{
    Commands commands;
    for (const auto add :
         {addInitCommand,      addDemoCommand,      addConnectCommand,   addDoctorCommand,
          addScanCommand,      addIncidentsCommand, addEvidenceCommands, addDecisionCommands,
          addProposalCommands, addTriageCommands,   addQuietCommands,    addSensitivityCommands,
          addReceiptCommand,   addVerifyCommand,    addCheckCommand,     addMonitorsCommands,
          addCoverageCommand,  addMetricsCommand,   addRecordCommand,    addBacktestCommand,
          addLineageCommand,   addFactCommands,     addHoldsCommand,     addImportCommand,
          addServeCommand,     addMcpCommand,       addTokenCommands,    addCallCommand,
          addKeyCommands,      addPolicyCommands,   addStopCommands,     addAlertsCommand,
          addActivityCommand,  addExportCommand,    addAuditCommand,     addTeamCommands,
          addBackupCommand,    addRestoreCommand,   addReviewCommand,    addMigrateCommand,
          addWaveCommands,     addParityCommand,    addChangeCommands,   addCostCommand,
          addAnswerCommands,   addPrivacyCommand}) {
        add(commands);
    }
    addReferenceCommands(commands);
    return commands;
}

CLI::App *subcommandFor(CLI::App &app, const Command &command)
{
    const std::string last = command.name.section(' ', -1).toStdString();
    if (!command.name.contains(' '))
        return app.add_subcommand(last, command.help.toStdString());
    const std::string first = command.name.section(' ', 0, 0).toStdString();
    const auto known = app.get_subcommands([&](const CLI::App *other) { return other->get_name() == first; });
    CLI::App *group = known.empty() ? app.add_subcommand(first) : known.front();
    group->description((known.empty() ? "" : group->get_description() + '\n') + last + ": " +
                       command.help.toStdString());
    return group->require_subcommand(1)->add_subcommand(last, command.help.toStdString());
}

void declareParameter(CLI::App &app, const Parameter &parameter, Invocation &invocation)
{
    const QString key = parameter.name.section(',', -1);
    const std::string name = parameter.name.toStdString();
    const std::string help = parameter.help.toStdString();
    if (parameter.kind == Parameter::Flag) {
        app.add_flag_callback(
            name, [&invocation, key] { invocation.values[key] = "true"; }, help);
        return;
    }
    const auto keep = [&invocation, key](const std::string &value) {
        invocation.values[key] = QString::fromStdString(value);
    };
    app.add_option_function<std::string>(name, keep, help)
        ->required(parameter.kind == Parameter::Required)
        ->type_name("");
}

/// Where a command is lacking, the parser says no more than that.
QString usageText(const CLI::App &app, const CLI::Error &error)
{
    QString typed = "plumb";
    const CLI::App *last = &app;
    while (!last->get_subcommands().empty()) {
        last = last->get_subcommands().front();
        typed += ' ' + QString::fromStdString(last->get_name());
    }
    QStringList offered;
    for (const CLI::App *command :
         last->get_subcommands([](const CLI::App *one) { return !one->get_group().empty(); }))
        offered << QString::fromStdString(command->get_name());

    QString problem = QString::fromUtf8(error.what());
    if (!offered.isEmpty() && error.get_exit_code() == static_cast<int>(CLI::ExitCodes::RequiredError)) {
        const std::vector<std::string> unread = app.remaining(true);
        const QString word = unread.empty() ? QString() : QString::fromStdString(unread.front());
        if (!word.isEmpty() && !word.startsWith('-'))
            problem = Tr::tr("There is no command '%1'. The nearest is '%2'.")
                          .arg(word, nearestWord(word, offered));
        else
            problem =
                last == &app ? Tr::tr("Give a command.") : Tr::tr("Give one of: %1.").arg(offered.join(", "));
    }
    return problem + '\n' + Tr::tr("`%1 --help` says more.").arg(typed);
}

Result<Exit> runWithinMemory(const Command &command, const Invocation &invocation)
{
    try {
        return command.run(invocation);
    } catch (const std::bad_alloc &) {
        return Error{"There is not enough memory to go on. Allow it more, or give it a smaller input."};
    }
}

} // namespace

int main(int argc, char **argv)
{
    // Qt would take options such as -qmljsdebugger for its own.
    int qtArgumentCount = 1;
    const QCoreApplication application(qtArgumentCount, argv);
    QCoreApplication::setApplicationName("plumbline");

    Invocation invocation;
    std::string workspace;
    const Commands commands = allCommands();
    const Command *chosen = nullptr;
    CLI::App app("Finds silently wrong data, proposes the fix, and proves that it worked.", "plumb");
    try {
        app.fallthrough()->require_subcommand(1);
        app.set_version_flag("--version", "plumb " PLUMBLINE_VERSION);
        app.add_option(workspaceParameter().name.toStdString(), workspace,
                       workspaceParameter().help.toStdString())
            ->type_name("PATH");
        app.add_flag(jsonParameter().name.toStdString(), invocation.json, jsonParameter().help.toStdString());
        for (const Command &command : commands) {
            CLI::App *subcommand = subcommandFor(app, command);
            // A command without help is for programs, and is not listed.
            if (command.help.isEmpty())
                subcommand->group("");
            subcommand->callback([&] { chosen = &command; });
            for (const Parameter &parameter : command.parameters)
                declareParameter(*subcommand, parameter, invocation);
        }
        app.parse(argc, argv);
    } catch (const CLI::Error &error) {
        // It throws for --help and --version too.
        return error.get_exit_code() == 0 ? app.exit(error)
                                          : static_cast<int>(wrongUsage(usageText(app, error)));
    }

    invocation.workspaceFolder = QString::fromStdString(workspace);
    const Result<Exit> result = runWithinMemory(*chosen, invocation);
    if (!result)
        tell("plumb: " + result.error().message);
    // Or a full disk would cut `plumb receipt ID > FILE` short in silence.
    const bool isOutputCut = std::ferror(stdout) != 0;
    if (isOutputCut)
        tell("plumb: Standard output: It could not be written. If it goes to a file, check whether the disk "
             "is full.");
    return static_cast<int>(result && !isOutputCut ? *result : Exit::Failed);
}
