#pragma once

#include "lifecycle/cost/cost_report.h"
#include "ui/charts/bar_chart.h"
#include "ui/models/table_model.h"
#include "ui/widgets/notes.h"

namespace plumbline {

enum class CostGrouping { Item, Owner, Domain, Day };

QStringList costHeadings(CostGrouping grouping);
QList<TableRow> costRows(const CostReport &report, CostGrouping grouping);

/// Its days, and then the next two weeks of its forecast.
QList<Bar> costBars(const CostReport &report);

/// The link of each is its id.
QList<Note> savingNotes(const CostReport &report);

} // namespace plumbline
