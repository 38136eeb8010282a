#pragma once

#include "ui/widgets/controls.h"

namespace plumbline {

/// A column of one widget for each value. Widgets are reused in place, so what is unfolded or selected in
/// them stays, and `Row::present` is called only with a value that is new to that row.
template <typename Row, typename Value>
class RowStack : public QWidget
{
public:
    explicit RowStack(int gap) : m_layout(makeColumn(0, gap)) { setLayout(m_layout); }

    void setValues(const QList<Value> &values)
    {
        while (m_rows.size() > values.size())
            delete m_rows.takeLast();
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (index == m_rows.size()) {
                m_rows << new Row;
                m_layout->addWidget(m_rows.last());
                m_rows.last()->show();
            }
            if (index >= m_values.size() || m_values[index] != values[index])
                m_rows[index]->present(values[index]);
        }
        m_values = values;
    }

private:
    QVBoxLayout *m_layout;
    QList<Row *> m_rows;
    QList<Value> m_values;
};

} // namespace plumbline
