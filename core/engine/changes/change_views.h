#pragma once

#include "engine/views.h"
#include "lifecycle/parity/row_differences.h"
#include "lifecycle/review/code_review.h"

namespace plumbline {

class Workspace;

struct ChangeView
{
    Change change; ///< Its checks have their standings as of now.
    QList<FactView> proposals;
    bool isGateOpen = false;
    QString next;                        ///< A sentence: what it waits for, or how it ended.
    QMap<QString, RowDifferences> keys;  ///< By object; only where they were asked for.
    QMap<QString, QStringList> mayWaive; ///< Likewise.
};

ChangeView changeViewOf(const Workspace &workspace, const Change &change);
/// With its keys, and who may waive what.
Result<ChangeView> wholeChangeViewOf(Workspace &workspace, const QString &id);

struct ChangesView
{
    QList<ChangeView> changes; ///< The open ones first, in the order of their planning; then the newest.
    QList<CodeReview> reviews;
};

Result<ChangesView> changesViewOf(Workspace &workspace);

/// `3 of 8 checks met`.
QString progressText(const Change &change);

QJsonObject briefChangeJson(const ChangeView &view);
/// Without its keys.
QJsonObject changeJson(const ChangeView &view);

} // namespace plumbline
