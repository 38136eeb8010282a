#pragma once

#include "engine/engine.h"

/// The demo: an estate of real tables and a real repository, and the people around it.
namespace plumbline::demo {

/// Writes the estate into `folder`, which must be empty or absent, and scans it up to the approvals.
Result<> create(const QString &folder, const Progress &progress = {});

bool isDemo(const QString &folder);

/// How to open `folder`: for a demo, with its throw-away keys and nothing to run but its own rebuild.
OpenOptions optionsFor(const QString &folder);

/// Of every key in a demo.
inline constexpr auto passphrase = "demo";

/// Plays the owner: commits `diff` to the repository's main branch.
Result<> merge(const QString &folder, const QString &diff);

/// Plays dbt: rebuilds the tables from the models as they are on disk. This is the demo's one job.
Result<> rebuild(const QString &folder);

} // namespace plumbline::demo
