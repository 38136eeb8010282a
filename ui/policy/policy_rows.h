#pragma once

#include "engine/policy_view.h"
#include "ui/widgets/facts.h"
#include "ui/widgets/notes.h"

namespace plumbline {

/// All that a policy says of one domain, job or code host.
struct TermGroup
{
    QString name;
    QList<LabelledText> terms;

    bool operator==(const TermGroup &) const = default;
};

QList<TermGroup> termGroups(const Policy &policy, PolicyPart part);
QList<Note> peopleNotes(const Policy &policy);
QList<Note> revokedKeyNotes(const Policy &policy);
/// A note's link is the proposal that last failed.
QList<Note> trackRecordNotes(const QList<TrackRecord> &records);

class TermRow : public FactRow
{
public:
    TermRow() : FactRow(space(58)) {}
};

class TermGroupRow : public QWidget
{
public:
    TermGroupRow();

    void present(const TermGroup &group);

private:
    QLabel *m_name = makeParagraph({}, TextStyle::Strong);
    RowStack<TermRow, LabelledText> *m_terms = new RowStack<TermRow, LabelledText>(2);
};

/// One term that a signature would change, as four cells.
struct ChangeCells
{
    QString subject; ///< Empty if it is that of the row above.
    QString label;
    QString before;
    QString after;

    bool operator==(const ChangeCells &) const = default;
};

QList<ChangeCells> changeCells(const QList<PolicyChange> &changes);

class ChangeRow : public QWidget
{
public:
    ChangeRow();

    void present(const ChangeCells &cells);
    void presentHeadings();

private:
    QList<QLabel *> m_cells;
    StatusMark *m_mark = new StatusMark(space(4));
};

} // namespace plumbline
