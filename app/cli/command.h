#pragma once

#include "engine/engine.h"

#include <QJsonValue>

namespace plumbline::cli {

/// What `plumb` exits with.
enum class Exit { Done = 0, Failed = 1, WrongUsage = 2, Unhealthy = 3, NotEvaluated = 4 };

/// One run of a command: what it was given, and the workspace that it works on.
struct Invocation
{
    QString workspaceFolder; ///< From `-w`; empty for the nearest one.
    bool json = false;
    QMap<QString, QString> values; ///< By parameter name; a flag that was given holds "true".

    QString value(const QString &name) const { return values.value(name); }
    bool has(const QString &name) const { return !value(name).isEmpty(); }

    /// Between commas.
    QStringList list(const QString &name) const;
    /// `usual` if it was not given.
    Result<Seconds> duration(const QString &name, Seconds usual) const;

    /// Its folder. An export has none, so it is refused.
    Result<QString> findWorkspace() const;
    /// On the workspace, or on the export that `-w` names.
    Result<std::unique_ptr<Engine>> openEngine() const;
    /// `--by`, or else the account's name.
    QString submitter() const;

    /// Shows `what` and asks, if a person is there and has not said `--yes`. An error if they decline.
    Result<> confirmSigning(const QString &what, const QString &question) const;

    /// `--as`, with a passphrase from the environment or the terminal.
    Result<Signer> signer() const;

    /// Prints one or the other, as `--json` chose.
    Exit report(const QJsonValue &asJson, const QString &asText, Exit exit = Exit::Done) const;
};

struct Parameter
{
    enum Kind { Required, Optional, Flag };

    QString name; ///< `ID` for a positional, `--as` for an option, `-o,--output` with a short form.
    QString help;
    Kind kind = Optional;
};

/// `--by`, for an act that is recorded but not signed.
Parameter byParameter();

/// Says what is wrong with the arguments.
Exit wrongUsage(const QString &message);

/// After a command has added to the ledger. A failure is only noted, as the outbox keeps the message.
void sendDueAlerts(Engine &engine);

/// A command, as data. main.cpp alone knows the library that parses it, which is slow to compile.
struct Command
{
    QString name; ///< Two words for one in a group: `key create`.
    QString help;
    QList<Parameter> parameters;
    std::function<Result<Exit>(const Invocation &)> run;
};

using Commands = QList<Command>;

void addActivityCommand(Commands &commands);
void addAlertsCommand(Commands &commands);
void addAnswerCommands(Commands &commands);
void addAuditCommand(Commands &commands);
void addBacktestCommand(Commands &commands);
void addBackupCommand(Commands &commands);
void addCallCommand(Commands &commands);
void addChangeCommands(Commands &commands);
void addCheckCommand(Commands &commands);
void addConnectCommand(Commands &commands);
void addCostCommand(Commands &commands);
void addCoverageCommand(Commands &commands);
void addDecisionCommands(Commands &commands);
void addDemoCommand(Commands &commands);
void addDoctorCommand(Commands &commands);
void addEvidenceCommands(Commands &commands);
void addExportCommand(Commands &commands);
void addFactCommands(Commands &commands);
void addHoldsCommand(Commands &commands);
void addImportCommand(Commands &commands);
void addIncidentsCommand(Commands &commands);
void addInitCommand(Commands &commands);
void addKeyCommands(Commands &commands);
void addLineageCommand(Commands &commands);
void addMcpCommand(Commands &commands);
void addMetricsCommand(Commands &commands);
void addMigrateCommand(Commands &commands);
void addMonitorsCommands(Commands &commands);
void addParityCommand(Commands &commands);
void addPolicyCommands(Commands &commands);
void addPrivacyCommand(Commands &commands);
void addProposalCommands(Commands &commands);
void addQuietCommands(Commands &commands);
void addReceiptCommand(Commands &commands);
void addRecordCommand(Commands &commands);
void addRestoreCommand(Commands &commands);
void addReviewCommand(Commands &commands);
void addScanCommand(Commands &commands);
void addSensitivityCommands(Commands &commands);
void addServeCommand(Commands &commands);
void addStopCommands(Commands &commands);
void addTeamCommands(Commands &commands);
void addTokenCommands(Commands &commands);
void addTriageCommands(Commands &commands);
void addVerifyCommand(Commands &commands);
void addWaveCommands(Commands &commands);

} // namespace plumbline::cli
