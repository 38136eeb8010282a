#include "ui/models/table_model.h"

#include "base/tr.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QGuiApplication>

#include <utility>

namespace plumbline {

TableModel::TableModel(QStringList headings, QObject *parent)
    : KeyedModel(parent), m_headings(std::move(headings))
{
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell &cell = at(index.row()).cells.at(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return plainTip(cell.text);
    case Qt::DecorationRole:
        return cell.icon.isEmpty() ? QVariant() : themedIcon(cell.icon, cell.tone.value_or(Tone::Neutral));
    case Qt::ForegroundRole:
        return cell.tone ? toneColors(*cell.tone, QGuiApplication::palette()).ink : QVariant();
    case orderRole:
        return cell.order.isValid() ? cell.order : cell.text;
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ForegroundRole)
        return QGuiApplication::palette().color(mutedRole);
    return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

QStringList monitorHeadings()
{
    return {Tr::tr("Result"), Tr::tr("Asset"), Tr::tr("Monitor"), Tr::tr("Measured"), Tr::tr("Finding")};
}

QList<TableRow> monitorRows(const QList<MonitorStatus> &monitors)
{
    static const QList<Outcome> worstFirst = {Outcome::Failed, Outcome::NotEvaluated, Outcome::Passed};
    QList<TableRow> rows;
    for (const MonitorStatus &monitor : monitors) {
        const Status status = statusOf(monitor.outcome);
        const QString measured =
            monitor.measuredAt.isValid() ? localTimeText(monitor.measuredAt) : Tr::tr("Never");
        rows << TableRow{monitor.id,
                         {{status.text, status.icon, status.tone, worstFirst.indexOf(monitor.outcome)},
                          {monitor.assetName},
                          {kindText(monitor.kind)},
                          {.text = measured, .order = monitor.measuredAt},
                          {monitor.summary}}};
    }
    return rows;
}

QStringList reachHeadings()
{
    return {Tr::tr("Asset"), Tr::tr("Kind"), Tr::tr("Owner"), Tr::tr("Next read")};
}

QList<TableRow> reachRows(const QList<Reach> &blastRadius, const QDateTime &now)
{
    QList<TableRow> rows;
    for (const Reach &reach : blastRadius) {
        const Asset &asset = reach.asset;
        QString nextRead = asset.isReader ? Tr::tr("No schedule is known") : QString();
        if (reach.nextRead.isValid())
            nextRead = deadlineText(reach.nextRead, now);
        rows << TableRow{
            asset.id,
            {{labelOf(asset), iconOf(asset)},
             {joinedText({kindText(asset.kind), asset.movesMoney ? Tr::tr("moves money") : QString()})},
             {asset.owner},
             {.text = nextRead, .order = reach.nextRead}}};
    }
    return rows;
}

} // namespace plumbline
