#include "api/lineage/impact.h"
#include "api/lineage/shapes.h"
#include "api/operations.h"
#include "api/reply_schema.h"
#include "api/shapes.h"
#include "base/text.h"
#include "engine/changes/reviews.h"
#include "engine/lineage/diff_changes.h"
#include "engine/lineage/questions.h"

namespace plumbline::api {
namespace {

constexpr auto blastRadiusProperties = R"(
  "maxDepth": {"type": "number", "minimum": 1, "description": "Default 5."},
  "changeType": {"type": "string", "enum": ["column_drop", "column_rename", "column_type_change", "table_drop", "model_refactor", "pr_diff"]},
  "columnName": {"type": "string", "maxLength": 1000, "description": "Narrows the answer to what this column reaches."},
  "prDiff": {"type": "string", "maxLength": 5000000, "description": "A unified diff, for pr_diff, in place of `assetId`."},)";

QJsonObject blastRadiusReplySchema()
{
    return replySchema('{' + QByteArray(impactMembers) + R"(,
  columnName? changeType?, columnDownstreamCount?: number, degradedToTableLevel?: boolean,
  affectedColumns?: [{table column, confidence: number}], stakeholders?: [{assetId assetName type owner platform}],
  crossPlatformImpact?: [{platform, assetCount: number}],
  changes?: [{assetId changeType file columnName?}], impacts?: [object] "For each change of a diff, a reply as for a column",
  aggregateSeverity? summary?, totalDownstream? totalUnmatched?: number, unmatched?: [string]})");
}

QString diffSummary(const DiffChanges &diff, qsizetype reached, const QString &severity)
{
    QString summary = Tr::tr("Changes: %1. Assets downstream: %2. Severity: %3.")
                          .arg(groupedText(diff.changes.size()), groupedText(reached), severity);
    if (!diff.unmatched.isEmpty())
        summary +=
            ' ' +
            Tr::tr("What %1 bears on is not known; `unmatched` lists all such.").arg(diff.unmatched.first());
    return summary;
}

Result<QJsonValue> answerDiff(Workspace &workspace, const Graph &graph, const QJsonObject &arguments,
                              Stretch page)
{
    constexpr qsizetype mostChanges = 500;
    static const QStringList levels = {"LOW", "MEDIUM", "HIGH", "CRITICAL"};
    const RadiusOptions options = radiusOptionsOf(workspace);
    TRY_LET(review, reviewOfDiff(workspace, arguments["prDiff"].toString()));
    const Result<DiffChanges> diff =
        review ? changesInReview(graph, *review) : changesInDiff(graph, arguments["prDiff"].toString());
    if (!diff)
        return diff.error().at("prDiff");
    if (diff->changes.size() > mostChanges)
        return Error{Tr::tr("It makes more than the limit of %1 changes. Send it in parts.").arg(mostChanges)}
            .at("prDiff");

    QJsonArray changes;
    QJsonArray impacts;
    QSet<QString> reached;
    qsizetype level = 0;
    bool isIncomplete = !diff->unmatched.isEmpty();
    // The changes share the room, or a long diff could list every asset hundreds of times.
    constexpr qsizetype leastShare = 10;
    page.narrowTo(std::max(page.limit() / std::max<qsizetype>(diff->changes.size(), 1), leastShare));
    bool isTruncated = false;
    QJsonValue nextCursor = QJsonValue::Undefined;
    for (const DiffChange &change : diff->changes) {
        const Impact impact(graph, change.fault, options, depthArgument(arguments), page);
        QJsonObject json{{"assetId", change.fault.asset}, {"changeType", change.type}, {"file", change.file}};
        if (!change.fault.columns.isEmpty())
            json["columnName"] = change.fault.columns.first();
        changes << json;
        QJsonObject described = impact.columnJson(change.type);
        if (described.contains("nextCursor"))
            nextCursor = described.take("nextCursor");
        impacts << described;
        isTruncated |= described["truncated"].toBool();
        for (const Reach &reach : impact.reaches())
            reached << reach.asset.id;
        level = std::max(level, levels.indexOf(impact.severity()));
        isIncomplete |= impact.isIncomplete();
    }
    QJsonObject reply{{"changes", changes},
                      {"impacts", impacts},
                      {"aggregateSeverity", levels[level]},
                      {"totalDownstream", reached.size()},
                      {"summary", diffSummary(*diff, reached.size(), levels[level])},
                      {"unmatched", toJson(page.of(diff->unmatched))},
                      {"totalUnmatched", diff->unmatched.size()},
                      {"truncated", isTruncated},
                      {"incomplete", isIncomplete}};
    reply.insert("nextCursor", nextCursor);
    page.mark(reply, diff->unmatched.size());
    return reply;
}

Result<QJsonValue> answerBlastRadius(Workspace &workspace, const QJsonObject &arguments)
{
    const QString change = arguments["changeType"].toString();
    TRY_LET(page, Stretch::askedFor("impact", arguments, assetPageSize));
    TRY_LET(estate, workspace.estate());
    if (change == "pr_diff" || (change.isEmpty() && !arguments["prDiff"].toString().isEmpty()))
        return answerDiff(workspace, estate->graph, arguments, page);
    TRY_LET(asset, assetArgument(estate->graph, arguments));
    const bool isOfColumn = change.isEmpty() || change.startsWith("column_");
    TRY_LET(fault,
            faultIn(estate->graph, asset, isOfColumn ? arguments["columnName"].toString() : QString()));
    const Impact impact(estate->graph, fault, radiusOptionsOf(workspace), depthArgument(arguments), page);
    return fault.columns.isEmpty() ? impact.json()
                                   : impact.columnJson(change.isEmpty() ? "column_drop" : change);
}

} // namespace

Operation blastRadiusAnalysis()
{
    return {.name = "blast_radius_analysis",
            .title = "Blast radius",
            .description = "Lists what a fault or change in an asset, in one of its columns or in a diff "
                           "reaches, the most urgent first, with paths, owners and next reads. There is more "
                           "if it has a nextCursor, or incomplete or maxDepthReached is true.",
            .inputSchema =
                objectSchema(assetProperties() + blastRadiusProperties + pagingProperties(assetPageSize)),
            .outputSchema = blastRadiusReplySchema(),
            .toolsets = {catalogToolset},
            .isIdempotent = true,
            .run = answerBlastRadius};
}

} // namespace plumbline::api
