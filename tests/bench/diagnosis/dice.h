#pragma once

#include <QList>

#include <cmath>
#include <initializer_list>
#include <numbers>
#include <random>

namespace plumbline::bench {

/// Seeded chance. The standard library's distributions differ between its makers, so it uses none.
class Dice
{
public:
    /// Streams of one seed are unrelated, as are neighbouring seeds.
    Dice(quint32 seed, quint32 stream)
    {
        std::seed_seq sequence{seed, stream};
        m_engine.seed(sequence);
    }

    double unit() { return std::ldexp(static_cast<double>(m_engine() >> 11), -53); }
    bool chance(double share) { return unit() < share; }
    double real(double low, double high) { return low + (high - low) * unit(); }
    double logReal(double low, double high) { return low * std::pow(high / low, unit()); }
    /// With both ends.
    qint64 whole(qint64 low, qint64 high)
    {
        return low + static_cast<qint64>(m_engine() % static_cast<quint64>(high - low + 1));
    }
    /// Below `count`, the first the likeliest.
    int skewed(qint64 count) { return static_cast<int>(static_cast<double>(count) * std::pow(unit(), 1.7)); }

    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - unit()));
        return radius * std::cos(2 * std::numbers::pi * unit());
    }

    qint64 poisson(double mean)
    {
        if (mean > 40)
            return std::max<qint64>(0, qRound64(mean + std::sqrt(mean) * normal()));
        qint64 count = 0;
        for (double product = unit(); product > std::exp(-mean); product *= unit())
            ++count;
        return count;
    }

    template <typename T>
    T pick(const QList<T> &choices)
    {
        return choices.at(whole(0, choices.size() - 1));
    }
    template <typename T>
    T pick(std::initializer_list<T> choices)
    {
        return pick(QList<T>(choices));
    }

    template <typename T>
    QList<T> shuffled(QList<T> items)
    {
        for (qsizetype last = items.size() - 1; last > 0; --last)
            items.swapItemsAt(last, whole(0, last));
        return items;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace plumbline::bench
