#include "ui/widgets/data_table.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace plumbline {

DataTable::DataTable(const QString &objectName, const QString &accessibleName, const QStringList &headings)
    : m_model(new TableModel(headings, this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_model);
    sorted->setSortRole(TableModel::orderRole);
    setModel(sorted);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({space(4), space(4)});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(space(8));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    // Wrapping thousands of rows would stall, so only those in sight are measured.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &DataTable::fitVisibleRows);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &DataTable::fitVisibleRows,
            Qt::QueuedConnection);
    connect(sorted, &QAbstractItemModel::layoutChanged, this, &DataTable::fitVisibleRows,
            Qt::QueuedConnection);
}

void DataTable::setRows(const QList<TableRow> &rows)
{
    if (!m_model->setRows(rows))
        return;
    fitColumns();
    fitVisibleRows();
}

void DataTable::fitHeight(int maxRows)
{
    if (wordWrap())
        setWordWrap(false);
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   std::min(m_model->rowCount(), maxRows) * space(8));
}

void DataTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitVisibleRows();
}

int DataTable::sizeHintForRow(int row) const
{
    return std::max(QTableView::sizeHintForRow(row) + space(3), space(8));
}

void DataTable::fitColumns()
{
    for (int column = 0; column < m_model->columnCount() - 1; ++column) {
        const int wanted =
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + space(3);
        setColumnWidth(column, std::min(wanted, space(70)));
    }
}

void DataTable::fitVisibleRows()
{
    for (int row = std::max(rowAt(0), 0); row < m_model->rowCount() && rowViewportPosition(row) < height();
         ++row)
        setRowHeight(row, sizeHintForRow(row));
}

} // namespace plumbline
