#pragma once

#include "ui/charts/chart_scale.h"

#include <QWidget>

namespace plumbline {

struct Bar
{
    QString label;
    QList<double> parts;     ///< One for each series, stacked in their order.
    QString tip;             ///< Its figures, in words.
    bool isOutlined = false; ///< It is a forecast, or not yet whole.
};

/// Bars of equal width. Its page shows the same figures in a table.
class BarChart : public QWidget
{
public:
    BarChart(const QString &objectName, const QString &accessibleName);

    /// `series` names the parts in a legend, where there are several; `outlined` likewise.
    void present(const QList<Bar> &bars, const QStringList &series = {}, const QString &outlined = {});
    const QList<Bar> &bars() const { return m_bars; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF plotRect() const;
    QRectF slotOf(qsizetype bar) const;
    double yOf(double value) const;
    void paintPart(QPainter &painter, const QRectF &rect, qsizetype series, bool isOutlined) const;
    void paintAxes(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;

    QList<Bar> m_bars;
    QStringList m_series;
    QString m_outlined;
    QList<Tick> m_ticks;
};

} // namespace plumbline
