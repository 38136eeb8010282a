#include "lineage/readers/dbt_run_files.h"

#include "base/files.h"
#include "base/times.h"
#include "base/tr.h"
#include "lineage/readers/json_view.h"

#include <QFileInfo>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qint64 maxRunFileBytes = 256 * mebibyte;

bool ranOnRealRows(const JsonView &arguments)
{
    static const QStringList compilingOnly = {"compile", "generate", "show"};
    return !compilingOnly.contains(arguments["which"].text()) && !arguments["empty"].flag(false) &&
           !arguments["sample"].isPresent();
}

DbtRunResult runResultOf(const JsonView &json, const QDateTime &written)
{
    constexpr double largestFigure = 1e18;
    const double figure = json["failures"].orElse(json["max_loaded_at_time_ago_in_s"]).text().toDouble();
    DbtRunResult result{json["unique_id"].text(), json["status"].text(), written,
                        static_cast<qint64>(std::clamp(figure, 0.0, largestFigure))};
    json["timing"].forEachItem([&](const JsonView &step) {
        if (const QDateTime ended = parseTime(step["completed_at"].text()); ended.isValid()) {
            result.at = ended;
            result.startedAt = parseTime(step["started_at"].text());
        }
    });
    return result;
}

Result<QList<DbtRunResult>> runResultsOf(const QByteArray &bytes)
{
    simdjson::dom::parser parser;
    const auto file = parseJsonView(parser, bytes);
    if (!file)
        return Error{Tr::tr("It is not whole JSON, so dbt may still be writing it.")};
    const QDateTime written = parseTime((*file)["metadata"]["generated_at"].text());
    QList<DbtRunResult> results;
    (*file)["results"].forEachItem([&](const JsonView &result) { results << runResultOf(result, written); });
    const bool isWhole = std::ranges::none_of(
        results, [](const DbtRunResult &result) { return result.id.isEmpty() || result.status.isEmpty(); });
    if (!written.isValid() || !(*file)["results"].isArray() || !isWhole)
        return Error{Tr::tr(
            "It lacks `metadata.generated_at`, or `results` that each have a `unique_id` and a `status`.")};
    return ranOnRealRows((*file)["args"]) ? results : QList<DbtRunResult>();
}

} // namespace

Result<QList<DbtRunResult>> readDbtRunFile(const QString &path)
{
    for (const QString &candidate : {path, QString(path + ".gz")}) {
        if (!QFileInfo::exists(candidate))
            continue;
        TRY_LET(bytes, readFile(candidate, maxRunFileBytes));
        auto results = runResultsOf(bytes);
        if (!results)
            return results.error().at(candidate);
        return results;
    }
    return QList<DbtRunResult>();
}

} // namespace plumbline
