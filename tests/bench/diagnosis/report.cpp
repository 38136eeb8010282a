#include "report.h"

#include "base/enum_names.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "variants.h"

#include <algorithm>
#include <cstdio>

namespace plumbline::bench {
namespace {

struct Score
{
    int cases = 0;
    int errors = 0;
    int detected = 0;
    int right = 0;
    int confirmed = 0;
    int wrongLeading = 0;
    int wrongOthers = 0;
    int wrongAnywhere = 0;
    int measured = 0;
    int exact = 0;
    int queries = 0;
    double diagnosisSeconds = 0;
    double seconds = 0;

    void add(const Trial &trial)
    {
        ++cases;
        errors += !trial.error.isEmpty();
        detected += trial.isDetected || trial.isRight;
        right += trial.isRight;
        confirmed += trial.isConfirmed;
        wrongLeading += !trial.wrongLeading.isEmpty();
        wrongOthers += !trial.wrongOthers.isEmpty();
        wrongAnywhere += !trial.wrongLeading.isEmpty() || !trial.wrongOthers.isEmpty();
        measured += trial.measuredRows.has_value();
        exact += trial.measuredRows == trial.damagedRows;
        queries += trial.queries;
        diagnosisSeconds += trial.diagnosisSeconds;
        seconds += trial.seconds;
    }

    QString row(const QString &name) const
    {
        const double diagnoses = std::max(detected, 1);
        return QString::asprintf("%-32s %5d %10d %5d %9d %7d %7d %4d/%-4d %7.1f %6.0f\n", qPrintable(name),
                                 cases, cases - detected, right, confirmed, wrongLeading, wrongOthers, exact,
                                 measured, queries / diagnoses, 1000 * diagnosisSeconds / diagnoses);
    }
};

QString shareText(int part, int whole)
{
    return QString::asprintf("%d of %d (%.1f%%)", part, whole, 100.0 * part / std::max(whole, 1));
}

QString detectionText(const QList<Trial> &trials)
{
    QMap<qint64, Score> byDays;
    int withFailure = 0;
    for (const Trial &trial : trials) {
        byDays[std::clamp<qint64>(trial.age / day, 1, 4)].add(trial);
        withFailure += !trial.isDetected && !trial.failingMonitors.isEmpty();
    }
    const QStringList ages{"under 2 days", "2 days", "3 days", "4 or more"};
    QString text = "\nDetected, by the fault's age:";
    for (const qint64 days : byDays.keys())
        text +=
            "\n  " + ages[days - 1].leftJustified(23) + shareText(byDays[days].detected, byDays[days].cases);
    return text + QString("\nUndetected, though a monitor was failing: %1").arg(withFailure);
}

QString causeText(const Cause &cause)
{
    return cause.kind + ' ' + enumName(cause.status) + ": " + cause.summary.simplified();
}

QString whatWasSaid(const Trial &trial)
{
    if (!trial.error.isEmpty())
        return "ERROR " + trial.error.simplified();
    if (!trial.isDetected)
        return trial.failingMonitors.isEmpty()
                   ? QString("not detected")
                   : "not detected, though failing: " + trial.failingMonitors.join(", ");
    const Incident &incident = trial.incidents.first();
    QString text = "said on " + incident.asset.name + ": " + causeText(incident.diagnosis.cause);
    for (const Cause &other : incident.diagnosis.otherCauses) {
        if (other.kind == trial.variant->cause)
            text += " | right cause " + causeText(other);
    }
    return text;
}

} // namespace

QString missLine(const Trial &trial)
{
    const QStringList wrong = trial.wrongLeading + trial.wrongOthers;
    const qint64 counted = trial.measuredRows.value_or(trial.damagedRows);
    QStringList parts;
    if (!trial.isRight || !trial.error.isEmpty())
        parts << whatWasSaid(trial);
    if (!wrong.isEmpty())
        parts << "WRONGLY CONFIRMED " + wrong.join(", ");
    if (counted != trial.damagedRows)
        parts << QString("counted %1 rows").arg(counted);
    if (parts.isEmpty())
        return {};
    return QString("%1 %2 (%3 rows) | %4 | %5")
        .arg(QString::number(trial.seed), trial.variant->fullName(), QString::number(trial.damagedRows),
             parts.join(" | "), trial.estate);
}

QString wholeStory(const Trial &trial)
{
    QStringList lines{trial.variant->fullName() + QString(", %1 damaged rows").arg(trial.damagedRows),
                      trial.estate, whatWasSaid(trial)};
    lines += trial.monitoring;
    for (const Incident &incident : trial.incidents) {
        lines << '\n' + incident.id + ' ' + enumName(incident.state) + " on " + incident.asset.name;
        for (const Signal &signal : incident.signals.mid(0, 20))
            lines << "  " + signal.title + ". " + signal.summary;
        lines << QString::fromUtf8(prettyJson(toJson(incident.diagnosis)));
    }
    return lines.join('\n');
}

QString scoreTable(const QList<Trial> &trials)
{
    Score all;
    QMap<QString, Score> causes;
    QMap<QString, QMap<QString, Score>> variants;
    for (const Trial &trial : trials) {
        all.add(trial);
        causes[trial.variant->cause].add(trial);
        variants[trial.variant->cause][trial.variant->name].add(trial);
    }
    QString text = QString(33, ' ') + "                                 wrongly confirmed  rows\n" +
                   QString(33, ' ') +
                   "cases undetected first confirmed leading  others   exact   queries     ms\n";
    for (const QString &cause : causes.keys()) {
        text += causes[cause].row(cause == noFault ? "no fault" : cause);
        for (const QString &name : variants[cause].keys())
            text += variants[cause][name].row("  " + name);
    }
    return text + all.row("all") + "\nRight cause first:       " + shareText(all.right, all.cases) +
           "; of those detected, " + shareText(all.right, all.detected) +
           "\nA wrong cause confirmed: " + shareText(all.wrongAnywhere, all.cases) + "; leading, " +
           shareText(all.wrongLeading, all.cases) + detectionText(trials) +
           QString::asprintf(
               "\nCases that could not be played, counted as undetected: %d\nSeconds a case: %.2f",
               all.errors, all.seconds / std::max(all.cases, 1));
}

void printLine(const QString &text)
{
    std::puts(text.toUtf8().constData());
    std::fflush(stdout);
}

} // namespace plumbline::bench
