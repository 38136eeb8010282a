#pragma once

#include "engine/views.h"
#include "engine/workspace.h"

#include <QSet>

namespace plumbline {

/// What an export takes: everything, or what the screens of one incident need.
class ExportScope
{
public:
    ExportScope() = default;
    static Result<ExportScope> of(const Incident &incident, Workspace &workspace);

    /// None for the whole workspace.
    const std::optional<Incident> &incident() const { return m_incident; }

    bool has(const Entry &entry) const { return !m_incident || m_entries.contains(entry.hash); }
    bool hasAsset(const QString &id) const { return !m_incident || m_assets.contains(id); }
    bool has(const Metric &metric) const { return !m_incident || m_metrics.contains(metric); }
    bool hasAnySegmentOf(const Metric &total) const;
    bool has(const MonitorStatus &monitor) const { return !m_incident || m_monitors.contains(monitor.id); }
    /// Whether it takes any of the asset's monitors.
    bool watches(const QString &asset) const { return !m_incident || m_watched.contains(asset); }
    /// An incident's or a proposal's id.
    bool hasSubject(const QString &id) const { return !m_incident || m_subjects.contains(id); }

private:
    void chooseEntries(const History &history, const Incident &incident);
    Result<> chooseMeasurements(Workspace &workspace, const Incident &incident, const IncidentDetail &detail);

    std::optional<Incident> m_incident;
    QSet<QString> m_entries;
    QSet<QString> m_subjects;
    QSet<QString> m_assets;
    QSet<QString> m_watched;
    QSet<QString> m_monitors;
    QSet<Metric> m_metrics;
};

} // namespace plumbline
