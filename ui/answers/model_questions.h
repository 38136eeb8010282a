#pragma once

#include "engine/answers.h"
#include "ui/dialogs/question.h"

namespace plumbline {

// Each has two steps: the second, which `ask` is given, shows all that will be sent to the language model.

using Asker = std::function<void(const Question &)>;

Question wordsQuestion(const QStringList &models, const Asker &ask,
                       const std::function<void(const MetricAnswer &)> &answered);

/// `proposed` is given the id of the diff.
Question draftingQuestion(const QString &incident, const Asker &ask,
                          const std::function<void(const QString &)> &proposed);

} // namespace plumbline
