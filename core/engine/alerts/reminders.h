#pragma once

#include "engine/alerts/subject.h"

namespace plumbline {

/// The stop, and each hold that has stood for longer than its domain's `remind_every`; and those of
/// `followed` that have ended. Neither ends by itself, so someone must be kept aware of it.
QList<AlertSubject> reminderSubjects(Workspace &workspace, const QSet<QString> &followed);

} // namespace plumbline
