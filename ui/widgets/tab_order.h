#pragma once

class QWidget;

namespace plumbline {

/// Moves the focus to the next or previous control in the order of the layouts. Qt's own order is that of
/// creation, which puts rows that were added later behind the status bar. False if the focus is elsewhere.
bool moveFocus(QWidget *root, bool forwards);

} // namespace plumbline
