#include "store/chain.h"

#include "base/json.h"
#include "base/times.h"
#include "base/tr.h"
#include "crypto/hash.h"

#include <algorithm>

namespace plumbline {
namespace {

QString hashOfEntry(QJsonObject json)
{
    json.remove("hash");
    return sha256(canonicalJson(json));
}

bool hasEntryShape(const QJsonObject &json)
{
    const auto texts = {"at", "kind", "incident", "previous", "previous_in_incident"};
    return json["format"].toInteger() == entryFormat && json["body"].isObject() &&
           std::ranges::all_of(texts, [&](const char *name) { return json[name].isString(); });
}

} // namespace

Entry hashedEntry(Entry entry)
{
    entry.json = {{"format", entryFormat},
                  {"sequence", entry.sequence},
                  {"at", toRfc3339(entry.at)},
                  {"kind", entry.kind},
                  {"incident", entry.incident},
                  {"previous", entry.previous},
                  {"previous_in_incident", entry.previousInIncident},
                  {"body", entry.body}};
    entry.hash = hashOfEntry(entry.json);
    entry.json.insert("hash", entry.hash);
    return entry;
}

Result<Entry> readEntry(const QJsonObject &json)
{
    Entry entry{.sequence = json["sequence"].toInteger(),
                .at = parseTime(json["at"].toString()),
                .kind = json["kind"].toString(),
                .incident = json["incident"].toString(),
                .body = json["body"].toObject(),
                .previous = json["previous"].toString(),
                .previousInIncident = json["previous_in_incident"].toString(),
                .hash = json["hash"].toString(),
                .json = json};
    if (entry.sequence < 1)
        return Error{Tr::tr("A ledger entry has no valid number: it was changed or damaged.")};
    if (json["format"].toInteger() > entryFormat)
        return Error{Tr::tr("Ledger entry %1 is of a newer format. Upgrade Plumbline to read it.")
                         .arg(entry.sequence)};
    if (entry.hash != hashOfEntry(json))
        return Error{Tr::tr("Ledger entry %1 does not match its hash: it was changed or damaged.")
                         .arg(entry.sequence)};
    if (!hasEntryShape(json) || !entry.at.isValid())
        return Error{
            Tr::tr("Ledger entry %1 lacks a field, or has one of the wrong type.").arg(entry.sequence)};
    return entry;
}

} // namespace plumbline
