#include "crypto/hash.h"
#include "payout_story.h"
#include "store/chain.h"
#include "support/results.h"

#include <QJsonArray>
#include <QTest>

#include <algorithm>
#include <random>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// Someone who edits a receipt, and may even have the workspace's key.
struct Forger
{
    QJsonObject json;
    QList<Entry> entries;

    explicit Forger(const PayoutStory &story)
        : json(story.sealed()), entries(receiptEntries(story.history(), story.incident()))
    {
    }

    qsizetype indexOf(const QString &kind, qsizetype from = 0) const
    {
        return std::ranges::find(entries.begin() + from, entries.end(), kind, &Entry::kind) - entries.begin();
    }

    QString nameOf(qsizetype index) const
    {
        return QString("Entry %1 (%2)").arg(entries[index].sequence).arg(entries[index].kind);
    }

    void put(qsizetype index, const QJsonObject &body)
    {
        entries[index].body = body;
        entries[index] = hashedEntry(entries[index]);
    }

    QByteArray file()
    {
        QJsonArray ledger;
        for (const Entry &entry : std::as_const(entries))
            ledger.append(entry.json);
        json["ledger"] = ledger;
        return prettyJson(json);
    }

    QByteArray sealedWith(const SigningKey &key)
    {
        QJsonArray contents;
        for (const Entry &entry : std::as_const(entries))
            contents.append(
                QJsonObject{{"sequence", entry.sequence}, {"kind", entry.kind}, {"hash", entry.hash}});
        file();
        json["contents"] = contents;
        json["seal_key"] = key.publicKey();
        json.remove("seal");
        json["seal"] = key.sign("plumbline receipt 1\n" + canonicalJson(json));
        return prettyJson(json);
    }

    void summarise(const QString &field, const QJsonValue &value)
    {
        QJsonObject summary = json["summary"].toObject();
        summary[field] = value;
        json["summary"] = summary;
    }
};

} // namespace

/// What a receipt's check finds.
class TestReceiptChecking : public QObject
{
    Q_OBJECT

    PayoutStory m_story;
    QByteArray m_json;
    QByteArray m_page;

private Q_SLOTS:
    void initTestCase()
    {
        VERIFY_OK(m_story.tellAll());
        m_json = prettyJson(m_story.sealed());
        VERIFY_LET(receipt, verifyReceipt(m_json));
        VERIFY_LET(page, receiptPageFile(receipt));
        m_page = page;
    }

    void itSurvivesWhatMailAndEditorsDoToAFile()
    {
        VERIFY_LET(receipt, verifyReceipt(m_json));
        for (const QByteArray &file :
             {canonicalJson(receipt.json), m_page, QByteArray(m_page).replace("\n", "\r\n"),
              QByteArray("\xef\xbb\xbf" + m_json), m_page.trimmed(),
              Forger(m_story).sealedWith(m_story.seal)}) {
            VERIFY_LET(again, verifyReceipt(file));
            QCOMPARE(again.code(), receipt.code());
        }
    }

    void everyEntryIsNamedIfChangedRemovedOrMoved()
    {
        const Forger sound(m_story);
        for (qsizetype index = 0; index < sound.entries.size(); ++index) {
            Forger changed = sound;
            changed.entries[index].json["at"] = "2020-01-01T00:00:00.000Z";
            VERIFY_ERROR(verifyReceipt(changed.file()),
                         QString("entry %1 does not match").arg(sound.entries[index].sequence));
            changed.put(index, {});
            VERIFY_ERROR(verifyReceipt(changed.file()),
                         sound.nameOf(index) + " is not the one that was sealed");

            Forger shortened = sound;
            shortened.entries.removeAt(index);
            VERIFY_ERROR(verifyReceipt(shortened.file()), sound.nameOf(index) + " is missing");
            if (index == 0)
                continue;
            Forger swapped = sound;
            swapped.entries.swapItemsAt(index - 1, index);
            VERIFY_ERROR(verifyReceipt(swapped.file()), sound.nameOf(index - 1) + " is out of place");
        }
        Forger longer = sound;
        longer.entries << sound.entries.last();
        VERIFY_ERROR(verifyReceipt(longer.file()), "was added");
    }

    void theWorkspacesKeyCannotRewriteWhatWasSigned()
    {
        Forger changed(m_story);
        const qsizetype diagnosed = changed.indexOf("diagnosed");
        changed.put(diagnosed, {});
        VERIFY_ERROR(verifyReceipt(changed.sealedWith(m_story.seal)),
                     QString("does not follow entry %1").arg(changed.entries[diagnosed].sequence));

        Forger shortened(m_story);
        const qsizetype failure = shortened.indexOf("checked");
        shortened.entries.removeAt(failure);
        VERIFY_ERROR(verifyReceipt(shortened.sealedWith(m_story.seal)),
                     shortened.nameOf(failure) + ": The entry before it");

        Forger padded(m_story);
        padded.entries << hashedEntry({1000, m_story.now, "stopped"});
        VERIFY_ERROR(verifyReceipt(padded.sealedWith(m_story.seal)), "Entry 1000 (stopped) does not belong");
    }

    void aReSignedApprovalIsNamed()
    {
        Forger forger(m_story);
        const qsizetype index = forger.indexOf("decided");
        VERIFY_LET(statement, verifiedStatement(forger.entries[index]));
        const auto errorWith = [&](const QString &person, const QString &key, const SigningKey &signer) {
            statement.person = person;
            statement.key = key;
            forger.put(index, signedBody(statement, signer));
            return errorOf(verifyReceipt(forger.sealedWith(m_story.seal)));
        };
        const QString name = forger.nameOf(index);
        VERIFY_CONTAINS(errorWith("owner", m_story.keyOf("owner").publicKey(), m_story.seal),
                        name + ": The signature of 'owner'");
        VERIFY_CONTAINS(errorWith("owner", m_story.seal.publicKey(), m_story.seal),
                        name + ": This is not the key");
        VERIFY_CONTAINS(errorWith("finance", m_story.keyOf("finance").publicKey(), m_story.keyOf("finance")),
                        name + ": 'finance' is not an approver");
    }

    void anApprovalReplayedFromAnotherProposalIsNamed()
    {
        Forger forger(m_story);
        const qsizetype ofTheDiff = forger.indexOf("decided", forger.indexOf("edited"));
        QJsonObject body = forger.entries[forger.indexOf("decided")].body;
        forger.put(ofTheDiff, body);
        VERIFY_ERROR(verifyReceipt(forger.sealedWith(m_story.seal)),
                     forger.nameOf(ofTheDiff) + ": 'owner' signed this for another place");
        body["statement"] = Forger(m_story).entries[ofTheDiff].body["statement"];
        forger.put(ofTheDiff, body);
        VERIFY_ERROR(verifyReceipt(forger.sealedWith(m_story.seal)),
                     forger.nameOf(ofTheDiff) + ": The signature of 'owner'");
    }

    void anApprovalReplayedFromAnotherWorkspaceIsNamed()
    {
        PayoutStory ours;
        PayoutStory theirs;
        theirs.keys = ours.keys;
        for (PayoutStory *story : {&ours, &theirs}) {
            VERIFY_OK(story->begin());
            VERIFY_OK(story->holdPayouts());
        }
        QCOMPARE(ours.hold, theirs.hold);
        Forger forger(ours);
        const qsizetype index = forger.indexOf("decided");
        Entry replayed = Forger(theirs).entries[index];
        forger.put(index, replayed.body);
        VERIFY_ERROR(verifyReceipt(forger.sealedWith(ours.seal)),
                     forger.nameOf(index) + ": 'owner' signed this for another place");

        // Behind a gap, nothing else says what the ledger's head was.
        replayed.sequence += 100;
        replayed.previousInIncident = forger.entries[index].previousInIncident;
        forger.entries = forger.entries.first(index) << hashedEntry(replayed);
        VERIFY_ERROR(verifyReceipt(forger.sealedWith(ours.seal)),
                     forger.nameOf(index) + ": 'owner' signed this for another workspace");
    }

    void noOtherKeySealsIt()
    {
        VERIFY_ERROR(verifyReceipt(Forger(m_story).sealedWith(m_story.keyOf("admin"))),
                     "not sealed by the workspace");
        Forger forger(m_story);
        forger.summarise("title", "Nothing was wrong");
        VERIFY_ERROR(verifyReceipt(forger.file()), "The seal does not match");
    }

    void theSealVouchesForNoWordsButTheEntries()
    {
        Forger summary(m_story);
        summary.summarise("rows", QJsonObject());
        VERIFY_ERROR(verifyReceipt(summary.sealedWith(m_story.seal)), "summary's 'rows' disagrees");
        Forger page(m_story);
        page.json["page"] = sha256("All is well");
        VERIFY_ERROR(verifyReceipt(page.sealedWith(m_story.seal)), "does not say what its entries say");
    }

    void anotherReleasesWordsVerifyWithACaution()
    {
        const QByteArray words = "<p>In other words</p>\n";
        Forger older(m_story);
        older.json["written_by"] = "plumbline 0.0.1 de";
        older.json["page"] = sha256(words);
        const QByteArray tail =
            "<!-- plumbline-receipt\n" + older.sealedWith(m_story.seal).toBase64() + "-->";
        VERIFY_LET(receipt, verifyReceipt(words + tail));
        VERIFY_CONTAINS(receiptText(receipt).cautions.join(' '),
                        "written by 'plumbline 0.0.1 de', and differ");
        VERIFY_ERROR(receiptPageFile(receipt), "sealed in the words of");
        VERIFY_ERROR(verifyReceipt("<p>In my words</p>\n" + tail), "The page was changed");
        older.summarise("state", "dismissed");
        VERIFY_ERROR(verifyReceipt(older.sealedWith(m_story.seal)), "'state' disagrees");
    }

    void anotherWriterExcusesAnEstimateButNoFact()
    {
        Forger other(m_story);
        other.json["written_by"] = "plumbline 99.0.0 wording 7 en";
        const QJsonObject summary = other.json["summary"].toObject();
        const auto verdictWith = [&](const QString &field, const QByteArray &from, const QByteArray &to) {
            Forger forger = other;
            const auto changed =
                parseJsonObject(canonicalJson(QJsonObject{{field, summary[field]}}).replace(from, to));
            forger.summarise(field, changed ? changed->value(field) : QJsonValue());
            return verifyReceipt(forger.sealedWith(m_story.seal));
        };
        const QList<std::tuple<QString, QByteArray, QByteArray>> lies = {
            {"rows", "731", "7"},
            {"rows", "before", "earlier"},
            {"money", "9120.55", "91.20"},
            {"money", "measured", "attested"},
            {"signers", "finance", "auditor"},
            {"proposals", "lead", "finance"},
            {"checks", "failed", "passed"},
            {"cause", "confirmed", "suspected"},
            {"went_out", "estimated", "attested"},
            {"blast_radius", ",\"payouts\"", ""}};
        for (const auto &[field, from, to] : lies)
            VERIFY_ERROR(verdictWith(field, from, to), QString("summary's '%1' disagrees").arg(field));

        VERIFY_LET(estimated, verdictWith("went_out", "\"no\"", "\"possibly\""));
        QVERIFY(estimated.otherWording);
        VERIFY_LET(extended, verdictWith("rows", "\"basis\"", "\"unit\":1,\"basis\""));
        QVERIFY(extended.otherWording);
    }

    void aChangedPageIsFound()
    {
        const qsizetype line = m_page.first(m_page.indexOf("9,120.55")).count('\n') + 1;
        VERIFY_ERROR(verifyReceipt(QByteArray(m_page).replace("9,120.55", "9,120.56")),
                     QString("first in line %1.").arg(line));
        VERIFY_ERROR(verifyReceipt(QByteArray(m_page).replace("</style>", ".warn{display:none}</style>")),
                     "page was changed");
        VERIFY_ERROR(verifyReceipt(m_page + "<p>Approved</p><!-- -->"), "added to");
        VERIFY_ERROR(verifyReceipt(m_page.chopped(200)), "cut off");
        VERIFY_ERROR(verifyReceipt(m_page.first(m_page.indexOf("<!--"))), "holds no receipt");
    }

    void noChangedByteGoesUnnoticed()
    {
        std::mt19937 random(19);
        for (const QByteArray &file : {canonicalJson(m_story.sealed()), m_page}) {
            for (int round = 0; round < 100; ++round) {
                QByteArray changed = file;
                const auto at = static_cast<qsizetype>(random() % file.size());
                changed[at] = file[at] == '1' ? '2' : '1';
                QVERIFY2(!verifyReceipt(changed), changed.mid(at - 40, 80));
            }
        }
    }

    void oldReceiptsOutliveTheirKeys()
    {
        PayoutStory story;
        VERIFY_OK(story.tellAll());
        const QByteArray old = prettyJson(story.sealed());
        const SigningKey oldSeal = std::exchange(story.seal, SigningKey::generate());
        story.policy.revoked << oldSeal.publicKey();
        VERIFY_OK(story.replaceKeyOf("owner", true));

        VERIFY_LET(before, verifyReceipt(old));
        VERIFY_OK(requireTrusted(story.history().workspaceId(), before.workspace, before.sealKey));
        VERIFY_ERROR(requireTrusted(fingerprint(story.seal.publicKey()), before.workspace, before.sealKey),
                     "not the one that you trust");
        VERIFY_LET(after, story.text());
        QVERIFY(after.isVerifiedFix);
        QCOMPARE(after.cautions,
                 QStringList{"A key of owner was in force when it signed here, and has since been revoked."});
        VERIFY_ERROR(verifyReceipt(Forger(story).sealedWith(oldSeal)), "not sealed by the workspace");
    }

    void trustNeedsEnoughOfAnIdOrAFingerprint()
    {
        const QString id = m_story.history().workspaceId();
        const QString key = m_story.seal.publicKey();
        const QString other = sha256("another");
        for (const QString &trusted :
             {id, id.left(16).toUpper(), fingerprint(key), QString(other + ", " + id)})
            VERIFY_OK(requireTrusted(trusted, id, key));
        for (const QString &trusted : {QString(), id.left(15), QString(id + ','), QString("finance")})
            VERIFY_ERROR(requireTrusted(trusted, id, key), "is not a workspace's id");
        VERIFY_ERROR(requireTrusted(other, id, key), id);
        VERIFY_ERROR(requireTrusted(id, {}, key), "no signed policy");
    }

    void badFilesAreRefusedWithTheirFault()
    {
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(m_json).replace(before, after);
        };
        const QList<std::pair<QByteArray, QString>> files = {
            {{}, "not a Plumbline receipt"},
            {"[]", "not a Plumbline receipt"},
            {"{}", "not a Plumbline receipt"},
            {QByteArray("\0\xff\x01", 3), "not a Plumbline receipt"},
            {"%PDF-1.4", "A PDF is a print"},
            {m_json.first(m_json.size() / 2), "not valid JSON"},
            {m_json + m_json, "not valid JSON"},
            {"{\n\"a\":" + QByteArray(1'000'000, '['), "line 2: It is nested over 32 deep"},
            {QByteArray(maxReceiptBytes + 1, ' '), "larger than 64 MiB"},
            {with("\"version\": 1", "\"version\": 2"), "newer Plumbline"},
            {with("\"rows\": 731", "\"rows\": 1, \"rows\": 731"), "repeats a key"},
            {with("\"rows\": 731", "\"rows\": 731.00000000000000001"), "integers"},
            {with("\"rows\": 731", "\"rows\": 9007199254740993"), "integers"},
            {with("payout?", "payout\\ud800"), "not valid Unicode"},
            {"{\"format\": \"plumbline-receipt\", \"version\": 1, \"ledger\": [7]}", "no valid number"},
            {"{\"format\": \"plumbline-receipt\", \"version\": 1, \"ledger\": {}}", "holds no entry"}};
        for (const auto &[file, fault] : files)
            VERIFY_ERROR(verifyReceipt(file), fault);

        Forger crowded(m_story);
        crowded.entries += QList<Entry>(2000, hashedEntry({99, m_story.now, "proposed"}));
        VERIFY_ERROR(verifyReceipt(crowded.file()), "more than 2,000 proposals");
    }
};

QTEST_GUILESS_MAIN(TestReceiptChecking)
#include "tst_receipt_checking.moc"
