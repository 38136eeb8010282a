#pragma once

#include "engine/views.h"
#include "ui/models/keyed_model.h"
#include "ui/style/status.h"

namespace plumbline {

/// One item of the incidents, the approvals or the receipts.
struct Summary
{
    QString key; ///< The id of its incident or proposal.
    QString title;
    QString detail;
    Status status;
    QString time;
    Status severity; ///< Of an open incident.
    QList<Status> handling;

    bool operator==(const Summary &) const = default;
};

class SummaryModel : public KeyedModel<Summary>
{
public:
    using KeyedModel::KeyedModel;

    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex &index, int role) const override;
};

QList<Summary> incidentSummaries(const Overview &overview);
/// The resolved incidents, the latest first.
QList<Summary> receiptSummaries(const Overview &overview);

} // namespace plumbline
