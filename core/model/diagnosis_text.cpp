#include "model/diagnosis_text.h"

#include "base/text.h"
#include "base/times.h"
#include "base/tr.h"

#include <algorithm>

namespace plumbline {

QString causeText(const Diagnosis &diagnosis)
{
    const Cause &cause = diagnosis.cause;
    if (cause.status >= CauseStatus::Suspected)
        return (cause.status == CauseStatus::Confirmed ? Tr::tr("Confirmed: %1")
                                                       : Tr::tr("Only suspected: %1"))
            .arg(cause.summary);
    return diagnosis.looksReal ? Tr::tr("None was found, and it may be a real change in the business.")
                               : Tr::tr("Not found yet.");
}

QString onsetText(const Diagnosis &diagnosis)
{
    const QString from = minuteText(diagnosis.onset);
    return diagnosis.onsetBy > diagnosis.onset && minuteText(diagnosis.onsetBy) != from
               ? Tr::tr("between %1 and %2").arg(from, minuteText(diagnosis.onsetBy))
               : from;
}

QString evidenceText(const Evidence &evidence)
{
    QStringList notes = {
        evidence.place, evidence.by.isEmpty() ? QString() : Tr::tr("added by %1, unsigned").arg(evidence.by)};
    notes.removeAll(QString());
    return notes.isEmpty() ? evidence.summary : evidence.summary + " (" + notes.join("; ") + ')';
}

QString figureText(const QString &value)
{
    return value.isEmpty() ? QStringLiteral("NULL") : groupedText(value);
}

QString figuresText(const QMap<QString, QString> &figures)
{
    QStringList parts;
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        parts << figure.key() + " = " + figureText(*figure);
    return parts.join("; ");
}

QList<Cause> otherCausesOf(const Diagnosis &diagnosis)
{
    QList<Cause> causes = diagnosis.otherCauses;
    std::ranges::stable_sort(causes, std::less{}, [](const Cause &cause) {
        return std::pair(cause.status < CauseStatus::Suspected, cause.status == CauseStatus::RuledOut);
    });
    return causes;
}

} // namespace plumbline
