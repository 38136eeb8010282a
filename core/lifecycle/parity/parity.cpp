#include "lifecycle/parity/parity.h"

#include "base/decimal.h"
#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "crypto/hash.h"
#include "lifecycle/parity/bisection.h"

namespace plumbline {
namespace {

constexpr qsizetype namesInSummary = 8;

QString sentencesOf(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString aboutColumns(const QString &sentence, const QStringList &names)
{
    return names.isEmpty() ? QString() : sentence.arg(shortenedList(names, namesInSummary));
}

class ObjectComparer
{
public:
    ObjectComparer(const MovedObject &object, const QDateTime &now, const PersonalColumns &personal)
        : m_object(object), m_personal(personal)
    {
        for (const Aspect aspect : parityAspects)
            m_parity.checks << ChangeCheck{.object = object.name, .aspect = aspect, .at = now};
    }

    Parity compare(const Result<ParitySide *> &source, const Result<ParitySide *> &target, double tolerance)
    {
        const Result<> compared = !source   ? source.error()
                                  : !target ? target.error()
                                            : measure(**source, **target, tolerance);
        for (ChangeCheck &check : m_parity.checks) {
            if (!compared && check.summary.isEmpty())
                conclude(check.aspect, Outcome::NotEvaluated, compared.error().message,
                         {compared.error().message});
        }
        return m_parity;
    }

private:
    Result<> measure(ParitySide &source, ParitySide &target, double tolerance)
    {
        for (const QDateTime &asked : {source.askedAt(), target.askedAt()}) {
            for (ChangeCheck &check : m_parity.checks) {
                check.isHandedIn |= asked.isValid();
                check.at = asked.isValid() ? std::min(check.at, asked) : check.at;
            }
        }
        const Result<TableInfo> from = source.describe(m_object.source);
        const Result<TableInfo> to = target.describe(m_object.target);
        if (!from || !to)
            return Error{sentencesOf({from ? QString() : from.error().at(Tr::tr("The source")).message,
                                      to ? QString() : to.error().at(Tr::tr("The target")).message})};
        TRY_LET(pairing, pairColumns(*from, *to, m_object, {source.platform(), target.platform()}));
        pairing.tolerance = tolerance;
        judgeColumns(pairing);

        Bisection bisection(pairing, source, target);
        TRY_LET(totals, bisection.addUp());
        if (!m_object.where.isEmpty() && totals.first.rows + totals.second.rows == 0)
            return Error{Tr::tr("No row on either side meets the condition.")};
        judgeCounts(totals.first, totals.second);
        if (pairing.key.isEmpty() && pairing.values.isEmpty())
            return Error{Tr::tr("No column is left to compare.")};
        judgeSums(pairing, totals.first, totals.second);
        const bool allAgree = bisection.allAgree();
        TRY_LET(rows, bisection.findRows());
        m_parity.rows = rows;
        m_parity.rowsRead = bisection.rowsRead();
        judgeChecksums(pairing, totals.first, totals.second, allAgree);
        return {};
    }

    ChangeCheck &conclude(Aspect aspect, Outcome outcome, const QString &summary,
                          const QStringList &differences)
    {
        ChangeCheck &check = m_parity.checks[static_cast<int>(aspect)];
        check.outcome = outcome;
        check.summary = summary;
        check.finding = shortId(sha256((QStringList{enumName(outcome)} + differences).join('\n').toUtf8()));
        return check;
    }

    void judgeColumns(const Pairing &pairing)
    {
        const QStringList faults = pairing.missing + pairing.mismatches;
        const qsizetype paired = pairing.key.size() + pairing.values.size();
        m_parity.missingColumns = pairing.missing;
        conclude(Aspect::Columns, faults.isEmpty() ? Outcome::Passed : Outcome::Failed,
                 sentencesOf({faults.isEmpty()
                                  ? Tr::tr("Columns that are in both, with types that fit: %1.").arg(paired)
                                  : QString(),
                              aboutColumns(Tr::tr("The target lacks %1."), pairing.missing),
                              pairing.mismatches.isEmpty()
                                  ? QString()
                                  : pairing.mismatches.mid(0, namesInSummary).join("; ") + '.',
                              aboutColumns(Tr::tr("The target takes fewer digits in %1."), pairing.narrower),
                              aboutColumns(Tr::tr("Only the target has %1."), pairing.added),
                              aboutColumns(Tr::tr("Left out as asked: %1."), pairing.ignored)}),
                 faults)
            .figures = {
            {"compared", QString::number(paired)},
            {"left_out",
             (pairing.missing + pairing.added + pairing.ignored + pairing.uncompared()).join(", ")}};
    }

    void judgeCounts(const SideTotals &source, const SideTotals &target)
    {
        const bool agree = source.rows == target.rows;
        conclude(Aspect::Counts, agree ? Outcome::Passed : Outcome::Failed,
                 agree ? Tr::tr("Both have %1.").arg(rowsText(source.rows))
                       : Tr::tr("The source has %1, and the target %2.")
                             .arg(rowsText(source.rows), groupedText(target.rows)),
                 {QString::number(target.rows - source.rows)})
            .figures = {{"source_rows", QString::number(source.rows)},
                        {"target_rows", QString::number(target.rows)}};
    }

    void judgeSums(const Pairing &pairing, const SideTotals &source, const SideTotals &target)
    {
        const QList<ColumnPair> summed = pairing.summed();
        QMap<QString, QString> figures;
        QStringList names;
        QStringList faults;
        QStringList unadded;
        for (qsizetype at = 0; at < summed.size(); ++at) {
            if (m_personal.has(summed[at].source.name))
                continue;
            names << summed[at].source.name;
            figures.insert("source:" + names.last(), source.sums[at]);
            figures.insert("target:" + names.last(), target.sums[at]);
            const auto one = Decimal::parse(source.sums[at]);
            const auto other = Decimal::parse(target.sums[at]);
            if (source.sums[at] != target.sums[at])
                faults << Tr::tr("The sum of %1 differs by %2.")
                              .arg(names.last(), one && other ? groupedText((*other - *one).text()) : "NaN");
            else if (!one)
                unadded << names.takeLast();
        }
        const QString agreement = names.isEmpty()
                                      ? Tr::tr("It has no exact numbers to add.")
                                      : aboutColumns(Tr::tr("The sums of %1 agree exactly."), names);
        conclude(Aspect::Sums, faults.isEmpty() ? Outcome::Passed : Outcome::Failed,
                 faults.isEmpty()
                     ? sentencesOf({agreement,
                                    aboutColumns(Tr::tr("Not added, as not all its values are numbers: %1."),
                                                 unadded)})
                     : faults.mid(0, namesInSummary).join(' '),
                 faults)
            .figures = figures;
    }

    QString differencesText(const Pairing &pairing) const
    {
        const RowDifferences &rows = m_parity.rows;
        const QString counts =
            Tr::tr("%1 changed, %2 missing in the target, %3 only there")
                .arg(groupedText(rows.changed), groupedText(rows.missing), groupedText(rows.extra));
        return sentencesOf(
            {(rows.areAll ? Tr::tr("Rows that differ: %1.") : Tr::tr("Among the first rows that differ: %1."))
                 .arg(counts),
             aboutColumns(Tr::tr("Changed columns: %1."), rows.byColumn.keys()),
             pairing.key.isEmpty()
                 ? Tr::tr("Without a key, a changed row counts as a missing and an extra one.")
                 : QString()});
    }

    /// Where no row was found to differ.
    QString doubtOf(const Pairing &pairing, bool allAgree) const
    {
        const RowDifferences &rows = m_parity.rows;
        if (!rows.areAll)
            return Tr::tr("Too many rows are in question to compare them one by one. Give a key or, if "
                          "floats were computed "
                          "again, a wider tolerance.");
        if (!allAgree && rows.withinTolerance == 0)
            return Tr::tr(
                "The checksums differed, but then no row did: the tables are being written. Check again, or "
                "leave the newest rows out with `where`.");
        return aboutColumns(
            Tr::tr("All else agrees, but the engines spell %1 in their own ways, so only its NULLs were "
                   "compared. Leave it out, or waive this."),
            pairing.uncompared());
    }

    void judgeChecksums(const Pairing &pairing, const SideTotals &source, const SideTotals &target,
                        bool allAgree)
    {
        const RowDifferences &rows = m_parity.rows;
        double tolerance = -1;
        for (const ColumnPair &pair : pairing.values)
            tolerance =
                pair.form == ValueForm::Float ? std::max(tolerance, pairing.toleranceOf(pair)) : tolerance;
        const QString terms =
            tolerance < 0 ? QString() : Tr::tr("Floats may differ by %1 of their size.").arg(tolerance);
        const QString doubt = doubtOf(pairing, allAgree);
        // Equal rows that are added to both leave this as it is.
        const QStringList differences = {
            QString::number((target.checksum - source.checksum) & ((qint64(1) << 60) - 1)), doubt};
        const bool differs = rows.total() > 0 || source.rows != target.rows;
        ChangeCheck &check = differs ? conclude(Aspect::Checksums, Outcome::Failed,
                                                sentencesOf({differencesText(pairing), terms}), differences)
                             : doubt.isEmpty()
                                 ? conclude(Aspect::Checksums, Outcome::Passed,
                                            sentencesOf({Tr::tr("Every row agrees."), terms}), {})
                                 : conclude(Aspect::Checksums, Outcome::NotEvaluated, doubt, differences);
        check.query = source.query + ";\n\n" + target.query;
        check.figures = {{"changed", QString::number(rows.changed)},
                         {"missing", QString::number(rows.missing)},
                         {"extra", QString::number(rows.extra)},
                         {"within_tolerance", QString::number(rows.withinTolerance)},
                         {"rows_read", QString::number(m_parity.rowsRead)},
                         {"key", rows.keyColumns.join(", ")}};
        if (tolerance >= 0)
            check.figures.insert("tolerance", QString::number(tolerance));
    }

    const MovedObject &m_object;
    const PersonalColumns &m_personal;
    Parity m_parity;
};

} // namespace

Parity compareObject(const MovedObject &object, const Result<ParitySide *> &source,
                     const Result<ParitySide *> &target, double tolerance, const QDateTime &now,
                     const PersonalColumns &personal)
{
    return ObjectComparer(object, now, personal).compare(source, target, tolerance);
}

} // namespace plumbline
