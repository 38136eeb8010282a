#include "diagnose/moved_field/pipeline_fixes.h"

#include "base/json.h"
#include "diagnose/fixes/project_file.h"
#include "diagnose/fixes/saving.h"
#include "diagnose/moved_field/payloads.h"
#include "diagnose/moved_field/pipeline_edit.h"
#include "diagnose/moved_field/replay_offsets.h"

#include <QJsonArray>

namespace plumbline::moved_field {

namespace {

struct EditedFile
{
    DeployedText file;
    Result<PipelineEdit> edit;

    QString script() const { return edit ? edit->script : file.text; }
};

Result<EditedFile> editedFile(const ProbedTable &table, const PipelineLoad &pipeline,
                              const FilledColumn &filled)
{
    TRY_LET(file, DeployedText::read(pipeline.project, pipeline.file));
    return EditedFile{file, withMovedField(file.text, pipeline.asset.name, filled,
                                           table.info.column(filled.column).value_or(Column()).isNullable)};
}

QString guardText(Guard guard, const FilledColumn &filled)
{
    switch (guard) {
    case Guard::Default:
        return Tr::tr("An event with neither field still takes the default, so that the load does not stop; "
                      "only a monitor after the load can show it.");
    case Guard::SkipErrors:
        return Tr::tr("An event with neither field is skipped, and is listed among the pipeline's errors, "
                      "which scans read.");
    case Guard::Monitor:
        break;
    }
    return filled.rightfulColumn.isEmpty() || filled.filler == "null"
               ? Tr::tr("An event with neither field loads as null, which a monitor after the load can show.")
               : Tr::tr("The default is kept only where %1 is %2. Any other event with neither field loads "
                        "as null, which a monitor after the load can show.")
                     .arg(filled.rightfulColumn, filled.rightfulValues);
}

QString backquoted(QString name)
{
    return '`' + name.replace("`", "``") + '`';
}

/// In the order in which nothing is lost: nothing is saved while rows still change, and nothing changes
/// before it is saved.
class ReplayPlan
{
public:
    ReplayPlan(const Case &subject, ProbedTable table, PipelineLoad pipeline, FilledColumn filled)
        : m_table(std::move(table)),
          m_pipeline(std::move(pipeline)),
          m_filled(std::move(filled)),
          m_holding(m_table, subject.incident),
          m_name(backquoted(m_pipeline.asset.name)),
          m_onset(startOfDamage(subject.incident)),
          // An event is stamped before its row is loaded, and producers' clocks differ.
          m_offsets(
              offsetsBefore(subject, m_pipeline, m_onset.addSecs(m_table.isByLoadTime() ? -1800 : -300)))
    {
    }

    Draft draft()
    {
        m_draft = {.title =
                       Tr::tr("Replay %1 from before %2").arg(m_pipeline.asset.name, minuteText(m_onset)),
                   .assets = {m_pipeline.asset.id}};
        m_sentences = {Tr::tr("Loads the events since the onset again, so that %1 gets its values from `%2`.")
                           .arg(m_filled.column, m_filled.movedTo),
                       m_offsets.warning};
        requireKey();
        stopAndSave();
        replaceDefinition();
        add(Tr::tr("Set the offsets back. %1 %2").arg(m_offsets.explanation, m_offsets.warning).trimmed(),
            "ALTER PIPELINE " + m_name + " SET OFFSETS " + m_offsets.sql() + ';');
        add(Tr::tr("Start the pipeline."), "START PIPELINE " + m_name + ';');
        add(Tr::tr("Wait until each cursor has passed the one that you noted. Only then mark this plan as "
                   "done."),
            cursorsQuery());
        if (!m_removed.isEmpty())
            add(Tr::tr("Put back the removed rows that the replay has not brought, as their events had "
                       "expired."),
                "INSERT IGNORE INTO " + m_table.relation() + " SELECT * FROM " + m_holding.name + "\nWHERE " +
                    m_removed + ';');
        m_draft.steps += monitorSteps(m_table, m_filled);
        m_sentences.removeAll(QString());
        m_draft.summary = m_sentences.join(' ');
        m_draft.undo = Tr::tr("Stop the pipeline, and put the saved rows back: `REPLACE INTO %1 SELECT * "
                              "FROM %2`. Then revert "
                              "its definition, set the offsets to the cursors that were noted, and start it.")
                           .arg(m_table.relation(), m_holding.name);
        return m_draft;
    }

private:
    void add(const QString &text, const QString &statement = {})
    {
        m_draft.steps << PlanStep{text, statement};
    }

    QString cursorsQuery() const
    {
        return "SELECT SOURCE_PARTITION_ID, CURSOR_OFFSET, EARLIEST_OFFSET\nFROM "
               "information_schema.PIPELINES_CURSORS\nWHERE DATABASE_NAME = DATABASE() AND PIPELINE_NAME = " +
               m_table.dialect().literal(m_pipeline.asset.name) + ';';
    }

    void requireKey()
    {
        // A key that the table numbers itself matches no event.
        const auto isLoaded = [&](const QStringList &key) {
            return !key.isEmpty() && std::ranges::none_of(key, [&](const QString &column) {
                return m_pipeline.pathsOf(column).isEmpty();
            });
        };
        if (std::ranges::any_of(m_table.info.uniqueKeys, isLoaded))
            return;
        const QString warning = Tr::tr("%1 has no unique key that the pipeline loads, so a replay would load "
                                       "every row a second time.")
                                    .arg(m_table.asset.name);
        m_sentences << warning;
        add(warning + ' ' +
                Tr::tr("Give it one first. It must include the shard key; where the server refuses that, "
                       "copy the table into one that has it."),
            !isLoaded(m_table.state.plan.key) ? QString()
                                              : "ALTER TABLE " + m_table.relation() + " ADD UNIQUE KEY (" +
                                                    m_table.quoted(m_table.key).join(", ") + ");");
    }

    void stopAndSave()
    {
        const QString &named = m_pipeline.definition.name.schema;
        const QString database =
            named.isEmpty() && m_table.info.relation.schema != "main" ? m_table.info.relation.schema : named;
        add(Tr::tr("Stop the pipeline."),
            (database.isEmpty() ? QString() : "USE " + backquoted(database) + ";\n") + "STOP PIPELINE " +
                m_name + ';');
        // A row's own time may be well before its event's.
        const QDateTime from = m_offsets.from.isValid() ? m_offsets.from.addDays(-1) : QDateTime();
        m_draft.steps << m_holding.saving(m_table, m_table.within(Period{from, {}}));
        add(Tr::tr("Note its cursors."), cursorsQuery());
    }

    void replaceDefinition()
    {
        const auto edited = editedFile(m_table, m_pipeline, m_filled);
        const QString script = edited ? edited->script() : QString();
        const auto parsed = singlestore::findPipeline(script, m_pipeline.asset.name);
        const singlestore::Pipeline &definition = parsed ? *parsed : m_pipeline.definition;
        const QString path = edited ? edited->file.path : m_pipeline.file;
        const bool mapsIt = std::ranges::count(definition.mappings, m_filled.movedTo.split('.'),
                                               &singlestore::Mapping::path) > 0;
        if (!mapsIt) {
            add(Tr::tr("Edit %1 yourself: no diff is drafted, because %2. Map `%3` and the old field into "
                       "variables, each with DEFAULT "
                       "NULL, and set %4 to the first that is not null; the new one is %5.")
                    .arg(path, edited ? edited->edit.error().message : edited.error().message,
                         m_filled.movedTo, m_filled.column, scaleText(m_filled.divisor)));
        }
        makeRoom(definition, parsed ? definition.errorClause.in(script).simplified().toLower() : QString());

        const bool standsAlone = std::ranges::count_if(singlestore::splitScript(script),
                                                       [](const singlestore::Statement &statement) {
                                                           return !statement.tokens.value(0).is("use");
                                                       }) == 1;
        add(Tr::tr("Replace its definition with the one in %1, as CREATE OR REPLACE PIPELINE. That file has "
                   "the credentials, which "
                   "SHOW CREATE PIPELINE hides, and its history has the old definition.")
                .arg(path),
            standsAlone && !definition.orReplace.isEmpty() ? "SOURCE " + path : QString());
    }

    /// A reloaded event must take the place of its damaged row.
    void makeRoom(const singlestore::Pipeline &definition, const QString &clause)
    {
        const bool updatesIt =
            std::ranges::any_of(definition.updates, [&](const singlestore::Assignment &update) {
                return update.target.compare(m_filled.column, Qt::CaseInsensitive) == 0;
            });
        if (updatesIt)
            return;
        if (!definition.updates.isEmpty() || clause == "ignore" ||
            (clause.startsWith("skip") && !clause.contains("parser"))) {
            m_removed =
                monitoredRows(m_table, allOf({m_table.within(Period{m_onset, {}}), m_filled.damaged}));
            add(Tr::tr("Remove the damaged rows: this pipeline leaves %1 as it is in a row that exists.")
                    .arg(m_filled.column),
                "DELETE FROM " + m_table.relation() + "\nWHERE " + m_removed + ';');
            return;
        }
        if (clause != "replace")
            add(Tr::tr("For the replay, put REPLACE before INTO TABLE, in place of any SKIP clause. Else the "
                       "first key that exists stops the load."));
        m_sentences << Tr::tr(
            "REPLACE rewrites whole rows, so it undoes what an application has changed in them since.");
    }

    ProbedTable m_table;
    PipelineLoad m_pipeline;
    FilledColumn m_filled;
    HoldingTable m_holding;
    QString m_name;
    QDateTime m_onset;
    ReplayOffsets m_offsets;
    QStringList m_sentences;
    QString m_removed; ///< The condition of the rows that a step deletes, if one does.
    Draft m_draft;
};

} // namespace

QDateTime startOfDamage(const Incident &incident)
{
    const QDateTime firstRow = parseTime(incident.diagnosis.damage.from);
    return firstRow.isValid() ? std::min(firstRow, incident.diagnosis.onset) : incident.diagnosis.onset;
}

QList<PlanStep> monitorSteps(const ProbedTable &table, const FilledColumn &filled)
{
    if (!table.time || std::ranges::any_of(table.state.plan.measures, [&](const Measure &measure) {
            return measure.kind == Measure::Kind::NullShare && measure.columns.contains(filled.column);
        }))
        return {};
    QJsonObject monitor{{"table", table.info.relation.dotted()},
                        {"connection", table.asset.connection},
                        {"time", table.time->column().name},
                        {"every", table.time->holdsDates() ? "1d" : "1h"},
                        {"columns", QJsonArray{filled.column}}};
    if (!filled.segmentColumn.isEmpty())
        monitor["by"] = QJsonArray{filled.segmentColumn};
    return {{Tr::tr("Guard the load: add this under `monitors` in plumbline.yml, so that nulls and defaults "
                    "in %1 are noticed.")
                 .arg(filled.column),
             "- " + QString::fromUtf8(canonicalJson(monitor))}};
}

Drafted draftPipelineDiff(Case &subject, const PipelineLoad &pipeline, const FilledColumn &filled)
{
    TRY_LET(table, subject.table());
    const auto edited = editedFile(table, pipeline, filled);
    if (!edited || !edited->edit)
        return std::nullopt;
    const PipelineEdit &edit = *edited->edit;
    QStringList sentences = {
        Tr::tr("%1 becomes `%2`: `%3` is %4.")
            .arg(filled.column, edit.expression, filled.movedTo, scaleText(filled.divisor)),
        guardText(edit.guard, filled)};
    if (edit.addsReplace)
        sentences << Tr::tr(
            "With REPLACE, an event takes the place of the row that has its key, as the replay needs.");
    return Draft{.title = Tr::tr("Load %1 from %2 too").arg(filled.column, filled.movedTo),
                 .summary = sentences.join(' '),
                 .undo =
                     Tr::tr("Revert the diff, and replace the pipeline's definition with the earlier one."),
                 .assets = {pipeline.asset.id},
                 .project = pipeline.project.path,
                 .changes = {edited->file.changedTo(edit.script)}};
}

Drafted draftPipelineReplay(Case &subject, const PipelineLoad &pipeline, const FilledColumn &filled)
{
    TRY_LET(table, subject.table());
    return ReplayPlan(subject, table, pipeline, filled).draft();
}

} // namespace plumbline::moved_field
