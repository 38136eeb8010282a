#pragma once

#include "engine/changes/change_views.h"
#include "ui/models/entry_model.h"
#include "ui/models/table_model.h"
#include "ui/widgets/notes.h"

namespace plumbline {

Status statusOf(CheckStanding standing);
Status statusOf(const ChangeView &view);
Status statusOf(ReviewVerdict verdict);

/// A review's among the keys of `changeEntries`; a change's is its id.
QString keyOfReview(const CodeReview &review);
QList<ListEntry> changeEntries(const ChangesView &view, const QDateTime &now);

QStringList consequenceHeadings();
QList<TableRow> consequenceRows(const QList<Consequence> &consequences, const QDateTime &now);

/// A row for each object of a wave, with the standing of each of its checks.
QStringList parityHeadings();
QList<TableRow> parityRows(const Change &wave, const QDateTime &now);

QList<Note> changeCheckNotes(const Change &change, const QString &object);
QList<TableRow> keyRows(const RowDifferences &differences);

} // namespace plumbline
