#include "engine/remeasuring.h"

#include "base/decimal.h"
#include "base/text.h"
#include "base/tr.h"
#include "diagnose/probes.h"
#include "engine/workspace.h"

#include <algorithm>

namespace plumbline {

bool Remeasured::Figure::hasChanged() const
{
    if (!then)
        return false;
    const std::optional<Decimal> was = Decimal::parse(*then);
    const std::optional<Decimal> is = Decimal::parse(now);
    return was && is ? was->text() != is->text() : *then != now;
}

QString Remeasured::verdict() const
{
    const qint64 kept =
        std::ranges::count_if(figures, [](const Figure &figure) { return figure.then.has_value(); });
    const qint64 changed = std::ranges::count_if(figures, &Figure::hasChanged);
    if (rowCount > rows.size() && figures.isEmpty())
        return Tr::tr("It gives %1, of which these are the first.").arg(rowsText(rowCount));
    if (kept == 0)
        return Tr::tr("It gives %1. No earlier figures were kept.").arg(rowsText(rowCount));
    if (changed == 0)
        return Tr::tr("Nothing has changed.");
    return (changed == 1 ? Tr::tr("%1 figure of %2 has changed.") : Tr::tr("%1 figures of %2 have changed."))
        .arg(groupedText(changed), groupedText(kept));
}

Result<Remeasured> runAgain(Workspace &workspace, const Evidence &evidence)
{
    constexpr qsizetype mostRowsShown = 20;
    TRY(workspace.requireLive());
    if (evidence.query.isEmpty())
        return Error{Tr::tr("No query measured that, so there is nothing to run.")};
    const QStringList known = workspace.settings().connectionsOf(ConnectionFamily::Warehouse);
    const QString connection =
        evidence.connection.isEmpty() && known.size() == 1 ? known.first() : evidence.connection;
    if (!known.contains(connection))
        return Error{Tr::tr("It names no connection to a warehouse. plumbline.yml has: %1.")
                         .arg(known.isEmpty() ? Tr::tr("none") : known.join(", "))};

    workspace.forgetConnectionFailures();
    Probes probes([&](const QString &name) { return workspace.warehouse(name); },
                  workspace.settings().limits);
    TRY_LET(warehouse, probes.warehouse(connection));
    TRY_LET(found, warehouse->select(evidence.query));
    Remeasured measured{.at = workspace.now(), .columns = found.columns, .rowCount = found.rows.size()};
    if (measured.rowCount != 1) {
        measured.rows = found.rows.mid(0, mostRowsShown);
        return measured;
    }
    for (const QString &column : std::as_const(found.columns)) {
        measured.figures << Remeasured::Figure{
            column,
            evidence.figures.contains(column) ? std::optional(evidence.figures[column]) : std::nullopt,
            found.rows.first().value(measured.figures.size())};
    }
    return measured;
}

Result<Remeasured> runAgain(Workspace &workspace, const Preview &preview)
{
    TRY_LET(measured,
            runAgain(workspace, Evidence{.query = preview.query, .connection = preview.connection}));
    // Its one row holds every line's figure before the fix, and then every line's after.
    const qsizetype count = preview.lines.size();
    if (measured.figures.size() != 2 * count)
        return measured;
    for (qsizetype index = 0; index < count; ++index) {
        const Preview::Line &line = preview.lines[index];
        Remeasured::Figure &before = measured.figures[index];
        Remeasured::Figure &after = measured.figures[count + index];
        before = {Tr::tr("%1, before").arg(line.name), line.before, before.now};
        after = {Tr::tr("%1, after").arg(line.name), line.after, after.now};
    }
    return measured;
}

} // namespace plumbline
