#pragma once

#include "model/proposal.h"
#include "ui/diagnosis/query_box.h"

class QCheckBox;

namespace plumbline {

struct ChecklistStep
{
    QString proposal;
    qsizetype number = 0;
    PlanStep step;

    bool operator==(const ChecklistStep &) const = default;
};

/// A step of a plan. Its tick is a person's own bookmark, kept on this machine: it signs nothing.
class ChecklistRow : public QWidget
{
public:
    ChecklistRow();

    void present(const ChecklistStep &step);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void recallTick();

    QString m_key;
    QCheckBox *m_tick;
    QLabel *m_text = makeParagraph();
    SnippetRow *m_statement = new SnippetRow;
};

class Checklist : public RowStack<ChecklistRow, ChecklistStep>
{
public:
    Checklist();

    void present(const Proposal &proposal);
};

/// What a table holds, beside what it would hold after a fix.
class PreviewBox : public QWidget
{
public:
    explicit PreviewBox(TextStyle heading = TextStyle::Strong);

    /// Hides if it has none. With no `session`, its query is left out.
    void present(const Proposal &proposal, Session *session);

private:
    QLabel *m_heading;
    QLabel *m_note = makeParagraph({}, TextStyle::Small, Ink::Muted);
    FigureTable *m_table = new FigureTable("beforeAndAfter");
    QueryBox *m_query = new QueryBox;
};

struct ShownFix
{
    Proposal proposal;
    Session *session = nullptr;

    /// An id is the hash of all that is shown.
    bool operator==(const ShownFix &other) const { return proposal.id == other.proposal.id; }
};

/// A proposal's preview and steps under its title, for an incident's page.
class FixRow : public QWidget
{
public:
    FixRow();

    void present(const ShownFix &fix);

private:
    QLabel *m_title = makeParagraph({}, TextStyle::Strong);
    PreviewBox *m_preview = new PreviewBox(TextStyle::Body);
    Checklist *m_steps = new Checklist;
};

} // namespace plumbline
