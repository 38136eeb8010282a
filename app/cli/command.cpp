#include "command.h"

#include "base/json.h"
#include "base/text.h"
#include "base/tr.h"
#include "config/settings.h"
#include "demo/demo.h"
#include "engine/account.h"
#include "engine/exports/exports.h"
#include "engine/stop.h"
#include "terminal.h"

#include <QDir>

namespace plumbline::cli {

QStringList Invocation::list(const QString &name) const
{
    return itemsBetweenCommas(value(name));
}

Result<Seconds> Invocation::duration(const QString &name, Seconds usual) const
{
    const std::optional<Seconds> given = has(name) ? parseDuration(value(name)) : usual;
    if (!given)
        return Error{Tr::tr("'%1' is no length of time. Write it as 30m, 4h or 2d.").arg(value(name))}.at(
            name);
    return *given;
}

Result<QString> Invocation::findWorkspace() const
{
    if (workspaceFolder.isEmpty())
        return findWorkspaceFolder(QDir::currentPath());
    if (isExport(workspaceFolder))
        return readOnlyRefusal();
    const QDir folder(workspaceFolder);
    if (!folder.exists(settingsFileName))
        return Error{QFileInfo(workspaceFolder).isFile()
                         ? Tr::tr("It is neither a workspace's folder nor an export.")
                         : Tr::tr("There is no plumbline.yml in this folder. Run `plumb init` to make one.")}
            .at(workspaceFolder);
    return folder.absolutePath();
}

Result<std::unique_ptr<Engine>> Invocation::openEngine() const
{
    TRY_LET(path, isExport(workspaceFolder) ? workspaceFolder : findWorkspace());
    TRY_LET(engine, Engine::open(path, demo::optionsFor(path)));
    if (engine->workspace().isReadOnly())
        tell("plumb: note: " + exportText(engine->workspace().exportLabel()));
    if (const std::optional<Stop> &stop = engine->workspace().history().stop())
        tell("plumb: note: " + stopText(*stop));
    return std::move(engine);
}

QString Invocation::submitter() const
{
    const QString name = (has("--by") ? value("--by") : accountName()).trimmed();
    return name.isEmpty() ? "plumb" : name;
}

Result<> Invocation::confirmSigning(const QString &what, const QString &question) const
{
    if (isExport(workspaceFolder))
        return readOnlyRefusal();
    if (has("--yes") || !isInteractive())
        return {};
    tell(what + '\n');
    return confirm(question.arg(value("--as"))) ? Result<>() : Error{Tr::tr("Nothing was signed.")};
}

Result<Signer> Invocation::signer() const
{
    const QString person = value("--as");
    TRY_LET(folder, findWorkspace());
    TRY_LET(passphrase, demo::isDemo(folder) ? QString(demo::passphrase) : askPassphrase(person));
    return Signer{person, passphrase};
}

Exit Invocation::report(const QJsonValue &asJson, const QString &asText, Exit exit) const
{
    if (json)
        printBytes(prettyJson(asJson));
    else if (!asText.isEmpty())
        print(asText);
    return exit;
}

Parameter byParameter()
{
    return {"--by", "Your name, for the record; by default that of your account"};
}

Exit wrongUsage(const QString &message)
{
    tell("plumb: " + message);
    return Exit::WrongUsage;
}

} // namespace plumbline::cli
