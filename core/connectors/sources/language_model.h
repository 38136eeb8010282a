#pragma once

#include "base/result.h"
#include "base/times.h"
#include "config/connection.h"
#include "connectors/connection_check.h"

namespace plumbline {

/// All that a language model is sent, beside its own name and the key.
struct Prompt
{
    QString instructions;
    QString message;

    QString text() const { return instructions + "\n\n" + message; }
};

bool isLanguageModel(const QString &connectionType);

/// The text of its reply, which no one should trust. It is offered no tools.
Result<QString> askLanguageModel(const Connection &connection, const Prompt &prompt);

/// Lists the server's models, which costs nothing and sends no prompt.
Result<ConnectionCheck> checkLanguageModel(const Connection &connection, Seconds timeLimit);

} // namespace plumbline
