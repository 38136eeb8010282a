#pragma once

#include "ui/dialogs/question.h"

namespace plumbline {

/// Has the warehouses count patterns of personal data.
Question personalDataQuestion();

} // namespace plumbline
