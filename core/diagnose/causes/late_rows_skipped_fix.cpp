#include "diagnose/causes/late_rows_skipped_fix.h"

#include "base/tr.h"
#include "config/dbt_project_file.h"
#include "connectors/code/checkout.h"
#include "diagnose/dbt_edits/filter_rewrite.h"
#include "diagnose/dbt_edits/missing_rows_test.h"
#include "diagnose/fixes/preview.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/gap_size.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isFilterAsDiagnosed(const Incident &incident, const QString &text)
{
    const auto source = readModelSource(text);
    return source && std::ranges::any_of(incident.diagnosis.cause.evidence, [&](const Evidence &evidence) {
               return sameTokens(tokenize(evidence.excerpt, Jinja::Present),
                                 tokenize(filtersOf(*source), Jinja::Present));
           });
}

/// Adds the model's new text to `draft`, if there is a safe one.
Result<RewriteOutcome> rewriteModel(const Case &subject, const DamagedModel &model, Draft &draft)
{
    if (model.node->package != model.project->dbt.name)
        return RewriteOutcome{.whyNot = Tr::tr("it belongs to the package %1").arg(model.node->package)};
    if (subject.incident.diagnosis.cause.status != CauseStatus::Confirmed)
        return RewriteOutcome{.whyNot = Tr::tr("the cause is not confirmed")};
    const auto file = DeployedText::read(model.project->settings, model.node->file);
    if (!file)
        return RewriteOutcome{.whyNot = file.error().message};
    const QString &text = file->text;
    if (!isFilterAsDiagnosed(subject.incident, text))
        return RewriteOutcome{
            .whyNot = Tr::tr("its filter in the deployed branch is not the one that skipped the rows")};

    TRY_LET(outcome, rewriteFilter(model, text));
    if (outcome.rewrite)
        draft.changes << file->changedTo(outcome.rewrite->text);
    return outcome;
}

QString describeRewrite(const FilterRewrite &rewrite)
{
    QStringList sentences = {
        rewrite.loadColumn.isEmpty()
            ? Tr::tr("The model will also take every row whose key its table lacks, however old that row's "
                     "date is.")
            : Tr::tr("The model will take rows by when they were loaded (%1), however old their dates are.")
                  .arg(rewrite.loadColumn)};
    if (rewrite.addsColumn)
        sentences << Tr::tr("The table gains that column: a build that runs before the rebuild takes every "
                            "row once, and adds it.");
    return sentences.join(' ');
}

/// The diff changes which rows a build takes, and not what a rebuild gives.
std::optional<Preview> previewOfRebuild(Case &subject, const DamagedModel &model)
{
    const auto table = tableOfModel(subject, model);
    if (!table)
        return std::nullopt;
    const QString &select = model.comparison.sql.unfiltered;
    return previewOf(*table, model.staging ? model.staging->onceBuilt(select) : select,
                     model.comparison.summed);
}

} // namespace

QString filtersOf(const ModelSource &source)
{
    QStringList filters;
    for (const IncrementalBlock &block : source.blocks)
        filters << plainTextOf(source.text, block.body);
    return filters.join('\n');
}

Drafted draftLateRowsFix(Case &subject, const Cause & /*cause*/)
{
    if (!subject.model)
        return std::nullopt;
    const DamagedModel &model = *subject.model;
    const QString name = subject.incident.asset.name;
    TRY_LET(checkout, Checkout::open(model.project->settings.folder, model.project->settings.branch));
    Draft draft{.project = model.project->settings.path};
    TRY_LET(outcome, rewriteModel(subject, model, draft));
    if (outcome.rewrite) {
        draft.title = outcome.rewrite->loadColumn.isEmpty()
                          ? Tr::tr("Make %1 take rows that it lacks").arg(name)
                          : Tr::tr("Filter %1 on %2").arg(name, outcome.rewrite->loadColumn);
        draft.summary = describeRewrite(*outcome.rewrite);
        draft.preview = previewOfRebuild(subject, model);
    } else {
        draft.title = Tr::tr("Test %1 for missing rows").arg(name);
        draft.summary =
            Tr::tr("No change to the model's filter is drafted, because %1. It can skip rows again.")
                .arg(outcome.whyNot);
    }

    TRY_LET(projectFile, loadDbtProjectFile(model.project->settings.folder));
    const QString testPath = checkout->pathOf(projectFile.testPaths.value(0, "tests") + '/' +
                                              QString(name).replace('.', '_') + "_has_every_row.sql");
    TRY_LET(existingTest, checkout->deployedFile(testPath));
    if (!existingTest) {
        const TestSeverity severity =
            outcome.rewrite && outcome.rewrite->recoversRows ? TestSeverity::Error : TestSeverity::Warn;
        draft.changes << FileChange{testPath, std::nullopt, missingRowsTest(model, severity).toUtf8()};
        draft.summary +=
            ' ' + (severity == TestSeverity::Error
                       ? Tr::tr("A new test fails if rows are ever missing again.")
                       : Tr::tr("A new test warns while rows are missing, so builds keep passing."));
    }
    return draft.changes.isEmpty() ? std::nullopt : std::optional(draft);
}

} // namespace plumbline
