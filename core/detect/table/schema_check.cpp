#include "base/tr.h"
#include "detect/schema_changes.h"
#include "detect/table/table_run.h"
#include <algorithm>

namespace plumbline {
namespace {

struct SchemaChanges
{
    QStringList harmless; ///< In words, as are the breaking ones.
    QStringList breaking;
    QMap<QString, QString> figures;
};

SchemaChanges compareSchema(const QMap<QString, QString> &baseline, const QMap<QString, QString> &current,
                            const QList<SchemaChange> &approved)
{
    using enum SchemaChange::Kind;
    const auto isApproved = [&](const QString &column, const QList<SchemaChange::Kind> &kinds,
                                const QString &type) {
        return std::ranges::any_of(approved, [&](const SchemaChange &change) {
            return change.column == column && kinds.contains(change.kind) &&
                   (change.kind != TypeChanged || change.from == type);
        });
    };
    SchemaChanges changes;
    for (auto column = baseline.begin(); column != baseline.end(); ++column) {
        const QString type = current.value(column.key());
        if (!current.contains(column.key())) {
            (isApproved(column.key(), {ColumnRemoved, ColumnRenamed}, *column) ? changes.harmless
                                                                               : changes.breaking)
                << Tr::tr("'%1' is gone").arg(column.key());
        } else if (type != *column) {
            changes.figures.insert(formerTypeFigure(column.key()), *column);
            const bool isHarmless =
                isWidening(*column, type) || isApproved(column.key(), {TypeChanged}, *column);
            (isHarmless ? changes.harmless : changes.breaking)
                << Tr::tr("'%1' changed from %2 to %3").arg(column.key(), *column, type);
        }
    }
    for (auto column = current.begin(); column != current.end(); ++column) {
        if (!baseline.contains(column.key()))
            changes.harmless << Tr::tr("'%1' was added").arg(column.key());
    }
    return changes;
}

/// A change that pages no one by itself may still explain a departure in the days after it.
void signalRecentChange(TableRun &run, const MonitorStatus &status)
{
    constexpr qint64 recentSeconds = 3LL * 86'400;
    const SchemaState &schema = run.state.schema;
    if (schema.changedAt.isValid() && schema.changedAt.secsTo(run.scan.now) < recentSeconds) {
        run.result.signals << Signal{
            .kind = SignalKind::Schema,
            .grounds = Grounds::None,
            .monitor = status.id,
            .asset = status.asset,
            .metric = {status.assetName, status.metric},
            .at = schema.changedAt,
            .title = Tr::tr("%1: %2").arg(status.assetName, schema.change),
            .summary = Tr::tr("The schema of %1 changed: %2.").arg(status.assetName, schema.change),
            .figures = schema.changeFigures};
    }
}

} // namespace

std::optional<Signal> signalOfAbsence(const TableMonitor &monitor, TableState &state, const QDateTime &now)
{
    const bool wasBeingLoaded =
        state.freshness.rhythm.span > std::chrono::days(7) && !state.freshness.isDormant;
    if (state.schema.baseline.isEmpty() ||
        !(!monitor.asset.isPlainTable() || monitor.isDeclared || wasBeingLoaded))
        return std::nullopt;
    if (!state.schema.goneSince.isValid())
        state.schema.goneSince = now;
    const MonitorStatus status = tableStatus(monitor, "schema", "schema", now);
    return Signal{.kind = SignalKind::Schema,
                  .monitor = status.id,
                  .asset = status.asset,
                  .metric = {status.assetName, status.metric},
                  .at = state.schema.goneSince,
                  .isTableGone = true,
                  .title = Tr::tr("%1 is gone").arg(status.assetName),
                  .summary = Tr::tr("%1 has been dropped or renamed, or may no longer be read.")
                                 .arg(monitor.asset.relation.dotted())};
}

void checkSchema(TableRun &run)
{
    const MonitorStatus status = run.status("schema", "schema");
    SchemaState &schema = run.state.schema;
    schema.goneSince = {};
    QMap<QString, QString> current;
    for (const Column &column : run.access.table.columns)
        current.insert(column.name, column.type);
    if (schema.baseline.isEmpty() || run.dismissalOf(status))
        schema.baseline = current;

    SchemaChanges changes =
        compareSchema(schema.baseline, current, run.scan.teaching.migrations.value(status.asset));
    // A model's columns change when its owner changes it.
    if (!run.monitor.isSource())
        changes.harmless += std::exchange(changes.breaking, {});
    // Half of a rename is an added column, which must not outlive the rename's being undone.
    if (changes.breaking.isEmpty() && !changes.harmless.isEmpty()) {
        schema.baseline = current;
        schema.change = changes.harmless.join(", ");
        schema.changeFigures = changes.figures;
        schema.changedAt = run.scan.now;
        run.observe("schema " + toRfc3339(run.scan.now), run.scan.now,
                    Tr::tr("The schema of %1 changed: %2.").arg(status.assetName, schema.change));
    }
    if (changes.breaking.isEmpty()) {
        run.pass(status,
                 schema.changedAt.isValid()
                     ? Tr::tr("It has %1 columns. On %2, %3.")
                           .arg(QString::number(current.size()), minuteText(schema.changedAt), schema.change)
                     : Tr::tr("It has %1 columns, as recorded.").arg(current.size()));
        return signalRecentChange(run, status);
    }
    const QStringList all = changes.breaking + changes.harmless;
    Signal &signal = run.fail(
        status, SignalKind::Schema,
        Tr::tr("%1: %2").arg(status.assetName, changes.breaking.mid(0, 3).join(", ")),
        Tr::tr("The schema of %1 differs from the one recorded: %2.").arg(status.assetName, all.join(", ")));
    signal.figures = changes.figures;
}

} // namespace plumbline
