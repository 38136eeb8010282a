#pragma once

#include <QAbstractTableModel>
#include <QSet>

#include <algorithm>

namespace plumbline {

/// Rows that are told apart by a unique `key`. New rows are merged in as insertions, removals, moves and
/// changes, so that views keep their selection and scroll, and equal rows cause no signal at all.
template <typename Row>
class KeyedModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    const Row &at(int row) const { return m_rows.at(row); }

    /// -1 if no row at or after `from` has the key.
    int rowOf(const QString &key, int from = 0) const
    {
        const auto found =
            std::find_if(m_rows.begin() + from, m_rows.end(), [&](const Row &row) { return row.key == key; });
        return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
    }

    /// Returns whether anything changed.
    bool setRows(const QList<Row> &rows)
    {
        if (rows == m_rows)
            return false;
        if (m_rows.isEmpty()) {
            beginInsertRows({}, 0, static_cast<int>(rows.size()) - 1);
            m_rows = rows;
            endInsertRows();
            return true;
        }
        removeAllBut(rows);
        for (int row = 0; row < rows.size(); ++row)
            place(rows[row], row);
        return true;
    }

private:
    void removeAllBut(const QList<Row> &rows)
    {
        QSet<QString> kept;
        for (const Row &row : rows)
            kept.insert(row.key);
        for (int row = rowCount() - 1; row >= 0; --row) {
            if (kept.contains(at(row).key))
                continue;
            beginRemoveRows({}, row, row);
            m_rows.removeAt(row);
            endRemoveRows();
        }
    }

    void place(const Row &wanted, int row)
    {
        const int present = rowOf(wanted.key, row);
        if (present < 0) {
            beginInsertRows({}, row, row);
            m_rows.insert(row, wanted);
            endInsertRows();
        } else if (present != row) {
            beginMoveRows({}, present, present, {}, row);
            m_rows.move(present, row);
            endMoveRows();
        }
        if (at(row) != wanted) {
            m_rows[row] = wanted;
            Q_EMIT dataChanged(index(row, 0), index(row, columnCount() - 1));
        }
    }

    QList<Row> m_rows;
};

} // namespace plumbline
