#pragma once

#include "base/csv.h"
#include "base/result.h"
#include "detect/point_files/tags.h"
#include "model/point.h"

namespace plumbline::point_files {

inline constexpr qsizetype longestPointLine = 1'000'000;
inline constexpr qsizetype longestMetricName = 500;
inline constexpr QStringView tagColumnStart = u"tags.";

/// One point, as its file spells it.
struct Row
{
    qsizetype line = 0;
    QString time;
    QString value;
    std::optional<double> number; ///< A JSON number, in place of `value`: no convention applies to it.
    Metric metric;
};

struct Rows
{
    QList<Row> rows;
    bool pointIsDecimal = false; ///< The format itself says that `1.234` is not a thousand and more.

    /// Tidies its names, puts `tags` in that of its metric, and refuses a row past the limit.
    Result<> add(Row row, const Tags &tags);
};

/// What CSV's columns and JSON's keys are compared as: in lower case, but for the keys of tags, and with
/// `timestamp` for the words that may stand for it.
QStringList columnNames(QStringList written);

/// Each of `wanted`, and each tag, must be there once.
Result<> checkColumns(const QStringList &names, const QStringList &wanted, qsizetype line);

/// `text` has LF line ends.
Result<Rows> csvRows(QStringView text, bool namesMetrics);
Result<Rows> jsonLinesRows(QStringView text);

/// A cell, cut to fit a message.
QString excerptOf(const QString &cell);

} // namespace plumbline::point_files
