#include "approve/ledger.h"

namespace plumbline {

Result<> Ledger::refresh()
{
    TRY_LET(entries, m_store.entriesAfter(m_history.length()));
    for (const Entry &entry : std::as_const(entries)) {
        if (const auto taken = m_history.append(entry); !taken) {
            return Error{
                Tr::tr("The ledger does not verify. %1 Nothing will run; restore the store from a backup.")
                    .arg(taken.error().message)};
        }
    }
    return {};
}

Result<> Ledger::write(const std::function<Result<>()> &work)
{
    if (m_isWriting)
        return work();
    std::optional<History> committed;
    m_isWriting = true;
    auto written = m_store.write([&]() -> Result<> {
        TRY(refresh());
        committed = m_history;
        return work();
    });
    m_isWriting = false;
    if (!written && committed)
        m_history = *committed;
    return written;
}

Result<> Ledger::append(const QDateTime &at, const QString &kind, const QString &incident,
                        const QJsonObject &body)
{
    TRY_LET(entry, m_store.append(at, kind, incident, body));
    return m_history.append(entry);
}

} // namespace plumbline
