#pragma once

#include <QWidget>

namespace plumbline {

struct ChartColors
{
    QColor line;
    QColor band;
    QColor flag;
};

ChartColors chartColors(const QPalette &palette);

/// The key to a BandChart.
class ChartLegend : public QWidget
{
public:
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace plumbline
