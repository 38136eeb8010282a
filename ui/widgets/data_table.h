#pragma once

#include "ui/models/table_model.h"

#include <QTableView>

namespace plumbline {

/// A read-only table that sorts, and whose last column takes the room that is left.
class DataTable : public QTableView
{
public:
    DataTable(const QString &objectName, const QString &accessibleName, const QStringList &headings);

    void setRows(const QList<TableRow> &rows);
    /// Makes it as tall as its rows, up to `maxRows`.
    void fitHeight(int maxRows);

protected:
    void resizeEvent(QResizeEvent *event) override;
    int sizeHintForRow(int row) const override;

private:
    void fitColumns();
    void fitVisibleRows();

    TableModel *m_model;
};

} // namespace plumbline
