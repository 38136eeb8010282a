#include "engine/audit.h"
#include "support/plumb_user.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

using namespace plumbline;

namespace {

constexpr int entryCount = 100'000;
constexpr int entriesInIncident = 50;

/// Incidents of signals and comments, on SQLite.
Result<> fillLedger(const QString &folder, const OpenOptions &options)
{
    TRY_LET(workspace, Workspace::open(folder, options));
    Ledger &ledger = workspace->ledger();
    return ledger.write([&]() -> Result<> {
        for (int index = 0; index < entryCount; ++index) {
            const QString number = QString::number(index / entriesInIncident + 1);
            const QString incident = "INC-" + number;
            Signal signal;
            signal.title = "orders_" + number + " has fewer rows than usual";
            if (index % entriesInIncident == 0)
                TRY(ledger.record(incident, record::IncidentOpened{{.id = "orders_" + number}, signal}));
            else if (index % 2 == 0)
                TRY(ledger.record(incident, record::Signalled{signal}));
            else
                TRY(ledger.record(incident,
                                  record::Handled{record::Act::Commented, "on-call",
                                                  "The vendor has ticket " + QString::number(index)}));
        }
        return {};
    });
}

Result<> measure()
{
    const testing::PlumbUser user;
    user.write("plumbline.yml", "version: 1\n");
    const OpenOptions options{.keysFolder = user.environment["PLUMBLINE_KEYS"]};
    TRY(fillLedger(user.path(), options));
    TRY_LET(auditor, Auditor::open(user.path(), options));
    TRY_LET(trail, auditor->checkAll());
    if (trail.verified != entryCount)
        return Error{verdictOf(trail)};

    const auto add = [](const char *name, const std::function<void()> &work) {
        benchmark::RegisterBenchmark(name, [work](benchmark::State &state) {
            while (state.KeepRunning())
                work();
        })->Unit(benchmark::kMillisecond);
    };
    add("check all", [&] { benchmark::DoNotOptimize(auditor->checkAll()); });
    add("check what is new", [&] { benchmark::DoNotOptimize(auditor->checkNew()); });
    add("search", [&] { benchmark::DoNotOptimize(matchingLines(trail.lines, {.search = "vendor 4711"})); });
    benchmark::RunSpecifiedBenchmarks();
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    const Result<> measured = measure();
    if (!measured)
        qCritical().noquote() << measured.error().message;
    return measured ? 0 : 1;
}
