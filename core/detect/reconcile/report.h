#pragma once

#include "detect/reconcile/differences.h"

namespace plumbline {

/// Puts differences into words and figures.
class ReconcileReport
{
public:
    /// Text keys may be personal, and the ledger is kept for good.
    enum class Audience { Status, Ledger };

    ReconcileReport(const Reconciliation &reconciliation, const ReconcilePlan &plan,
                    const Differences &found);

    QString title() const;
    QString summary(Audience audience) const;
    QMap<QString, QString> figures() const;

private:
    QStringList totalsSentences() const;
    QStringList termsSentences() const;
    QString countText(qint64 rows) const;
    QList<Decimal> amountsOf(Mismatch kind) const;
    QString keyText(const KeyMismatch &mismatch) const;
    bool isImpersonal(const QStringList &key) const;
    QList<KeyMismatch> examples(Audience audience) const;

    QString m_copyName;
    QString m_sourceName;
    bool m_namesKeys;
    const ReconcilePlan &m_plan;
    const Differences &m_found;
};

} // namespace plumbline
