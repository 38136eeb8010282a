#include "detect/reconcile/report.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostKeysNamed = 5;
constexpr qsizetype longestKeyShown = 80;
constexpr qsizetype mostLeftOutNamed = 20;

QString mismatchName(Mismatch kind)
{
    static const QStringList names = {"missing", "extra", "duplicate", "differing"};
    return names[static_cast<int>(kind)];
}

/// `%1` is the rows.
QString mismatchPattern(Mismatch kind)
{
    const QStringList patterns = {Tr::tr("%1 missing"), Tr::tr("%1 that the source lacks"),
                                  Tr::tr("%1 duplicated"), Tr::tr("%1 with other values")};
    return patterns[static_cast<int>(kind)];
}

QString keyPartText(const QString &part, KeyForm form)
{
    if (part.isNull())
        return "NULL";
    if (form == KeyForm::Time)
        return toRfc3339(utcFromMSecs(part.toLongLong())).remove("T00:00:00.000Z");
    const QString shown = part.size() > longestKeyShown ? QString(part.left(longestKeyShown) + "…") : part;
    return form == KeyForm::Text ? QString('"' + shown + '"') : shown;
}

/// Shorter keys first, which puts integers in their order.
bool isNamedBefore(const KeyMismatch &one, const KeyMismatch &other)
{
    const auto rank = [](const KeyMismatch &mismatch) {
        const QString key = mismatch.key.join(' ');
        return std::tuple(mismatch.kind, key.size(), key);
    };
    return rank(one) < rank(other);
}

} // namespace

ReconcileReport::ReconcileReport(const Reconciliation &reconciliation, const ReconcilePlan &plan,
                                 const Differences &found)
    : m_copyName(reconciliation.copy.name),
      m_sourceName(reconciliation.source.name),
      m_namesKeys(reconciliation.namesKeys),
      m_plan(plan),
      m_found(found)
{
}

QString ReconcileReport::title() const
{
    const qint64 rows = m_found.unreconciledRows();
    return (m_found.rows.value(Mismatch::Missing) == rows ? Tr::tr("%1 is missing %2 of %3")
                                                          : Tr::tr("%1 differs in %2 from %3"))
        .arg(m_copyName, countText(rows), m_sourceName);
}

QString ReconcileReport::summary(Audience audience) const
{
    QStringList sentences = totalsSentences();
    const QList<KeyMismatch> named = examples(audience);
    for (const Mismatch kind : allMismatches) {
        const qint64 rows = m_found.rows.value(kind);
        QStringList keys;
        for (const KeyMismatch &mismatch : named) {
            if (mismatch.kind == kind)
                keys << keyText(mismatch);
        }
        const QString finding = mismatchPattern(kind).arg(countText(rows));
        if (keys.size() == rows && !m_found.isLowerBound && rows > 0)
            sentences << Tr::tr("The copy has %1: %2.").arg(finding, keys.join("; "));
        else if (!keys.isEmpty())
            sentences << Tr::tr("The copy has %1, among them %2.").arg(finding, keys.join("; "));
        else if (rows > 0)
            sentences << Tr::tr("The copy has %1.").arg(finding);
    }
    if (m_found.isLowerBound && !m_found.obstacle.isEmpty())
        sentences << m_found.obstacle;
    else if (m_found.unreconciledRows() == 0)
        sentences << (m_plan.key.isEmpty() ? Tr::tr("The totals agree.") : Tr::tr("Every key agrees."));
    return (sentences + termsSentences()).join(' ');
}

QMap<QString, QString> ReconcileReport::figures() const
{
    QMap<QString, QString> figures = {{"source_rows", QString::number(m_found.source.settledRows)},
                                      {"copy_rows", QString::number(m_found.copy.settledRows)},
                                      {"in_flight_rows", QString::number(m_found.inFlightRows)}};
    const auto addSums = [&](const QString &prefix, const QList<Decimal> &sums) {
        for (qsizetype i = 0; i < sums.size(); ++i)
            figures[prefix + "_sum(" + m_plan.sums[i].name + ')'] = sums[i].text();
    };
    addSums("source", m_found.source.sums);
    addSums("copy", m_found.copy.sums);
    for (const Mismatch kind : allMismatches) {
        const qint64 rows = m_found.rows.value(kind);
        figures[mismatchName(kind) + (m_found.isLowerBound ? "_rows_at_least" : "_rows")] =
            QString::number(rows);
        if (rows > 0 && !m_found.isLowerBound && !m_plan.key.isEmpty())
            addSums(mismatchName(kind), amountsOf(kind));
    }
    return figures;
}

QStringList ReconcileReport::totalsSentences() const
{
    QStringList sentences = {Tr::tr("%1 holds %2, and %3 holds %4.")
                                 .arg(m_sourceName, rowsText(m_found.source.settledRows), m_copyName,
                                      groupedText(m_found.copy.settledRows))};
    if (m_found.inFlightRows > 0)
        sentences << Tr::tr("That leaves out %1 in flight.").arg(rowsText(m_found.inFlightRows));
    for (qsizetype i = 0; i < m_plan.sums.size(); ++i) {
        sentences << Tr::tr("The sum of %1 is %2 in the source and %3 in the copy.")
                         .arg(m_plan.sums[i].name, groupedText(m_found.source.sums[i].text()),
                              groupedText(m_found.copy.sums[i].text()));
    }
    return sentences;
}

/// What the comparison could not have found.
QStringList ReconcileReport::termsSentences() const
{
    QStringList sentences;
    if (std::ranges::any_of(m_plan.sums, [](const ComparedSum &sum) { return sum.tolerance > 0; })) {
        QStringList tolerances;
        for (const ComparedSum &sum : m_plan.sums)
            tolerances << (sum.tolerance > 0 ? Tr::tr("%1 of the values added for %2")
                                                   .arg(QString::number(sum.tolerance), sum.name)
                                             : Tr::tr("none for %1").arg(sum.name));
        sentences << Tr::tr("Tolerance: %1.").arg(tolerances.join(", "));
    }
    QStringList names = m_plan.source.leftOut.mid(0, mostLeftOutNamed);
    if (const qsizetype more = m_plan.source.leftOut.size() - names.size(); more > 0)
        names << Tr::tr("and %1 more").arg(groupedText(more));
    if (!names.isEmpty())
        sentences << Tr::tr("Not compared: %1.").arg(names.join(", "));
    return sentences;
}

QString ReconcileReport::countText(qint64 rows) const
{
    return m_found.isLowerBound ? Tr::tr("at least %1").arg(rowsText(rows)) : rowsText(rows);
}

QList<Decimal> ReconcileReport::amountsOf(Mismatch kind) const
{
    QList<Decimal> totals(m_plan.sums.size());
    for (const KeyMismatch &mismatch : m_found.keys) {
        for (qsizetype i = 0; mismatch.kind == kind && i < totals.size(); ++i)
            totals[i] += mismatch.amounts[i];
    }
    return totals;
}

QString ReconcileReport::keyText(const KeyMismatch &mismatch) const
{
    QStringList parts;
    for (qsizetype i = 0; i < m_plan.key.size(); ++i)
        parts << m_plan.key[i].name + ' ' + keyPartText(mismatch.key[i], m_plan.key[i].form);
    QStringList amounts;
    for (qsizetype i = 0; i < m_plan.sums.size(); ++i) {
        if (!mismatch.amounts[i].isZero())
            amounts << (mismatch.kind == Mismatch::Differing ? Tr::tr("%1 off by %2") : QString("%1 %2"))
                           .arg(m_plan.sums[i].name, groupedText(mismatch.amounts[i].text()));
    }
    return amounts.isEmpty() ? parts.join(", ")
                             : QString("%1 (%2)").arg(parts.join(", "), amounts.join(", "));
}

/// Digits in a text column could be a telephone number.
bool ReconcileReport::isImpersonal(const QStringList &key) const
{
    static const QRegularExpression integer(R"(\A-?\d+\z)");
    static const QRegularExpression uuid(R"(\A[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\z)");
    for (qsizetype i = 0; i < key.size(); ++i) {
        const bool isInteger = m_plan.key[i].form == KeyForm::Integer && key[i].contains(integer);
        if (!isInteger && !key[i].contains(uuid) && !key[i].isNull())
            return false;
    }
    return true;
}

QList<KeyMismatch> ReconcileReport::examples(Audience audience) const
{
    QList<KeyMismatch> keys = m_namesKeys ? m_found.keys : QList<KeyMismatch>();
    if (audience == Audience::Ledger)
        keys.removeIf([this](const KeyMismatch &mismatch) { return !isImpersonal(mismatch.key); });
    const qsizetype count = std::min(mostKeysNamed, keys.size());
    std::partial_sort(keys.begin(), keys.begin() + count, keys.end(), isNamedBefore);
    return keys.first(count);
}

} // namespace plumbline
