#include "diagnose/causes/rows_filtered_fix.h"

#include "diagnose/dbt_edits/condition_edits.h"
#include "diagnose/fixes/model_fixes.h"
#include "diagnose/fixes/preview.h"
#include "diagnose/investigation/model_select.h"

namespace plumbline {

namespace {

/// What the model said before is known to be right. Which new rows it should take is not.
Drafted draftConditionRevert(Case &subject, const Cause &cause)
{
    const auto model = cause.details.contains("edited_in")
                           ? EditableModel::open(subject, assetInDetail(subject, cause, "edited_in"))
                           : std::nullopt;
    const ConditionEdit edit{cause.details["condition"], cause.details["before"],
                             cause.details["edit"] == "join"};
    const auto text = model ? withoutEdit(model->file.text, Jinja::Present, edit) : std::nullopt;
    if (!model || !text)
        return std::nullopt;
    Draft draft = model->draft(*text);
    draft.title = (edit.isInnerJoin ? Tr::tr("Keep the rows of %1 that find no match")
                                    : Tr::tr("Undo the edit to the condition of %1"))
                      .arg(model->asset.name);
    if (edit.isInnerJoin)
        draft.summary = Tr::tr("The join becomes a left one. Rows that it cannot match come back, with nulls "
                               "in the joined columns.");
    else if (edit.before.isEmpty())
        draft.summary = Tr::tr("The condition `%1`, which a commit added, is taken out.").arg(edit.now);
    else
        draft.summary = Tr::tr("`%1` becomes `%2` again.").arg(edit.now, edit.before);
    draft.summary +=
        ' ' +
        Tr::tr(
            "The rest of that commit stays. If the edit was meant, reject this and accept the new normal.");

    TRY_LET(table, subject.tableOf(assetInDetail(subject, cause, "model")));
    TRY_LET(select, selectOf(subject, table));
    if (const auto fixed = withoutEdit(select.sql, Jinja::Absent, edit))
        draft.preview = previewOf(table, *fixed);
    return draft;
}

Drafted draftConditionPlan(Case &subject, const Cause &cause)
{
    if (cause.status != CauseStatus::Confirmed || diffStandsInFor("condition", subject, cause))
        return std::nullopt;
    TRY_LET(diff, draftConditionRevert(subject, cause));
    if (diff)
        return std::nullopt;
    const QString condition = cause.details["condition"];
    QString step =
        Tr::tr("Change `%1` so that it takes the lost rows, or mend their values upstream.").arg(condition);
    if (cause.details.contains("lookup"))
        step = Tr::tr("Add the missing keys to %1. Or, if rows with no match belong in the model, make `%2` "
                      "a left join.")
                   .arg(cause.details["lookup"], condition);
    else if (cause.details.contains("segment"))
        step = Tr::tr("Decide whether rows with %1 belong in the model. If they do, make `%2` take them too, "
                      "or map that value to a known one upstream.")
                   .arg(cause.details["segment"], condition);
    const Asset model = assetInDetail(subject, cause, "model");
    return planForModel(model, Tr::tr("Let the dropped rows into %1").arg(model.name), {{step}});
}

} // namespace

QList<FixRule> rowsFilteredFixes()
{
    return {{"diff", ProposalKind::Diff, draftConditionRevert},
            {"condition", ProposalKind::Replay, draftConditionPlan},
            rebuildOfDamagedModel({"diff", "condition"})};
}

} // namespace plumbline
