#include "ui/models/summary_model.h"

#include "base/text.h"
#include "base/tr.h"
#include "model/damage_text.h"
#include "ui/style/wording.h"

namespace plumbline {
namespace {

QString damageSummary(const Incident &incident)
{
    const Damage &damage = incident.diagnosis.damage;
    const QString figures = joinedText({damage.rows ? rowsText(*damage.rows) : QString(),
                                        damage.money ? moneySizeText(*damage.money) : QString()});
    if (figures.isEmpty())
        return incident.asset.name;
    return damage.basis == Basis::Measured ? figures : joinedText({figures, basisText(damage.basis)});
}

} // namespace

QVariant SummaryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Summary &summary = at(index.row());
    QStringList handling;
    for (const Status &mark : summary.handling)
        handling << mark.text;
    switch (role) {
    case Qt::DisplayRole:
        return summary.title;
    case Qt::ToolTipRole:
        return plainTip((QStringList{summary.title, summary.detail} + handling).join('\n'));
    case Qt::AccessibleTextRole:
        return joinedText(QStringList{summary.status.text, summary.severity.text, summary.title,
                                      summary.detail, summary.time} +
                          handling);
    default:
        return {};
    }
}

QList<Summary> incidentSummaries(const Overview &overview)
{
    QList<Summary> summaries;
    for (const IncidentView &view : overview.incidents) {
        const Incident &incident = view.incident;
        summaries << Summary{
            incident.id,
            titleOf(incident),
            incident.handling.mergedInto.isEmpty()
                ? damageSummary(incident)
                : Tr::tr("Merged into %1").arg(incident.handling.mergedInto),
            statusOf(incident),
            relativeText(incident.isOpen() ? incident.openedAt : incident.closedAt, overview.now),
            incident.isOpen() ? statusOf(incident.rating.severity) : Status(),
            handlingOf(incident, overview.now)};
    }
    return summaries;
}

QList<Summary> receiptSummaries(const Overview &overview)
{
    QList<const Incident *> resolved;
    for (const IncidentView &view : overview.incidents) {
        if (view.incident.state == IncidentState::Resolved)
            resolved << &view.incident;
    }
    std::ranges::stable_sort(resolved, std::greater(), &Incident::closedAt);

    QList<Summary> summaries;
    for (const Incident *incident : resolved) {
        summaries << Summary{incident->id, titleOf(*incident), damageSummary(*incident),
                             statusOf(incident->state), relativeText(incident->closedAt, overview.now)};
    }
    return summaries;
}

} // namespace plumbline
