#include "ui/charts/bar_chart.h"

#include "ui/charts/chart_legend.h"
#include "ui/style/painting.h"
#include "ui/style/wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace plumbline {

BarChart::BarChart(const QString &objectName, const QString &accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setFixedHeight(space(52));
}

void BarChart::present(const QList<Bar> &bars, const QStringList &series, const QString &outlined)
{
    constexpr double largestPlotted = 1e100;
    m_bars = bars;
    m_series = series;
    m_outlined = outlined;
    double low = 0;
    double high = 0;
    for (Bar &bar : m_bars) {
        double below = 0;
        double above = 0;
        for (double &part : bar.parts) {
            part = std::isfinite(part) ? std::clamp(part, -largestPlotted, largestPlotted) : 0;
            (part < 0 ? below : above) += part;
        }
        low = std::min(low, below);
        high = std::max(high, above);
    }
    m_ticks = valueTicks(low, low == high ? 1 : high, 4);
    update();
}

QRectF BarChart::plotRect() const
{
    int widest = 0;
    for (const Tick &tick : m_ticks)
        widest = std::max(widest, textWidth(tick.label, TextStyle::Small));
    const int line = lineHeight(TextStyle::Small);
    return QRectF(rect()).adjusted(widest + space(2), m_series.isEmpty() ? line / 2 : line + space(4), -1,
                                   -line - space(1));
}

QRectF BarChart::slotOf(qsizetype bar) const
{
    const QRectF plot = plotRect();
    const double width = plot.width() / static_cast<double>(std::max<qsizetype>(m_bars.size(), 1));
    return {plot.left() + width * static_cast<double>(bar), plot.top(), width, plot.height()};
}

double BarChart::yOf(double value) const
{
    const QRectF plot = plotRect();
    return plot.bottom() -
           (value - m_ticks.first().at) / (m_ticks.last().at - m_ticks.first().at) * plot.height();
}

/// The second series has a pattern as well as a colour.
void BarChart::paintPart(QPainter &painter, const QRectF &rect, qsizetype series, bool isOutlined) const
{
    const QColor ink = QList{chartColors(palette()).line, toneColors(Tone::Warning, palette()).ink,
                             palette().color(mutedRole)}
                           .at(series % 3);
    QColor fill = ink;
    fill.setAlphaF(isOutlined ? 0.12F : (series == 0 ? 0.85F : 0.4F));
    painter.fillRect(rect, fill);
    if (series == 1)
        painter.fillRect(rect, QBrush(ink, Qt::BDiagPattern));
    if (isOutlined && rect.height() >= 1) {
        painter.setPen(ink);
        painter.drawRect(rect.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void BarChart::paintAxes(QPainter &painter) const
{
    const QRectF plot = plotRect();
    const QColor muted = palette().color(mutedRole);
    const double line = lineHeight(TextStyle::Small);
    for (const Tick &tick : m_ticks) {
        const double y = std::round(yOf(tick.at));
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), palette().color(borderRole));
        paintLine(painter, {0, y - line / 2, plot.left() - space(2) + 1, line}, tick.label, TextStyle::Small,
                  muted, Qt::AlignRight);
    }
    int widest = 0;
    for (const Bar &bar : m_bars)
        widest = std::max(widest, std::min(textWidth(bar.label, TextStyle::Small), space(22)));
    const double slot = slotOf(0).width();
    const auto step = static_cast<qsizetype>(std::ceil((widest + space(4)) / slot));
    const double room = slot * static_cast<double>(step) - space(2);
    for (qsizetype index = step / 2; index < m_bars.size(); index += step) {
        if (const double middle = slotOf(index).center().x(); middle + widest / 2.0 <= width())
            paintLine(painter, {middle - room / 2, plot.bottom() + space(1), room, line}, m_bars[index].label,
                      TextStyle::Small, muted, Qt::AlignHCenter);
    }
}

void BarChart::paintLegend(QPainter &painter) const
{
    const double line = lineHeight(TextStyle::Small);
    double left = plotRect().left();
    const QStringList names = m_outlined.isEmpty() ? m_series : m_series + QStringList{m_outlined};
    for (qsizetype index = 0; index < names.size(); ++index) {
        const bool isOutlined = index == m_series.size();
        paintPart(painter, {left, line * 0.15, line * 0.7, line * 0.7}, isOutlined ? 0 : index, isOutlined);
        const double wide = textWidth(names[index], TextStyle::Small) + space(4);
        paintLine(painter, {left + line, 0, wide, line}, names[index], TextStyle::Small,
                  palette().color(mutedRole));
        left += line + wide;
    }
}

void BarChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_bars.isEmpty() || m_ticks.size() < 2)
        return;
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    paintLegend(painter);
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        const Bar &bar = m_bars[index];
        const QRectF slot = slotOf(index);
        const double wide = std::min<double>(slot.width() * 0.72, space(14));
        double below = 0;
        double above = 0;
        for (qsizetype series = 0; series < bar.parts.size(); ++series) {
            double &edge = bar.parts[series] < 0 ? below : above;
            const double from = yOf(edge);
            edge += bar.parts[series];
            paintPart(painter,
                      QRectF(slot.center().x() - wide / 2, from, wide, yOf(edge) - from).normalized(), series,
                      bar.isOutlined);
        }
    }
}

bool BarChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_bars.isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto index =
        static_cast<qsizetype>(std::floor((help->pos().x() - plotRect().left()) / slotOf(0).width()));
    QToolTip::showText(help->globalPos(),
                       index >= 0 && index < m_bars.size() ? plainTip(m_bars[index].tip) : QString(), this,
                       slotOf(index).toRect());
    return true;
}

} // namespace plumbline
