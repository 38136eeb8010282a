#include "connectors/warehouses/sqlite_functions.h"

#include "base/decimal.h"
#include "base/times.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <sqlite3.h>

#include <QLocale>
#include <QRegularExpression>
#include <limits>
#include <memory>

namespace plumbline {
namespace {

QByteArrayView bytesOfValue(sqlite3_value *value)
{
    const auto *data = reinterpret_cast<const char *>(sqlite3_value_text(value));
    return {data, sqlite3_value_bytes(value)};
}

/// A double counts to the fifteen digits that it can vouch for, as it does in PostgreSQL; but to all of them
/// where those would not reach its cents.
std::optional<Decimal> decimalOfValue(sqlite3_value *value)
{
    constexpr double tooLongForCents = 1e13;
    if (sqlite3_value_type(value) == SQLITE_FLOAT) {
        const double number = sqlite3_value_double(value);
        return Decimal::parse(QString::number(number, 'g',
                                              std::abs(number) < tooLongForCents
                                                  ? std::numeric_limits<double>::digits10
                                                  : int(QLocale::FloatingPointShortest)));
    }
    return Decimal::parse(QString::fromUtf8(bytesOfValue(value)).trimmed());
}

void giveText(sqlite3_context *context, const QString &text)
{
    sqlite3_result_text(context, text.toLatin1(), -1, SQLITE_TRANSIENT);
}

void hashFunction(sqlite3_context *context, int /*count*/, sqlite3_value **values)
{
    const QByteArray digest = QCryptographicHash::hash(bytesOfValue(values[0]), QCryptographicHash::Md5);
    sqlite3_result_int64(context, static_cast<qint64>(qFromBigEndian<quint64>(digest.data()) >> 4));
}

/// What is no number stays as it is.
void numberFunction(sqlite3_context *context, int /*count*/, sqlite3_value **values)
{
    if (sqlite3_value_type(values[0]) == SQLITE_BLOB)
        giveText(context, "x'" + bytesOfValue(values[0]).toByteArray().toHex() + '\'');
    else if (const auto number = decimalOfValue(values[0]))
        giveText(context, number->text());
    else
        sqlite3_result_value(context, values[0]);
}

/// Microseconds since the epoch, of a time or of seconds since then. Anything else stays as it is.
void instantFunction(sqlite3_context *context, int /*count*/, sqlite3_value **values)
{
    constexpr qsizetype places = 6;
    static const QRegularExpression fraction(R"((?<=:\d\d)\.(\d+))");
    QString text = QString::fromUtf8(bytesOfValue(values[0])).trimmed();
    if (const auto scaled = Decimal::parse(text + "e6"))
        return giveText(context, scaled->text().section('.', 0, 0));
    const QString digits = fraction.match(text).captured(1).leftJustified(places, '0', true);
    const QDateTime time = parseTime(text.remove(fraction));
    if (time.isValid())
        giveText(context, QString::number(time.toMSecsSinceEpoch() * 1000 + digits.toLongLong()));
    else
        sqlite3_result_value(context, values[0]);
}

/// SQLite hands it out filled with zeros.
struct RunningSum
{
    Decimal *total;
    bool metNoNumber;
};

void sumStep(sqlite3_context *context, int /*count*/, sqlite3_value **values)
{
    if (sqlite3_value_type(values[0]) == SQLITE_NULL)
        return;
    auto *sum = static_cast<RunningSum *>(sqlite3_aggregate_context(context, sizeof(RunningSum)));
    if (!sum) {
        sqlite3_result_error_nomem(context);
        return;
    }
    if (!sum->total)
        sum->total = new Decimal;
    if (const auto number = decimalOfValue(values[0]))
        *sum->total += *number;
    else
        sum->metNoNumber = true;
}

void sumEnd(sqlite3_context *context)
{
    if (const auto *sum = static_cast<RunningSum *>(sqlite3_aggregate_context(context, 0))) {
        const std::unique_ptr<Decimal> total(sum->total);
        giveText(context, sum->metNoNumber ? "NaN" : total->text());
    }
}

} // namespace

bool addSqliteFunctions(sqlite3 *handle)
{
    const auto add = [&](const char *name, auto scalar, auto step, auto end) {
        return sqlite3_create_function(handle, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, scalar,
                                       step, end) == SQLITE_OK;
    };
    return add("plumbline_hash", hashFunction, nullptr, nullptr) &&
           add("plumbline_number", numberFunction, nullptr, nullptr) &&
           add("plumbline_instant", instantFunction, nullptr, nullptr) &&
           add("plumbline_sum", nullptr, sumStep, sumEnd);
}

} // namespace plumbline
