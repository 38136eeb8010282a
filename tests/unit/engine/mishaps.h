#pragma once

#include "support/paths.h"
#include "support/plumb_user.h"

#include <future>
#include <vector>

namespace plumbline::testing {

/// All that a user has, keys and records of runs too, as it was at one time.
class Snapshot
{
public:
    explicit Snapshot(const PlumbUser &user) : m_root(QFileInfo(user.home()).path())
    {
        runProgram("cp", {"-aT", m_root, m_kept.path()});
    }

    void restore() const
    {
        QDir(m_root).removeRecursively();
        runProgram("cp", {"-aT", m_kept.path(), m_root});
    }

private:
    QString m_root;
    QTemporaryDir m_kept;
};

/// Whether a scan got as far as that step of tests/preload/kill_switch.cpp, and so died there.
inline bool killScanAt(const PlumbUser &user, int step)
{
    return user.run("env", {"LD_PRELOAD=" + programPath("kill_switch.so"),
                            "PLUMBLINE_TEST_KILL_AT=" + QString::number(step), programPath("plumb"), "scan"})
               .exitCode == -1;
}

/// Starts four scans at once.
inline QList<Finished> raceScans(const PlumbUser &user)
{
    std::vector<std::future<Finished>> racers(4);
    for (auto &racer : racers)
        racer = std::async(std::launch::async, [&] { return user.plumb({"scan"}); });
    QList<Finished> scans;
    for (auto &racer : racers)
        scans << racer.get();
    return scans;
}

} // namespace plumbline::testing
