#include "diagnosis_output.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"
#include "engine/evidence.h"
#include "model/diagnosis_text.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

void addLines(QList<QStringList> &rows, const QString &label, QStringList lines)
{
    lines.removeAll(QString());
    for (QString &line : lines)
        line = oneLine(line);
    addLabelled(rows, label, lines);
}

QStringList evidenceLines(const Incident &incident, ListedEvidence::Role role)
{
    QStringList lines;
    for (const ListedEvidence &listed : evidenceOf(incident)) {
        if (listed.role == role)
            lines << evidenceText(listed.evidence);
    }
    return lines;
}

QStringList causeLines(const Diagnosis &diagnosis, CauseStatus status)
{
    QStringList lines;
    for (const Cause &cause : diagnosis.otherCauses) {
        if (cause.status == status)
            lines << cause.kind + ": " + cause.summary;
    }
    return lines;
}

} // namespace

QList<QStringList> originRows(const Incident &incident)
{
    const Diagnosis &diagnosis = incident.diagnosis;
    QList<QStringList> rows;
    addLines(rows, diagnosis.onsetBy.isValid() ? Tr::tr("began") : Tr::tr("since"), {onsetText(diagnosis)});
    if (!diagnosis.origin.isEmpty() && diagnosis.origin != incident.asset.id)
        addLines(rows, Tr::tr("origin"),
                 {Tr::tr("%1, upstream of %2").arg(diagnosis.originName, incident.asset.name)});
    addLines(rows, Tr::tr("segment"), {diagnosis.segment});
    addLines(rows, Tr::tr("columns"), {diagnosis.columns.join(", ")});
    return rows;
}

QList<QStringList> causeRows(const Incident &incident)
{
    using Role = ListedEvidence::Role;
    const Cause &cause = incident.diagnosis.cause;
    QString kind = cause.kind;
    if (cause.status >= CauseStatus::Suspected)
        kind += cause.status == CauseStatus::Confirmed ? Tr::tr(" (confirmed)") : Tr::tr(" (only suspected)");
    QList<QStringList> rows;
    addLines(rows, Tr::tr("cause"), {kind, cause.summary});
    if (incident.diagnosis.looksReal && incident.isOpen())
        addLines(rows, Tr::tr("may be real"),
                 {Tr::tr("If the business has changed: `plumb dismiss %1 --new-normal --reason TEXT`")
                      .arg(incident.id)});
    const QStringList evidence = evidenceLines(incident, Role::Cause);
    addLines(rows, Tr::tr("evidence"), evidence);
    if (const QStringList settling = evidenceLines(incident, Role::ToSettle); !settling.isEmpty()) {
        const bool hasQuery = !cause.toSettle.value_or(Evidence()).query.isEmpty();
        addLines(rows, Tr::tr("to settle it"),
                 {settling.first(), hasQuery ? Tr::tr("`plumb evidence run %1 %2` runs that query.")
                                                   .arg(incident.id, QString::number(evidence.size() + 1))
                                             : QString()});
    }
    addLines(rows, Tr::tr("remedy"), {cause.remedy});
    return rows;
}

QList<QStringList> investigationRows(const Incident &incident, Length length)
{
    const Diagnosis &diagnosis = incident.diagnosis;
    const QStringList ruledOut = causeLines(diagnosis, CauseStatus::RuledOut);
    const QStringList untestable = causeLines(diagnosis, CauseStatus::Untestable);
    QList<QStringList> rows;
    if (length == Length::Whole || diagnosis.cause.status < CauseStatus::Suspected)
        addLines(rows, Tr::tr("findings"), evidenceLines(incident, ListedEvidence::Role::Finding));
    addLines(rows, Tr::tr("added"), evidenceLines(incident, ListedEvidence::Role::Added));
    addLines(rows, Tr::tr("also confirmed"), causeLines(diagnosis, CauseStatus::Confirmed));
    addLines(rows, Tr::tr("also possible"), causeLines(diagnosis, CauseStatus::Suspected));
    if (length == Length::Whole) {
        addLines(rows, Tr::tr("ruled out"), ruledOut);
        addLines(rows, Tr::tr("not testable"), untestable);
    } else if (!ruledOut.isEmpty() || !untestable.isEmpty()) {
        addLines(rows, Tr::tr("other causes"),
                 {Tr::tr("%1 ruled out, %2 not testable; `plumb incidents %3` says why")
                      .arg(groupedText(ruledOut.size()), groupedText(untestable.size()), incident.id)});
    }
    addLines(rows, Tr::tr("similar to"), {diagnosis.similar.join(", ")});
    return rows;
}

} // namespace plumbline::cli
