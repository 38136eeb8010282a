#include "config/vaults/system_vault.h"

#include "base/tr.h"

namespace plumbline {
namespace {

QString keychainNote(const QString &name)
{
    return "in-keychain-" + name;
}

} // namespace

Result<std::optional<QByteArray>> SystemVault::read(const QString &name)
{
    m_usedFiles = true;
    TRY_LET(inFile, m_files.read(name));
    if (inFile)
        return inFile;
    TRY_LET(state, m_keychain.state());
    if (state != Keychain::State::Absent) {
        m_usedFiles = false;
        return m_keychain.read(name);
    }
    TRY_LET(note, m_files.read(keychainNote(name)));
    if (note)
        return Error{Tr::tr("`%1` is in the system keychain, which this login cannot reach. Run this in your "
                            "desktop session, or set PLUMBLINE_KEYS to a folder to keep keys in files.")
                         .arg(name)};
    return std::nullopt;
}

Result<> SystemVault::write(const QString &name, const QByteArray &value)
{
    TRY_LET(inFile, m_files.read(name));
    TRY_LET(state, inFile ? Keychain::State::Absent : m_keychain.state());
    m_usedFiles = state == Keychain::State::Absent;
    if (state == Keychain::State::Absent)
        return m_files.write(name, value);
    TRY(m_keychain.write(name, value));
    return m_files.write(keychainNote(name), "{\"version\": 1}\n");
}

QString SystemVault::location()
{
    if (!m_usedFiles) {
        const auto state = m_keychain.state();
        m_usedFiles = state && *state == Keychain::State::Absent;
    }
    return *m_usedFiles ? m_files.location() : Tr::tr("the system keychain");
}

} // namespace plumbline
