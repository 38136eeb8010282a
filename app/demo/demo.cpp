#include "demo/demo.h"

#include "base/files.h"
#include "base/tr.h"
#include "config/keyring.h"
#include "demo/owner.h"
#include "demo/planned_changes.h"
#include "demo/repository.h"
#include "demo/settings_file.h"
#include "demo/stories/airport_fares.h"
#include "demo/stories/credit_notes.h"
#include "demo/stories/royalties.h"
#include "demo/warehouse_bill.h"

#include <QDir>

namespace plumbline::demo {
namespace {

constexpr int repositoryAgeDays = 49;
constexpr int secondsToBuild = 300;
constexpr int secondsToDecide = 660;

QString keysFolderOf(const QString &folder)
{
    return folder + "/.demo/keys";
}

QDateTime latestBuildTime(const QDateTime &now)
{
    const QDateTime today(now.date(), QTime(6, 0), Qt::UTC);
    return today <= now ? today : today.addDays(-1);
}

Result<> writeRepository(const QString &folder, Files files, const QDateTime &when)
{
    const auto vault = openVault(keysFolderOf(folder));
    TRY_LET(ownerKey, Keyring(*vault).createPersonKey("owner", passphrase));
    TRY_LET(leadKey, Keyring(*vault).createPersonKey("lead", passphrase));
    files["plumbline.yml"] = settingsFile(ownerKey, leadKey, when.date().addDays(repositoryAgeDays - 10));
    files[".gitignore"] = ".demo/\n.meltano/\n.plumbline/\ntarget/\n*.db\n*.db-*\nreceipt*.json\n";
    for (const auto &[name, text] : files.asKeyValueRange()) {
        QFile file(folder + '/' + name);
        TRY(writeFile(file.fileName(), text.toUtf8()));
        // A model that is newer than its manifest would get a notice.
        if (file.open(QIODevice::Append))
            file.setFileTime(when, QFileDevice::FileModificationTime);
    }
    return commitFiles(folder, "Model the courses, the books and the trips", when);
}

/// The ordinary engine watches the last days go by, on a clock that the demo turns.
class Playback
{
public:
    Playback(const QString &folder, Progress progress)
        : m_folder(folder),
          m_progress(std::move(progress)),
          m_royalties(folder, m_lastBuild),
          m_creditNotes(folder, m_lastBuild.date().addDays(-1)),
          m_fares(folder, m_now)
    {
    }

    Result<> play()
    {
        TRY(announce(Tr::tr("Writing the projects and their repository")));
        Files files = m_royalties.files();
        files.insert(CreditNotes::files());
        files.insert(AirportFares::files());
        TRY(writeRepository(m_folder, files, m_lastBuild.addDays(-repositoryAgeDays)));
        TRY(m_creditNotes.issueUntil(m_now));
        TRY(writeWarehouseBill(m_folder, m_lastBuild.date().addDays(-1)));
        OpenOptions options = optionsFor(m_folder);
        options.clock = [this] { return m_time; };
        TRY_LET(engine, Engine::open(m_folder, options));
        TRY(engine->signPolicy({"owner", passphrase}));

        TRY(announce(Tr::tr("Loading, building and scanning a healthy day")));
        TRY(playMorning(m_lastBuild.addDays(-2), *engine));
        TRY(announce(Tr::tr("Playing an earlier incident to its receipt")));
        TRY(playMorning(m_lastBuild.addDays(-1), *engine));
        TRY(playOwner(
            *engine, m_folder, {Royalties::earlierAsset},
            [this](const QString &, const Proposal *) { m_time = m_time.addSecs(secondsToDecide); }));
        TRY(announce(Tr::tr("Importing a partner's enrollments, and deselecting a stream")));
        TRY(playMorning(m_lastBuild, *engine));
        TRY(announce(Tr::tr("Releasing the trip service, and scanning")));
        TRY(playUntilNow(*engine));
        TRY(announce(Tr::tr("Reviewing a commit, migrating a table, and moving the books")));
        return playPlannedChanges(m_folder, *engine);
    }

private:
    Result<> announce(const QString &step) const
    {
        return !m_progress || m_progress(step) ? Result<>() : Error{Tr::tr("The demo was cancelled.")};
    }

    Result<> playMorning(const QDateTime &build, Engine &engine)
    {
        m_time = std::min(build.addSecs(secondsToBuild), m_now);
        TRY(m_creditNotes.runUntil(build));
        TRY(m_royalties.loadAndBuild(build));
        TRY(m_fares.loadUntil(m_time));
        TRY(engine.scan());
        return {};
    }

    Result<> playUntilNow(Engine &engine)
    {
        m_time = m_now;
        TRY(m_fares.reportUntil(m_now, engine));
        TRY(m_creditNotes.runUntil(m_now));
        TRY(m_royalties.loadUntil(m_now));
        TRY(engine.scan());
        return {};
    }

    QString m_folder;
    Progress m_progress;
    QDateTime m_now = QDateTime::currentDateTimeUtc();
    QDateTime m_lastBuild = latestBuildTime(m_now);
    QDateTime m_time = m_lastBuild.addDays(-2);
    Royalties m_royalties;
    CreditNotes m_creditNotes;
    AirportFares m_fares;
};

Result<> requireDemo(const QString &folder)
{
    return isDemo(folder) ? Result<>() : Error{Tr::tr("This folder holds no demo.")}.at(folder);
}

} // namespace

Result<> create(const QString &folder, const Progress &progress)
{
    if (QFileInfo::exists(folder) &&
        (!QFileInfo(folder).isDir() ||
         !QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)))
        return Error{Tr::tr("The demo needs an empty or new folder, and there is something here already.")}
            .at(folder);
    return Playback(folder, progress).play();
}

QList<Story> stories()
{
    return {Royalties::story(), CreditNotes::story(), AirportFares::story()};
}

bool isDemo(const QString &folder)
{
    return QFileInfo(keysFolderOf(folder)).isDir();
}

OpenOptions optionsFor(const QString &folder)
{
    // Keys inside a workspace cannot be trusted with real jobs, so a folder that poses as a demo gains
    // nothing.
    return isDemo(folder) ? OpenOptions{keysFolderOf(folder), {"plumb", "demo", ".", "--rebuild"}}
                          : OpenOptions();
}

Result<> merge(const QString &folder, const ProposalContent &proposal)
{
    TRY(requireDemo(folder));
    return commitDiff(folder, proposal.diff, proposal.title, QDateTime::currentDateTimeUtc());
}

Result<> run(const QString &folder, const Errand &errand)
{
    TRY(requireDemo(folder));
    TRY_LET(engine, Engine::open(folder, optionsFor(folder)));
    return errand.run(folder, *engine);
}

Result<> rebuild(const QString &folder)
{
    TRY(requireDemo(folder));
    return Royalties::rebuild(folder, QDateTime::currentDateTimeUtc());
}

} // namespace plumbline::demo
