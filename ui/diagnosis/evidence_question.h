#pragma once

#include "ui/dialogs/decision_dialog.h"

namespace plumbline {

Question evidenceQuestion(const Incident &incident);

} // namespace plumbline
