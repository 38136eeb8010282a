#include "approve/receipt.h"

#include "approve/actions.h"
#include "approve/completion.h"
#include "approve/history.h"
#include "approve/receipt_file.h"
#include "approve/receipt_html.h"
#include "approve/receipt_summary.h"
#include "base/enum_names.h"
#include "base/json.h"
#include "base/text.h"
#include "base/tr.h"
#include "crypto/hash.h"
#include "store/chain.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace plumbline {
namespace {

constexpr auto receiptType = "plumbline-receipt";
constexpr qsizetype mostReceiptProposals = 2000;

/// Whatever decides the words.
QString receiptWriter()
{
    return QString("plumbline " PLUMBLINE_VERSION " wording %1 %2")
        .arg(QString::number(receiptWording), Tr::tr("en", "The code of this translation's language"));
}

QByteArray sealedBytes(QJsonObject receipt)
{
    receipt.remove("seal");
    return "plumbline receipt 1\n" + canonicalJson(receipt);
}

QJsonObject contentsItemOf(const Entry &entry)
{
    return {{"sequence", entry.sequence}, {"kind", entry.kind}, {"hash", entry.hash}};
}

Receipt unsealedReceipt(const History &history, const Incident &incident, const QString &sealKey,
                        const QDateTime &at)
{
    return {.workspace = history.workspaceId(),
            .sealKey = sealKey,
            .issuedAt = at,
            .incident = incident,
            .followUps = followUpsOf(history, incident),
            .policy = history.policy(),
            .entries = receiptEntries(history, incident)};
}

/// For finding what follows from its proposals.
Incident holderOfProposals(const History &history, const Change &change)
{
    return {.proposals = proposalsOf(history, change), .entries = change.entries};
}

Receipt unsealedReceipt(const History &history, Change change, const QString &sealKey, const QDateTime &at)
{
    const Incident holder = holderOfProposals(history, change);
    change.checks = gateOf(history, change, at).checks;
    return {.workspace = history.workspaceId(),
            .sealKey = sealKey,
            .issuedAt = at,
            .change = change,
            .followUps = holder.proposals + followUpsOf(history, holder),
            .policy = history.policy(),
            .entries = receiptEntries(history, holder)};
}

QJsonObject sealedJson(const Receipt &receipt, const SigningKey &sealKey)
{
    QJsonArray contents;
    QJsonArray ledger;
    for (const Entry &entry : receipt.entries) {
        contents.append(contentsItemOf(entry));
        ledger.append(entry.json);
    }
    QJsonObject json{{"format", receiptType},
                     {"version", receiptFormat},
                     {"written_by", receiptWriter()},
                     {"workspace", receipt.workspace},
                     {receipt.change ? "change" : "incident", receipt.subject()},
                     {"issued_at", toRfc3339(receipt.issuedAt)},
                     {"summary", receiptSummary(receipt)},
                     {"page", sha256(receiptHtml(receiptText(receipt)))},
                     {"contents", contents},
                     {"ledger", ledger},
                     {"seal_key", receipt.sealKey}};
    json["seal"] = sealKey.sign(sealedBytes(json));
    // Half of a surrogate pair is hashed as its replacement, and must be written so too.
    const auto asHashed = parseJsonObject(canonicalJson(json));
    return asHashed ? *asHashed : json;
}

Error entryFault(const QJsonValue &entry, const QString &fault)
{
    return {Tr::tr("Entry %1 (%2) %3")
                .arg(QString::number(entry["sequence"].toInteger()), entry["kind"].toString(), fault)};
}

/// The seal alone could only say that something was changed.
Result<> compareWithContents(const QList<Entry> &entries, const QJsonArray &contents)
{
    QSet<qint64> held;
    for (const Entry &entry : entries)
        held << entry.sequence;
    for (qsizetype at = 0; at < contents.size(); ++at) {
        const QJsonValue listed = contents[at];
        const qint64 sequence = listed["sequence"].toInteger();
        if (!held.contains(sequence))
            return entryFault(listed, Tr::tr("is missing."));
        if (at >= entries.size() || entries[at].sequence != sequence)
            return entryFault(listed, Tr::tr("is out of place: entries were reordered or added."));
        if (listed != contentsItemOf(entries[at]))
            return entryFault(listed, Tr::tr("is not the one that was sealed."));
    }
    if (entries.size() > contents.size())
        return entryFault(entries[contents.size()].json, Tr::tr("was added."));
    return {};
}

Result<QList<Entry>> entriesOfReceipt(const QJsonObject &json)
{
    QList<Entry> entries;
    qsizetype proposals = 0;
    for (const auto stored : json["ledger"].toArray()) {
        TRY_LET(entry, readEntry(stored.toObject()));
        entries << entry;
        const bool isProposal = entry.kind == record::Proposed::kind || entry.kind == record::Edited::kind;
        if (isProposal && ++proposals > mostReceiptProposals)
            return Error{Tr::tr("It holds more than %1 proposals.").arg(groupedText(mostReceiptProposals))};
    }
    TRY(compareWithContents(entries, json["contents"].toArray()));
    return entries;
}

Result<Receipt> foldedReceipt(const QJsonObject &json)
{
    TRY_LET(entries, entriesOfReceipt(json));
    History history;
    for (const Entry &entry : std::as_const(entries))
        TRY(entry.sequence == history.length() + 1 ? history.append(entry) : history.appendExcerpt(entry));

    const bool isOfChange = json.contains("change");
    const QString id = json[isOfChange ? "change" : "incident"].toString();
    const Incident *incident = isOfChange ? nullptr : history.incident(id);
    const Change *change = isOfChange ? history.change(id) : nullptr;
    if (!incident && !change)
        return Error{Tr::tr("It holds no entry of %1.").arg(id)};
    const QString sealKey = json["seal_key"].toString();
    const QDateTime issuedAt = parseTime(json["issued_at"].toString());
    Receipt receipt = change ? unsealedReceipt(history, *change, sealKey, issuedAt)
                             : unsealedReceipt(history, *incident, sealKey, issuedAt);
    const auto stray = std::ranges::mismatch(entries, receipt.entries, {}, &Entry::hash, &Entry::hash).in1;
    if (stray != entries.end())
        return entryFault(stray->json, Tr::tr("does not belong to %1.").arg(id));

    if (!signatureMatches(receipt.sealKey, sealedBytes(json), json["seal"].toString()))
        return Error{Tr::tr("The seal does not match: the receipt was changed after it was issued.")};
    if (json["workspace"] != history.workspaceId() ||
        (!history.sealKey().isEmpty() && history.sealKey() != receipt.sealKey))
        return Error{Tr::tr("The receipt was not sealed by the workspace whose policy it holds.")};
    if (!receipt.issuedAt.isValid())
        return Error{Tr::tr("It does not say when it was issued.")};
    receipt.json = json;
    return receipt;
}

/// Whether `sealed` gives all that `derived` does. A later release may have added members.
bool saysAllOf(const QJsonValue &sealed, const QJsonValue &derived)
{
    if (derived.isObject()) {
        return std::ranges::all_of(derived.toObject().keys(),
                                   [&](const QString &key) { return saysAllOf(sealed[key], derived[key]); });
    }
    if (!derived.isArray() || !sealed.isArray())
        return canonicalJson(sealed) == canonicalJson(derived) && !sealed.isUndefined();
    const QJsonArray given = sealed.toArray();
    const QJsonArray wanted = derived.toArray();
    return std::equal(given.begin(), given.end(), wanted.begin(), wanted.end(), saysAllOf);
}

/// The workspace's key needs no passphrase, so its seal must not vouch for more than the entries do.
Result<> compareWording(Receipt &receipt)
{
    const QJsonObject sealed = receipt.json.value("summary").toObject();
    const QJsonObject derived = receiptSummary(receipt);
    QStringList differing = derived.keys() + sealed.keys();
    differing.removeIf(
        [&](const QString &key) { return canonicalJson(sealed[key]) == canonicalJson(derived[key]); });
    if (differing.isEmpty() && receipt.json.value("page") == sha256(receiptHtml(receiptText(receipt))))
        return {};

    // Whoever has the key can name any writer, so that excuses words and estimates, and no fact.
    if (const QString writer = receipt.json.value("written_by").toString(); writer != receiptWriter()) {
        const QJsonObject facts = factsOfSummary(derived);
        differing.removeIf(
            [&](const QString &key) { return !facts.contains(key) || saysAllOf(sealed[key], facts[key]); });
        if (differing.isEmpty()) {
            receipt.otherWording = writer;
            return {};
        }
    }
    return Error{differing.isEmpty()
                     ? Tr::tr("The page that was sealed does not say what its entries say.")
                     : Tr::tr("The summary's '%1' disagrees with its entries.").arg(differing.first())};
}

Error changedPage(const Receipt &receipt, const QByteArray &page)
{
    if (receipt.otherWording)
        return {Tr::tr("The page was changed after it was sealed.")};
    const QByteArray sealed = receiptHtml(receiptText(receipt));
    const auto line = std::count(page.begin(), std::ranges::mismatch(page, sealed).in1, '\n') + 1;
    return {Tr::tr("The page was changed after it was sealed, first in line %1.").arg(line)};
}

} // namespace

QString Receipt::state() const
{
    return change ? enumName(change->state) : enumName(incident.state);
}

bool Receipt::isFinal() const
{
    return change ? change->state == ChangeState::Completed : incident.state == IncidentState::Resolved;
}

QString Receipt::code() const
{
    QStringList parts = {sealKey, toRfc3339(issuedAt)};
    for (const Entry &entry : entries)
        parts << entry.hash;
    return fingerprint(parts.join('\n'));
}

QList<Entry> receiptEntries(const History &history, const Incident &incident)
{
    QList<Entry> entries = history.policyEntries() + incident.entries + followUpEntriesOf(history, incident);
    std::ranges::sort(entries, {}, &Entry::sequence);
    return entries;
}

QList<Entry> receiptEntries(const History &history, const Change &change)
{
    return receiptEntries(history, holderOfProposals(history, change));
}

QJsonObject sealReceipt(const History &history, const Incident &incident, const SigningKey &sealKey,
                        const QDateTime &now)
{
    return sealedJson(unsealedReceipt(history, incident, sealKey.publicKey(), now), sealKey);
}

QJsonObject sealReceipt(const History &history, const Change &change, const SigningKey &sealKey,
                        const QDateTime &now)
{
    return sealedJson(unsealedReceipt(history, change, sealKey.publicKey(), now), sealKey);
}

Result<Receipt> verifyReceipt(const QByteArray &file)
{
    TRY_LET(parts, readReceiptFile(file));
    if (parts.json.value("format") != receiptType)
        return Error{Tr::tr("This is not a Plumbline receipt.")};
    if (parts.json.value("version") != receiptFormat)
        return Error{Tr::tr("The receipt's version is not %1: it was changed, or a newer Plumbline wrote it.")
                         .arg(receiptFormat)};
    TRY_LET(receipt, foldedReceipt(parts.json));
    TRY(compareWording(receipt));
    if (parts.page && parts.json.value("page") != sha256(*parts.page))
        return changedPage(receipt, *parts.page);
    return receipt;
}

Result<QByteArray> receiptPageFile(const Receipt &receipt)
{
    if (receipt.otherWording)
        return Error{Tr::tr("Its page was sealed in the words of '%1'. Use that release, or ask for the "
                            "receipt again on a machine that has the workspace's key.")
                         .arg(*receipt.otherWording)};
    const QByteArray file = pageWithReceipt(receiptHtml(receiptText(receipt)), receipt.json);
    if (file.size() > maxReceiptBytes)
        return Error{Tr::tr("The receipt is too large for a page. Write it as JSON.")};
    return file;
}

Result<> requireTrusted(const QString &trusted, const QString &workspace, const QString &sealKey)
{
    static const QRegularExpression digits(R"(\A[0-9a-f]{16,64}\z)");
    const QString keyDigest = sha256(sealKey.toUtf8());
    bool isTrusted = false;
    for (const QString &given : trusted.split(',')) {
        const QString start = given.toLower().simplified().remove(' ');
        if (!digits.match(start).hasMatch())
            return Error{Tr::tr("'%1' is not a workspace's id, of which 16 digits or more are needed, or the "
                                "fingerprint of its key. `plumb verify` prints both in the workspace.")
                             .arg(given.left(80))};
        isTrusted |= workspace.startsWith(start) || (!sealKey.isEmpty() && keyDigest.startsWith(start));
    }
    if (isTrusted)
        return {};
    if (workspace.isEmpty())
        return Error{Tr::tr("It is from a workspace with no signed policy, not the one that you trust.")};
    return Error{Tr::tr("It is from the workspace %1, whose key is %2, not the one that you trust.")
                     .arg(workspace, fingerprint(sealKey))};
}

} // namespace plumbline
