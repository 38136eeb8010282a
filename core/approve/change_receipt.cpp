#include "approve/change_receipt.h"

#include "approve/receipt_details.h"
#include "approve/receipt_findings.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "model/change_text.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype namesInBrief = 6;
constexpr qsizetype longestInBrief = 360;
constexpr qsizetype mostQueriesShown = 10;

QList<RequiredCheck> checksWith(const Change &change, CheckStanding standing)
{
    QList<RequiredCheck> checks = change.checks;
    checks.removeIf([&](const RequiredCheck &check) { return check.standing != standing; });
    return checks;
}

QString figureOf(const Change &change, Aspect aspect, const QString &name)
{
    const auto found = std::ranges::find(change.checks, aspect,
                                         [](const RequiredCheck &check) { return check.result.aspect; });
    return found == change.checks.end() ? QString() : found->result.figures.value(name);
}

bool wasHandedIn(const Change &change)
{
    return std::ranges::any_of(change.checks,
                               [](const RequiredCheck &check) { return check.result.isHandedIn; });
}

bool wasRolledBack(const Receipt &receipt)
{
    const QSet<QString> reversed = reversedIn(receipt);
    return std::ranges::any_of(receipt.followUps, [&](const Proposal &proposal) {
        return !proposal.content.incident.isEmpty() && reversed.contains(proposal.id);
    });
}

ReceiptFigure measuredFigure(const QString &value, const QString &basis = Tr::tr("measured"))
{
    return value.isEmpty() ? ReceiptFigure{Tr::tr("Not measured"), {}}
                           : ReceiptFigure{groupedText(value), basis};
}

/// Over all objects; empty unless each was counted.
QString rowsOnSide(const Change &change, const QString &figure)
{
    qint64 rows = 0;
    for (const RequiredCheck &check : change.checks) {
        if (check.result.aspect == Aspect::Counts && !check.result.figures.contains(figure))
            return {};
        rows += check.result.figures.value(figure).toLongLong();
    }
    return QString::number(rows);
}

QString changeVerdict(const Receipt &receipt, const Change &change)
{
    const QString closed = minuteText(change.closedAt);
    if (change.isOpen())
        return Tr::tr("Not completed: it was still open when this was issued.");
    if (change.state == ChangeState::Abandoned)
        return Tr::tr("Abandoned at %1, and not verified. %2")
            .arg(closed, clippedText(change.closingNote.simplified(), longestInBrief))
            .trimmed();
    if (wasRolledBack(receipt))
        return Tr::tr("Verified at %1, but it has since been undone, wholly or in part.").arg(closed);
    return (change.plan.wave ? Tr::tr("Moved, and signed off at %1.")
                             : Tr::tr("Applied, and verified at %1."))
        .arg(closed);
}

QString waiverText(const RequiredCheck &check)
{
    const Waiver waiver = check.waiver.value_or(Waiver());
    return Tr::tr("%1 of %2, waived by %3: \"%4\"")
        .arg(aspectText(check.result.aspect), check.result.object, waiver.person, waiver.reason.simplified());
}

void answerQuestion(const Change &change, ReceiptText &text)
{
    constexpr qsizetype waiversShown = 3;
    const QList<RequiredCheck> waived = checksWith(change, CheckStanding::Waived);
    const qsizetype passed = checksWith(change, CheckStanding::Passed).size();
    const bool differs = std::ranges::any_of(
        change.checks, [](const RequiredCheck &check) { return check.result.outcome == Outcome::Failed; });
    const bool isMeasured = differs || passed == change.checks.size();
    const QString answer = !isMeasured ? Tr::tr("Not shown")
                           : !differs  ? Tr::tr("Yes")
                           : passed + waived.size() == change.checks.size()
                               ? Tr::tr("No, but that was accepted")
                               : Tr::tr("No");
    text.question =
        change.plan.wave ? Tr::tr("Is the data the same in both places?") : Tr::tr("Did it go as planned?");
    text.answer = {answer, !isMeasured           ? QString()
                           : wasHandedIn(change) ? Tr::tr("from results that were handed in")
                                                 : Tr::tr("measured")};
    QStringList grounds = {
        Tr::tr("Checks passed: %1 of %2.").arg(groupedText(passed), groupedText(change.checks.size()))};
    for (const RequiredCheck &check : waived.mid(0, waiversShown))
        grounds << clippedText(waiverText(check), longestInBrief / 2) + ' ' +
                       clippedText(check.result.summary, longestInBrief / 3);
    if (waived.size() > waiversShown)
        grounds << Tr::tr("And %1 more, in the details.").arg(groupedText(waived.size() - waiversShown));
    text.grounds = grounds.join('\n');
}

/// Each `OBJECT: columns`.
QStringList columnsLeftOut(const Change &change)
{
    QStringList all;
    for (const RequiredCheck &check : change.checks) {
        if (const QString columns = check.result.figures.value("left_out"); !columns.isEmpty())
            all << check.result.object + ": " + columns;
    }
    return all;
}

QString toleranceOfChange(const Change &change)
{
    QString widest;
    for (const RequiredCheck &check : change.checks) {
        if (const QString own = check.result.figures.value("tolerance");
            !own.isEmpty() && own.toDouble() >= widest.toDouble())
            widest = own;
    }
    return widest;
}

void describeWave(const Change &change, const WavePlan &wave, ReceiptText &text, ReceiptSection &scope)
{
    QStringList names;
    QStringList leftOut = columnsLeftOut(change);
    for (const MovedObject &object : wave.objects) {
        names << object.name;
        if (!object.where.isEmpty())
            leftOut << Tr::tr("%1: rows that do not meet %2").arg(object.name, object.where);
        scope.lines << ReceiptLine{
            Tr::tr("Object"), Tr::tr("%1, moved to %2").arg(object.source.dotted(), object.target.dotted())};
    }
    for (const QString &part : std::as_const(leftOut))
        scope.lines << ReceiptLine{Tr::tr("Left out"), part};
    for (const QString &reader : wave.readers)
        scope.lines << ReceiptLine{Tr::tr("Reader"), reader};
    for (const RequiredCheck &check : change.checks) {
        if (check.result.aspect == Aspect::Checksums && check.result.outcome == Outcome::NotEvaluated)
            leftOut << Tr::tr("%1: its rows were not all compared").arg(check.result.object);
    }
    const QString tolerance = toleranceOfChange(change);
    const auto basisOf = [](const QString &side) {
        return side.startsWith(offlinePrefix) ? Tr::tr("handed in") : Tr::tr("measured");
    };
    text.beforeHeading = Tr::tr("Source");
    text.afterHeading = Tr::tr("Target");
    text.figures = {{Tr::tr("Rows"), measuredFigure(rowsOnSide(change, "source_rows"), basisOf(wave.from)),
                     measuredFigure(rowsOnSide(change, "target_rows"), basisOf(wave.to))}};
    text.brief = {{Tr::tr("Move"), Tr::tr("From %1 to %2").arg(sideText(wave.from), sideText(wave.to))},
                  {Tr::tr("Data"), shortenedList(names, namesInBrief)},
                  {Tr::tr("Readers"), shortenedList(wave.readers, namesInBrief)},
                  {Tr::tr("Tolerance"),
                   tolerance.isEmpty()
                       ? Tr::tr("None.")
                       : Tr::tr("Floats may differ by %1 of their size. All else was compared exactly.")
                             .arg(tolerance)},
                  {Tr::tr("Left out"), leftOut.isEmpty() ? Tr::tr("Nothing.") : leftOut.join("; ")}};
    if (wasHandedIn(change))
        text.cautions << Tr::tr("Plumbline could not connect to both sides. A person ran its queries, and it "
                                "took their results as given.");
}

void describeMigration(const Change &change, const MigrationPlan &migration, ReceiptText &text,
                       ReceiptSection &scope)
{
    QStringList readers;
    for (const Consequence &consequence : migration.consequences) {
        const Asset &asset = consequence.reach.asset;
        if (asset.isReader)
            readers << asset.name;
        scope.lines << ReceiptLine{
            asset.isReader ? Tr::tr("Reader") : Tr::tr("Downstream"),
            asset.owner.isEmpty() ? asset.name : Tr::tr("%1, owned by %2").arg(asset.name, asset.owner)};
    }
    for (const QString &warning : migration.warnings)
        scope.lines << ReceiptLine{Tr::tr("Caution"), warning};
    text.beforeHeading = Tr::tr("Before");
    text.afterHeading = Tr::tr("After");
    text.figures = {{Tr::tr("Rows"),
                     measuredFigure(migration.rows ? QString::number(*migration.rows) : QString()),
                     measuredFigure(figureOf(change, Aspect::Rows, "rows"))},
                    {Tr::tr("Columns"), measuredFigure(QString::number(migration.columns)),
                     measuredFigure(figureOf(change, Aspect::Schema, "columns"))}};
    text.brief = {
        {Tr::tr("Data"), migration.table.dotted()},
        {Tr::tr("Readers"),
         readers.isEmpty() ? Tr::tr("None is known.") : shortenedList(readers, namesInBrief)},
        {Tr::tr("Saved"), migration.savedAs.isEmpty()
                              ? QString()
                              : Tr::tr("The former values, in the table %1").arg(migration.savedAs)}};
}

ReceiptSection changeChecksSection(const Change &change)
{
    ReceiptSection section{Tr::tr("How it was checked"), {}};
    qsizetype queries = 0;
    for (const RequiredCheck &check : change.checks) {
        const ChangeCheck &result = check.result;
        QString line = Tr::tr("%1 of %2").arg(aspectText(result.aspect), result.object);
        if (result.at.isValid())
            line = Tr::tr("%1, at %2. %3").arg(line, minuteText(result.at), result.summary);
        if (check.standing == CheckStanding::Waived && check.waiver)
            line += '\n' + Tr::tr("Waived by %1: %2")
                               .arg(signatureText(check.waiver->person, check.waiver->key, check.waiver->at),
                                    check.waiver->reason);
        const bool showsQuery = !result.query.isEmpty() && ++queries <= mostQueriesShown;
        section.lines << ReceiptLine{standingText(check.standing), line,
                                     showsQuery ? result.query : QString()};
    }
    if (queries > mostQueriesShown)
        section.lines << ReceiptLine{
            Tr::tr("Queries"),
            Tr::tr("%1 more are in the sealed record.").arg(groupedText(queries - mostQueriesShown))};
    return section;
}

} // namespace

ReceiptText changeReceiptText(const Receipt &receipt, const Change &change)
{
    ReceiptText text{.title = clippedText(change.plan.title.simplified(), longestInBrief / 2),
                     .isVerifiedFix = change.state == ChangeState::Completed && !wasRolledBack(receipt),
                     .verdict = changeVerdict(receipt, change),
                     .legend = Tr::tr("Measured: counted in the data by a query. Waived: a named person has "
                                      "signed that the check need not pass."),
                     .code = receipt.code()};
    ReceiptSection scope{Tr::tr("What it covers"), {}};
    answerQuestion(change, text);
    if (change.plan.wave)
        describeWave(change, *change.plan.wave, text, scope);
    else if (change.plan.migration)
        describeMigration(change, *change.plan.migration, text, scope);
    for (ReceiptLine &line : text.brief)
        line.text = clippedText(line.text.simplified(), longestInBrief);
    text.brief << ReceiptLine{Tr::tr("Attempts"),
                              change.failedAttempts == 0
                                  ? QString()
                                  : Tr::tr("Runs in which a check failed: %1.").arg(change.failedAttempts)};
    text.sections = detailsAround(receipt, {scope}, {changeChecksSection(change)});
    return text;
}

QJsonObject changeSummary(const Change &change)
{
    QJsonArray checks;
    for (const RequiredCheck &check : change.checks) {
        QJsonObject json = toJson(check.result).toObject();
        json.remove("query");
        json["standing"] = enumName(check.standing);
        json["waiver"] = check.standing == CheckStanding::Waived ? toJson(check.waiver) : QJsonValue();
        checks << json;
    }
    return {{"title", change.plan.title},
            {"kind", change.plan.wave ? "wave" : "migration"},
            {"state", enumName(change.state)},
            {"planned_at", toJson(change.plannedAt)},
            {"closed_at", toJson(change.closedAt)},
            {"tolerance", toleranceOfChange(change)},
            {"left_out", toJson(columnsLeftOut(change))},
            {"checks", checks}};
}

} // namespace plumbline
