#pragma once

#include "diagnose/case.h"

namespace plumbline {

/// What testing one cause showed.
struct Finding
{
    Cause cause;
    QDateTime onset; ///< If the evidence dates it.
    QList<Event> events;
};

/// A change to the project's files, for its owner to merge.
struct DiffDraft
{
    QString title;
    QString summary;
    QList<FileChange> changes; ///< None if there is nothing safe to change.
};

struct CauseRule
{
    QString kind;
    /// None if the cause has no bearing on this kind of incident.
    Result<std::optional<Finding>> (*test)(const Case &);
    Result<DiffDraft> (*draft)(const Case &, const Checkout &);
};

const QList<CauseRule> &causeRules();

CauseRule lateRowsSkipped();

} // namespace plumbline
