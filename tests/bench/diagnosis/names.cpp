#include "names.h"

#include "base/json.h"

#include <QRegularExpression>

namespace plumbline::bench {
namespace {

/// Each member is a list of words.
struct Trade
{
    const char *tables; ///< The first, and its siblings.
    const char *party;
    const char *times;
    const char *segmentColumns;
    const char *segments;
    const char *amounts;
    const char *measures;
};

constexpr Trade trades[] = {
    {"shipments pickups damage_claims", "carrier", "shipped_at dispatch_time created_at",
     "service_type lane mode", "ground air sea rail courier locker barge", "freight_cost charge amount",
     "weight_kg volume_l"},
    {"readings outages meter_swaps", "substation", "read_at measured_time ts", "tariff_type region phase",
     "domestic night solar industrial farm street marine", "billed_amount cost levy", "kwh peak_load"},
    {"claims appeals referrals", "provider", "filed_at submitted created", "claim_type plan line",
     "dental optical surgery pharmacy physio maternity travel", "paid_amount copay reserve",
     "units stay_days"},
    {"plays skips playlist_adds", "label", "played_at event_time started", "platform tier surface",
     "ios android web tv car speaker watch", "royalty revenue payout", "seconds_heard bitrate"},
    {"bookings waitlist room_moves", "property", "booked_at reserved_time created_at", "channel market board",
     "direct agency phone corporate walkin group wholesale", "total_price fee deposit", "nights lead_days"},
    {"landings inspections permits", "vessel", "landed_at weighed_at logged", "species category gear",
     "cod herring plaice hake sole ling whiting", "sale_value price duty", "catch_kg trip_hours"},
    {"transfers chargebacks top_ups", "merchant", "posted_at txn_time occurred_at", "country scheme method",
     "DE FR BR JP KE CA NZ", "net_amount gross commission", "risk_score latency_ms"},
    {"buchungen mahnungen gutscheine", "filiale", "gebucht_am zeitpunkt", "sparte bezirk",
     "nord ost sued west mitte insel alpen", "betrag umsatz", "menge dauer"},
};

QStringList wordsOf(const char *words)
{
    return QString(words).split(' ');
}

QString nonsense(Dice &dice)
{
    QString word;
    for (const char *letters : {"bdfgkmpvz", "aeiou", "qxzjvk", "aeiou", "0123456789", "0123456789"})
        word += QChar(letters[dice.whole(0, qint64(qstrlen(letters)) - 1)]);
    return word;
}

enum class Spelling { Snake, Pascal, Upper, Spaced };

QString spelled(const QString &name, Spelling spelling)
{
    if (spelling == Spelling::Snake || name.startsWith('_'))
        return name;
    if (spelling == Spelling::Upper)
        return name.toUpper();
    QStringList words = name.split('_');
    for (QString &word : words)
        word[0] = word[0].toUpper();
    return words.join(spelling == Spelling::Spaced ? " " : "");
}

QMap<Role, QString> columnsOf(const Trade &trade, const QString &table, Dice &dice)
{
    const auto oneOf = [&](const char *words) { return dice.pick(wordsOf(words)); };
    const QString thing = table.left(table.size() - (table.endsWith('s') ? 1 : 0));
    return {{Role::Key, dice.pick<QString>({"id", thing + "_id", thing + "_id", "record_no"})},
            {Role::Time, oneOf(trade.times)},
            {Role::Segment, oneOf(trade.segmentColumns)},
            {Role::Party, QString(trade.party) + oneOf("_id _id _code")},
            {Role::Status, oneOf("status state outcome")},
            {Role::Amount, oneOf(trade.amounts)},
            {Role::Measure, oneOf(trade.measures)},
            {Role::Host, oneOf("host collector shard source_node kafka_partition")},
            {Role::Sequence, oneOf("seq sequence_number msg_offset counter")},
            {Role::Release, oneOf("app_version release build producer_version")},
            {Role::Agent, oneOf("user_agent client caller")},
            {Role::TestFlag, oneOf("is_test sandbox is_internal")},
            {Role::Payload, oneOf("payload raw body event_json")},
            {Role::UpdatedAt, oneOf("updated_at modified_at last_changed")},
            {Role::LoadedAt,
             oneOf("_loaded_at _sdc_batched_at _airbyte_extracted_at _fivetran_synced ingested_at")},
            {Role::Note, oneOf("note remark memo")},
            {Role::Added, oneOf("promo_code locale referrer")}};
}

} // namespace

Names drawNames(Dice &dice)
{
    const Trade &trade = trades[dice.whole(0, qint64(std::size(trades)) - 1)];
    QStringList tables = wordsOf(trade.tables);
    Names names;
    names.project = dice.pick({"analytics", "dwh", "insight", "reporting"});
    names.plain = columnsOf(trade, tables[0], dice);
    names.lookup = QString(trade.party) + dice.pick({"_list", "_master", "_ref"});
    names.segments = dice.shuffled(wordsOf(trade.segments));
    names.statuses = wordsOf(dice.pick({"complete partial cancelled completed", "ok amended void OK",
                                        "settled held reversed cleared", "A B X A1"}));
    names.hostPrefix = dice.pick({"node-", "edge", "p", "ingest-0"});
    names.areMeaningless = dice.chance(0.15);
    if (names.areMeaningless) {
        for (QStringList *list : {&tables, &names.segments})
            std::ranges::generate(*list, [&] { return nonsense(dice); });
        // A loader's stamp has the loader's name.
        for (const Role role : names.plain.keys()) {
            if (role != Role::LoadedAt)
                names.plain[role] = nonsense(dice);
        }
    }
    names.staging = dice.pick({"stg_", "base_", "clean_"}) + tables[0];
    names.fact = dice.pick({"fct_", "fact_", "core_"}) + tables[0];
    names.summary = tables[0] + dice.pick({"_daily", "_by_day", "_rollup"});

    const Spelling spelling =
        dice.chance(0.6) ? Spelling::Snake : dice.pick({Spelling::Pascal, Spelling::Upper, Spelling::Spaced});
    for (const Role role : names.plain.keys())
        names.columns[role] = spelled(names.plain[role], spelling);
    if (dice.chance(0.12)) {
        names.columns[Role::Segment] = dice.pick({"group", "order", "seg.name"});
        names.columns[Role::Measure] = dice.pick({"values", "qty %1", "size (net)"});
    }
    names.columns[Role::Overflow] =
        names.columns[Role::Amount] + dice.pick({"__v_double", "__alt", "__fl", "_decimal"});
    for (QString &table : tables)
        table = spelled(table, spelling == Spelling::Spaced ? Spelling::Pascal : spelling);
    names.table = tables.takeFirst();
    names.siblings = tables;
    return names;
}

QString identifier(const QString &name)
{
    static const QRegularExpression bare(R"(\A(?!(group|order|values|release)\z)[a-z_][a-z0-9_]*\z)");
    return name.contains(bare) ? name : QString('"' + name + '"');
}

QString textLiteral(const QString &text)
{
    return '\'' + QString(text).replace('\'', "''") + '\'';
}

QString jsonString(const QString &text)
{
    return QString::fromUtf8(canonicalJson(text));
}

} // namespace plumbline::bench
