#include "ui/widgets/data_table.h"

#include "ui/widgets/cell_delegate.h"

#include <QHeaderView>

#include <algorithm>

namespace plumbline {

void dressTable(QTableView *table)
{
    table->setItemDelegate(new CellDelegate(table));
    table->setWordWrap(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setVerticalScrollMode(QTableView::ScrollPerPixel);
    table->setIconSize({space(4), space(4)});
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(space(8));
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
}

DataTable::DataTable(const QString &objectName, const QString &accessibleName, const QStringList &headings)
    : m_model(new TableModel(headings, this)), m_filter(new TableFilter(m_model, this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_filter);
    dressTable(this);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
}

void DataTable::setRows(const QList<TableRow> &rows)
{
    const int before = m_model->rowCount();
    // Widths that someone has dragged stay through a refresh of the same rows.
    if (m_model->setRows(rows) && rows.size() != before)
        fitColumns();
}

void DataTable::fitHeight(int maxRows)
{

    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   std::min(m_model->rowCount(), maxRows) * space(8));
}

void DataTable::fitColumns()
{
    for (int column = 0; column < m_model->columnCount() - 1; ++column) {
        const int wanted =
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + space(3);
        setColumnWidth(column, std::min(wanted, space(70)));
    }
}

} // namespace plumbline
