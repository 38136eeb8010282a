#include "base/json.h"
#include "crypto/hash.h"
#include "crypto/sealed_key.h"
#include "crypto/signing.h"
#include "support/results.h"

#include <QJsonObject>
#include <QTest>

using namespace plumbline;

namespace {

// RFC 8032, section 7.1, test 1.
constexpr auto firstSeed = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60";
constexpr auto firstKey = "ed25519:d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";

/// Sealed by calling libsodium directly, so that a change of the format cannot pass unnoticed.
QJsonObject storedKey()
{
    return {{"format", "plumbline-sealed-key"},
            {"version", 1},
            {"name", "owner"},
            {"public_key", firstKey},
            {"passes", 3},
            {"memory_kib", 65536},
            {"salt", "000102030405060708090a0b0c0d0e0f"},
            {"nonce", "000102030405060708090a0b0c0d0e0f1011121314151617"},
            {"sealed_seed", "59293189f531112762a2f8bc165a70803dc5ad4091e9dcc2"
                            "4874e1d3e3eded05b5daab068d3a909f3d6b784077878c9e"}};
}

QByteArray storedKeyWith(const QString &field, const QJsonValue &value)
{
    QJsonObject key = storedKey();
    key[field] = value;
    return prettyJson(key);
}

} // namespace

class TestCrypto : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hashesTheVectorsOfFips180()
    {
        QCOMPARE(sha256({}), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
        QCOMPARE(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        QCOMPARE(sha256(QByteArray(1'000'000, 'a')),
                 "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
    }

    void signsTheVectorsOfRfc8032_data()
    {
        QTest::addColumn<QString>("seed");
        QTest::addColumn<QString>("publicKey");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("signature");
        QTest::newRow("1") << firstSeed << firstKey << ""
                           << "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
                              "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";
        QTest::newRow("2") << "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb"
                           << "ed25519:3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c"
                           << "r"
                           << "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
                              "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00";
    }

    void signsTheVectorsOfRfc8032()
    {
        QFETCH(QString, seed);
        QFETCH(QString, publicKey);
        QFETCH(QString, message);
        QFETCH(QString, signature);
        VERIFY_LET(key, SigningKey::fromSeed(QByteArray::fromHex(seed.toLatin1())));
        QCOMPARE(key.publicKey(), publicKey);
        QCOMPARE(key.seed().toHex(), seed.toLatin1());
        QCOMPARE(key.sign(message.toLatin1()), signature);
        QVERIFY(signatureMatches(publicKey, message.toLatin1(), signature));
    }

    void refusesAnyChangeToASignature()
    {
        const SigningKey key = SigningKey::generate();
        const QString signature = key.sign("rebuild");
        QVERIFY(signatureMatches(key.publicKey(), "rebuild", signature));
        QVERIFY(!signatureMatches(key.publicKey(), "rebuilt", signature));
        QVERIFY(!signatureMatches(SigningKey::generate().publicKey(), "rebuild", signature));
        for (const QString &other : {signature.toUpper(), signature + '\n', signature.chopped(2), QString()})
            QVERIFY(!signatureMatches(key.publicKey(), "rebuild", other));
        for (qsizetype at = 0; at < signature.size(); ++at) {
            QString changed = signature;
            changed[at] = signature[at] == '0' ? '1' : '0';
            QVERIFY(!signatureMatches(key.publicKey(), "rebuild", changed));
        }
    }

    void knowsOneSpellingOfAKey()
    {
        const QString key = firstKey;
        QVERIFY(isPublicKey(key));
        for (const QString &other : {key.mid(8), key.left(8) + key.mid(8).toUpper(), key + ' ',
                                     key.chopped(1) + 'g', key.chopped(2), QString()})
            QVERIFY2(!isPublicKey(other), qPrintable(other));
        QCOMPARE(fingerprint(key).size(), 19);
        QCOMPARE(fingerprint(key).remove(' '), sha256(firstKey).left(16));
        VERIFY_ERROR(SigningKey::fromSeed("short"), "wrong length");
    }

    void opensAStoredKey()
    {
        VERIFY_LET(sealed, SealedKey::parse(prettyJson(storedKey())));
        VERIFY_LET(key, sealed.open("correct horse"));
        QVERIFY(key);
        QCOMPARE(key->seed().toHex(), firstSeed);
        VERIFY_LET(wrong, sealed.open("correct horse "));
        QVERIFY(!wrong);
    }

    void sealsAtTheStatedCostForAnyKeyboard()
    {
        const SigningKey key = SigningKey::generate();
        VERIFY_LET(sealed, SealedKey::seal(key, "owner", "caf\u00e9"));
        QVERIFY(!sealed.serialized().contains(key.seed().toHex()));
        VERIFY_LET(stored, parseJsonObject(sealed.serialized()));
        QCOMPARE(stored["passes"].toInt(), 3);
        QCOMPARE(stored["memory_kib"].toInt(), 65536);

        VERIFY_LET(read, SealedKey::parse(sealed.serialized()));
        VERIFY_LET(opened, read.open("cafe\u0301"));
        QVERIFY(opened);
        QCOMPARE(opened->publicKey(), key.publicKey());
    }

    void bindsTheNameAndThePublicKey()
    {
        for (const QByteArray &json : {storedKeyWith("name", "lead"),
                                       storedKeyWith("public_key", SigningKey::generate().publicKey())}) {
            VERIFY_LET(sealed, SealedKey::parse(json));
            VERIFY_LET(key, sealed.open("correct horse"));
            QVERIFY(!key);
        }
    }

    void refusesADamagedOrCostlyKey()
    {
        VERIFY_ERROR(SealedKey::parse(storedKeyWith("version", 2)), "newer Plumbline");
        for (const QByteArray &json :
             {storedKeyWith("passes", 1'000'000), storedKeyWith("passes", 0),
              storedKeyWith("memory_kib", 1e12), storedKeyWith("memory_kib", 8), storedKeyWith("salt", "00"),
              storedKeyWith("version", {}), storedKeyWith("sealed_seed", 5), QByteArray("{")})
            VERIFY_ERROR(SealedKey::parse(json), "damaged");
    }
};

QTEST_GUILESS_MAIN(TestCrypto)
#include "tst_crypto.moc"
