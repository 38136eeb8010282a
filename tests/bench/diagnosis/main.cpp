#include "report.h"
#include "timing.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace plumbline::bench {
namespace {

struct Request
{
    quint32 seed = 0;
    qint64 cases = 0;
    qint64 rows = 0;
    QString cause;
    QString keptIn;
    bool isVerbose = false;
    bool isForEachVariant = false;
    const testing::PostgresServer *server = nullptr;

    bool wants(const Variant &variant) const
    {
        return cause.isEmpty() || cause == variant.cause || cause == variant.fullName();
    }
};

Result<> scoreCases(const Request &request)
{
    QList<Trial> trials;
    const qint64 variants =
        std::ranges::count_if(allVariants(), [&](const Variant &one) { return request.wants(one); });
    QHash<const Variant *, qint64> played;
    for (quint32 seed = request.seed;
         trials.size() < request.cases * (request.isForEachVariant ? variants : 1); ++seed) {
        const Variant &variant = variantOf(seed);
        if (!request.wants(variant) || ++played[&variant] > request.cases)
            continue;
        trials << runTrial(seed, request.server, request.keptIn);
        const QString miss = missLine(trials.last());
        if (!miss.isEmpty() && (request.isVerbose || !trials.last().error.isEmpty()))
            printLine(miss);
        trials.last().incidents.clear();
    }
    printLine(scoreTable(trials));
    return {};
}

Result<> timeDiagnoses(const Request &request)
{
    const QList<const Variant *> usual = timedVariants();
    for (const Variant &variant : allVariants()) {
        if (request.cause.isEmpty() ? !usual.contains(&variant) : !request.wants(variant))
            continue;
        const auto line = timeDiagnosis(variant, request.seed, request.rows, request.server);
        printLine(variant.fullName().leftJustified(36) + (line ? *line : line.error().message));
    }
    return {};
}

Result<qint64> numberOf(const QCommandLineParser &parser, const QString &option)
{
    bool isNumber = false;
    const qint64 number = parser.value(option).toUInt(&isNumber);
    return isNumber ? Result<qint64>(number) : Error{"--" + option + " takes a whole number."};
}

Result<> runBenchmark(const QCommandLineParser &parser)
{
    TRY_LET(seed, numberOf(parser, parser.isSet("show") ? "show" : "seed"));
    TRY_LET(cases, numberOf(parser, "cases"));
    TRY_LET(rows, numberOf(parser, "rows"));
    Request request{quint32(seed),
                    cases,
                    rows,
                    parser.value("cause"),
                    parser.value("keep"),
                    parser.isSet("verbose"),
                    parser.isSet("each")};
    if (std::ranges::none_of(allVariants(), [&](const Variant &variant) { return request.wants(variant); }))
        return Error{"There is no cause or variant called " + request.cause + '.'};
    std::unique_ptr<testing::PostgresServer> server;
    if (parser.isSet("postgres")) {
        TRY_LET(started, testing::PostgresServer::start());
        server = std::move(started);
        request.server = server.get();
    }
    if (!parser.isSet("show"))
        return parser.isSet("time") ? timeDiagnoses(request) : scoreCases(request);
    printLine(wholeStory(runTrial(request.seed, request.server, request.keptIn)));
    return {};
}

} // namespace
} // namespace plumbline::bench

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Injects faults into random estates, and scores their diagnoses.");
    parser.addHelpOption();
    parser.addOptions(
        {{"cases", "How many cases to run.", "N", "300"},
         {"seed", "The first case's seed. Each further case takes the next.", "S", "1"},
         {"cause", "Only seeds of this cause, or of CAUSE/VARIANT; `unknown` for real changes.", "KIND"},
         {"each", "Run that many cases of each variant."},
         {"postgres", "On a PostgreSQL server of its own, in place of SQLite."},
         {"keep", "Copy each workspace to DIR/SEED.", "DIR"},
         {"verbose", "Print a line for each miss."},
         {"show", "Run one case, and print its whole diagnosis.", "SEED"},
         {"time", "Time diagnoses of a large table."},
         {"rows", "The size of that table.", "N", "1000000"}});
    parser.process(application);
    const auto done = plumbline::bench::runBenchmark(parser);
    if (!done)
        qCritical("%s", qPrintable(done.error().message));
    return done ? 0 : 1;
}
