#include "diagnose/causes/loaded_twice_fix.h"

#include "diagnose/dbt_edits/merge_key.h"
#include "diagnose/fixes/model_fixes.h"
#include "diagnose/fixes/preview.h"
#include "diagnose/fixes/removal_of_copies.h"
#include "diagnose/fixes/saving.h"
#include "diagnose/investigation/model_select.h"

namespace plumbline {

namespace {

/// Only text has a value that is sure to mean nothing else.
Drafted draftNullSafeKey(Case &subject, const EditableModel &model, const QStringList &names)
{
    const QString filler = "'(none)'";
    TRY_LET(table, subject.table());
    TRY_LET(columns, table.info.columnsNamed(names));
    const auto text = withoutNullsIn(model.file.text, Jinja::Present, names, filler);
    if (!text || std::ranges::count(columns, ColumnKind::Text, &Column::kind) < columns.size())
        return std::nullopt;
    TRY_LET(taken, table.probe("select count(*) as row_count" +
                               table.from({filler + " in (" + table.quoted(columns).join(", ") + ')'})));
    if (taken.count("row_count") > 0)
        return std::nullopt;
    Draft draft = model.draft(*text);
    draft.title = Tr::tr("Make the merge key of %1 null-safe").arg(model.asset.name);
    draft.summary =
        Tr::tr("Where %1 is null, the model will give %2, which a merge can match. Whatever reads it and "
               "tests for that null must test for %2 instead. The copies stay until the rebuild.")
            .arg(names.join(", "), filler);
    const auto select = selectOf(subject, table);
    if (const auto fixed = select && !select->isGuessed
                               ? withoutNullsIn(select->sql, Jinja::Absent, names, filler)
                               : std::nullopt)
        draft.preview = previewOf(table, *fixed);
    return draft;
}

Drafted draftMergeKeyDiff(Case &subject, const Cause &cause)
{
    const auto model = cause.status == CauseStatus::Confirmed ? EditableModel::open(subject, subject.origin())
                                                              : std::nullopt;
    if (!model)
        return std::nullopt;
    if (cause.details.contains("null_in"))
        return draftNullSafeKey(subject, *model, cause.details["null_in"].split('\n'));

    // The project's own test says that this is its key.
    const IncrementalConfig config = model->found.node->incremental.value_or(IncrementalConfig());
    const bool mayMerge = cause.details.contains("select_is_unique") && config.uniqueKey.isEmpty() &&
                          !config.testedKey.isEmpty() && config.testedKey == cause.details.value("key") &&
                          QStringList{"", "merge", "delete+insert"}.contains(config.strategy);
    const auto text = mayMerge ? withUniqueKey(model->file.text, config.testedKey) : std::nullopt;
    if (!text)
        return std::nullopt;
    Draft draft = model->draft(*text);
    draft.title = Tr::tr("Merge %1 on %2").arg(model->asset.name, config.testedKey);
    draft.summary = Tr::tr("A build that takes a row again will replace it, and no longer add a copy. The "
                           "copies that are there stay until the rebuild.");
    TRY_LET(table, subject.table());
    if (const auto select = selectOf(subject, table); select && !select->isGuessed)
        draft.preview = previewOf(table, select->sql);
    return draft;
}

Drafted draftMergeKeyPlan(Case &subject, const Cause &cause)
{
    if (cause.status != CauseStatus::Confirmed || !modelOf(subject.origin(), *subject.around.estate) ||
        diffStandsInFor("key", subject, cause))
        return std::nullopt;
    TRY_LET(diff, draftMergeKeyDiff(subject, cause));
    if (diff)
        return std::nullopt;
    const QString name = subject.origin().name;
    const QString nullable = cause.details.value("null_in").replace('\n', ", ");
    if (nullable.isEmpty())
        return planForModel(
            subject.origin(), Tr::tr("Keep %1 from taking a row twice").arg(name),
            {{Tr::tr("If its input holds the copies too, remove them there. If not, give the model a "
                     "`unique_key` to merge on, and see that no two builds overlap.")}});
    return planForModel(
        subject.origin(), Tr::tr("Make the merge key of %1 null-safe").arg(name),
        {{Tr::tr("In the model, replace a null in %1 with a value that cannot occur, or merge on a surrogate "
                 "key that does so. Do this first: a plain rerun would add another copy.")
              .arg(nullable)}});
}

Drafted draftCopiesCleanup(Case &subject, const Cause &cause)
{
    const bool differ = cause.details.contains("versions");
    const bool isDoubtful = cause.details.contains("usual_copies");
    if (modelOf(subject.origin(), *subject.around.estate) ||
        (cause.status != CauseStatus::Confirmed && (differ || isDoubtful)))
        return std::nullopt;
    TRY_LET(table, subject.table());
    TRY_LET(identity, RowIdentity::fromDetails(cause.details, table));
    if (table.info.isView)
        return planForModel(
            table.asset, Tr::tr("Remove the copies behind %1").arg(table.asset.name),
            {{Tr::tr(
                "Find the table under this view that holds the copies, save them, and delete them there.")}});
    if (!isDoubtful && (!differ || table.loadTime))
        return draftRemovalOfCopies(subject, table, identity, differ ? KeptCopy::Latest : KeptCopy::First);

    const HoldingTable holding(table, subject.incident);
    return Draft{
        .title = Tr::tr("Remove the copies from %1").arg(table.asset.name),
        .summary =
            isDoubtful
                ? Tr::tr("Some of its rows have always been alike, so no statement can tell which to delete.")
                : Tr::tr("The copies differ, and nothing tells which of them is right."),
        .undo = Tr::tr("Replace its rows with those saved in %1.").arg(holding.name),
        .steps = {holding.saving(table, {}),
                  {Tr::tr("Delete the rows of the load that was repeated.")},
                  {Tr::tr("Make the load merge on a key, so that a retry adds nothing.")}}};
}

} // namespace

QList<FixRule> loadedTwiceFixes()
{
    return {{"diff", ProposalKind::Diff, draftMergeKeyDiff},
            {"key", ProposalKind::Replay, draftMergeKeyPlan},
            {"cleanup", ProposalKind::Cleanup, draftCopiesCleanup},
            rebuildOfDamagedModel({"diff", "key", "cleanup"})};
}

} // namespace plumbline
