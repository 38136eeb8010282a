#include "ui/audit/audit_model.h"

#include "base/tr.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QGuiApplication>

#include <algorithm>

namespace plumbline {
namespace {

QString auditCellText(const AuditLine &line, int column)
{
    constexpr qsizetype longestCell = 400;
    switch (column) {
    case AuditModel::Number:
        return QString::number(line.entry.sequence);
    case AuditModel::Time:
        return line.entry.at.isValid() ? localTimeText(line.entry.at) : QString();
    case AuditModel::IncidentId:
        return line.entry.incident;
    case AuditModel::Signature:
        return line.signer;
    default:
        return shortenedText(messageText(line.summary), longestCell);
    }
}

QVariant auditCellIcon(const AuditLine &line, int column)
{
    if (column == AuditModel::Signature && !line.signer.isEmpty())
        return themedIcon("seal", Tone::Good);
    if (column != AuditModel::Words)
        return {};
    if (line.proof == Proof::Broken)
        return themedIcon("gap", Tone::Bad);
    return themedIcon(line.proof == Proof::Verified ? statusOf(line.topic).icon : "unknown");
}

} // namespace

Status statusOf(AuditTopic topic)
{
    const QList<std::pair<QString, QString>> topics = {
        {Tr::tr("Incidents"), "alert"}, {Tr::tr("Proposals"), "change"}, {Tr::tr("Decisions"), "sign"},
        {Tr::tr("Actions"), "run"},     {Tr::tr("Checks"), "table"},     {Tr::tr("Policies"), "key"},
        {Tr::tr("Stops"), "stop"},      {Tr::tr("Monitoring"), "pulse"}};
    const auto &[text, icon] = topics.at(static_cast<int>(topic));
    return {text, Tone::Neutral, icon};
}

bool AuditModel::isStartOf(const AuditSelection &selection) const
{
    const QList<qsizetype> &places = m_selection.places;
    if (places.size() > selection.places.size() ||
        !std::equal(places.begin(), places.end(), selection.places.begin()))
        return false;
    // A line that holds vouches for all before it.
    const auto isSame = [&](qsizetype place) {
        const AuditLine &line = selection.lines[place];
        return line.proof == Proof::Verified && m_selection.lines[place].proof == Proof::Verified &&
               line.entry.hash == m_selection.lines[place].entry.hash;
    };
    return places.isEmpty() || isSame(places.last());
}

void AuditModel::present(const AuditSelection &selection)
{
    const auto added = static_cast<int>(selection.places.size() - m_selection.places.size());
    if (!isStartOf(selection)) {
        beginResetModel();
        m_selection = selection;
        endResetModel();
    } else if (added > 0) {
        beginInsertRows({}, 0, added - 1);
        m_selection = selection;
        endInsertRows();
    } else {
        m_selection = selection;
    }
}

const AuditLine *AuditModel::lineAt(int row) const
{
    return row < 0 || row >= rowCount() ? nullptr
                                        : &m_selection.lines[m_selection.places[rowCount() - 1 - row]];
}

int AuditModel::rowOf(qint64 sequence) const
{
    const auto numberAt = [this](qsizetype place) { return m_selection.lines[place].entry.sequence; };
    const auto found = std::ranges::lower_bound(m_selection.places, sequence, {}, numberAt);
    return found == m_selection.places.end() || numberAt(*found) != sequence
               ? -1
               : static_cast<int>(m_selection.places.end() - found) - 1;
}

int AuditModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_selection.places.size());
}

int AuditModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant AuditModel::data(const QModelIndex &index, int role) const
{
    const AuditLine *line = lineAt(index.row());
    if (!line)
        return {};
    const QPalette palette = QGuiApplication::palette();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return auditCellText(*line, index.column());
    case Qt::ToolTipRole:
        return plainTip(auditCellText(*line, index.column()));
    case Qt::DecorationRole:
        return auditCellIcon(*line, index.column());
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() == Number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole:
        if (line->proof == Proof::Broken)
            return toneColors(Tone::Bad, palette).ink;
        return line->proof == Proof::Unchecked || index.column() <= Time ? palette.color(mutedRole)
                                                                         : QVariant();
    default:
        return {};
    }
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ForegroundRole)
        return QGuiApplication::palette().color(mutedRole);
    const QStringList headings = {Tr::tr("Entry"), Tr::tr("Time"), Tr::tr("Incident"), Tr::tr("Signed by"),
                                  Tr::tr("What happened")};
    return role == Qt::DisplayRole ? headings.value(section) : QVariant();
}

} // namespace plumbline
