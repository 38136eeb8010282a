#include "diagnose/causes/join_fanout_fix.h"

#include "config/dbt_project_file.h"
#include "connectors/code/checkout.h"
#include "diagnose/dbt_edits/references.h"
#include "diagnose/dbt_edits/text_edits.h"
#include "diagnose/fixes/model_fixes.h"
#include "diagnose/fixes/preview.h"
#include "diagnose/fixes/removal_of_copies.h"
#include "diagnose/investigation/filters.h"
#include "diagnose/investigation/lookups.h"

#include <QRegularExpression>

namespace plumbline {

namespace {

/// The ways to bring a diagnosed lookup back to one row a key.
class LookupRepair
{
public:
    /// It points into itself, so it is only lent.
    static Drafted with(Case &subject, const Cause &cause, Drafted (LookupRepair::*draft)())
    {
        if (cause.status != CauseStatus::Confirmed)
            return std::nullopt;
        TRY_LET(table, subject.tableOf(assetInDetail(subject, cause, "model")));
        TRY_LET(select, selectOf(subject, table));
        for (const Lookup &lookup : lookupsOf(select.blocks)) {
            if (lookupName(lookup) == cause.details["lookup"] &&
                lookupKeyText(lookup) == cause.details["key"]) {
                LookupRepair repair(subject, select, lookup);
                return (repair.*draft)();
            }
        }
        return std::nullopt;
    }

    Drafted diff()
    {
        if (auto inModel = holdsPlainCopies() ? std::nullopt : repairInModel())
            return inModel;
        return uniquenessTest();
    }

    Drafted cleanup()
    {
        if (m_table && holdsPlainCopies())
            return draftRemovalOfCopies(m_subject, *m_table, {.columns = m_key, .takesNulls = false},
                                        KeptCopy::First);
        if ((!m_table || m_table->asset.id != m_subject.origin().id) && repairInModel())
            return std::nullopt;
        const QString name = lookupName(m_lookup);
        PlanStep listing{
            Tr::tr("Find the values of %1 that %2 holds more than once.").arg(lookupKeyText(m_lookup), name)};
        if (m_table) {
            const QString key = m_table->quoted(m_key).join(", ");
            listing.statement = "select " + key + ", count(*) as copies" + m_table->from() + "\ngroup by " +
                                key + "\nhaving count(*) > 1;";
        }
        Draft draft =
            planForModel(m_select.table.asset, Tr::tr("Bring %1 back to one row for each key").arg(name),
                         {listing,
                          {Tr::tr("Decide which row of each is right. Save and remove the others where they "
                                  "arise, or make the join take only that one.")}});
        draft.undo =
            Tr::tr("Put the saved rows back, or revert the change to the join, and build the model again.");
        return draft;
    }

private:
    LookupRepair(Case &subject, const ModelSelect &select, const Lookup &lookup)
        : m_subject(subject), m_select(select), m_lookup(lookup)
    {
        const auto source = lookup.filter.isEmpty() && !lookup.hasRange
                                ? tableBehind(lookup.source, select.blocks)
                                : std::nullopt;
        QList<Reach> named = subject.graph().upstream(select.table.asset.id);
        named.removeIf([&](const Reach &reach) {
            const Relation &relation = reach.asset.relation;
            const QString schema =
                source ? source->relation.value(source->relation.size() - 3).name() : QString();
            return !source || relation.table.compare(source->name(), Qt::CaseInsensitive) != 0 ||
                   (!schema.isEmpty() && relation.schema.compare(schema, Qt::CaseInsensitive) != 0);
        });
        const auto table = named.size() == 1 ? subject.tableOf(named.first().asset) : Error();
        const auto key = table ? table->info.columnsNamed(lookupKeyText(lookup).split(", ")) : table.error();
        if (key) {
            m_table = *table;
            m_table->where.clear();
            m_key = *key;
        }
    }

    /// The repeats are whole rows, in a table that no build would fill with them again.
    bool holdsPlainCopies() const
    {
        if (!m_table || m_table->info.isView ||
            (m_table->asset.kind != "source" && !m_table->asset.isPlainTable()))
            return false;
        const auto copies =
            countSurplusCopies(*m_table, {.columns = m_key, .takesNulls = false}, m_subject.window());
        return copies && copies->rows > 0 && copies->identical == copies->rows;
    }

    std::optional<Draft> repairInModel() const
    {
        const auto model =
            m_select.isGuessed ? std::nullopt : EditableModel::open(m_subject, m_select.table.asset);
        if (!model)
            return std::nullopt;
        const auto restored = restoredJoin(*model);
        return restored ? restored : distinctInModel(*model);
    }

    /// Where a commit has taken from the join what kept it to one row a key.
    std::optional<Draft> restoredJoin(const EditableModel &model) const
    {
        const QString &alias = m_lookup.source.alias.text;
        for (const Activity &commit : recentCommitsTo(m_subject, model.asset)) {
            const QString before =
                versionsAround(m_subject, model.asset, commit).value_or(ModelVersions()).before;
            const auto text = withEarlierJoinTerms(model.file.text, Jinja::Present, alias, before);
            const auto sql = withEarlierJoinTerms(m_select.sql, Jinja::Absent, alias, before);
            if (!text || !sql || !isUniqueIn(*sql))
                continue;
            Draft draft = model.draft(*text);
            draft.title = Tr::tr("Join %1 as before").arg(lookupName(m_lookup));
            draft.summary = Tr::tr("The join gets back what a commit took from its condition, and so one row "
                                   "for each key. %1")
                                .arg(commit.summary);
            draft.preview = previewOf(m_select.table, *sql);
            return draft;
        }
        return std::nullopt;
    }

    bool isUniqueIn(const QString &sql) const
    {
        const ModelSelect changed{m_select.table, sql, readSelectBlocks(tokenize(sql))};
        return std::ranges::any_of(lookupsOf(changed.blocks), [&](const Lookup &lookup) {
            const auto keys = lookup.source.alias.text == m_lookup.source.alias.text
                                  ? countLookupKeys(changed, lookup, changed.text(lookup.source.tokens))
                                  : Error();
            return keys && keys->count("key_count") > 0 && keys->count("repeated_keys") == 0;
        });
    }

    /// None if the SELECT takes all of the lookup's columns.
    static std::optional<QString> distinctSource(const QString &text, const Lookup &lookup,
                                                 QStringList &columns)
    {
        const Tokens &tokens = lookup.block->tokens;
        for (qsizetype at = 2; at < tokens.size(); ++at) {
            if (tokens[at - 1].is(".") &&
                tokens[at - 2].name().compare(lookup.source.alias.name(), Qt::CaseInsensitive) == 0)
                columns << tokens[at].text;
        }
        for (const Tokens &part : lookup.key)
            columns += part.size() == 1 ? QStringList{part.first().text} : QStringList();
        columns.removeDuplicates();
        const bool takesAll = std::ranges::any_of(
            lookup.block->items, [](const SelectItem &item) { return item.expression.value(0).is("*"); });
        if (takesAll || columns.contains("*") || lookup.source.isSubquery() || !lookup.source.alias.isName())
            return std::nullopt;
        return "(select distinct " + columns.join(", ") + " from " + textOf(text, lookup.source.relation) +
               ") as " + lookup.source.alias.text;
    }

    /// Safe where the repeated rows agree in all that the model reads of them, so that nothing is chosen.
    std::optional<Draft> distinctInModel(const EditableModel &model) const
    {
        const QList<SelectBlock> blocks = readSelectBlocks(tokenize(model.file.text, Jinja::Present));
        QList<Lookup> written = lookupsOf(blocks);
        written.removeIf([&](const Lookup &one) {
            return one.source.alias.text != m_lookup.source.alias.text ||
                   !std::ranges::equal(one.key, m_lookup.key, sameTokens);
        });
        QStringList columns;
        const auto compiled = distinctSource(m_select.sql, m_lookup, columns);
        const QStringList compiledColumns = columns;
        const auto source = compiled && written.size() == 1
                                ? distinctSource(model.file.text, written.first(), columns)
                                : std::nullopt;
        if (!compiled || !source || columns != compiledColumns)
            return std::nullopt;
        const auto keys = countLookupKeys(m_select, m_lookup, *compiled);
        if (!keys || keys->count("repeated_keys") > 0)
            return std::nullopt;
        // A column of the lookup that the model names without its alias would be lost.
        const Preview preview = previewOf(m_select.table, m_select.with(m_lookup.source.tokens, *compiled));
        if (!preview.problem.isEmpty())
            return std::nullopt;
        const Tokens &replaced = written.first().source.tokens;
        Draft draft =
            model.draft(edited(model.file.text, {{replaced.first().begin, replaced.last().end(), *source}}));
        draft.title = Tr::tr("Join each key of %1 once").arg(lookupName(m_lookup));
        draft.summary =
            Tr::tr("The repeated rows agree in all that %1 reads of them, so it will join their distinct "
                   "values. If they ever differ there, the join will multiply rows again.")
                .arg(model.asset.name);
        draft.preview = preview;
        return draft;
    }

    Drafted uniquenessTest() const
    {
        const auto found = m_table ? nodeOf(m_table->asset, *m_subject.around.estate) : std::nullopt;
        if (!m_table || !found || found->project->settings.folder.isEmpty())
            return std::nullopt;
        const ProjectSettings &project = found->project->settings;
        const auto projectFile = loadDbtProjectFile(project.folder);
        if (!projectFile)
            return std::nullopt;
        static const QRegularExpression unsafe(R"(\W+)");
        TRY_LET(checkout, Checkout::open(project.folder, project.branch));
        const QString name =
            QString(found->node->name + "_is_unique_on_" + lookupKeyText(m_lookup)).replace(unsafe, "_");
        const QString path = checkout->pathOf(projectFile->testPaths.value(0, "tests") + '/' + name + ".sql");
        TRY_LET(existing, checkout->deployedFile(path));
        if (existing)
            return std::nullopt;
        const QStringList key = m_table->quoted(m_key);
        const QString test = "-- Finds keys that would multiply the rows of a join.\nselect " +
                             key.join(", ") + "\nfrom " + referenceTo(*found->node, found->project->dbt) +
                             "\nwhere " + key.join(" is not null and ") + " is not null\ngroup by " +
                             key.join(", ") + "\nhaving count(*) > 1\n";
        return Draft{
            .title = Tr::tr("Test that %1 is unique on %2").arg(m_table->asset.name, lookupKeyText(m_lookup)),
            .summary = Tr::tr("While a key repeats, the new test fails, and `dbt build` skips the models "
                              "that read %1. It fails until the present repeats are gone, too.")
                           .arg(m_table->asset.name),
            .assets = {m_table->asset.id},
            .project = project.path,
            .changes = {{path, std::nullopt, test.toUtf8()}}};
    }

    Case &m_subject;
    const ModelSelect &m_select;
    const Lookup &m_lookup;
    std::optional<ProbedTable> m_table; ///< If the lookup is a whole table, joined on plain columns.
    QList<Column> m_key;
};

Drafted draftLookupDiff(Case &subject, const Cause &cause)
{
    return LookupRepair::with(subject, cause, &LookupRepair::diff);
}

Drafted draftLookupCleanup(Case &subject, const Cause &cause)
{
    return diffStandsInFor("cleanup", subject, cause)
               ? std::nullopt
               : LookupRepair::with(subject, cause, &LookupRepair::cleanup);
}

} // namespace

QList<FixRule> joinFanoutFixes()
{
    return {{"cleanup", ProposalKind::Cleanup, draftLookupCleanup},
            {"diff", ProposalKind::Diff, draftLookupDiff},
            rebuildOfDamagedModel({"cleanup", "diff"})};
}

} // namespace plumbline
