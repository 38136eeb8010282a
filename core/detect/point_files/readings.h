#pragma once

#include <QStringView>

#include <array>
#include <optional>

namespace plumbline::point_files {

/// What a cell means under each of two conventions, in the order of their enum; none where it means nothing.
using Readings = std::array<std::optional<double>, 2>;

/// Milliseconds since the epoch, by DateOrder.
Readings timeReadings(QStringView cell);

/// A finite number, by DecimalMark.
Readings numberReadings(QStringView cell);

inline bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// Removes the digits that begin `text`, and returns them.
inline QStringView takeDigits(QStringView &text)
{
    qsizetype count = 0;
    while (count < text.size() && isAsciiDigit(text[count]))
        ++count;
    const QStringView digits = text.first(count);
    text = text.sliced(count);
    return digits;
}

/// Removes the first character of `text` if it is one of `characters`.
inline bool takeOneOf(QStringView &text, QStringView characters)
{
    if (text.isEmpty() || !characters.contains(text.front()))
        return false;
    text = text.sliced(1);
    return true;
}

} // namespace plumbline::point_files
