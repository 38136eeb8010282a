#include "engine/audit_trail.h"

#include "base/text.h"
#include "base/tr.h"

#include <algorithm>

namespace plumbline {

QList<qsizetype> matchingLines(const QList<AuditLine> &lines, const AuditFilter &filter)
{
    QStringList words = filter.search.toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts);
    // Keywords end an entry's number with a space, so that #12 is not #120.
    for (QString &word : words) {
        if (word.startsWith('#') && word.size() > 1)
            word += ' ';
    }
    const auto passes = [&](const AuditLine &line) {
        return filter.topic.value_or(line.topic) == line.topic &&
               !(filter.signedOnly && line.signer.isEmpty()) &&
               (filter.signer.isEmpty() || line.signer == filter.signer) &&
               (filter.incident.isEmpty() ||
                line.entry.incident.compare(filter.incident, Qt::CaseInsensitive) == 0) &&
               std::ranges::all_of(words, [&](const QString &word) { return line.keywords.contains(word); });
    };
    QList<qsizetype> places;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        if (lines[place].proof == Proof::Broken || passes(lines[place]))
            places << place;
    }
    return places;
}

QString verdictOf(const AuditTrail &trail)
{
    if (!trail.isWhole())
        return Tr::tr("The chain is broken at entry %1. %2")
            .arg(QString::number(trail.brokenAt), trail.breakage);
    if (trail.lines.isEmpty())
        return Tr::tr("The ledger is empty.");
    return (trail.isExcerpt ? Tr::tr("The excerpt holds: each hash and signature, and the incident's own "
                                     "links. Entries checked: %1.")
                            : Tr::tr("The chain holds: each hash, link and signature. Entries checked: %1."))
        .arg(groupedText(trail.verified));
}

} // namespace plumbline
