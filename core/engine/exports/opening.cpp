#include "engine/exports/export_reading.h"
#include "engine/workspace.h"

namespace plumbline {
namespace {

class ClosedVault : public Vault
{
public:
    Result<std::optional<QByteArray>> read(const QString &) override { return readOnlyRefusal(); }
    Result<> write(const QString &, const QByteArray &) override { return readOnlyRefusal(); }
    QString location() override { return Tr::tr("an export"); }
};

} // namespace

Error readOnlyRefusal()
{
    return {Tr::tr("This is an export, which is read-only: it changes nothing, connects to nothing and runs "
                   "nothing. Do that in the workspace itself.")};
}

Result<std::unique_ptr<Workspace>> Workspace::openExport(const QString &path)
{
    TRY_LET(loaded, loadExport(path));
    loaded.store->freeze(readOnlyRefusal());
    // Time stands still, so that nothing expires or goes stale in the reader's hands.
    const OpenOptions options{.clock = [madeAt = loaded.label.madeAt] { return madeAt; }};
    std::unique_ptr<Workspace> workspace(new Workspace(
        loaded.settings, options, std::make_unique<ClosedVault>(), std::move(loaded.store), loaded.history));
    workspace->m_estate = std::move(loaded.estate);
    workspace->m_exportLabel = loaded.label;
    return workspace;
}

Result<> Workspace::requireLive() const
{
    return isReadOnly() ? readOnlyRefusal() : Result<>();
}

} // namespace plumbline
