#include "engine/setup/setup.h"

#include "base/files.h"
#include "base/tr.h"
#include "engine/setup/settings_text.h"

#include <QDir>
#include <QFileInfo>

namespace plumbline {
namespace {

QString settingsPathIn(const QString &folder)
{
    return QDir(folder).filePath(settingsFileName);
}

Error noPlaceForFirstAdmin(const QString &folder)
{
    return Error{Tr::tr("The file is already there, and `plumb init` only fills in an empty `people: {}` and "
                        "`admins: []`. To add a person, run `plumb key create NAME`, put the key under "
                        "`people`, and have an admin run `plumb policy sign --as NAME`.")}
        .at(settingsPathIn(folder));
}

Result<> signWrittenPolicy(const QString &folder, const Signer &signer, const OpenOptions &options)
{
    TRY_LET(engine, Engine::open(folder, options));
    return engine->signPolicy(signer);
}

} // namespace

bool hasSettingsFile(const QString &folder)
{
    const QFileInfo file(settingsPathIn(folder));
    return file.exists() || file.isSymLink();
}

Result<> createWorkspace(const WorkspacePlan &plan)
{
    if (hasSettingsFile(plan.folder))
        return Error{Tr::tr("The file is already there. Edit it, or remove it to start again.")}.at(
            settingsPathIn(plan.folder));
    return writeFile(settingsPathIn(plan.folder), settingsText(plan).toUtf8());
}

Result<> checkAwaitsFirstAdmin(const QString &folder)
{
    TRY(loadSettings(folder));
    TRY_LET(bytes, readFile(settingsPathIn(folder), mebibyte));
    if (!withFirstPerson(decodeText(bytes), {}, {}))
        return noPlaceForFirstAdmin(folder);
    return {};
}

Result<QString> provideKey(const Signer &signer, Keyring &keyring)
{
    TRY_LET(existing, keyring.publicKeyOf(signer.person));
    if (!existing)
        return keyring.createPersonKey(signer.person, signer.passphrase);
    TRY_LET(key, keyring.unlock(signer.person, signer.passphrase));
    return key.publicKey();
}

Result<> signAsFirstAdmin(const QString &folder, const Signer &signer, const QString &publicKey,
                          const OpenOptions &options)
{
    const QString path = settingsPathIn(folder);
    TRY_LET(before, readFile(path, mebibyte));
    const auto filled = withFirstPerson(decodeText(before), signer.person, publicKey);
    if (!filled)
        return noPlaceForFirstAdmin(folder);
    TRY(writeFile(path, filled->toUtf8()));
    auto outcome = signWrittenPolicy(folder, signer, options);
    if (!outcome)
        TRY(writeFile(path, before));
    return outcome;
}

} // namespace plumbline
