#include "lifecycle/parity/bisection.h"

#include "base/decimal.h"
#include "base/tr.h"

#include <bit>
#include <numeric>

namespace plumbline {
namespace {

constexpr qint64 hashSpace = qint64(1) << 60;
constexpr qint64 firstParts = 256;
constexpr qsizetype mostRangesFollowed = 256;
constexpr qint64 mostRowsFetched = 20'000;

qint64 powerOfTwoFrom(qint64 least)
{
    return static_cast<qint64>(std::bit_ceil(static_cast<quint64>(std::max<qint64>(least, 1))));
}

SideTotals totalsOf(const Rows &groups, qsizetype sums, const QString &query)
{
    SideTotals totals{.query = query};
    for (qsizetype row = 0; row < groups.rows.size(); ++row) {
        totals.rows += groups.count("all_rows", row);
        totals.checksum = (totals.checksum + groups.count("checksum", row) % hashSpace) % hashSpace;
    }
    for (qsizetype at = 0; at < sums; ++at) {
        Decimal sum;
        QString oddity;
        for (qsizetype row = 0; row < groups.rows.size(); ++row) {
            const QString cell = groups.value("sum" + QString::number(at), row);
            if (const auto part = Decimal::parse(cell))
                sum += *part;
            else if (!cell.isEmpty())
                oddity = cell;
        }
        totals.sums << (oddity.isEmpty() ? sum.text() : oddity);
    }
    return totals;
}

} // namespace

Bisection::Bisection(const Pairing &pairing, ParitySide &source, ParitySide &target)
    : m_pairing(pairing), m_source(source), m_target(target)
{
}

/// Both are asked, so that two people can be at work on their queries at once.
Result<Bisection::Answers> Bisection::askBoth(const std::function<SideQuery(const ParitySql &)> &query)
{
    const Result<Rows> source =
        m_source.select(query({m_pairing, ParitySql::Role::Source, m_source.dialect()}));
    const bool isWorthAsking = source || m_target.askedAt().isValid();
    const Result<Rows> target =
        isWorthAsking ? m_target.select(query({m_pairing, ParitySql::Role::Target, m_target.dialect()}))
                      : Rows();
    if (!source)
        return source.error().at(Tr::tr("The source"));
    if (!target)
        return target.error().at(Tr::tr("The target"));
    m_rowsRead += source->rows.size() + target->rows.size();
    return Answers(*source, *target);
}

Result<> Bisection::chooseRanges()
{
    m_ranges = {.width = hashSpace};
    // Asking for the bounds would cost a person another round.
    if (m_pairing.key.size() != 1 || m_source.askedAt().isValid() || m_target.askedAt().isValid() ||
        m_pairing.key[0].source.kind != ColumnKind::Integer ||
        m_pairing.key[0].target.kind != ColumnKind::Integer)
        return {};
    TRY_LET(bounds, askBoth(&ParitySql::bounds));
    QList<qint64> ends;
    for (const Rows &side : {bounds.first, bounds.second}) {
        for (const QString &end : {side.value("lowest"), side.value("highest")}) {
            bool isWhole = true;
            if (!end.isNull())
                ends << end.toLongLong(&isWhole);
            if (!isWhole || side.count("nulls_found") > 0)
                return {};
        }
    }
    if (ends.isEmpty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(ends);
    // Neither a bound nor a key's distance from the lowest may overflow, in the key's own type.
    constexpr qint64 safeWithNegatives = 1 << 30;
    if (highest < (lowest < 0 ? safeWithNegatives : hashSpace) && lowest > -safeWithNegatives)
        m_ranges = {.isByKey = true, .origin = lowest, .width = powerOfTwoFrom(highest - lowest + 1)};
    return {};
}

Result<Bisection::Answers> Bisection::split(qint64 width)
{
    TRY_LET(groups, askBoth([&](const ParitySql &sql) { return sql.groups(m_ranges, width); }));
    QMap<qint64, std::array<std::pair<qint64, qint64>, 2>> tallies;
    for (const size_t side : {0U, 1U}) {
        const Rows &rows = side == 0 ? groups.first : groups.second;
        for (qsizetype row = 0; row < rows.rows.size(); ++row)
            tallies[rows.count("part", row)][side] = {rows.count("all_rows", row),
                                                      rows.count("checksum", row)};
    }
    m_differing.clear();
    for (const auto &[part, sides] : tallies.asKeyValueRange()) {
        if (sides[0] == sides[1])
            continue;
        m_areAll &= m_differing.size() < mostRangesFollowed;
        if (m_differing.size() < mostRangesFollowed)
            m_differing.insert(part, std::max(sides[0].first, sides[1].first));
    }
    m_ranges.width = width;
    m_ranges.indexes = m_differing.keys();
    return groups;
}

qint64 Bisection::rowsInQuestion() const
{
    return std::accumulate(m_differing.begin(), m_differing.end(), qint64(0));
}

Result<std::pair<SideTotals, SideTotals>> Bisection::addUp()
{
    TRY(chooseRanges());
    const KeyRanges all = m_ranges;
    const qint64 width = std::max<qint64>(all.width / firstParts, 1);
    TRY_LET(groups, split(width));
    const auto totals = [&](const Rows &rows, ParitySql::Role role, const ParitySide &side) {
        return totalsOf(rows, m_pairing.summed().size(),
                        ParitySql(m_pairing, role, side.dialect())
                            .groups(all, width)
                            .sql.replace(QString(" - (%1)").arg(all.origin),
                                         all.isByKey ? " - (:lowest_key)" : " - (0)"));
    };
    return std::pair(totals(groups.first, ParitySql::Role::Source, m_source),
                     totals(groups.second, ParitySql::Role::Target, m_target));
}

Result<RowDifferences> Bisection::findRows()
{
    constexpr qint64 fewRows = 1000;
    constexpr qint64 fewRowsARange = 32;
    constexpr qint64 groupsAtOnce = 2048;
    constexpr qint64 leastParts = 16;
    while (m_ranges.width > 1 && rowsInQuestion() > std::max(fewRows, fewRowsARange * m_differing.size())) {
        const qint64 parts =
            std::clamp(powerOfTwoFrom(groupsAtOnce / m_differing.size()), leastParts, firstParts);
        TRY(split(std::max<qint64>(m_ranges.width / parts, 1)));
    }
    // What is left beyond that is keys with thousands of rows each.
    while (rowsInQuestion() > mostRowsFetched) {
        m_differing.erase(std::max_element(m_differing.begin(), m_differing.end()));
        m_areAll = false;
    }
    m_ranges.indexes = m_differing.keys();
    TRY_LET(rows, allAgree() ? Answers() : askBoth([&](const ParitySql &sql) { return sql.rows(m_ranges); }));
    RowDifferences found = compareRows(m_pairing, rows.first, rows.second);
    found.areAll = m_areAll;
    return found;
}

} // namespace plumbline
