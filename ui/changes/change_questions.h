#pragma once

#include "engine/changes/change_views.h"
#include "ui/dialogs/question.h"

namespace plumbline {

/// Is given the key of what a question has made, once it has.
using ChangeMade = std::function<void(const QString &key)>;

Question reviewQuestion(const ChangeMade &made);
/// It only drafts, and passes `ask` the question that shows the draft and proposes it.
Question migrationQuestion(const QStringList &warehouses, const std::function<void(const Question &)> &ask,
                           const ChangeMade &made);
Question wavesQuestion(const QStringList &warehouses, const ChangeMade &made);

Question waiverQuestion(const ChangeView &view, const QString &object);
Question abandonmentQuestion(const Change &change);

} // namespace plumbline
