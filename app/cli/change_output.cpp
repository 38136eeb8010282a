#include "change_output.h"

#include "base/json_mapping.h"
#include "base/text.h"
#include "model/change_text.h"
#include "proposal_output.h"
#include "terminal.h"

#include <algorithm>

namespace plumbline::cli {

QString consequencesText(const QList<Consequence> &consequences)
{
    constexpr qsizetype mostShown = 25;
    QList<QStringList> rows = {
        {Tr::tr("reaches"), Tr::tr("kind"), Tr::tr("effect"), Tr::tr("owner"), Tr::tr("next read")}};
    for (const auto &[reach, effect] : consequences.mid(0, mostShown))
        rows << QStringList{oneLine(reach.asset.name), oneLine(reach.asset.kind), effectText(effect),
                            oneLine(reach.asset.owner),
                            reach.nextRead.isValid() ? minuteText(reach.nextRead) : QString()};
    if (consequences.size() > mostShown)
        rows << QStringList{Tr::tr("and %1 more").arg(groupedText(consequences.size() - mostShown))};
    return consequences.isEmpty() ? Tr::tr("It breaks nothing that is known to read the table.")
                                  : tableText(rows);
}

QString checksText(const QList<RequiredCheck> &checks, const QMap<QString, RowDifferences> &keys)
{
    constexpr qsizetype mostKeysShown = 10;
    QStringList parts;
    for (qsizetype first = 0; first < checks.size();) {
        const QString object = checks[first].result.object;
        QList<QStringList> rows;
        for (; first < checks.size() && checks[first].result.object == object; ++first) {
            const RequiredCheck &check = checks[first];
            rows << QStringList{"  " + aspectText(check.result.aspect).toLower(),
                                standingText(check.standing).toLower(), oneLine(check.result.summary)};
            if (check.standing == CheckStanding::Waived && check.waiver)
                rows << QStringList{
                    {},
                    {},
                    oneLine(Tr::tr("Waived by %1: %2").arg(check.waiver->person, check.waiver->reason))};
        }
        const RowDifferences differences = keys.value(object);
        for (const KeyDifference &key : differences.keys.mid(0, mostKeysShown))
            rows << QStringList{{}, {}, oneLine(keyDifferenceText(differences.keyColumns, key))};
        if (differences.keys.size() > mostKeysShown)
            rows << QStringList{
                {}, {}, Tr::tr("`--json` lists %1 keys.").arg(groupedText(differences.keys.size()))};
        parts << oneLine(object) + '\n' + tableText(rows);
    }
    return parts.join("\n\n");
}

Exit reportChange(const Invocation &invocation, const ChangeView &view, Exit exit,
                  const QJsonObject &moreJson, const QString &more)
{
    const Change &change = view.change;
    QStringList parts = {
        QString("%1  %2  %3").arg(change.id, enumName(change.state), oneLine(change.plan.title))};
    if (const auto &wave = change.plan.wave)
        parts.last() +=
            '\n' + oneLine(Tr::tr("From %1 to %2").arg(sideText(wave->from), sideText(wave->to))) + '.' +
            (wave->readers.isEmpty() ? QString()
                                     : ' ' + oneLine(Tr::tr("Readers: %1.").arg(someOf(wave->readers))));
    if (const auto &migration = change.plan.migration)
        parts << consequencesText(migration->consequences);
    parts << checksText(change.checks, view.keys);
    for (const FactView &proposal : view.proposals) {
        if (change.plan.migration || proposal.proposal.isPending())
            parts << looseProposalText(proposal);
    }
    parts << more << oneLine(view.next);
    if (change.state == ChangeState::Completed)
        parts.last() += ' ' + Tr::tr("`plumb receipt %1` writes its receipt.").arg(change.id);
    parts.removeAll(QString());

    QJsonObject json = changeJson(view);
    json["differences"] = toJson(view.keys);
    for (auto member = moreJson.begin(); member != moreJson.end(); ++member)
        json.insert(member.key(), member.value());
    return invocation.report(json, parts.join("\n\n"), exit);
}

Exit exitOfChecks(const QList<RequiredCheck> &checks)
{
    if (std::ranges::count(checks, CheckStanding::Failed, &RequiredCheck::standing) > 0)
        return Exit::Unhealthy;
    return std::ranges::all_of(checks, &RequiredCheck::isMet) ? Exit::Done : Exit::NotEvaluated;
}

} // namespace plumbline::cli
