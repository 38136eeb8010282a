#pragma once

#include "engine/views.h"

#include <QJsonObject>

namespace plumbline::cli {

QJsonObject proposalJson(const Proposal &proposal, const ProposalStanding &standing);

/// In two lines.
QString looseProposalText(const FactView &view);

/// A small table, or why there is none.
QString previewText(const Preview &preview);

/// All that a person signs.
QString proposalText(const Proposal &proposal);

} // namespace plumbline::cli
