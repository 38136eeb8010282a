#pragma once

#include "lifecycle/review/code_review.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notes.h"

namespace plumbline {

class BrowserTable;
class DataTable;

/// One review: its findings, and what the chosen one reaches.
class ReviewPanel : public QWidget
{
    Q_OBJECT

public:
    ReviewPanel();

    void present(const CodeReview &review, const QDateTime &now);

private:
    void presentFinding();

    CodeReview m_review;
    QDateTime m_now;
    QLabel *m_title = makeParagraph("reviewTitle", TextStyle::Title);
    QLabel *m_caption = makeParagraph("reviewCaption", TextStyle::Body, Ink::Muted);
    StatusMark *m_verdict = new StatusMark;
    QLabel *m_summary = makeParagraph("findingSummary", TextStyle::Strong);
    QLabel *m_file = makeParagraph("findingFile", TextStyle::Body, Ink::Muted);
    BrowserTable *m_findings;
    DataTable *m_reaches;
    NoteList *m_notes = new NoteList("reviewNotes", tr("No file that Plumbline reads has changed."));
    Card *m_findingsCard;
    Card *m_reachesCard;
    Card *m_notesCard;
};

} // namespace plumbline
