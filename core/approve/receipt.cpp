#include "approve/receipt.h"

#include "approve/history.h"
#include "base/files.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "store/chain.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr auto receiptType = "plumbline-receipt";

QByteArray sealedBytes(QJsonObject receipt)
{
    receipt.remove("seal");
    return "plumbline receipt 1\n" + canonicalJson(receipt);
}

/// For someone who opens the file. The seal covers it, and it says nothing that the entries do not.
QJsonObject digestOf(const Incident &incident)
{
    QJsonArray proposals;
    for (const Proposal &proposal : incident.proposals) {
        proposals.append(QJsonObject{{"id", proposal.id},
                                     {"kind", enumName(proposal.content.kind)},
                                     {"title", proposal.content.title},
                                     {"state", enumName(proposal.state)},
                                     {"decisions", toJson(proposal.decisions)},
                                     {"undo", proposal.content.undo}});
    }
    QJsonArray checks;
    for (const CheckResult &check : incident.checks)
        checks.append(QJsonObject{
            {"name", check.name}, {"outcome", enumName(check.outcome)}, {"summary", check.summary}});
    return {{"title", incident.diagnosis.title},
            {"state", enumName(incident.state)},
            {"cause", incident.diagnosis.cause.kind},
            {"damage", toJson(incident.diagnosis.damage)},
            {"proposals", proposals},
            {"checks", checks}};
}

Result<History> historyOf(const QJsonArray &entries, const QString &incident)
{
    History history;
    for (const auto json : entries) {
        TRY_LET(entry, readEntry(json.toObject()));
        TRY(history.appendExcerpt(entry));
    }
    if (history.incidents().size() != 1 || !history.incident(incident))
        return Error{Tr::tr("Its entries are not those of incident %1 alone.").arg(incident)};
    return history;
}

} // namespace

QJsonObject sealReceipt(const History &history, const Incident &incident, const SigningKey &sealKey,
                        const QDateTime &now)
{
    QList<Entry> entries = history.policyEntries() + incident.entries;
    std::ranges::sort(entries, {}, &Entry::sequence);
    QJsonArray stored;
    for (const Entry &entry : std::as_const(entries))
        stored.append(entry.json);

    QJsonObject receipt{
        {"format", receiptType},   {"version", receiptFormat},       {"workspace", history.workspaceId()},
        {"incident", incident.id}, {"issued_at", toRfc3339(now)},    {"digest", digestOf(incident)},
        {"ledger", stored},        {"seal_key", sealKey.publicKey()}};
    receipt["seal"] = sealKey.sign(sealedBytes(receipt));
    return receipt;
}

Result<Receipt> verifyReceipt(const QByteArray &file)
{
    TRY_LET(json, parseUnambiguousJsonObject(decodeText(file).toUtf8()));
    const auto text = [&](const char *key) { return json.value(key).toString(); };
    if (text("format") != receiptType)
        return Error{Tr::tr("This is not a Plumbline receipt.")};
    if (json.value("version") != receiptFormat)
        return Error{Tr::tr("The receipt's version is not %1: it was changed, or a newer Plumbline wrote it.")
                         .arg(receiptFormat)};

    // The entries first: a change to one is then named, where the seal could only say that there was one.
    TRY_LET(history, historyOf(json.value("ledger").toArray(), text("incident")));
    if (!signatureMatches(text("seal_key"), sealedBytes(json), text("seal")))
        return Error{Tr::tr("The seal does not match: the receipt was changed after it was issued.")};
    if (text("workspace") != history.workspaceId() ||
        (!history.sealKey().isEmpty() && history.sealKey() != text("seal_key")))
        return Error{Tr::tr("The receipt was not sealed by the workspace whose policy it holds.")};

    const Incident &incident = history.incidents().first();
    const QJsonValue digest = json.value("digest");
    TRY_LET(damage, fromJson<Damage>(digest["damage"]));
    if (digest["state"] != enumName(incident.state) || toJson(damage) != toJson(incident.diagnosis.damage))
        return Error{Tr::tr("The receipt's digest disagrees with its entries.")};
    return Receipt{history.workspaceId(), text("seal_key"), parseTime(text("issued_at")), incident};
}

} // namespace plumbline
