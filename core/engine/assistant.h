#pragma once

#include "connectors/sources/language_model.h"
#include "engine/answers.h"

namespace plumbline {

/// A request to the team's own language model, made ready so that a person can read it first. It holds
/// metadata only.
struct Consultation
{
    QString connection;
    QString model;
    QString server; ///< The host that it goes to.
    Prompt prompt;
};

/// The names of the connections to one. With none, nothing is ever sent.
QStringList languageModelsOf(const Settings &settings);

/// `via` may be empty where there is one such connection.
Result<Consultation> consultOnQuestion(Workspace &workspace, const QString &question,
                                       const QString &via = {});
/// Sends it, and runs the query that comes back if that is of a defined metric. A warning says who chose it.
Result<MetricAnswer> answerFromModel(Workspace &workspace, const Consultation &consultation);

/// For an open incident that has no diff.
Result<Consultation> consultOnIncident(Workspace &workspace, const QString &incident,
                                       const QString &via = {});
/// Sends it, and records what comes back as a proposal if it applies. Gives the proposal's id.
Result<QString> diffFromModel(Workspace &workspace, const QString &incident,
                              const Consultation &consultation);

} // namespace plumbline
