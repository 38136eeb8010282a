#include "detect/point_files/readings.h"

#include <QString>

#include <cmath>

namespace plumbline::point_files {
namespace {

/// Groups are of three digits or, as in India, of two before the last.
std::optional<QString> takeWholePart(QStringView &text, QStringView groupMarks)
{
    QStringView group = takeDigits(text);
    QString digits = group.toString();
    if (text.isEmpty() || !groupMarks.contains(text.front()))
        return digits;
    if (group.isEmpty() || group.size() > 3 || group.front() == u'0')
        return std::nullopt;
    for (const QStringView mark = text.first(1); takeOneOf(text, mark);) {
        group = takeDigits(text);
        if (group.size() != 2 && group.size() != 3)
            return std::nullopt;
        digits += group;
    }
    return group.size() == 3 ? std::optional(digits) : std::nullopt;
}

std::optional<double> magnitudeOf(QStringView text, QStringView decimalMark, QStringView groupMarks)
{
    std::optional<QString> plain = takeWholePart(text, groupMarks);
    if (!plain)
        return std::nullopt;
    if (takeOneOf(text, decimalMark))
        plain->append(u'.').append(takeDigits(text));
    if (!text.isEmpty() && !text.startsWith(u'e', Qt::CaseInsensitive))
        return std::nullopt;
    bool isNumber = false;
    const double value = plain->append(text).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Removes the sign, also as accountants write it, and says whether it was a minus.
bool takeMinus(QStringView &text)
{
    if (takeOneOf(text, u"-\u2212"))
        return true;
    if (takeOneOf(text, u"+"))
        return false;
    if (!text.endsWith(u'-') && !(text.endsWith(u')') && takeOneOf(text, u"(")))
        return false;
    text.chop(1);
    return true;
}

} // namespace

Readings numberReadings(QStringView cell)
{
    const bool isNegative = takeMinus(cell);
    Readings readings = {magnitudeOf(cell, u".", u", '\u2019\u00a0\u202f"),
                         magnitudeOf(cell, u",", u". '\u2019\u00a0\u202f")};
    for (std::optional<double> &reading : readings) {
        if (reading && isNegative)
            reading = -*reading;
    }
    return readings;
}

} // namespace plumbline::point_files
