#include "base/text.h"
#include "base/times.h"
#include "base/tr.h"
#include "base/zones.h"
#include "detect/band.h"
#include "point_input.h"
#include "terminal.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline::cli {
namespace {

/// Judged in time order, and returned in the order given.
QList<Judgement> judgeInTimeOrder(const QList<FilePoint> &points, const BandOptions &options)
{
    std::vector<qsizetype> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype index) { return points[index].at; });
    BandDetector detector(options);
    QList<Judgement> judgements(points.size());
    for (const qsizetype index : order)
        judgements[index] = detector.judge(points[index].at, points[index].value);
    return judgements;
}

QByteArray jsonNumberOf(double value)
{
    return std::isfinite(value) ? QByteArray::number(value, 'g', QLocale::FloatingPointShortest) : "null";
}

/// Not by QJsonObject, which would sort the keys. Nothing here needs escaping.
QByteArray jsonLineOf(const Judgement &judgement)
{
    const Point &point = judgement.point;
    return R"({"timestamp":")" + toRfc3339(utcFromMSecs(point.at)).toLatin1() + R"(","value":)" +
           jsonNumberOf(point.value) + R"(,"low":)" + (point.band ? jsonNumberOf(point.band->low) : "null") +
           R"(,"high":)" + (point.band ? jsonNumberOf(point.band->high) : "null") + R"(,"score":)" +
           jsonNumberOf(judgement.score) + R"(,"flagged":)" + (point.flagged ? "true" : "false") + "}\n";
}

void printJsonLines(const QList<Judgement> &judgements)
{
    QByteArray lines;
    for (const Judgement &judgement : judgements) {
        lines += jsonLineOf(judgement);
        if (lines.size() > mebibyte)
            printBytes(std::exchange(lines, {}));
    }
    printBytes(lines);
}

void printFlaggedRows(const QList<Judgement> &judgements)
{
    const auto number = [](double value) { return groupedText(decimalText(value)); };
    QList<QStringList> table = {
        {Tr::tr("time"), Tr::tr("value"), Tr::tr("low"), Tr::tr("high"), Tr::tr("why")}};
    qint64 learning = 0;
    for (const Judgement &judgement : judgements) {
        const Point &point = judgement.point;
        if (!point.band) {
            ++learning;
        } else if (point.flagged) {
            const QString side = point.value > point.band->expected ? Tr::tr("too high") : Tr::tr("too low");
            table << QStringList{minuteText(utcFromMSecs(point.at)), number(point.value),
                                 number(point.band->low), number(point.band->high),
                                 point.isStuck() ? Tr::tr("stuck") : side};
        }
    }
    print(Tr::tr("%1: %2 spent learning, %3 judged, %4 flagged.")
              .arg(rowsText(judgements.size()), groupedText(learning),
                   groupedText(judgements.size() - learning), groupedText(table.size() - 1)));
    if (table.size() > 1)
        print('\n' + tableText(table));
}

Result<Exit> runBacktest(const Invocation &invocation)
{
    const auto options = pointFileOptions(invocation);
    const auto zone =
        invocation.has("--timezone") ? parseZone(invocation.value("--timezone")) : QTimeZone::utc();
    if (!zone)
        tell("plumb: --timezone " + zone.error().message);
    if (!options || !zone)
        return Exit::WrongUsage;
    TRY_LET(points, readPoints(invocation, *options));
    const QList<Judgement> judgements = judgeInTimeOrder(points, {.zone = *zone});
    if (invocation.json)
        printJsonLines(judgements);
    else
        printFlaggedRows(judgements);
    return Exit::Done;
}

} // namespace

void addBacktestCommand(Commands &commands)
{
    QList<Parameter> parameters = pointFileParameters("timestamp and value");
    parameters << Parameter{"--timezone", "Whose hours and weekdays the series follows; UTC by default"};
    commands << Command{"backtest", "Show what would have been flagged in a series", parameters, runBacktest};
}

} // namespace plumbline::cli
