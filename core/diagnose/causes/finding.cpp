#include "diagnose/causes/finding.h"

namespace plumbline {

Finding Finding::confirmed(const QString &summary, const QList<Evidence> &evidence)
{
    return {.cause = {.status = CauseStatus::Confirmed, .summary = summary, .evidence = evidence}};
}

Finding Finding::suspected(const QString &summary, const QList<Evidence> &evidence, const Evidence &toSettle)
{
    return {.cause = {.status = CauseStatus::Suspected,
                      .summary = summary,
                      .evidence = evidence,
                      .toSettle = toSettle}};
}

Finding Finding::ruledOut(const QString &summary, const QList<Evidence> &evidence)
{
    return {.cause = {.status = CauseStatus::RuledOut, .summary = summary, .evidence = evidence}};
}

Finding Finding::untestable(const QString &summary)
{
    return {.cause = {.status = CauseStatus::Untestable, .summary = summary}};
}

void Finding::date(const Bracket &bracket)
{
    onset = bracket.lastBefore;
    onsetBy = bracket.firstAfter;
    cause.evidence << bracket.evidence;
}

} // namespace plumbline
