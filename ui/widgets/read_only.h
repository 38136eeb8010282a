#pragma once

#include <QObject>

class QWidget;

namespace plumbline {

inline constexpr auto changingProperty = "plumbline_changing";

/// Marks an action or a widget that changes the workspace, or reaches outside it.
template <typename Control>
Control *changing(Control *control)
{
    control->setProperty(changingProperty, true);
    return control;
}

/// Disables all that is so marked under `root`, whatever enables it later.
void forbidChanges(QWidget *root);

} // namespace plumbline
