#pragma once

#include "engine/audit_trail.h"
#include "ui/style/status.h"

#include <QAbstractTableModel>

namespace plumbline {

/// Some of a ledger's lines.
struct AuditSelection
{
    QList<AuditLine> lines;
    QList<qsizetype> places; ///< In `lines`, rising.
};

/// `Decisions`, with its icon.
Status statusOf(AuditTopic topic);

/// The newest first. It words only the cells that are asked for, so its size costs nothing.
class AuditModel : public QAbstractTableModel
{
public:
    enum Column { Number, Time, IncidentId, Signature, Words, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Lines that have only been added to keep their rows' selection.
    void present(const AuditSelection &selection);
    /// Null for no row.
    const AuditLine *lineAt(int row) const;
    /// Of the entry with that number; -1 if it is not listed.
    int rowOf(qint64 sequence) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isStartOf(const AuditSelection &selection) const;

    AuditSelection m_selection;
};

} // namespace plumbline
