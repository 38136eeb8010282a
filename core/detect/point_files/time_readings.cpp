#include "detect/point_files/readings.h"

#include <QDate>
#include <QLocale>
#include <QTime>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace plumbline::point_files {
namespace {

constexpr int msecsInMinute = 60'000;
constexpr double msecsInDay = 86'400'000;

/// -1 unless there are from `fewest` to `most` digits.
int takeNumber(QStringView &text, qsizetype fewest, qsizetype most)
{
    const QStringView digits = takeDigits(text);
    return digits.size() >= fewest && digits.size() <= most ? digits.toInt() : -1;
}

bool takeWord(QStringView &text, QStringView word)
{
    text = text.trimmed();
    if (!text.startsWith(word, Qt::CaseInsensitive))
        return false;
    text = text.sliced(word.size()).trimmed();
    return true;
}

/// In minutes, from nothing, `Z`, `UTC`, `+01`, `+0100` or `GMT+01:00`.
std::optional<int> utcOffsetOf(QStringView text)
{
    std::ignore = takeWord(text, u"Z") || takeWord(text, u"UTC") || takeWord(text, u"GMT");
    if (text.isEmpty())
        return 0;
    const int sign = text.startsWith(u'+') ? 1 : -1;
    if (!takeOneOf(text, u"+-\u2212"))
        return std::nullopt;
    const QStringView digits = takeDigits(text);
    const bool isJoined = digits.size() == 4;
    const int hours = (isJoined ? digits.first(2) : digits).toInt();
    int minutes = isJoined ? digits.last(2).toInt() : 0;
    if (!isJoined && takeOneOf(text, u":"))
        minutes = takeNumber(text, 2, 2);
    if (digits.isEmpty() || (digits.size() > 2 && !isJoined) || !text.isEmpty() || hours > 14 ||
        !QTime::isValid(hours, minutes, 0))
        return std::nullopt;
    return sign * (hours * 60 + minutes);
}

/// Milliseconds from the date's midnight in UTC, for `21:00:05.250+02:00` or `9:00 PM`.
std::optional<int> clockOf(QStringView text)
{
    int hour = takeNumber(text, 1, 2);
    const int minute = takeOneOf(text, u":") ? takeNumber(text, 2, 2) : -1;
    const int second = takeOneOf(text, u":") ? takeNumber(text, 2, 2) : 0;
    const int msec =
        takeOneOf(text, u".,") ? takeDigits(text).left(3).toString().leftJustified(3, u'0').toInt() : 0;
    if (const bool isAfternoon = takeWord(text, u"PM"); isAfternoon || takeWord(text, u"AM"))
        hour = hour >= 1 && hour <= 12 ? hour % 12 + (isAfternoon ? 12 : 0) : -1;
    const std::optional<int> offset = utcOffsetOf(text);
    if (!offset || !QTime::isValid(hour, minute, second, msec))
        return std::nullopt;
    return QTime(hour, minute, second, msec).msecsSinceStartOfDay() - *offset * msecsInMinute;
}

/// The place, from 1, of the English name that `word` is or abbreviates; 0 if there is none.
int placeOfName(QStringView word, int count, QString (QLocale::*nameOf)(int, QLocale::FormatType) const)
{
    if (word.size() < 3 || isAsciiDigit(word.front()))
        return 0;
    for (int place = 1; place <= count; ++place) {
        if ((QLocale::c().*nameOf)(place, QLocale::LongFormat).startsWith(word, Qt::CaseInsensitive))
            return place;
    }
    return 0;
}

int monthNamed(QStringView word)
{
    return placeOfName(word, 12, &QLocale::monthName);
}

/// The words of a date but its weekday. It stops at four, which is too many.
QVarLengthArray<QStringView, 4> dateWords(QStringView text)
{
    QVarLengthArray<QStringView, 4> words;
    while (!text.isEmpty() && words.size() < 4) {
        const auto *end = std::ranges::find_if(
            text, [](QChar character) { return QStringView(u"-/., \u00a0").contains(character); });
        const QStringView word(text.begin(), end);
        if (!word.isEmpty() && placeOfName(word, 7, &QLocale::dayName) == 0)
            words << word;
        text = text.mid(word.size() + 1);
    }
    return words;
}

int yearOf(QStringView word)
{
    bool isNumber = false;
    const int year = word.toInt(&isNumber);
    // Two digits are read as POSIX reads them.
    if (isNumber && word.size() == 2)
        return year + (year < 69 ? 2000 : 1900);
    return word.size() == 4 ? year : 0;
}

/// By DateOrder; invalid where it is no date.
std::array<QDate, 2> datesOf(QStringView text)
{
    const auto inAnyOrder = [](int year, int month, QStringView day) {
        const QDate date(year, month, day.toInt());
        return std::array{date, date};
    };
    const auto words = dateWords(text);
    if (words.size() == 1 && text.size() == 8)
        return inAnyOrder(yearOf(text.first(4)), text.sliced(4, 2).toInt(), text.last(2));
    if (words.size() != 3)
        return {};
    const int middleMonth = monthNamed(words[1]);
    if (words[0].size() == 4 && isAsciiDigit(words[0].front()))
        return inAnyOrder(yearOf(words[0]), middleMonth != 0 ? middleMonth : words[1].toInt(), words[2]);
    const int year = yearOf(words[2]);
    if (middleMonth != 0)
        return inAnyOrder(year, middleMonth, words[0]);
    if (const int month = monthNamed(words[0]); month != 0)
        return inAnyOrder(year, month, words[1]);
    // 24-01-02 may as well begin with its year.
    if (words[2].size() == 2 && text.contains(u'-'))
        return {};
    return {QDate(year, words[1].toInt(), words[0].toInt()), QDate(year, words[0].toInt(), words[1].toInt())};
}

/// From 1973 to 2286, within which seconds and milliseconds cannot be taken for each other.
std::optional<double> epochTimeOf(QStringView text)
{
    const double number = text.toDouble();
    if (number >= 1e8 && number < 1e10)
        return std::round(number * 1000);
    return number >= 1e11 && number < 1e13 ? std::optional(std::round(number)) : std::nullopt;
}

} // namespace

Readings timeReadings(QStringView cell)
{
    std::optional<int> clock = 0;
    if (qsizetype start = cell.indexOf(u':'); start >= 0) {
        while (start > 0 && isAsciiDigit(cell[start - 1]))
            --start;
        clock = clockOf(cell.sliced(start));
        cell = cell.first(start);
        if (cell.endsWith(u'T', Qt::CaseInsensitive))
            cell.chop(1);
    } else if (const auto epoch = epochTimeOf(cell)) {
        return {epoch, epoch};
    }
    const auto timeOn = [&](QDate date) -> std::optional<double> {
        if (!clock || !date.isValid())
            return std::nullopt;
        return static_cast<double>(QDate(1970, 1, 1).daysTo(date)) * msecsInDay + *clock;
    };
    const auto dates = datesOf(cell);
    return {timeOn(dates[0]), timeOn(dates[1])};
}

} // namespace plumbline::point_files
