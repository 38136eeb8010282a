#pragma once

#include "trial.h"

namespace plumbline::bench {

/// One line; empty if nothing was amiss.
QString missLine(const Trial &trial);
/// The estate, its monitors, and each incident's signals and diagnosis.
QString wholeStory(const Trial &trial);
/// For each cause and variant, and in all.
QString scoreTable(const QList<Trial> &trials);

void printLine(const QString &text);

} // namespace plumbline::bench
