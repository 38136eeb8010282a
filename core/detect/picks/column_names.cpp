#include "detect/picks/column_names.h"

#include <QRegularExpression>

#include <array>

namespace plumbline {

std::span<const LoaderColumnName> loaderColumnNames()
{
    static constexpr std::array names = std::to_array<LoaderColumnName>({{"_dlt_load_id", true},
                                                                         {"_sdc_batched_at", true},
                                                                         {"_sdc_received_at", true},
                                                                         {"_sdc_extracted_at", true},
                                                                         {"_fivetran_synced", true},
                                                                         {"_airbyte_extracted_at", true},
                                                                         {"_airbyte_emitted_at", true},
                                                                         {"__hevo__loaded_at", true},
                                                                         {"_loaded_at", false},
                                                                         {"_etl_loaded_at", false},
                                                                         {"_ingested_at", false},
                                                                         {"_inserted_at", false},
                                                                         {"_inserted_timestamp", false},
                                                                         {"_synced_at", false},
                                                                         {"_batched_at", false},
                                                                         {"_load_id", false},
                                                                         {"loaded_at", false},
                                                                         {"etl_loaded_at", false},
                                                                         {"ingested_at", false}});
    return names;
}

bool isNamedAsAmount(const Column &column)
{
    static const QRegularExpression amount(
        "(^|_)(amount|revenue|spend|cost|fee|mrr)s?(_(usd|eur|gbp|cents))?$");
    return wordsOfName(column.name).contains(amount);
}

bool isNamedLikeMoney(const Column &column)
{
    static const QRegularExpression money("(^|_)(price|rate|balance|total|subtotal|amount|cost)s?(_|$)");
    return wordsOfName(column.name).contains(money);
}

bool isNamedAsProgress(const Column &column)
{
    static const QRegularExpression progress("status|state|stage|phase|step");
    return wordsOfName(column.name).contains(progress);
}

bool isNamedAsLabel(const Column &column)
{
    static const QRegularExpression label(
        "(^|_)(id|key|sk|code|flag|rank|rn|number|year|month|day|at|ts|timestamp|(?<!to_)date)$|"
        "^(_|is_|has_)|^(last_)?(created|updated|modified)(_(on|time|utc))?$");
    return wordsOfName(column.name).contains(label);
}

std::optional<qsizetype> segmentRank(const Column &column)
{
    static const QStringList words = {"status", "type",    "channel",  "currency", "country",
                                      "region", "product", "category", "platform", "plan",
                                      "method", "kind",    "tier",     "source"};
    static const QRegularExpression code("_(code|name)$");
    const qsizetype rank = words.indexOf(wordsOfName(column.name).remove(code).section('_', -1));
    return rank < 0 || isBookkeeping(column) ? std::nullopt : std::optional(rank);
}

std::optional<int> keyRank(const Column &column, const QString &table)
{
    const QString name = wordsOfName(column.name);
    if (!name.endsWith("_id"))
        return name == "id" ? std::optional(0) : std::nullopt;
    static const QRegularExpression layer("^(raw|stg|src|fct|fact|dim|int)_+");
    const QString subject = wordsOfName(table).section("__", -1).remove(layer);
    const QString one = name.chopped(3);
    QStringList forms = {one, one + 's', one + "es"};
    if (one.endsWith('y'))
        forms << one.chopped(1) + "ies";
    if (forms.contains(subject))
        return 0;
    const bool endsSo =
        std::ranges::any_of(forms, [&](const QString &form) { return subject.endsWith('_' + form); });
    return endsSo ? std::optional(1) : std::nullopt;
}

bool isBookkeeping(const Column &column)
{
    return column.name.startsWith('_') || column.name.startsWith("dbt_", Qt::CaseInsensitive);
}

} // namespace plumbline
