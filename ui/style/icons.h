#pragma once

#include "ui/style/theme.h"

#include <QIcon>

namespace plumbline {

/// Draws resources/icons/NAME.svg in one colour.
void paintIcon(QPainter &painter, const QRectF &rect, const QString &name, const QColor &color);

/// An icon that takes its colour from the theme each time that it is painted.
QIcon themedIcon(const QString &name, Tone tone = Tone::Neutral);

QIcon applicationIcon();

} // namespace plumbline
