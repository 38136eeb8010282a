#include "ui/policy/policy_rows.h"

#include "base/enum_names.h"
#include "base/tr.h"
#include "crypto/signing.h"
#include "ui/style/wording.h"

#include <utility>

namespace plumbline {
namespace {

QStringList rolesOf(const Policy &policy, const QString &person)
{
    QStringList roles;
    for (const auto [name, domain] : policy.domains.asKeyValueRange()) {
        if (domain.approvers.contains(person))
            roles << Tr::tr("Approves in %1").arg(name);
        else if (domain.escalateTo.contains(person))
            roles << Tr::tr("Escalation contact of %1").arg(name);
    }
    return roles;
}

} // namespace

QList<TermGroup> termGroups(const Policy &policy, PolicyPart part)
{
    QList<TermGroup> groups;
    for (const PolicyTerm &term : termsOf(policy)) {
        if (term.part != part)
            continue;
        if (groups.isEmpty() || groups.last().name != term.name)
            groups << TermGroup{term.name};
        groups.last().terms << LabelledText{kindText(term.label), wrappableText(term.value)};
    }
    return groups;
}

QList<Note> peopleNotes(const Policy &policy)
{
    QList<Note> notes;
    for (const auto [name, person] : policy.people.asKeyValueRange()) {
        const QStringList lines =
            QStringList{Tr::tr("Key %1").arg(fingerprint(person.key))} + rolesOf(policy, name);
        notes << Note{name, lines.join('\n'),
                      policy.admins.contains(name) ? Status{Tr::tr("Admin"), Tone::Info, "person"}
                                                   : Status{{}, Tone::Neutral, "person"}};
    }
    return notes;
}

QList<Note> revokedKeyNotes(const Policy &policy)
{
    QList<Note> notes;
    for (const QString &key : policy.revoked)
        notes << Note{fingerprint(key),
                      Tr::tr("It signs nothing more. What it signed before still verifies."),
                      {{}, Tone::Bad, "key"}};
    return notes;
}

QList<Note> trackRecordNotes(const QList<TrackRecord> &records)
{
    QList<Note> notes;
    for (const TrackRecord &record : records) {
        const QString icon = record.kind == ProposalKind::Hold ? "hold" : "rerun";
        const QString count = Tr::tr("%1 of %n clean case(s) in %2", nullptr, record.needed)
                                  .arg(QString::number(record.cases.size()), record.domain);
        notes << Note{
            .title = Tr::tr("%1 of %2").arg(kindText(enumName(record.kind)), wrappableText(record.jobName)),
            .text = record.lastFailure.isEmpty() ? count : Tr::tr("%1, since one failed").arg(count),
            .status = record.isClean() ? Status{Tr::tr("Runs unasked"), Tone::Info, icon}
                                       : Status{Tr::tr("Asks"), Tone::Neutral, icon},
            .link = record.lastFailure,
            .isAside = true};
    }
    return notes;
}

TermGroupRow::TermGroupRow()
{
    setLayout(makeColumn(0, 2, {makeRule(), m_name, m_terms}));
}

void TermGroupRow::present(const TermGroup &group)
{
    m_name->setText(wrappableText(group.name));
    m_terms->setValues(group.terms);
}

QList<ChangeCells> changeCells(const QList<PolicyChange> &changes)
{
    QList<ChangeCells> rows;
    QString last;
    for (const PolicyChange &change : changes) {
        const QString subject = kindText(policyPartText(change.part)) + ' ' + change.name;
        rows << ChangeCells{std::exchange(last, subject) == subject ? QString() : subject,
                            kindText(change.label), change.before, change.after};
    }
    return rows;
}

ChangeRow::ChangeRow()
    : m_cells{makeParagraph({}, TextStyle::Strong), makeParagraph({}, TextStyle::Body, Ink::Muted),
              makeParagraph(), makeParagraph()}
{
    QHBoxLayout *row = makeRow(0, 3);
    QWidget *mark = makeBox(makeColumn(0, 0, {m_mark, nullptr}));
    mark->setFixedWidth(space(4));
    for (QLabel *cell : std::as_const(m_cells)) {

        if (cell == m_cells[1])
            row->addWidget(mark);
        // Only the stretch counts, so that the rows line up.
        QSizePolicy policy = cell->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        cell->setSizePolicy(policy);
        cell->setAlignment(Qt::AlignTop);
        row->addWidget(cell, cell == m_cells[0] ? 2 : 3);
    }
    setLayout(row);
}

void ChangeRow::present(const ChangeCells &cells)
{
    const auto shown = [](const QString &value) { return value.isEmpty() ? "–" : wrappableText(value); };
    m_cells[0]->setText(wrappableText(cells.subject));
    m_cells[1]->setText(cells.label);
    m_cells[2]->setText(shown(cells.before));
    m_cells[3]->setText(shown(cells.after));
    m_mark->setStatus(cells.before.isEmpty()  ? Status{Tr::tr("Added"), Tone::Good, "plus"}
                      : cells.after.isEmpty() ? Status{Tr::tr("Removed"), Tone::Bad, "minus"}
                                              : Status{Tr::tr("Changed"), Tone::Warning, "sign"});
}

void ChangeRow::presentHeadings()
{
    const QStringList headings = {Tr::tr("Of"), Tr::tr("Term"), Tr::tr("In force"), Tr::tr("Once signed")};
    for (int index = 0; index < m_cells.size(); ++index) {
        m_cells[index]->setFont(fontFor(TextStyle::Small));
        m_cells[index]->setForegroundRole(mutedRole);
        m_cells[index]->setText(headings[index]);
    }
}

} // namespace plumbline
