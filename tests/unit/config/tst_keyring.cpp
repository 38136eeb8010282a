#include "base/files.h"
#include "config/connection.h"
#include "config/keyring.h"
#include "support/results.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <unistd.h>

using namespace plumbline;

class TestKeyring : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_root;
    std::unique_ptr<Vault> m_vault;

    QString keysFolder() const { return m_root->filePath("private/keys"); }

private Q_SLOTS:
    void init()
    {
        m_root = std::make_unique<QTemporaryDir>();
        qputenv("PLUMBLINE_KEYS", keysFolder().toUtf8());
        m_vault = openVault();
    }

    void keepsFilesPrivateAndInsideTheFolder()
    {
        VERIFY_LET(absent, m_vault->read("a"));
        QVERIFY(!absent && !QFile::exists(keysFolder()));

        const QStringList names = {"a", "A", "../a", "a/b", "..", "é", QString(300, 'x'), QString(301, 'x')};
        for (const QString &name : names)
            VERIFY_OK(m_vault->write(name, name.toUtf8()));
        for (const QString &name : names) {
            VERIFY_LET(value, m_vault->read(name));
            QCOMPARE(value, name.toUtf8());
        }
        constexpr int groupAndOthers = 0x77;
        const QFileInfoList files = QDir(keysFolder()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), names.size());
        for (const QFileInfo &file : files + QFileInfoList{QFileInfo(keysFolder())})
            QCOMPARE(file.permissions().toInt() & groupAndOthers, 0);
    }

    void doesNotTakeAClosedFolderForAnEmptyOne()
    {
        if (geteuid() == 0)
            QSKIP("No folder is closed to root.");
        Keyring keyring(*m_vault);
        VERIFY_OK(keyring.pin(m_root->path(), "id"));
        QVERIFY(QFile::setPermissions(keysFolder(), {}));
        const auto pin = keyring.pinOf(m_root->path());
        QVERIFY(QFile::setPermissions(keysFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        VERIFY_ERROR(pin, "cannot be read");
    }

    void unlocksAPersonsKeyWithItsPassphraseAlone()
    {
        Keyring keyring(*m_vault);
        VERIFY_ERROR(keyring.createPersonKey("owner", ""), "needs a passphrase");
        VERIFY_ERROR(keyring.createPersonKey("a\nb", "x"), "visible characters");
        VERIFY_ERROR(keyring.unlock("owner", "x"), "plumb key create owner");

        VERIFY_LET(publicKey, keyring.createPersonKey("owner", "first"));
        VERIFY_ERROR(keyring.createPersonKey("owner", "second"), "never replaced");
        VERIFY_ERROR(keyring.unlock("owner", "second"), "wrong for the key of owner in " + keysFolder());
        VERIFY_LET(key, keyring.unlock("owner", "first"));
        QCOMPARE(key.publicKey(), publicKey);

        QVERIFY(QFile::copy(keysFolder() + "/person-owner.json", keysFolder() + "/person-lead.json"));
        VERIFY_ERROR(keyring.unlock("lead", "first"), "made for owner");
    }

    void keepsASealKey()
    {
        Keyring keyring(*m_vault);
        VERIFY_LET(made, keyring.createSealKey());
        VERIFY_LET(read, keyring.sealKey(made.publicKey()));
        QCOMPARE(read.sign("receipt"), made.sign("receipt"));
        VERIFY_ERROR(keyring.sealKey(SigningKey::generate().publicKey()), "is not in " + keysFolder());
    }

    void pinsAFolderByAnyOfItsNames()
    {
        Keyring keyring(*m_vault);
        QVERIFY(QDir(m_root->path()).mkdir("shop"));
        QVERIFY(QFile::link(m_root->filePath("shop"), m_root->filePath("link")));
        VERIFY_OK(keyring.pin(m_root->filePath("shop"), "id"));
        VERIFY_LET(linked, keyring.pinOf(m_root->filePath("link/.")));
        QCOMPARE(linked, QString("id"));
        VERIFY_LET(other, keyring.pinOf(m_root->path()));
        QVERIFY(!other);

        const QString file = QDir(keysFolder()).entryInfoList(QDir::Files).value(0).filePath();
        VERIFY_OK(writeFile(file, R"({"version": 2})"));
        VERIFY_ERROR(keyring.pinOf(m_root->filePath("shop")), "newer Plumbline");
        VERIFY_OK(writeFile(file, ""));
        VERIFY_ERROR(keyring.pinOf(m_root->filePath("shop")), "damaged");
    }

    void resolvesTheSecretsOfAConnection()
    {
        const ConnectionSettings settings{
            .place = "plumbline.yml:4",
            .type = "postgres",
            .options = {{"database", "shop"}, {"port", "env:TEST_PORT"}, {"password", "keychain:shop"}}};
        VERIFY_ERROR(resolveConnection(settings, *m_vault),
                     "plumbline.yml:4: The environment variable TEST_PORT");
        qputenv("TEST_PORT", "many");
        VERIFY_ERROR(resolveConnection(settings, *m_vault), "`port` must be a whole number");
        qputenv("TEST_PORT", "5433");
        VERIFY_ERROR(resolveConnection(settings, *m_vault), "Run `plumb secret set shop`");

        VERIFY_ERROR(storeSecret("shop", "", *m_vault), "empty");
        VERIFY_OK(storeSecret("shop", "old", *m_vault));
        VERIFY_OK(storeSecret("shop", "env:new", *m_vault));
        VERIFY_LET(connection, resolveConnection(settings, *m_vault));
        QCOMPARE(connection.options["port"], "5433");
        QCOMPARE(connection.options["password"], "env:new");
        QCOMPARE(connection.secrets, {"env:new"});
    }
};

QTEST_GUILESS_MAIN(TestKeyring)
#include "tst_keyring.moc"
