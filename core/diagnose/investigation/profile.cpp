#include "diagnose/investigation/profile.h"

#include "detect/picks/column_names.h"
#include "detect/picks/labels.h"

namespace plumbline {

namespace {

constexpr qsizetype mostProfiledColumns = 60;
constexpr qsizetype mostDimensions = 8;
constexpr qint64 mostLabels = 40;
constexpr qint64 mostLabelCombinations = 3000;
constexpr double enoughBaselineRows = 60'000;

bool isSameLabel(const QString &one, const QString &other)
{
    return one == other && one.isNull() == other.isNull();
}

/// The bucket before the first that was flagged may hold the start of the damage.
Period baselineBefore(const ProbedTable &table, const QDateTime &onset, const Inflow &inflow)
{
    const QDateTime until = onset.addSecs(-table.state.plan.every.count());
    int days = 1;
    while (days < 7 && inflow.rowsIn({until.addDays(-days), until}) < enoughBaselineRows)
        ++days;
    while (days < 28 && inflow.rowsIn({until.addDays(-days), until}) < 300)
        days += 7;
    return {until.addDays(-days), until};
}

bool mayBeDimension(const Column &column, const ProbedTable &table)
{
    const bool isKey = table.key.size() == 1 && table.key.first().name == column.name;
    const bool isTime = table.time && table.time->column().name == column.name;
    return !isKey && !isTime &&
           (column.kind == ColumnKind::Text || column.kind == ColumnKind::Other ||
            (column.kind == ColumnKind::Integer && (isNamedAsLabel(column) || segmentRank(column))));
}

/// By a sample of each phase: the columns with few values, and how many.
Result<QList<std::pair<Column, qint64>>> findDimensions(const ProbedTable &table, const Profile &profile,
                                                        const QStringList &preferred)
{
    QList<Column> candidates = profile.columns;
    candidates.removeIf([&](const Column &column) {
        return column.isPersonal || (!mayBeDimension(column, table) && !preferred.contains(column.name));
    });
    QList<std::pair<Column, qint64>> found;
    if (candidates.isEmpty())
        return found;
    QStringList labels;
    QStringList counts = {"count(*) as row_count"};
    for (const Column &column : std::as_const(candidates)) {
        const QString label = "label_" + QString::number(labels.size());
        labels << table.dialect().text(table.quoted(column)) + " as " + label;
        counts
            << QString("count(distinct %1) + max(case when %1 is null then 1 else 0 end) as %1").arg(label);
    }
    const auto sample = [&](const Period &period, const char *name) {
        return "select * from (select " + labels.join(", ") + table.from({table.within(period)}) +
               "\nlimit 2000) as " + name;
    };
    TRY_LET(probe, table.probe("select " + counts.join(",\n    ") + "\nfrom (" +
                               sample(profile.baseline, "before_onset") + "\nunion all\n" +
                               sample(profile.window.damaged, "since_onset") + ") as sampled"));
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        // One that looks constant may have a rare value outside the sample.
        const qint64 count = probe.count("label_" + QString::number(index));
        if (count <= mostLabels && count * 4 <= probe.count("row_count"))
            found.emplace_back(candidates[index], std::max<qint64>(count, 2));
    }
    std::ranges::stable_sort(found, {}, [&](const auto &one) {
        return std::pair(!preferred.contains(one.first.name), one.second);
    });
    return found.mid(0, mostDimensions);
}

} // namespace

void ColumnTally::add(const ColumnTally &other)
{
    rows += other.rows;
    nulls += other.nulls;
    defaults += other.defaults;
    sum += other.sum;
    squares += other.squares;
}

Result<Profile> Profile::measure(const ProbedTable &table, const Window &window, const QStringList &segments,
                                 const QDateTime &soundUntil)
{
    const QDateTime onset = soundUntil.isValid() ? soundUntil : window.damaged.from;
    TRY_LET(inflow, Inflow::measure(table, onset));
    Profile profile;
    profile.baseline = baselineBefore(table, onset, inflow);
    profile.window = window;
    profile.inflow = inflow;
    profile.columns = table.info.columns;
    profile.columns.removeIf(isBookkeeping);
    profile.columns = profile.columns.mid(0, mostProfiledColumns);

    TRY_LET(dimensions, findDimensions(table, profile, segments));
    QList<Column> together;
    qint64 combinations = 1;
    for (const auto &[column, labels] : std::as_const(dimensions)) {
        if (combinations * labels > mostLabelCombinations) {
            TRY(profile.read(table, std::exchange(together, {})));
            combinations = 1;
        }
        together << column;
        combinations *= labels;
    }
    TRY(profile.read(table, together));
    if (profile.rows(Phase::Before) == 0)
        return Error{Tr::tr("%1 has no rows from before the onset to compare with.").arg(table.asset.name)};
    return profile;
}

Result<> Profile::read(const ProbedTable &table, const QList<Column> &by)
{
    const Dialect &dialect = table.dialect();
    const QString isAfter = table.within(window.damaged);
    QStringList items = {"case when " + isAfter + " then 1 else 0 end as since_onset"};
    QStringList places = {"1"};
    for (const Column &column : by) {
        items << dialect.text(table.quoted(column)) + " as segment_" + QString::number(items.size());
        places << QString::number(items.size());
    }
    items << "count(*) as row_count";
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const Column &column = columns[index];
        const QString number = QString::number(index + 1);
        const QString isDefault = table.isDefault(column);
        items << "count(" + table.quoted(column) + ") as values_" + number;
        if (!isDefault.isEmpty())
            items << countIf(isDefault) + " as defaults_" + number;
        if (!column.isNumber() || column.isPersonal || isNamedAsLabel(column))
            continue;
        QString value = dialect.approximate(table.quoted(column));
        if (isDefault.contains(" or "))
            value = "case when " + isDefault + " then 0 else " + value + " end";
        items << "sum(" + value + ") as sum_" + number
              << "sum(" + value + " * " + value + ") as squares_" + number;
    }
    TRY_LET(found, table.probe("select " + items.join(",\n    ") +
                               table.from({table.within(Period{baseline.from, window.damaged.until}),
                                           "(" + table.within(Period{{}, baseline.until}) + " or " +
                                               table.within(Period{window.damaged.from, {}}) + ')'}) +
                               "\ngroup by " + places.join(", ")));

    const bool isFirst = m_slices.isEmpty();
    for (qsizetype row = 0; row < found.rows.rows.size(); ++row) {
        Slice slice{found.count("since_onset", row) > 0 ? Phase::After : Phase::Before,
                    {},
                    found.number("row_count", row)};
        for (qsizetype index = 1; index <= columns.size(); ++index) {
            const auto figure = [&](const char *name) {
                return found.number(name + QString::number(index), row);
            };
            slice.tallies << ColumnTally{slice.rows, slice.rows - figure("values_"), figure("defaults_"),
                                         figure("sum_"), figure("squares_")};
        }
        if (isFirst)
            take({}, slice);
        for (qsizetype index = 0; index < by.size(); ++index) {
            slice.label = found.rows.rows[row][index + 1];
            take(by[index].name, slice);
        }
    }
    for (const Column &column : by) {
        const QList<Segment> segments = segmentsOf(column);
        if (segments.size() > 1 && segments.size() <= 2 * mostLabels &&
            std::ranges::none_of(
                segments, [](const Segment &segment) { return looksPersonal(segment.labels.first()); }))
            dimensions << column;
    }
    if (isFirst)
        probe = found;
    return {};
}

void Profile::take(const QString &dimension, const Slice &slice)
{
    QList<Slice> &slices = m_slices[dimension];
    const auto known = std::ranges::find_if(slices, [&](const Slice &other) {
        return other.phase == slice.phase && isSameLabel(other.label, slice.label);
    });
    if (known == slices.end()) {
        if (slices.size() <= 4 * mostLabels)
            slices << slice;
        return;
    }
    known->rows += slice.rows;
    for (qsizetype index = 0; index < slice.tallies.size(); ++index)
        known->tallies[index].add(slice.tallies[index]);
}

QList<Profile::Slice> Profile::slicesOf(Phase phase, const Segment &segment) const
{
    QList<Slice> slices;
    for (const Slice &slice : m_slices.value(segment.column.name)) {
        if (slice.phase == phase &&
            (segment.isAll() || std::ranges::any_of(segment.labels, [&](const QString &label) {
                 return isSameLabel(label, slice.label);
             })))
            slices << slice;
    }
    return slices;
}

double Profile::rows(Phase phase, const Segment &segment) const
{
    double count = 0;
    for (const Slice &slice : slicesOf(phase, segment))
        count += slice.rows;
    return count;
}

ColumnTally Profile::tally(Phase phase, const Column &column, const Segment &segment) const
{
    const qsizetype index = std::ranges::find(columns, column.name, &Column::name) - columns.begin();
    ColumnTally total;
    for (const Slice &slice : slicesOf(phase, segment))
        total.add(slice.tallies.value(index));
    return total;
}

QList<Segment> Profile::segmentsOf(const Column &dimension) const
{
    QList<Segment> segments;
    for (const Slice &slice : m_slices.value(dimension.name)) {
        if (std::ranges::none_of(segments, [&](const Segment &known) {
                return isSameLabel(known.labels.first(), slice.label);
            }))
            segments << Segment{dimension, {slice.label}};
    }
    std::ranges::sort(segments, {}, [](const Segment &segment) { return segment.labels.first(); });
    return segments;
}

} // namespace plumbline
