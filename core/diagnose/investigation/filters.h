#pragma once

#include "diagnose/dbt_edits/condition_edits.h"
#include "diagnose/investigation/model_select.h"

namespace plumbline {

/// A part of a model's SELECT that can leave rows out.
struct RowFilter
{
    QString text;   ///< As it stands there.
    QString mended; ///< The SELECT without it, or as it was before `edit`.
    Tokens term;    ///< Of a WHERE.
    QString lookup; ///< The name of what an inner join reads.
    std::optional<ConditionEdit> edit;
    Activity commit;  ///< That made the edit,
    QString editedIn; ///< and the id of the model whose file it changed.
};

/// Each term of its WHERE clauses that does not go by the clock, and each inner join.
QList<RowFilter> filtersIn(const ModelSelect &select);

/// To an asset or upstream of it, from a week before the onset; the latest first.
QList<Activity> recentCommitsTo(const Case &subject, const Asset &asset);

struct ModelVersions
{
    QString before;
    QString after;
};

/// None unless the commit changed the model's file.
std::optional<ModelVersions> versionsAround(const Case &subject, const Asset &model, const Activity &commit);

/// A commit's edit to a condition of a model.
struct CommittedEdit
{
    Asset model;
    Activity commit;
    ConditionEdit edit;
};

/// Those to the origin and to the models upstream of it; the latest first.
QList<CommittedEdit> recentConditionEdits(const Case &subject);

} // namespace plumbline
