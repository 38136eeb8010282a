#pragma once

#include "engine/views.h"
#include "ui/models/keyed_model.h"
#include "ui/style/status.h"

#include <optional>

namespace plumbline {

struct Cell
{
    QString text;
    QString icon;
    std::optional<Tone> tone;
    QVariant order; ///< What it sorts by, if not its text.

    bool operator==(const Cell &) const = default;
};

struct TableRow
{
    QString key;
    QList<Cell> cells;

    bool operator==(const TableRow &) const = default;
};

class TableModel : public KeyedModel<TableRow>
{
public:
    static constexpr int orderRole = Qt::UserRole;

    explicit TableModel(QStringList headings, QObject *parent = nullptr);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
};

QStringList monitorHeadings();
QList<TableRow> monitorRows(const QList<MonitorStatus> &monitors);

QStringList reachHeadings();
QList<TableRow> reachRows(const QList<Reach> &blastRadius, const QDateTime &now);

} // namespace plumbline
