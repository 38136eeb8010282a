#pragma once

#include "engine/views.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/notes.h"

class QTabBar;

namespace plumbline {

/// Evidence, Symptoms, Ruled out, Reaches, Proposals, Checks and Attested.
class IncidentTabs : public QWidget
{
    Q_OBJECT

public:
    explicit IncidentTabs(QAction *attest);

    void present(const IncidentView &view, const Overview &overview);

Q_SIGNALS:
    void proposalOpened(const QString &id);
    void tabChosen();

private:
    void showTab(int index);

    QTabBar *m_bar;
    NoteList *m_evidence;
    NoteList *m_symptoms;
    NoteList *m_ruledOut;
    DataTable *m_reaches;
    NoteList *m_gaps = new NoteList("radiusGaps", {});
    NoteList *m_proposals;
    NoteList *m_checks;
    NoteList *m_attestations;
    QList<QWidget *> m_tabs;
};

/// Checks that have yet to run.
QList<Note> plannedCheckNotes(const QList<Check> &checks);

} // namespace plumbline
