#include "base/files.h"
#include "connectors/orchestrators/command_runner.h"
#include "support/results.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <tuple>
#include <unistd.h>

namespace plumbline {

/// Stands in for the real one, which this layer cannot reach.
class Gate
{
public:
    static Permit permit(const QString &proposal, const Job &job)
    {
        return {proposal, job, Permit::Action::Run, {}, {}};
    }
};

} // namespace plumbline

using namespace plumbline;

class CommandRunnerTest : public QObject
{
    Q_OBJECT

    QString path(const QString &name) const { return m_folder->filePath("work space/" + name); }
    /// A new one each time, as after a restart.
    CommandRunner runner() const { return CommandRunner(path({})); }
    Result<> launch(const Job &job) const { return runner().launch(Gate::permit("p", job)); }
    CommandStatus status() const { return runner().status("p"); }

    CommandStatus ending() const
    {
        std::ignore = QTest::qWaitFor([this] { return !status().isRunning; }, 60'000);
        return status();
    }

    /// A script that lasts as long as the test's folder, or the file `alive` in it.
    const QString m_linger = "while [ -e alive ]; do sleep 0.05; done";
    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        qputenv("XDG_STATE_HOME", m_folder->filePath("state").toUtf8());
        VERIFY_OK(writeFile(path("alive"), {}));
    }

    void passesArgumentsUnread()
    {
        const QStringList arguments = {"a b", "", "$(touch made)", "; touch made", "*", "'\"\\\n", "é"};
        VERIFY_OK(launch({QStringList{"printf", "[%s]"} + arguments}));
        QCOMPARE(ending().output, '[' + arguments.join("][") + ']');
        QCOMPARE(status().exitCode, 0);
        QVERIFY(!QFile::exists(path("made")));
    }

    void runsInItsFolderWithoutInputOrPlumblinesVariables()
    {
        qputenv("PLUMBLINE_PASSPHRASE", "hidden");
        qputenv("SHOP_TARGET", "prod");
        VERIFY_OK(writeFile(path("dbt/run"), "#!/bin/sh\ncat; basename \"$PWD\"\n"
                                             "echo \"$SHOP_TARGET$PLUMBLINE_PASSPHRASE\" >&2; exit 3"));
        const Job job{{"./run"}, "dbt"};
        VERIFY_ERROR(runner().canLaunch(job), "not executable");
        QFile::setPermissions(path("dbt/run"), QFile::ReadOwner | QFile::ExeOwner);
        VERIFY_OK(launch(job));
        QCOMPARE(ending().output, "dbt\nprod\n");
        QCOMPARE(status().exitCode, 3);
    }

    void saysWhatKeepsAJobFromStarting()
    {
        VERIFY_ERROR(runner().canLaunch({}), "empty");
        VERIFY_ERROR(runner().canLaunch({{"true"}, "absent"}), "absent does not exist");
        VERIFY_ERROR(launch({{"no-such-program"}}), "not on the PATH");
        QVERIFY(!status().isRunning && !status().exitCode);
        VERIFY_OK(runner().canLaunch({{QFileInfo(QCoreApplication::applicationFilePath()).fileName()}}));
    }

    void launchesOnceAndKeepsThePrivateRecordUntilForgotten()
    {
        VERIFY_OK(launch({{"sh", "-c", m_linger}}));
        QVERIFY(status().isRunning);
        QVERIFY(!CommandRunner(m_folder->path()).status("p").isRunning);
        runner().forget("p");
        VERIFY_ERROR(launch({{"true"}}), "launched already");

        QFile::remove(path("alive"));
        QCOMPARE(ending().exitCode, 0);
        VERIFY_ERROR(launch({{"true"}}), "launched already");
        const QDir runs(m_folder->filePath("state/plumbline/runs"));
        const QFileInfoList records = runs.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
        QCOMPARE(records.size(), 1);
        QVERIFY(!records[0].permissions().testAnyFlags(QFile::ExeGroup | QFile::ExeOther));
        runner().forget("p");
        QVERIFY(runs.isEmpty());
    }

    void endsUnobservedWhenItsSessionIsKilled()
    {
        VERIFY_OK(launch({{"sh", "-c", "echo $$ > pid.new; mv pid.new pid; " + m_linger}}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("pid")), 60'000);
        const pid_t session = getsid(readFile(path("pid"), mebibyte)->trimmed().toInt());
        QVERIFY(session > 1 && session != getsid(0));
        kill(-session, SIGKILL);
        QVERIFY(!ending().isRunning);
        QVERIFY(!status().exitCode);
    }

    void endsThoughItLeftADaemon()
    {
        VERIFY_OK(launch({{"sh", "-c", '(' + m_linger + ") & exit 4"}}));
        QCOMPARE(ending().exitCode, 4);
    }

    void keepsTheEndOfLongOutputInWholeLines()
    {
        VERIFY_OK(launch({{"seq", "1000000", "1100000"}}));
        const QString output = ending().output;
        QVERIFY(output.size() > 250'000 && output.size() <= mebibyte / 4);
        QCOMPARE(output.indexOf('\n'), 7);
        QVERIFY(output.endsWith("1100000\n"));
    }
};

QTEST_GUILESS_MAIN(CommandRunnerTest)
#include "tst_command_runner.moc"
