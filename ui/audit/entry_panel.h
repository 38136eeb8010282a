#pragma once

#include "engine/audit_trail.h"
#include "ui/widgets/notes.h"

namespace plumbline {

/// One entry of the ledger in full: its words, its signature, its links and what is stored.
class EntryPanel : public Card
{
    Q_OBJECT

public:
    EntryPanel();

    /// Null for none.
    void present(const AuditLine *line);

Q_SIGNALS:
    void opened(const QString &incident, const QString &proposal);

private:
    AuditLine m_line;
    QLabel *m_title = makeLabel({}, TextStyle::Strong);
    StatusMark *m_proof = new StatusMark;
    QLabel *m_summary = makeParagraph();
    NoteList *m_terms = new NoteList("entryTerms", tr("No entry is chosen."));
    QPushButton *m_open = makeButton("openEntry", {});
    SnippetRow *m_stored = new SnippetRow;
};

} // namespace plumbline
