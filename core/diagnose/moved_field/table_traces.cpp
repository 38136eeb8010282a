#include "diagnose/moved_field/traces.h"

#include "diagnose/investigation/column_roles.h"
#include "diagnose/investigation/pairs.h"

namespace plumbline::moved_field {

namespace {

constexpr auto sampleLimit = "\nlimit 1000";

QStringList asTexts(const ProbedTable &table, const QList<Column> &columns)
{
    QStringList items;
    for (const Column &column : columns)
        items << table.dialect().text(table.quoted(column)) + " as value_" +
                     QString::number(items.size() + 1);
    return items;
}

QString hasValueBefore(const ProbedTable &table, const Filling &filling)
{
    return allOf({table.within(filling.baseline), filling.usualScope,
                  table.quoted(filling.column) + " is not null", "not (" + filling.isFilled + ')'});
}

Period fromOnset(const Filling &filling)
{
    return {filling.bracket ? filling.bracket->firstAfter : filling.since.from, filling.since.until};
}

/// Those that hold JSON objects in a few rows that meet `condition`.
Result<QList<Column>> jsonColumnsOf(const ProbedTable &table, const QString &condition)
{
    QList<Column> columns = table.info.columns;
    columns.removeIf([](const Column &column) {
        return column.kind != ColumnKind::Text && column.kind != ColumnKind::Other;
    });
    if (columns.isEmpty())
        return columns;
    TRY_LET(probe, table.probe("select " + asTexts(table, columns).join(", ") + table.from({condition}) +
                               "\nlimit 10"));
    QList<Column> found;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        if (std::ranges::any_of(probe.rows.rows, [&](const QStringList &row) {
                return payloadOf(row[index].toUtf8()).has_value();
            }))
            found << columns[index];
    }
    return found.mid(0, 2);
}

/// Payloads, with the values that were loaded from them where those are known.
struct Loaded
{
    QList<Payload> payloads;
    QStringList values;

    void add(const QString &json, const QString &value)
    {
        if (const auto payload = payloadOf(json.toUtf8())) {
            payloads << *payload;
            values << value;
        }
    }
};

/// `input` is null for a column of the table's own.
Result<Loaded> readLoaded(const ProbedTable &table, const Input *input, const Column &json,
                          const Filling &filling, const Period &period, const QString &scope)
{
    Loaded loaded;
    const QString condition = allOf({table.within(period), scope});
    if (input && !input->key.isEmpty()) {
        TRY_LET(pairs, pairRows(table, *input, {table.dialect().text(table.quoted(filling.column))},
                                {input->table.dialect().text(input->table.quoted(json))}, condition));
        for (const Pairs::Pair &pair : std::as_const(pairs.matched))
            loaded.add(pair.theirs.first(), pair.ours.first());
        return loaded;
    }
    const ProbedTable &holder = input ? input->table : table;
    TRY_LET(probe,
            holder.probe("select " +
                         asTexts(holder, input ? QList{json} : QList{json, filling.column}).join(", ") +
                         holder.from({input ? holder.within(period) : condition}) + sampleLimit));
    for (const QStringList &row : std::as_const(probe.rows.rows))
        loaded.add(row.first(), row.value(1));
    return loaded;
}

Result<Trace> traceInJson(const ProbedTable &table, const Input *input, const Column &json, Filling filling)
{
    const bool isPaired = !input || !input->key.isEmpty();
    TRY_LET(before, readLoaded(table, input, json, filling, filling.baseline, filling.usualScope));
    TRY_LET(since, readLoaded(table, input, json, filling, fromOnset(filling), filling.scope));
    TRY_LET(usual, usualValuesOf(table, filling));
    Samples samples{Tr::tr("payloads in %1.%2").arg((input ? input->table : table).asset.name, json.name),
                    before.payloads, since.payloads, usual};
    if (isPaired) {
        Loaded valued;
        for (qsizetype index = 0; index < before.values.size(); ++index) {
            if (const QString &value = before.values[index];
                !value.isNull() &&
                (!filling.column.isNumber() || value.toDouble() != filling.filler.toDouble())) {
                valued.payloads << before.payloads[index];
                valued.values << value;
            }
        }
        samples.paths = {pathHolding(valued.payloads, valued.values)};
        if (samples.paths.first().isEmpty())
            return Trace();
    } else {
        // These are of every segment, and the field may be gone from only a few.
        filling.segment = {};
        filling.share = filling.usual + 0.01;
    }
    Trace trace = traceField(samples, filling);
    return isPaired || trace.kind >= Trace::Kind::Dropped ? trace : Trace();
}

Result<Trace> traceInTable(const ProbedTable &table, const Input *input, const Filling &filling)
{
    const ProbedTable &holder = input ? input->table : table;
    TRY_LET(columns, jsonColumnsOf(holder, !input || input->isAligned ? holder.within(fromOnset(filling))
                                                                      : QString()));
    Trace best;
    for (const Column &json : std::as_const(columns)) {
        TRY_LET(trace, traceInJson(table, input, json, filling));
        best = trace.kind >= best.kind ? trace : best;
    }
    return best;
}

/// dlt's `amount__v_text`, Singer's `amount__st`, or text beside a number.
bool isForAnotherType(const Column &other, const Column &column)
{
    return isVariantOf(other, column) || other.isNumber() != column.isNumber();
}

} // namespace

Result<QStringList> usualValuesOf(const ProbedTable &table, const Filling &filling)
{
    TRY_LET(probe, table.probe("select " + asTexts(table, {filling.column}).first() +
                               table.from({hasValueBefore(table, filling)}) + sampleLimit));
    QStringList values;
    for (const QStringList &row : std::as_const(probe.rows.rows))
        values << row.first();
    return values;
}

Result<Trace> traceInPayloads(Case &subject, const ProbedTable &table, const Filling &filling)
{
    TRY_LET(own, traceInTable(table, nullptr, filling));
    if (own.kind != Trace::Kind::Unseen)
        return own;
    TRY_LET(inputs, subject.inputs());
    for (const Input &input : inputs.mid(0, 3)) {
        if (input.key.isEmpty() && !input.isAligned)
            continue;
        TRY_LET(trace, traceInTable(table, &input, filling));
        if (trace.kind != Trace::Kind::Unseen)
            return trace;
    }
    return own;
}

Result<Trace> traceInColumns(Case &subject, const ProbedTable &table, const Filling &filling)
{
    TRY_LET(profile, subject.profile());
    QList<Column> columns = profile.columns;
    columns.removeIf([&](const Column &column) {
        const ColumnTally before = profile.tally(Phase::Before, column);
        return column.name == filling.column.name || before.values() > 0.05 * before.rows ||
               profile.tally(Phase::After, column, filling.segment).values() < 3;
    });
    if (columns.isEmpty())
        return Trace();

    const QString name = table.quoted(filling.column);
    const auto rowsOf = [&](const Period &period, const QString &scope) -> Result<QList<Payload>> {
        TRY_LET(probe,
                table.probe("select " + asTexts(table, columns).join(", ") + ", case when not (" +
                            filling.isFilled + ") then " + table.dialect().text(name) + " end as own_value" +
                            table.from({table.within(period), scope}) + sampleLimit));
        QList<Payload> rows;
        for (const QStringList &row : std::as_const(probe.rows.rows)) {
            Payload &payload = rows.emplace_back();
            for (qsizetype index = 0; index < row.size(); ++index) {
                if (const Column column = columns.value(index, filling.column);
                    !row[index].isEmpty() && (!column.isNumber() || row[index].toDouble() != 0))
                    payload.insert(column.name, row[index]);
            }
        }
        return rows;
    };
    TRY_LET(before, rowsOf(filling.baseline, filling.usualScope));
    TRY_LET(since, rowsOf(fromOnset(filling), filling.scope));
    TRY_LET(usual, usualValuesOf(table, filling));
    Trace trace = traceField(
        {Tr::tr("rows of %1").arg(table.asset.name), before, since, usual, {filling.column.name}}, filling);
    if (trace.kind != Trace::Kind::Moved)
        return Trace();
    const Column other = table.info.column(trace.to).value_or(Column());
    trace.kind = isForAnotherType(other, filling.column) ? Trace::Kind::Retyped : Trace::Kind::Moved;
    trace.isToColumn = true;
    TRY_LET(probe, table.probe("select count(*) as filled_rows, count(" + table.quoted(other) +
                               ") as with_new_column" +
                               table.from({table.within(filling.since), filling.scope, filling.isFilled})));
    trace.evidence = probe.evidence(trace.evidence.summary);
    return trace;
}

} // namespace plumbline::moved_field
