#pragma once

#include "ui/models/table_filter.h"

#include <QTableView>

namespace plumbline {

/// Gives a table the look and the keys of all the others.
void dressTable(QTableView *table);

/// A read-only table that sorts, and whose last column takes the room that is left.
class DataTable : public QTableView
{
public:
    DataTable(const QString &objectName, const QString &accessibleName, const QStringList &headings);

    void setRows(const QList<TableRow> &rows);
    /// Makes it as tall as its rows, up to `maxRows`.
    void fitHeight(int maxRows);

protected:
    TableFilter &filter() const { return *m_filter; }

private:
    void fitColumns();

    TableModel *m_model;
    TableFilter *m_filter;
};

} // namespace plumbline
