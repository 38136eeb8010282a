#pragma once

#include "model/incident.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/facts.h"

namespace plumbline {

class IncidentMenu;
class Session;

/// What a diagnosis says beyond its cause: how sure it is, where it began, the remedy, and where it is
/// heading.
class DiagnosisPanel : public QWidget
{
public:
    explicit DiagnosisPanel(IncidentMenu *menu);

    void present(const Incident &incident, const QDateTime &now);
    /// Says how that goes, as a diagnosis that stands changes nothing else on the page.
    void diagnoseAgain(Session &session);

private:
    void updateVisibility();

    QString m_id;
    Cause m_cause;
    bool m_isDiagnosing = false;
    Banner *m_progress = new Banner("diagnosing");
    Banner *m_suspicion = new Banner("suspicion");
    Banner *m_realChange = new Banner("realChange");
    FactList *m_facts = new FactList;
    Card *m_card = nullptr;
};

} // namespace plumbline
