#include "ui/widgets/chart_legend.h"

#include "base/tr.h"
#include "ui/style/painting.h"

#include <QPainter>

namespace plumbline {
namespace {

struct LegendEntry
{
    QString name;
    QPolygonF shape; ///< Around the origin.
    QColor color;

    int width() const { return textWidth(name, TextStyle::Small) + space(7); }
};

QList<LegendEntry> legendEntries(const QPalette &palette)
{
    const ChartColors colors = chartColors(palette);
    return {{Tr::tr("Measured"), QRectF(-6, -1, 12, 2), colors.line},
            {Tr::tr("Band"), QRectF(-6, -5, 12, 10), colors.band},
            {Tr::tr("Outside it"), QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}), colors.flag}};
}

} // namespace

ChartColors chartColors(const QPalette &palette)
{
    QColor band = palette.color(QPalette::Link);
    band.setAlphaF(0.22F);
    return {palette.color(QPalette::Link), band, toneColors(Tone::Bad, palette).ink};
}

QSize ChartLegend::sizeHint() const
{
    int width = 0;
    for (const LegendEntry &entry : legendEntries(palette()))
        width += entry.width();
    return {width, lineHeight(TextStyle::Small)};
}

void ChartLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect room = rect();
    for (const LegendEntry &entry : legendEntries(palette())) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.color);
        painter.drawPolygon(entry.shape.translated(room.topLeft() + QPoint(space(4), height() / 2)));
        paintLine(painter, room.adjusted(space(7), 0, 0, 0), entry.name, TextStyle::Small,
                  palette().color(mutedRole));
        room.setLeft(room.left() + entry.width());
    }
}

} // namespace plumbline
