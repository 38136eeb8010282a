#include "engine/submissions/plan_file.h"

#include "config/yaml/yaml_fields.h"

namespace plumbline {
namespace {

Result<PlanStep> readPlanStep(const YamlNode &node)
{
    PlanStep step{node.text};
    if (!node.isScalar()) {
        YamlFields fields(node, {"text", "statement"});
        fields.read("text", step.text);
        fields.read("statement", step.statement);
        TRY(fields.result());
    }
    if (step.text.trimmed().isEmpty())
        return node.error(Tr::tr("A step needs a `text` that says what to do."));
    return PlanStep{step.text.trimmed(), step.statement.trimmed()};
}

} // namespace

Result<Submission> readPlanFile(const QString &path)
{
    TRY_LET(root, readYamlFile(path, path, RepeatedKeys::Refuse));
    Submission plan;
    QString kind = enumName(ProposalKind::Cleanup);
    YamlFields fields(root, {"kind", "title", "summary", "undo", "steps"});
    fields.require({"steps"});
    fields.readChoice("kind", {enumName(ProposalKind::Replay), kind}, kind);
    fields.read("title", plan.title);
    fields.read("summary", plan.summary);
    fields.read("undo", plan.undo);
    TRY(fields.result());
    plan.kind = kind == enumName(ProposalKind::Replay) ? ProposalKind::Replay : ProposalKind::Cleanup;
    TRY_LET(items, listItems(root["steps"]));
    for (const YamlNode &item : items) {
        if (item.isNull())
            continue;
        TRY_LET(step, readPlanStep(item));
        plan.steps << step;
    }
    return plan;
}

} // namespace plumbline
