#include "base/text.h"

#include "base/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace plumbline {
namespace {

QString decimalMark()
{
    return Tr::tr(".", "The decimal mark");
}

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (character == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString groupedText(const QString &decimal)
{
    static const QRegularExpression plain(R"(^-?(\d+)(\.\d+)?$)");
    const auto match = plain.match(decimal);
    QString grouped = decimal;
    if (match.hasMatch()) {
        grouped.replace('.', decimalMark());
        for (qsizetype at = match.capturedEnd(1) - 3; at > match.capturedStart(1); at -= 3)
            grouped.insert(at, Tr::tr(",", "Between thousands"));
    }
    return grouped;
}

QString groupedText(qint64 number)
{
    return groupedText(QString::number(number));
}

QString rowsText(qint64 rows)
{
    return rows == 1 ? Tr::tr("1 row") : Tr::tr("%1 rows").arg(groupedText(rows));
}

QString moneyText(const QString &decimal, const QString &currency)
{
    static const QHash<QString, QString> symbols = {{"USD", "$"}, {"EUR", "€"}, {"GBP", "£"}};
    QString fraction = decimal.section('.', 1);
    while (fraction.endsWith('0'))
        fraction.chop(1);
    QString amount = groupedText(decimal.section('.', 0, 0)) + decimalMark() + fraction.leftJustified(2, '0');
    if (symbols.contains(currency))
        return amount.insert(amount.startsWith('-') ? 1 : 0, symbols[currency]);
    return currency.isEmpty() ? amount : amount + ' ' + currency;
}

QString decimalText(double value)
{
    const double size = std::abs(value);
    const int leadingZeros = size > 0 && size < 1 ? static_cast<int>(-std::log10(size)) : 0;
    QString text = QString::number(value, 'f', std::min(6 + leadingZeros, 20));
    while (text.endsWith('0'))
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);
    return text == "-0" ? "0" : text;
}

QString shortenedList(const QStringList &names, qsizetype shown)
{
    const QString first = names.mid(0, shown).join(", ");
    return names.size() > shown ? Tr::tr("%1 and %2 more").arg(first, groupedText(names.size() - shown))
                                : first;
}

QStringList itemsBetweenCommas(const QString &text)
{
    QStringList items = text.split(',');
    for (QString &item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

QString wordsOfName(const QString &name)
{
    static const QRegularExpression boundary(
        R"(\s+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?!\p{Lu}s\b))");
    return name.trimmed().replace(boundary, "_").toLower();
}

QString nearestWord(const QString &word, const QStringList &candidates)
{
    constexpr qsizetype longestCompared = 100;
    const QString wanted = word.left(longestCompared).toLower();
    const auto nearest = std::ranges::min_element(candidates, {}, [&](const QString &candidate) {
        return editDistance(wanted, candidate.left(longestCompared).toLower());
    });
    return nearest == candidates.end() ? QString() : *nearest;
}

bool globMatches(const QString &pattern, const QString &text)
{
    qsizetype at = 0;
    qsizetype lastStar = -1;
    qsizetype resumeAt = 0;
    for (qsizetype position = 0; position < text.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            lastStar = at++;
            resumeAt = position;
        } else if (at < pattern.size() &&
                   (pattern[at] == '?' || pattern[at].toCaseFolded() == text[position].toCaseFolded())) {
            ++at;
            ++position;
        } else if (lastStar >= 0) {
            at = lastStar + 1;
            position = ++resumeAt;
        } else {
            return false;
        }
    }
    return std::all_of(pattern.begin() + at, pattern.end(), [](QChar rest) { return rest == '*'; });
}

QString commandText(const QStringList &arguments)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    QStringList words;
    for (QString argument : arguments)
        words << (plain.match(argument).hasMatch() ? argument
                                                   : '\'' + argument.replace('\'', R"('\'')") + '\'');
    return words.join(' ');
}

QString withoutSecrets(QString text, const QStringList &secrets)
{
    for (const QString &secret : secrets) {
        if (!secret.isEmpty())
            text.replace(secret, "[secret]");
    }
    return text;
}

QString shortId(const QString &hash)
{
    return hash.left(12);
}

} // namespace plumbline
