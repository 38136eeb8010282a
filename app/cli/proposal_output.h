#pragma once

#include "engine/views.h"

#include <QJsonObject>

namespace plumbline::cli {

QJsonObject proposalJson(const Proposal &proposal, const ProposalStanding &standing);

/// In two lines.
QString looseProposalText(const FactView &view);

/// All that a person signs.
QString proposalText(const Proposal &proposal);

} // namespace plumbline::cli
