#pragma once

#include "base/result.h"
#include "model/diagnosis.h"
#include "model/proposal.h"

namespace plumbline {

class Workspace;

/// What a query gives now, beside what it gave. It is shown, and never recorded.
struct Remeasured
{
    struct Figure
    {
        QString name;
        std::optional<QString> then; ///< None if it was not kept.
        QString now;                 ///< Null for NULL.

        /// By value, so 1.50 is 1.5.
        bool hasChanged() const;
    };

    QDateTime at;
    QList<Figure> figures; ///< If it gave one row.
    QStringList columns;
    QList<QStringList> rows; ///< Otherwise, the first few.
    qint64 rowCount = 0;

    /// `2 of 5 figures have changed.`
    QString verdict() const;
};

/// Read-only, and within the limits of an investigation. An export has no warehouse, and refuses.
Result<Remeasured> runAgain(Workspace &workspace, const Evidence &evidence);
Result<Remeasured> runAgain(Workspace &workspace, const Preview &preview);

} // namespace plumbline
