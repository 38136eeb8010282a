#pragma once

#include "demo/stories/story.h"

/// The demo: an estate of real tables and a real repository, and the people around it.
namespace plumbline::demo {

/// Writes the estate into `folder`, which must be empty or absent, and scans it up to the approvals of each
/// story. An earlier incident is played to its receipt.
Result<> create(const QString &folder, const Progress &progress = {});

/// In the order in which a newcomer meets them.
QList<Story> stories();

bool isDemo(const QString &folder);

/// How to open `folder`: for a demo, with its throw-away keys and nothing to run but its own rebuild.
OpenOptions optionsFor(const QString &folder);

/// Of every key in a demo.
inline constexpr auto passphrase = "demo";

/// Plays the owner: commits a proposal's diff to the repository's main branch.
Result<> merge(const QString &folder, const ProposalContent &proposal);

/// Plays the owner, outside Plumbline.
Result<> run(const QString &folder, const Errand &errand);

/// Plays dbt: rebuilds the course platform's tables from the models on disk. This is the demo's one command.
Result<> rebuild(const QString &folder);

} // namespace plumbline::demo
