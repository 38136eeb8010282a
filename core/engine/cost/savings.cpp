#include "engine/cost/savings.h"

#include "approve/authority.h"
#include "base/text.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/project_node.h"
#include "engine/cost/bills.h"
#include "engine/secret_check.h"
#include "engine/submissions/diff_content.h"
#include "engine/workspace.h"
#include "lifecycle/cost/billing.h"

#include <algorithm>

namespace plumbline {
namespace {

QString fixOfSaving(const QString &connection, const Saving &saving)
{
    return ProposalContent::ofSaving + connection + '/' + saving.id;
}

/// Lineage knows only the readers that someone has declared, so the warehouse is asked too.
Result<QString> confirmUnread(Workspace &workspace, const CostSettings &cost, const Asset &model)
{
    TRY_LET(connection, workspace.resolve(cost.connection));
    TRY_LET(warehouse, workspace.warehouse(cost.connection));
    TRY_LET(reads, readsByOthers(*warehouse, connection, cost, model.relation, workspace.now().toUTC()));
    if (reads.value_or(0) > 0)
        return Error{Tr::tr("%1 is not proposed for retirement: %2 queries of the last 30 days name it. "
                            "Declare their reader under `readers`.")
                         .arg(model.name, groupedText(reads.value_or(0)))};
    return reads ? Tr::tr("No query of the last 30 days names it, beside dbt's and Plumbline's.")
                 : Tr::tr("Queries that people run by hand are not known here.");
}

Result<> draftRetirement(Workspace &workspace, const CostSettings &cost, const Saving &saving,
                         ProposalContent &content)
{
    TRY_LET(estate, workspace.estate());
    const Asset model = *estate->graph.asset(saving.asset);
    const auto found = nodeOf(model, *estate);
    if (!found || found->node->package != found->project->dbt.name || !found->node->file.endsWith(".sql"))
        return Error{Tr::tr("%1 is no SQL model of the team's own project, so no diff can retire it.")
                         .arg(model.name)};
    TRY_LET(file, DeployedText::read(found->project->settings, found->node->file));
    TRY_LET(unread, confirmUnread(workspace, cost, model));
    content.kind = ProposalKind::Diff;
    content.summary += ' ' + unread + ' ' + Tr::tr("Its table stays, and is no longer built.");
    content.undo = Tr::tr("Revert the diff.");
    content.assetNames = model.names();
    content.project = found->project->settings.path;
    // Last, as a later `config` overrides an earlier one.
    const QString lineBreak = file.text.contains("\r\n") ? "\r\n" : "\n";
    return setChanges(content,
                      {file.changedTo(file.text + (file.text.endsWith('\n') ? QString() : lineBreak) +
                                      "{{ config(enabled=false) }}" + lineBreak)});
}

void draftResize(const CostSettings &cost, const Saving &saving, ProposalContent &content)
{
    const auto statement = [&](const QString &size) {
        return QString("ALTER WAREHOUSE \"%1\" SET WAREHOUSE_SIZE = '%2';")
            .arg(QString(saving.pool).replace('"', "\"\""), size.toUpper());
    };
    content.kind = ProposalKind::Cleanup;
    content.steps = {{Tr::tr("Run this on %1.").arg(cost.connection), statement(saving.smaller)}};
    content.undo = statement(saving.size);
    content.assetNames = {spendPrefix + cost.connection, saving.pool};
}

Result<QString> recordSaving(Workspace &workspace, const CostSettings &cost, const Bill &bill,
                             const Saving &saving, const QString &by)
{
    ProposalContent content{.title = saving.title,
                            .summary = Tr::tr("It would save an estimated %1 in 30 days.")
                                           .arg(amountText(saving.monthly, bill.denomination())) +
                                       ' ' + saving.reason,
                            .submittedBy = by,
                            .createdAt = workspace.now(),
                            .fix = fixOfSaving(cost.connection, saving)};
    if (saving.pool.isEmpty())
        TRY(draftRetirement(workspace, cost, saving, content));
    else
        draftResize(cost, saving, content);
    if (holdsASecret(workspace, toJson(content)))
        return Error{Tr::tr("'%1' is not proposed: it would put a password or token in the ledger.")
                         .arg(content.title)};
    QString id;
    TRY(workspace.ledger().write([&]() -> Result<> {
        const History &history = workspace.history();
        for (const Proposal &other : history.looseProposals())
            id = other.content.fix == content.fix && other.isPending() ? other.id : id;
        if (!id.isEmpty())
            return {};
        if (levelOf(history.policy(), content.assetNames) < Level::Propose)
            return Error{Tr::tr("Nothing can be proposed: no signed policy puts all that it changes at L2.")};
        content.expiresAt = expiryTimeOf(history.policy(), content);
        TRY(workspace.ledger().record({}, record::Proposed{content}));
        id = history.looseProposals().last().id;
        return {};
    }));
    return id;
}

} // namespace

Result<QList<Saving>> savingsOf(Workspace &workspace, const QString &connection, const Bill &bill)
{
    TRY_LET(estate, workspace.estate());
    TRY_LET(days,
            storedSpend(workspace.store(), connection, bill.settledUntil.addDays(-30), bill.settledUntil));
    QList<Saving> savings = savingsIn(bill, days, estate->graph);
    for (Saving &saving : savings) {
        for (const Proposal &proposal : workspace.history().looseProposals()) {
            if (proposal.content.fix == fixOfSaving(connection, saving) &&
                proposal.content.undoes.isEmpty()) {
                saving.proposal = proposal.id;
                saving.state = enumName(proposal.state);
            }
        }
    }
    return savings;
}

Result<QString> proposeSaving(Workspace &workspace, const QString &id, const QString &by)
{
    TRY(workspace.requireLive());
    TRY(workspace.ledger().refresh());
    TRY_LET(bills, storedBills(workspace.store()));
    for (const CostSettings &cost : QList<CostSettings>(workspace.settings().costs)) {
        const Bill bill = bills.value(cost.connection);
        TRY_LET(savings, savingsOf(workspace, cost.connection, bill));
        for (const Saving &saving : std::as_const(savings)) {
            if (saving.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0)
                return recordSaving(workspace, cost, bill, saving, by);
        }
    }
    return Error{Tr::tr("There is no saving '%1'. `plumb cost` lists them.").arg(id)};
}

} // namespace plumbline
