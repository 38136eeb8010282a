#include "lifecycle/parity/row_differences.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "lifecycle/parity/parity_sql.h"

#include <QLocale>
#include <algorithm>
#include <cmath>
#include <map>

namespace plumbline {
namespace {

/// NULL apart from empty text.
QString comparableCell(const QString &cell)
{
    return cell.isNull() ? QString("-") : '=' + cell;
}

QString shownKeyPart(const ColumnPair &pair, const QString &text)
{
    bool isNumber = false;
    const qint64 microseconds = text.toLongLong(&isNumber);
    if (pair.form == ValueForm::Time && isNumber)
        return toRfc3339(utcFromMSecs(microseconds / 1000));
    if (pair.form == ValueForm::Float && !text.isNull())
        return QString::number(floatOfText(text), 'g', QLocale::FloatingPointShortest);
    return text.isNull() ? "NULL" : text;
}

class RowComparer
{
public:
    explicit RowComparer(const Pairing &pairing) : m_pairing(pairing), m_firstValue(1 + pairing.key.size())
    {
        for (const ColumnPair &pair : pairing.key)
            m_found.keyColumns << pair.source.name;
    }

    RowDifferences compare(const Rows &source, const Rows &target)
    {
        std::map<std::pair<qint64, QStringList>, std::array<QList<QStringList>, 2>> byKey;
        for (const size_t side : {0U, 1U}) {
            for (const QStringList &row : (side == 0 ? source : target).rows)
                byKey[{row.first().toLongLong(), comparable(row.mid(1, m_pairing.key.size()))}][side] << row;
        }
        for (auto &[key, sides] : byKey)
            compareUnderKey(sides[0], sides[1]);
        return m_found;
    }

private:
    static QStringList comparable(QStringList cells)
    {
        std::ranges::transform(cells, cells.begin(), comparableCell);
        return cells;
    }

    /// A key may stand for several rows. Equal ones cancel out first.
    void compareUnderKey(QList<QStringList> &source, QList<QStringList> &target)
    {
        QMultiHash<QStringList, QStringList> unmatched;
        for (const QStringList &row : std::as_const(target))
            unmatched.insert(comparable(row.mid(m_firstValue)), row);
        source.removeIf([&](const QStringList &row) {
            return !unmatched.take(comparable(row.mid(m_firstValue))).isEmpty();
        });
        target = unmatched.values();
        std::ranges::sort(source);
        std::ranges::sort(target);
        for (qsizetype at = 0; at < std::max(source.size(), target.size()); ++at) {
            if (at >= target.size())
                note(KeyDifference::Kind::Missing, source[at], m_found.missing);
            else if (at >= source.size())
                note(KeyDifference::Kind::Extra, target[at], m_found.extra);
            else
                comparePair(source[at], target[at]);
        }
    }

    /// None if they agree.
    std::optional<QString> amountBetween(const ColumnPair &pair, const QString &source,
                                         const QString &target) const
    {
        if (comparableCell(source) == comparableCell(target))
            return std::nullopt;
        if (pair.form == ValueForm::Float && !source.isNull() && !target.isNull()) {
            const double one = floatOfText(source);
            const double other = floatOfText(target);
            if (!std::isfinite(other - one))
                return QString();
            if (std::abs(other - one) <=
                m_pairing.toleranceOf(pair) * std::max(std::abs(one), std::abs(other)))
                return std::nullopt;
            return QString::number(other - one);
        }
        const auto one = Decimal::parse(source);
        const auto other = Decimal::parse(target);
        return pair.form == ValueForm::Number && one && other ? (*other - *one).text() : QString();
    }

    void comparePair(const QStringList &source, const QStringList &target)
    {
        QMap<QString, QString> columns;
        for (qsizetype at = 0; at < m_pairing.values.size(); ++at) {
            const ColumnPair &pair = m_pairing.values[at];
            if (const auto amount =
                    amountBetween(pair, source.value(m_firstValue + at), target.value(m_firstValue + at))) {
                columns.insert(pair.source.name, *amount);
                ++m_found.byColumn[pair.source.name];
            }
        }
        if (columns.isEmpty())
            ++m_found.withinTolerance;
        else
            note(KeyDifference::Kind::Changed, source, m_found.changed, columns);
    }

    void note(KeyDifference::Kind kind, const QStringList &row, qint64 &count,
              const QMap<QString, QString> &columns = {})
    {
        ++count;
        if (m_pairing.key.isEmpty() || m_found.keys.size() == RowDifferences::mostKeys)
            return;
        KeyDifference &difference = m_found.keys.emplace_back(KeyDifference{kind, {}, columns});
        for (qsizetype at = 0; at < m_pairing.key.size(); ++at)
            difference.key << shownKeyPart(m_pairing.key[at], row.value(1 + at));
    }

    const Pairing &m_pairing;
    qsizetype m_firstValue;
    RowDifferences m_found;
};

} // namespace

RowDifferences compareRows(const Pairing &pairing, const Rows &source, const Rows &target)
{
    return RowComparer(pairing).compare(source, target);
}

QString keyDifferenceText(const QStringList &keyColumns, const KeyDifference &difference)
{
    QStringList key;
    for (qsizetype at = 0; at < keyColumns.size(); ++at)
        key << keyColumns[at] + " = " + difference.key.value(at);
    QStringList findings;
    for (const auto &[column, amount] : difference.columns.asKeyValueRange())
        findings << (amount.isEmpty() ? Tr::tr("%1 differs").arg(column)
                                      : Tr::tr("%1 differs by %2").arg(column, amount));
    if (difference.kind != KeyDifference::Kind::Changed)
        findings << (difference.kind == KeyDifference::Kind::Missing ? Tr::tr("missing in the target")
                                                                     : Tr::tr("only in the target"));
    return key.join(", ") + ": " + findings.join(", ");
}

} // namespace plumbline
