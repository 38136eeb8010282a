#include "ui/changes/change_rows.h"

#include "base/text.h"
#include "base/tr.h"
#include "lifecycle/review/review_text.h"
#include "model/change_text.h"
#include "ui/language/language.h"
#include "ui/style/wording.h"

#include <algorithm>

namespace plumbline {
namespace {

TableCell standingCell(const RequiredCheck &check)
{
    const Status status = statusOf(check.standing);
    return {.text = status.text,
            .icon = status.icon,
            .tone = status.tone,
            .order = static_cast<int>(check.standing),
            .hint = messageText(check.result.summary)};
}

} // namespace

Status statusOf(CheckStanding standing)
{
    const QList<std::pair<Tone, QString>> marks = {{Tone::Neutral, "clock"}, {Tone::Warning, "unknown"},
                                                   {Tone::Bad, "failed"},    {Tone::Warning, "clock"},
                                                   {Tone::Info, "sign"},     {Tone::Good, "passed"}};
    const auto &[tone, icon] = marks.at(static_cast<int>(standing));
    return {engineText(standingText(standing)), tone, icon};
}

Status statusOf(const ChangeView &view)
{
    const Change &change = view.change;
    if (!change.isOpen())
        return change.state == ChangeState::Completed ? Status{Tr::tr("Completed"), Tone::Good, "seal"}
                                                      : Status{Tr::tr("Abandoned"), Tone::Neutral, "dropped"};
    if (std::ranges::count(change.checks, CheckStanding::Failed, &RequiredCheck::standing) > 0)
        return {Tr::tr("A check fails"), Tone::Bad, "failed"};
    if (change.plan.migration)
        return {Tr::tr("Under way"), Tone::Info, "clock"};
    return view.isGateOpen ? Status{Tr::tr("Gate open"), Tone::Info, "sign"}
                           : Status{Tr::tr("Gate closed"), Tone::Neutral, "hold"};
}

Status statusOf(ReviewVerdict verdict)
{
    const QList<Status> statuses = {{Tr::tr("Nothing breaks"), Tone::Good, "passed"},
                                    {Tr::tr("Numbers may change"), Tone::Warning, "alert"},
                                    {Tr::tr("Not evaluated"), Tone::Warning, "unknown"},
                                    {Tr::tr("Breaking"), Tone::Bad, "failed"}};
    return statuses.at(static_cast<int>(verdict));
}

QString keyOfReview(const CodeReview &review)
{
    return "review " + review.subject;
}

QList<ListEntry> changeEntries(const ChangesView &view, const QDateTime &now)
{
    QList<ListEntry> waves = {{.title = Tr::tr("Waves")}};
    QList<ListEntry> migrations = {{.title = Tr::tr("Migrations")}};
    QList<ListEntry> reviews = {{.title = Tr::tr("Reviews")}};
    for (const ChangeView &one : view.changes) {
        const Change &change = one.change;
        const Status status = statusOf(one);
        (change.plan.wave ? waves : migrations) << ListEntry{
            change.id, engineText(change.plan.title), {joinedText({change.id, status.text})}, status};
    }
    for (const CodeReview &review : view.reviews)
        reviews << ListEntry{keyOfReview(review),
                             review.title.isEmpty() ? review.subject : review.title,
                             {joinedText({statusOf(review.verdict).text, relativeText(review.at, now)})},
                             statusOf(review.verdict)};
    QList<ListEntry> entries;
    for (const QList<ListEntry> &group : {waves, migrations, reviews})
        entries += group.size() > 1 ? group : QList<ListEntry>();
    return entries;
}

QStringList consequenceHeadings()
{
    QStringList headings = reachHeadings();
    headings.removeLast();
    headings.insert(1, Tr::tr("Effect"));
    return headings;
}

QList<TableRow> consequenceRows(const QList<Consequence> &consequences, const QDateTime &now)
{
    const QList<TableCell> effects = {{Tr::tr("Fails"), "failed", Tone::Bad, 0},
                                      {Tr::tr("Affected"), "reached", Tone::Warning, 1},
                                      {Tr::tr("Goes stale"), "clock", Tone::Warning, 2}};
    QList<Reach> reaches;
    std::ranges::transform(consequences, std::back_inserter(reaches), &Consequence::reach);
    QList<TableRow> rows = reachRows(reaches, now);
    for (qsizetype at = 0; at < rows.size(); ++at) {
        rows[at].cells.removeLast();
        rows[at].cells.insert(1, effects.at(static_cast<int>(consequences[at].effect)));
    }
    return rows;
}

QStringList parityHeadings()
{
    QStringList headings = {Tr::tr("Object")};
    for (const Aspect aspect : parityAspects)
        headings << engineText(aspectText(aspect));
    return headings << Tr::tr("Checked");
}

QList<TableRow> parityRows(const Change &wave, const QDateTime &now)
{
    QList<TableRow> rows;
    for (qsizetype first = 0; first + parityAspects.size() <= wave.checks.size();
         first += parityAspects.size()) {
        const QList<RequiredCheck> checks = wave.checks.mid(first, parityAspects.size());
        const ChangeCheck &counts = checks[static_cast<int>(Aspect::Counts)].result;

        TableRow &row = rows.emplace_back(TableRow{counts.object, {{counts.object, "table"}}});
        std::ranges::transform(checks, std::back_inserter(row.cells), standingCell);
        row.cells << TableCell{.text = counts.at.isValid() ? relativeText(counts.at, now) : QString(),
                               .order = counts.at.toMSecsSinceEpoch()};
    }
    return rows;
}

QList<Note> changeCheckNotes(const Change &change, const QString &object)
{
    QList<Note> notes;
    for (const RequiredCheck &check : change.checks) {
        const ChangeCheck &result = check.result;
        if (result.object != object)
            continue;
        Note &note = notes.emplace_back(Note{engineText(aspectText(result.aspect)),
                                             messageText(result.summary), statusOf(check.standing)});
        if (check.standing == CheckStanding::Waived && check.waiver)
            note.text = QString(note.text + '\n' +
                                Tr::tr("Waived by %1: %2").arg(check.waiver->person, check.waiver->reason))
                            .trimmed();
        if (!result.query.isEmpty())
            note.snippets << Snippet{Tr::tr("Query"), result.query};
    }
    return notes;
}

QList<TableRow> keyRows(const RowDifferences &differences)
{
    const QStringList kinds = {Tr::tr("Missing in the target"), Tr::tr("Only in the target"),
                               Tr::tr("Changed")};
    QList<TableRow> rows;
    for (const KeyDifference &key : differences.keys) {
        QStringList columns;
        for (const auto &[column, amount] : key.columns.asKeyValueRange())
            columns << (amount.isEmpty() ? column : Tr::tr("%1, by %2").arg(column, engineNumber(amount)));
        rows << TableRow{QString::number(rows.size()),
                         {{.text = key.key.join(", "), .order = key.key.value(0).toLongLong()},
                          {kinds[static_cast<int>(key.kind)]},
                          {columns.join("; ")}}};
    }
    return rows;
}

} // namespace plumbline
