#include "lifecycle/review/review_text.h"

#include "base/markdown.h"
#include "base/text.h"
#include "base/tr.h"
#include "model/change_text.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostMarkdownRows = 25;
/// GitHub takes 65,536.
constexpr qsizetype roomForFindings = 40'000;
constexpr qsizetype longestMarkdownLine = 400;

QString markdownRow(const QStringList &cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

QString markdownHead(const QStringList &headings)
{
    return markdownRow(headings) + QString("|---").repeated(headings.size()) + "|\n";
}

QString markdownLine(const QString &text)
{
    return asMarkdownText(text.simplified().left(longestMarkdownLine));
}

QString moreLine(qsizetype more)
{
    return more > 0 ? '\n' + Tr::tr("And %1 more, which `--json` lists.").arg(groupedText(more)) + '\n'
                    : QString();
}

QString consequenceRow(const Consequence &consequence, const QTimeZone &zone)
{
    constexpr qsizetype columnsShown = 4;
    constexpr qsizetype longestName = 120;
    const Reach &reach = consequence.reach;
    const Asset &asset = reach.asset;
    const QString kind = QString(asset.kind).replace('_', ' ');
    return markdownRow({asMarkdownCode(asset.name.left(longestName)),
                        markdownLine(asset.movesMoney ? Tr::tr("%1 that moves money").arg(kind) : kind),
                        effectText(consequence.effect),
                        asMarkdownCode(shortenedList(reach.columns, columnsShown).left(longestName)),
                        asMarkdownCode(asset.owner.left(longestName)),
                        reach.nextRead.isValid()
                            ? reach.nextRead.toTimeZone(zone).toString("yyyy-MM-dd HH:mm t")
                            : QString()});
}

QString findingMarkdown(const ReviewFinding &finding, const QTimeZone &zone)
{
    QString text = "\n### " +
                   (finding.isBreaking ? Tr::tr("Breaking: %1") : Tr::tr("Check: %1"))
                       .arg(markdownLine(finding.alteration.summary)) +
                   "\n\n" + Tr::tr("In %1.").arg(asMarkdownCode(finding.alteration.file));
    if (finding.consequences.isEmpty())
        return text + ' ' + Tr::tr("Nothing is known to read it.") + '\n';
    text += "\n\n" + markdownHead({Tr::tr("Reaches"), Tr::tr("Kind"), Tr::tr("Effect"), Tr::tr("Columns"),
                                   Tr::tr("Owner"), Tr::tr("Next read")});
    for (const Consequence &consequence : finding.consequences.mid(0, mostMarkdownRows))
        text += consequenceRow(consequence, zone);
    return text + moreLine(finding.consequences.size() - mostMarkdownRows);
}

QString dataMarkdown(const QList<DataComparison> &data)
{
    constexpr qsizetype mostShown = 15;
    QString text = "\n### " + Tr::tr("Data") + "\n\n" +
                   markdownHead({Tr::tr("Model"), Tr::tr("The base as source, the head as target")});
    for (const DataComparison &compared : data.mid(0, mostShown)) {
        QStringList findings;
        for (const ChangeCheck &check : compared.checks) {
            if (check.outcome != Outcome::Passed || check.aspect == Aspect::Checksums)
                findings << check.summary;
        }
        findings.removeDuplicates();
        text += markdownRow({asMarkdownCode(compared.model), markdownLine(findings.join(' '))});
    }
    return data.isEmpty() ? QString() : text + moreLine(data.size() - mostShown);
}

QString listMarkdown(const QString &heading, const QStringList &sentences)
{
    constexpr qsizetype mostShown = 10;
    QString text = "\n### " + heading + "\n\n";
    for (const QString &sentence : sentences.mid(0, mostShown))
        text += "- " + markdownLine(sentence) + '\n';
    return sentences.isEmpty() ? QString() : text + moreLine(sentences.size() - mostShown);
}

} // namespace

QString reviewHeadline(const CodeReview &review)
{
    const qsizetype breaking = std::ranges::count(review.findings, true, &ReviewFinding::isBreaking);
    switch (review.verdict) {
    case ReviewVerdict::Breaking:
        return breaking == 1 ? Tr::tr("1 breaking change")
                             : Tr::tr("%1 breaking changes").arg(groupedText(breaking));
    case ReviewVerdict::NotEvaluated:
        return Tr::tr("Not evaluated");
    case ReviewVerdict::Changes:
        return Tr::tr("Nothing breaks, but numbers may change");
    case ReviewVerdict::Safe:
        break;
    }
    return Tr::tr("Nothing breaks");
}

QString reviewMarkdown(const CodeReview &review, const QTimeZone &zone)
{
    QString text =
        "## " + Tr::tr("Plumbline: %1").arg(reviewHeadline(review)) + "\n\n" +
        Tr::tr("From %1 to %2. Files changed: %3.")
            .arg(asMarkdownCode(shortId(review.base)),
                 review.head.isEmpty() ? Tr::tr("the files on disk") : asMarkdownCode(shortId(review.head)),
                 groupedText(review.files)) +
        '\n';
    text += listMarkdown(Tr::tr("Could not be read"), review.unread);
    qsizetype shown = 0;
    for (; shown < review.findings.size(); ++shown) {
        const QString finding = findingMarkdown(review.findings[shown], zone);
        if (text.size() + finding.size() > roomForFindings)
            break;
        text += finding;
    }
    return text + moreLine(review.findings.size() - shown) + dataMarkdown(review.data) +
           listMarkdown(Tr::tr("Harmless"), review.harmless) +
           listMarkdown(Tr::tr("Not assessed"), review.unassessed) +
           listMarkdown(Tr::tr("More may be reached"), review.gaps.mid(0, 3));
}

} // namespace plumbline
