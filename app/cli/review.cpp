#include "command.h"

#include "base/json_mapping.h"
#include "engine/changes/reviews.h"
#include "engine/workspace.h"
#include "lifecycle/review/review_text.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

Result<Exit> runReviewCommand(const Invocation &invocation)
{
    TRY_LET(engine, invocation.openEngine());
    const ReviewAids aids{invocation.value("--base-manifest"),
                          invocation.value("--head-manifest"),
                          {invocation.value("--base-schema"), invocation.value("--head-schema")}};
    TRY_LET(outcome,
            runReview(engine->workspace(), {invocation.value("CHANGE"), aids, invocation.value("--via"),
                                            !invocation.has("--no-comment")}));
    const CodeReview &review = outcome.review;
    if (!outcome.commentFailure.isEmpty())
        tell(Tr::tr("plumb: The pull request's comment was not written. %1").arg(outcome.commentFailure));
    QJsonObject json = toJson(review).toObject();
    json["breaking"] = review.verdict == ReviewVerdict::Breaking;
    json["comment"] = outcome.commentUrl.isEmpty() ? QJsonValue() : outcome.commentUrl;
    const bool fails = review.verdict == ReviewVerdict::Breaking ||
                       (review.verdict == ReviewVerdict::Changes && invocation.has("--strict"));
    return invocation.report(json, reviewMarkdown(review, engine->workspace().settings().timezone).trimmed(),
                             fails                                           ? Exit::Unhealthy
                             : review.verdict == ReviewVerdict::NotEvaluated ? Exit::NotEvaluated
                                                                             : Exit::Done);
}

} // namespace

void addReviewCommand(Commands &commands)
{
    commands << Command{
        "review",
        "Say what a change of code breaks: exit 3 if anything, and 4 if part of it cannot be read",
        {{"CHANGE", "BASE..HEAD; BASE alone for the files on disk; or a pull request's number or URL",
          Parameter::Required},
         {"--base-manifest", "dbt's manifest of the base, or its folder"},
         {"--head-manifest", "That of the head"},
         {"--head-schema", "Compare the data of the models that were built in this schema"},
         {"--base-schema", "With those in this one; by default with production's"},
         {"--strict", "Exit 3 also where numbers may change", Parameter::Flag},
         {"--via", "The connection to GitHub, if there are several"},
         {"--no-comment", "Leave the pull request without a comment", Parameter::Flag}},
        runReviewCommand};
}

} // namespace plumbline::cli
