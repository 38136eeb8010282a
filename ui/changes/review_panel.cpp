#include "ui/changes/review_panel.h"

#include "base/text.h"
#include "base/tr.h"
#include "ui/changes/change_rows.h"
#include "ui/language/language.h"
#include "ui/style/wording.h"
#include "ui/widgets/browser_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <algorithm>

namespace plumbline {
namespace {

QList<TableRow> findingRows(const QList<ReviewFinding> &findings)
{
    QList<TableRow> rows;
    for (const ReviewFinding &finding : findings) {
        const Status status = statusOf(finding.isBreaking ? ReviewVerdict::Breaking : ReviewVerdict::Changes);
        rows << TableRow{QString::number(rows.size()),
                         {{status.text, status.icon, status.tone, finding.isBreaking ? 0 : 1},
                          {.text = QLocale().toString(finding.consequences.size()),
                           .order = finding.consequences.size(),
                           .isNumber = true},
                          {messageText(finding.alteration.summary)}}};
    }
    return rows;
}

QList<Note> reviewNotes(const CodeReview &review)
{
    constexpr qsizetype mostShown = 20;
    QList<Note> notes;
    const auto add = [&](const QString &title, QStringList sentences, const Status &mark) {
        sentences = sentences.mid(0, mostShown);
        std::ranges::transform(sentences, sentences.begin(), messageText);
        if (!sentences.isEmpty())
            notes << Note{title, sentences.join('\n'), mark};
    };
    add(Tr::tr("Could not be read"), review.unread, {{}, Tone::Warning, "unknown"});
    for (const DataComparison &compared : review.data) {
        QStringList summaries;
        for (const ChangeCheck &check : compared.checks) {
            if (check.outcome != Outcome::Passed || check.aspect == Aspect::Checksums)
                summaries << check.summary;
        }
        add(Tr::tr("The data of %1, with the base as source").arg(compared.model), summaries,
            {{}, Tone::Info, "table"});
    }
    add(Tr::tr("Harmless"), review.harmless, {{}, Tone::Good, "passed"});
    add(Tr::tr("Not assessed"), review.unassessed, {{}, Tone::Neutral, "unknown"});
    add(Tr::tr("More may be reached"), review.gaps, {{}, Tone::Warning, "gap"});
    return notes;
}

} // namespace

ReviewPanel::ReviewPanel()
    : m_findings(
          new BrowserTable("findings", tr("Findings"), {tr("Verdict"), tr("Reaches"), tr("What changes")})),
      m_reaches(new DataTable("findingReaches", tr("What it reaches"), consequenceHeadings())),
      m_findingsCard(new Card(makeColumn(2, 0, {m_findings}))),
      m_reachesCard(new Card(makeColumn(3, 2, {m_summary, m_file, m_reaches}))),
      m_notesCard(new Card(makeColumn(3, 0, {m_notes})))
{
    setObjectName("reviewPanel");
    QHBoxLayout *heading = makeRow(0, 2, {m_title, m_verdict});
    heading->setStretchFactor(m_title, 1);
    QVBoxLayout *body = makeColumn(4, 3, {m_findingsCard, m_reachesCard, m_notesCard, nullptr});
    body->setContentsMargins(space(4), 0, space(4), space(4));
    setLayout(makePage(makeBox(makeColumn(4, 1, {makeBox(heading), m_caption})), makeScrollArea(body)));
    connect(m_findings, &BrowserTable::chosen, this, &ReviewPanel::presentFinding);
}

void ReviewPanel::present(const CodeReview &review, const QDateTime &now)
{
    constexpr int findingsInSight = 6;
    m_review = review;
    m_now = now;
    m_title->setText(wrappableText(review.title.isEmpty() ? review.subject : review.title));
    m_caption->setText(
        joinedText({review.title.isEmpty() ? QString() : review.subject,
                    tr("%1 to %2")
                        .arg(shortId(review.base),
                             review.head.isEmpty() ? tr("the files on disk") : shortId(review.head)),
                    tr("%Ln file(s)", nullptr, static_cast<int>(review.files)), localTimeText(review.at)}));
    m_verdict->setStatus(statusOf(review.verdict));
    m_findings->present(findingRows(review.findings));
    m_findings->fitHeight(findingsInSight);
    m_findingsCard->setVisible(review.findings.size() > 1);
    const QList<Note> notes = reviewNotes(review);
    m_notes->setNotes(notes);
    m_notesCard->setVisible(!notes.isEmpty() || review.findings.isEmpty());
    presentFinding();
}

void ReviewPanel::presentFinding()
{
    constexpr int reachesInSight = 12;
    const ReviewFinding finding = m_review.findings.value(m_findings->chosenKey().toInt());
    m_reachesCard->setVisible(!m_review.findings.isEmpty());
    m_summary->setText(messageText(finding.alteration.summary));
    m_file->setText(
        joinedText({breakableText(finding.alteration.file),
                    finding.consequences.isEmpty() ? tr("Nothing is known to read it.") : QString()}));
    m_reaches->setRows(consequenceRows(finding.consequences, m_now));
    m_reaches->fitHeight(reachesInSight);
    m_reaches->setVisible(!finding.consequences.isEmpty());
}

} // namespace plumbline
