#include "base/numbers.h"
#include "base/text.h"
#include "base/tr.h"
#include "detect/picks/column_names.h"
#include "detect/picks/late_filling.h"
#include "detect/picks/terms.h"
#include "lineage/readers/column_hints.h"

#include <array>

namespace plumbline {
namespace {

/// Each series is another chance of a false alarm.
constexpr qsizetype mostSeries = 12;
constexpr qsizetype mostColumnsProbed = 40;
/// So many plain means come before the first mean's segments, and the rest after.
constexpr qsizetype leadingMeans = 2;
constexpr double rareShare = 0.01;
constexpr double rareShareOfASegment = 0.03;
constexpr double leastRowsToProbe = 50;

/// How often a column is null, zero or its default.
struct Share
{
    Measure::Kind kind = Measure::Kind::NullShare;
    Column column;
    qsizetype term = 0;
    std::optional<double> shareBeforeRise; ///< If it is higher in new rows, and that may be a fault.
};

class MeasurePicker
{
public:
    MeasurePicker(Plan &plan, const TableMonitor &monitor, const TableAccess &access)
        : m_plan(plan), m_monitor(monitor), m_access(access)
    {
        QList<Column> columns = access.table.columns;
        columns.removeIf([&](const Column &column) {
            return isBookkeeping(column) || column.name == plan.time.column ||
                   column.name == plan.loadTime.column;
        });
        std::ranges::stable_sort(columns, {}, [&](const Column &column) { return rankOf(column); });
        m_columns = columns.mid(0, mostColumnsProbed);
        for (const Column &column : columns.mid(mostColumnsProbed))
            m_unprobed << column.name;
        if (!m_columns.isEmpty() && isAmount(m_columns.first()))
            plan.amount = m_columns.first().name;
    }

    void pick(const ProbedRows &rows)
    {
        nominateShares();
        if (const auto probed = probe(rows); !probed) {
            m_plan.picks << Pick{"measure", "*", false,
                                 Tr::tr("The columns could not be probed. %1").arg(probed.error().message)};
            m_plan.isThin = true;
            m_shares.clear();
        }
        m_plan.isThin |= m_byAge[0].rows() < leastRowsToProbe;
        takeAmount();
        for (const Measure::Kind kind : {NullShare, ZeroShare, DefaultShare})
            takePool(kind);
        takeOtherShares();
        takeMeans();
        if (!m_unprobed.isEmpty())
            note("measure", m_unprobed.join(", "), false,
                 Tr::tr("Only %1 columns are probed; name others under `columns`.").arg(mostColumnsProbed));
    }

private:
    using enum Measure::Kind;

    bool isMeasure(const Column &column) const
    {
        return column.isNumber() && !column.isPersonal && !isNamedAsLabel(column) &&
               !m_plan.key.contains(column.name) && !m_plan.by.contains(column.name);
    }

    bool isAmount(const Column &column) const { return !column.isPersonal && rankOf(column) <= 1; }

    int rankOf(const Column &column) const
    {
        if (column.isNumber() &&
            column.name.compare(plainColumn(m_monitor.hints.amount), Qt::CaseInsensitive) == 0)
            return 0;
        // A total of clicks is named as an amount too, but a price or a balance is not.
        if (column.isNumber() && isNamedAsAmount(column))
            return 1;
        if (isMeasure(column) && isNamedLikeMoney(column))
            return 2;
        if (m_monitor.hints.notNull.contains(column.name, Qt::CaseInsensitive) ||
            m_plan.key.contains(column.name) || m_plan.by.contains(column.name))
            return 3;
        return isMeasure(column) ? 4 : 5;
    }

    void nominateShares()
    {
        for (const Column &column : std::as_const(m_columns)) {
            const bool measures = isMeasure(column) || isAmount(column);
            const bool isDefaultZero =
                measures && column.defaultValue.toDouble() == 0 && column.defaultValue.startsWith('0');
            for (const auto &[kind, isWanted] :
                 {std::pair(NullShare, column.isNullable), std::pair(ZeroShare, measures),
                  std::pair(DefaultShare, !isDefaultZero)}) {
                if (isWanted && canMeasure(kind, column))
                    m_shares << Share{kind, column, m_terms.add(shareTerm(kind, column, m_access.dialect()))};
            }
        }
    }

    Result<> probe(const ProbedRows &rows)
    {
        const Dialect &dialect = m_access.dialect();
        QStringList groups = {rows.age + " as age"};
        for (const QString &column : std::as_const(m_plan.by))
            groups << dialect.text(dialect.identifier(column));
        QStringList positions;
        for (qsizetype position = m_plan.time ? 1 : 2; position <= groups.size(); ++position)
            positions << QString::number(position);
        TRY_LET(found, m_access.warehouse.select(
                           "select " + (groups + m_terms.columns()).join(",\n    ") + rows.from +
                           (positions.isEmpty() ? "" : "\ngroup by " + positions.join(", "))));
        QMap<QStringList, std::array<Cell, 3>> bySegment;
        for (const QStringList &row : found.rows) {
            Cell cell;
            for (const QString &term : row.sliced(groups.size()))
                cell.terms << numberOf(term);
            const int age = std::clamp(row[0].toInt(), 0, 2);
            m_byAge[age].add(cell);
            bySegment[row.mid(1, m_plan.by.size())][age].add(cell);
        }
        // A fault may be under way, so what is usual is taken from the older rows, where there are enough.
        const bool isYoung = m_byAge[0].rows() < leastRowsToProbe;
        for (const auto &ages : std::as_const(bySegment)) {
            Cell &usual = m_usualBySegment.emplace_back();
            for (const Cell &cell : std::span(ages).first(isYoung ? ages.size() : 1)) {
                if (!cell.terms.isEmpty())
                    usual.add(cell);
            }
            if (!usual.terms.isEmpty())
                m_usual.add(usual);
        }
        return passOverThoseFilledLater(rows);
    }

    static double shareIn(const Cell &cell, const Share &share)
    {
        return cell.rows() > 0 ? cell.terms[share.term] / cell.rows() : 0;
    }

    /// Their newest bucket would always look wrong. A fault can pass for that, but not once it has grown old,
    /// so they are probed again.
    Result<> passOverThoseFilledLater(const ProbedRows &rows)
    {
        const auto hasRisen = [&](const Share &share) {
            return hasMoreGaps(m_byAge[2].terms.value(share.term), m_byAge[2].rows(),
                               shareIn(m_usual, share));
        };
        QList<ColumnGaps> suspects;
        for (const Share &share : std::as_const(m_shares)) {
            if (hasRisen(share))
                suspects << ColumnGaps{share.kind, share.column};
        }
        TRY_LET(verdicts, judgeGaps(suspects, m_access, rows));
        for (Share &share : std::exchange(m_shares, {})) {
            if (hasRisen(share)) {
                const GapVerdict verdict = verdicts.takeFirst();
                if (!verdict.whyFilledLater.isEmpty()) {
                    m_plan.filledLater << share.column.name;
                    m_plan.isThin = true;
                    note(isAmount(share.column) ? "amount" : "measure", share.column.name, false,
                         QStringList{
                             findingOf(share),
                             Tr::tr("But it is higher in new rows, so they seem to be filled in later."),
                             verdict.whyFilledLater}
                             .join(' '));
                    continue;
                }
                share.shareBeforeRise = verdict.oldestShare;
            }
            m_shares << share;
        }
        return {};
    }

    QString findingOf(const Share &share) const
    {
        return Tr::tr("%1 is usually %2%.")
            .arg(Measure::of(share.kind, share.column.name).name,
                 QString::number(100 * share.shareBeforeRise.value_or(shareIn(m_usual, share)), 'f', 1));
    }

    bool isRare(const Share &share) const
    {
        return shareIn(m_usual, share) <= rareShare &&
               std::ranges::all_of(m_usualBySegment, [&](const Cell &cell) {
                   return shareIn(cell, share) <= rareShareOfASegment || cell.terms[share.term] < 3;
               });
    }

    /// With freshness, size and keys.
    qsizetype seriesTaken() const
    {
        qsizetype count = 1 + (m_plan.freshnessTime() ? 1 : 0) + (m_plan.key.isEmpty() ? 0 : 1);
        for (const Measure &measure : std::as_const(m_plan.measures))
            count += 1 + (measure.isPerSegment && !m_plan.by.isEmpty() ? m_usualBySegment.size() : 0);
        return count;
    }

    void note(const char *role, const QString &column, bool isTaken, const QString &reason)
    {
        m_plan.picks << Pick{role, column, isTaken, reason};
    }

    void takeAmount()
    {
        const auto amount = std::ranges::find_if(m_columns, [&](const Column &column) {
            return isAmount(column) && !m_plan.filledLater.contains(column.name);
        });
        m_plan.amount = amount == m_columns.end() ? QString() : amount->name;
        if (m_plan.amount.isEmpty())
            return;
        // The sum of a whole table only grows, as its size does.
        if (m_plan.time)
            m_plan.measures << Measure::of(Sum, m_plan.amount);
        m_plan.measures << Measure::of(Mean, m_plan.amount);
        double filled = m_usual.rows();
        for (const Share &share : std::as_const(m_shares)) {
            if (share.kind == NullShare && share.column.name == m_plan.amount)
                filled -= m_usual.terms.value(share.term);
        }
        note("amount", m_plan.amount, true,
             (rankOf(*amount) == 0 ? Tr::tr("Its `meta` names it. It is filled in %1 of %2.")
                                   : Tr::tr("It is named as money. It is filled in %1 of %2."))
                 .arg(groupedText(qRound64(filled)), rowsText(qRound64(m_usual.rows()))));
    }

    void takePool(Measure::Kind kind)
    {
        QStringList columns;
        m_shares.removeIf([&](const Share &share) {
            const bool isPooled = share.kind == kind && isRare(share);
            if (isPooled)
                columns << share.column.name;
            return isPooled;
        });
        if (columns.isEmpty())
            return;
        m_plan.measures << Measure::pooled(kind, columns);
        note("measure", columns.join(", "), true,
             Tr::tr("In %1, the share is close to 0 for each; %2 follows the worst of them.")
                 .arg(rowsText(qRound64(m_usual.rows())), m_plan.measures.last().name));
    }

    void takeIfThereIsRoom(const Measure &measure, const QString &finding)
    {
        const bool hasRoom = seriesTaken() < mostSeries || measure.columns.first() == m_plan.amount;
        if (hasRoom)
            m_plan.measures << measure;
        note("measure", measure.columns.first(), hasRoom,
             hasRoom
                 ? finding
                 : finding + ' ' +
                       Tr::tr("But the table has its %1 series; name it under `columns`.").arg(mostSeries));
    }

    void takeOtherShares()
    {
        // What may be failing now must not be the one that finds no room.
        std::ranges::stable_sort(m_shares, {}, [](const Share &share) { return !share.shareBeforeRise; });
        for (const Share &share : std::as_const(m_shares)) {
            if (share.shareBeforeRise.value_or(shareIn(m_usual, share)) <= 0.5)
                takeIfThereIsRoom(Measure::of(share.kind, share.column.name), findingOf(share));
            else
                note("measure", share.column.name, false,
                     findingOf(share) + ' ' + Tr::tr("That is most rows, so a rise would tell little."));
        }
    }

    void takeMeans()
    {
        QList<Column> numbers = m_columns;
        numbers.removeIf([&](const Column &column) {
            return !isMeasure(column) || column.name == m_plan.amount ||
                   m_plan.filledLater.contains(column.name);
        });
        const auto take = [&](const QList<Column> &columns) {
            for (const Column &column : columns)
                takeIfThereIsRoom(Measure::of(Mean, column.name),
                                  Tr::tr("It is a number, and no id, code or flag, so its mean tells."));
        };
        take(numbers.mid(0, leadingMeans));
        const auto mean = std::ranges::find(m_plan.measures, Mean, &Measure::kind);
        if (mean != m_plan.measures.end())
            mean->isPerSegment =
                m_monitor.settings.by || seriesTaken() + m_usualBySegment.size() <= mostSeries;
        take(numbers.mid(leadingMeans));
    }

    Plan &m_plan;
    const TableMonitor &m_monitor;
    const TableAccess &m_access;
    QList<Column> m_columns; ///< Those that matter most come first.
    QStringList m_unprobed;
    QList<Share> m_shares;
    Terms m_terms;
    std::array<Cell, 3> m_byAge;
    Cell m_usual;
    QList<Cell> m_usualBySegment;
};

} // namespace

void pickMeasures(Plan &plan, const TableMonitor &monitor, const TableAccess &access, const ProbedRows &rows)
{
    MeasurePicker picker(plan, monitor, access);
    if (monitor.picksColumns && !monitor.settings.columns)
        picker.pick(rows);
}

} // namespace plumbline
