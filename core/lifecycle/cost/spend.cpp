#include "lifecycle/cost/spend.h"

#include "base/decimal.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

__extension__ using WideInteger = __int128;

/// Hundredths as a fraction, rounded down, with what is left over.
std::pair<qint64, WideInteger> hundredthsOf(const Bill &bill, qint64 quantity, bool rounds)
{
    constexpr qint64 millionths = 1'000'000;
    const WideInteger divisor = WideInteger(std::max<qint64>(bill.perUnit, 1)) * (millionths / 100);
    const WideInteger exact = WideInteger(quantity) * std::llround(bill.price.value_or(1) * millionths) +
                              (rounds ? divisor / 2 : 0);
    const WideInteger rest = (exact % divisor + divisor) % divisor;
    return {static_cast<qint64>((exact - rest) / divisor), rest};
}

} // namespace

qint64 quantityOf(const QList<SpendLine> &lines)
{
    return std::accumulate(lines.begin(), lines.end(), qint64(0),
                           [](qint64 sum, const SpendLine &line) { return sum + line.quantity; });
}

qint64 Bill::cents(qint64 quantity) const
{
    return hundredthsOf(*this, quantity, true).first;
}

QList<qint64> Bill::apportioned(const QList<qint64> &quantities) const
{
    QList<qint64> shares;
    std::vector<std::pair<WideInteger, qsizetype>> rests;
    qint64 owed = cents(std::accumulate(quantities.begin(), quantities.end(), qint64(0)));
    for (const qint64 quantity : quantities) {
        const auto [whole, rest] = hundredthsOf(*this, quantity, false);
        rests.emplace_back(-rest, shares.size());
        shares << whole;
        owed -= whole;
    }
    std::ranges::sort(rests);
    for (qint64 given = 0; given < owed; ++given)
        ++shares[rests.at(given).second];
    return shares;
}

std::optional<qint64> billionthsOf(const QString &decimal)
{
    // So that a year of lines still adds up in 64 bits.
    constexpr double largest = 1e7;
    constexpr qsizetype places = 9;
    const auto number = Decimal::parse(decimal.trimmed());
    if (!number || std::abs(number->toDouble()) > largest)
        return std::nullopt;
    const QString text = number->text();
    const QString fraction = text.section('.', 1).leftJustified(places + 1, '0');
    const qint64 size = std::abs(QString(text.section('.', 0, 0) + fraction.first(places)).toLongLong()) +
                        (fraction[places] >= '5' ? 1 : 0);
    return text.startsWith('-') ? -size : size;
}

QString centsText(qint64 cents)
{
    return QString("%1%2.%3")
        .arg(cents < 0 ? "-" : "")
        .arg(std::abs(cents) / 100)
        .arg(std::abs(cents) % 100, 2, 10, QChar('0'));
}

} // namespace plumbline
