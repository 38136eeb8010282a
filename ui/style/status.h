#pragma once

#include "model/incident.h"
#include "ui/style/theme.h"

namespace plumbline {

/// A state as a word, a colour and a shape.
struct Status
{
    QString text;
    Tone tone = Tone::Neutral;
    QString icon; ///< The name of a file in resources/icons.

    bool operator==(const Status &) const = default;
};

Status statusOf(IncidentState state);
Status statusOf(CauseStatus status);
Status statusOf(Outcome outcome);
Status statusOf(const Proposal &proposal);

QString iconOf(const Asset &asset);

} // namespace plumbline
