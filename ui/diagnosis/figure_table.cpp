#include "ui/diagnosis/figure_table.h"

#include "ui/style/wording.h"

#include <algorithm>

namespace plumbline {

FigureTable::FigureTable(const QString &objectName)
{
    setObjectName(objectName);
    setLayout(makeRow(0, 0, {nullptr}));
    // A wide result is cut off, and never widens the window.
    setMinimumWidth(1);
    hide();
}

void FigureTable::present(const QStringList &headings, const QList<QStringList> &rows,
                          const QList<qsizetype> &marked)
{

    constexpr qsizetype longestCell = 40;
    const int columns = static_cast<int>(headings.size());
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(space(6));
    grid->setVerticalSpacing(space(1));
    const auto addRow = [&](int row, const QStringList &cells, TextStyle style, Ink ink) {
        for (int column = 0; column < columns; ++column) {
            QLabel *cell =
                makeLabel(shortenedText(cells.value(column).simplified(), longestCell), style, ink);
            cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
            cell->setAccessibleDescription(joinedText({cells.value(0), headings[column]}));
            grid->addWidget(cell, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    };
    addRow(0, headings, TextStyle::Small, Ink::Muted);
    grid->addWidget(makeRule(), 1, 0, 1, std::max(columns, 1));
    for (int row = 0; row < rows.size(); ++row)
        addRow(row + 2, rows[row], marked.contains(row) ? TextStyle::Strong : TextStyle::Body, Ink::Normal);

    delete m_grid;
    m_grid = makeBox(grid);
    static_cast<QBoxLayout *>(layout())->insertWidget(0, m_grid);
    m_grid->show();
    setVisible(!headings.isEmpty());
}

} // namespace plumbline
