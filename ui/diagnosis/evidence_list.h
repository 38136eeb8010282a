#pragma once

#include "model/incident.h"
#include "ui/diagnosis/query_box.h"

namespace plumbline {

/// A line of an incident's evidence: a heading, a cause, or an observation.
struct EvidenceItem
{
    QString heading; ///< Of the group that it begins, if it does.
    Note note;
    Evidence evidence;
    bool isNested = false;
    bool hasBeenRun = true;
    Session *session = nullptr;

    bool operator==(const EvidenceItem &other) const;
};

class EvidenceRow : public QWidget
{
public:
    EvidenceRow();

    void present(const EvidenceItem &item);

private:
    QLabel *m_heading = makeLabel({}, TextStyle::Strong);
    NoteRow *m_note = new NoteRow;
    QueryBox *m_query = nullptr; ///< Made for the first item that has one.
};

class EvidenceList : public QWidget
{
public:
    EvidenceList(const QString &objectName, const QString &whenEmpty);

    void setItems(QList<EvidenceItem> items, Session *session);

private:
    QLabel *m_empty = makeParagraph({}, TextStyle::Body, Ink::Muted);
    RowStack<EvidenceRow, EvidenceItem> *m_rows = new RowStack<EvidenceRow, EvidenceItem>(3);
};

/// That of the cause, what would settle it, the investigation's findings, and what people have added.
QList<EvidenceItem> evidenceItems(const Incident &incident);
/// Each of the other causes, with the observations behind its status.
QList<EvidenceItem> otherCauseItems(const Incident &incident);

} // namespace plumbline
