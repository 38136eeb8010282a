#include "engine/evidence.h"

#include "base/decimal.h"
#include "base/text.h"
#include "diagnose/causes/causes.h"
#include "engine/remeasuring.h"
#include "engine/secret_check.h"
#include "engine/steps/steps.h"
#include "engine/triage.h"
#include "lineage/privacy.h"
#include "sql/tokens.h"

#include <QRegularExpression>
#include <algorithm>

namespace plumbline {

namespace {

// The ledger is for good, and every later diagnosis repeats what was added.
constexpr qsizetype mostAddedEvidence = 50;
constexpr qsizetype longestEvidenceSummary = 2000;
constexpr qsizetype longestEvidenceQuery = 20'000;
constexpr qsizetype mostEvidenceDetails = 20;
constexpr qsizetype longestEvidenceDetail = 500;
constexpr qsizetype mostEvidenceFigures = 50;

Result<> requireKnownCause(const AddedEvidence &added)
{
    if (added.cause.isEmpty() && added.stance != AddedEvidence::Stance::Neutral)
        return Error{Tr::tr("Say which cause the evidence %1.").arg(enumName(added.stance))};
    if (added.cause.isEmpty() || causeKinds().contains(added.cause))
        return {};
    const QString shown = added.cause.left(longestEvidenceDetail);
    return Error{
        Tr::tr("There is no cause '%1'. The nearest is '%2'.").arg(shown, nearestWord(shown, causeKinds()))};
}

Result<> requireKeepable(Workspace &workspace, const AddedEvidence &added)
{
    const Evidence &evidence = added.evidence;
    const QStringList brief = added.details.keys() + added.details.values() + QStringList{evidence.place};
    if (evidence.summary.isEmpty())
        return Error{Tr::tr("Say what you have seen: it is kept in the ledger.")};
    if (std::max(evidence.summary.size(), evidence.excerpt.size()) > longestEvidenceSummary ||
        evidence.query.size() > longestEvidenceQuery || added.details.size() > mostEvidenceDetails ||
        std::ranges::any_of(brief, [](const QString &text) { return text.size() > longestEvidenceDetail; }))
        return Error{
            Tr::tr(
                "Evidence can have %1 characters in its summary, %2 in its query, and %3 details of %4 each.")
                .arg(groupedText(longestEvidenceSummary), groupedText(longestEvidenceQuery),
                     groupedText(mostEvidenceDetails), groupedText(longestEvidenceDetail))};
    // Masked, these would no longer be what was run or meant.
    if (holdsASecret(workspace, toJson(brief + QStringList{evidence.query})))
        return Error{
            Tr::tr("The evidence holds a password or token of one of the connections, and the ledger would "
                   "keep it for good. Take it out.")};
    return {};
}

Result<> requireRoomForEvidence(const Incident &incident)
{
    TRY(requireOpen(incident));
    if (incident.addedEvidence.size() >= mostAddedEvidence)
        return Error{
            Tr::tr("%1 has had %2 pieces of evidence added, which is the most. Add a comment instead.")
                .arg(incident.id, groupedText(mostAddedEvidence))};
    return {};
}

/// Text could be a person's name or address, so none is kept.
Result<QMap<QString, QString>> numbersGivenBy(Workspace &workspace, const Evidence &evidence)
{
    TRY_LET(measured, runAgain(workspace, evidence));
    if (measured.rowCount != 1 || measured.figures.size() > mostEvidenceFigures)
        return Error{
            Tr::tr("It gives %1 of %2 columns. Only one row of at most %3 numbers can be kept: count or sum "
                   "what you mean.")
                .arg(rowsText(measured.rowCount), groupedText(measured.columns.size()),
                     groupedText(mostEvidenceFigures))};
    QMap<QString, QString> numbers;
    for (const Remeasured::Figure &figure : std::as_const(measured.figures)) {
        const QString name = figure.name.left(longestEvidenceDetail);
        if (figure.now.size() > longestEvidenceDetail ||
            (!figure.now.isNull() && !Decimal::parse(figure.now)))
            return Error{Tr::tr("Its column '%1' is no number. Only numbers can be kept.").arg(name)};
        if (numbers.contains(name))
            return Error{Tr::tr("Two of its columns are called '%1'. Give each a name with `as`.").arg(name)};
        numbers.insert(name, figure.now);
    }
    return numbers;
}

/// A number can be personal too, and so can what such a column is compared with.
Result<> refusePersonalColumns(const Graph &graph, const QString &query)
{
    const Tokens tokens = tokenize(query);
    QStringList personal;
    for (const Token &token : tokens) {
        for (const Asset &asset : token.isName() ? graph.named(token.name()) : QList<Asset>())
            personal += personalColumnsOf(graph.details(graph.indexOf(asset.id)));
    }
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        if (!personal.isEmpty() && tokens[index].is("*") &&
            tokens.value(index - 1).isAnyOf({"select", "distinct", "all", ",", "."}))
            return Error{
                Tr::tr("Its `*` would take '%1', which is personal. Name the columns.").arg(personal.first())}
                .at(Tr::tr("The query"));
        const qsizetype open = index - (tokens.value(index - 1).is("distinct") ? 2 : 1);
        const bool isCounted = tokens.value(open - 1).is("count") && tokens.value(open).is("(") &&
                               tokens.value(index + 1).is(")");
        if (tokens[index].isName() && personal.contains(tokens[index].name(), Qt::CaseInsensitive) &&
            !isCounted && !tokens.value(index + 1).is("is"))
            return Error{Tr::tr("'%1' is personal, so evidence may only count it, or ask whether it is null.")
                             .arg(tokens[index].name())}
                .at(Tr::tr("The query"));
    }
    return {};
}

Result<> measureAdded(Workspace &workspace, const Incident &incident, Evidence &evidence)
{
    TRY_LET(estate, workspace.estate());
    TRY(refusePersonalColumns(estate->graph, evidence.query));
    const Asset *origin = estate->graph.asset(incident.diagnosis.origin);
    for (const QString &connection : {origin ? origin->connection : QString(), incident.asset.connection}) {
        if (evidence.connection.isEmpty())
            evidence.connection = connection;
    }
    const auto numbers = numbersGivenBy(workspace, evidence);
    if (!numbers)
        return numbers.error().at(Tr::tr("The query"));
    evidence.figures = *numbers;
    return {};
}

} // namespace

QList<ListedEvidence> evidenceOf(const Incident &incident)
{
    using enum ListedEvidence::Role;
    const Diagnosis &diagnosis = incident.diagnosis;
    QList<ListedEvidence> listed;
    const auto add = [&](ListedEvidence::Role role, const QString &cause, Evidence evidence) {
        if (evidence.connection.isEmpty() && !evidence.query.isEmpty())
            evidence.connection = incident.asset.connection;
        // What a monitor measured is kept with its signal.
        for (auto signal = incident.signals.crbegin();
             signal != incident.signals.crend() && evidence.figures.isEmpty(); ++signal) {
            if (!signal->isPoint() && !signal->query.isEmpty() && signal->query == evidence.query)
                evidence.figures = signal->figures;
        }
        const bool isListed = std::ranges::any_of(listed, [&](const ListedEvidence &other) {
            return other.evidence.summary == evidence.summary && other.evidence.query == evidence.query &&
                   (role != OtherCause || other.cause == cause);
        });
        if (!isListed)
            listed << ListedEvidence{role, cause, evidence};
    };
    for (const Evidence &evidence : diagnosis.cause.evidence)
        add(Cause, diagnosis.cause.kind, evidence);
    if (diagnosis.cause.toSettle && diagnosis.cause.status != CauseStatus::Confirmed)
        add(ToSettle, diagnosis.cause.kind, *diagnosis.cause.toSettle);
    for (const Evidence &evidence : diagnosis.findings)
        add(Finding, {}, evidence);
    for (const AddedEvidence &added : incident.addedEvidence)
        add(Added, added.cause, added.evidence);
    for (const plumbline::Cause &other : diagnosis.otherCauses) {
        for (const Evidence &evidence : other.evidence)
            add(OtherCause, other.kind, evidence);
        if (other.toSettle && other.status == CauseStatus::Suspected)
            add(OtherCause, other.kind, *other.toSettle);
    }
    return listed;
}

QStringList causeKinds()
{
    QStringList kinds;
    for (const CauseRule &rule : causeRules())
        kinds << rule.kind;
    return kinds;
}

Result<> recordEvidence(Workspace &workspace, const QString &incident, AddedEvidence added)
{
    TRY(workspace.requireLive());
    TRY(workspace.ledger().refresh());
    TRY_LET(current, findIncident(workspace.ledger(), incident));
    TRY(requireRoomForEvidence(current));
    const QStringList secrets = workspace.secrets();
    Evidence &evidence = added.evidence;
    evidence.summary = withoutSecrets(evidence.summary, secrets).simplified();
    evidence.excerpt = withoutSecrets(evidence.excerpt, secrets);
    evidence.by = Triage(workspace, withoutSecrets(evidence.by, secrets)).by();
    evidence.query = evidence.query.trimmed();
    evidence.figures.clear();
    TRY(requireKnownCause(added));
    TRY(requireKeepable(workspace, added));
    if (evidence.query.isEmpty())
        evidence.connection.clear();
    else
        TRY(measureAdded(workspace, current, evidence));

    return workspace.ledger().write([&]() -> Result<> {
        TRY(requireRoomForEvidence(*workspace.history().incident(current.id)));
        return workspace.ledger().record(current.id, record::EvidenceAdded{added});
    });
}

Result<> addEvidence(Workspace &workspace, const QString &incident, const AddedEvidence &added)
{
    TRY(recordEvidence(workspace, incident, added));
    if (const Result<> diagnosed = diagnoseNow(workspace, incident); !diagnosed)
        return Error{Tr::tr("The evidence is kept, but the incident could not be diagnosed again. %1")
                         .arg(diagnosed.error().message)};
    return {};
}

Result<QString> draftFixes(Workspace &workspace, const QString &incident)
{
    // Two processes that drafted at once would propose each fix twice.
    constexpr Seconds longestWait(5);
    TRY(workspace.requireLive());
    TRY_LET(lease, workspace.store().takeLease(longestWait));
    if (!lease)
        return Tr::tr("A scan is under way, and will draft the fixes.");
    TRY(workspace.ledger().refresh());
    TRY_LET(current, findIncident(workspace.ledger(), incident));
    QString obstacle;
    for (const auto step : {withdrawOutdatedDrafts, rateIfDue, proposeHolds, propose}) {
        if (const Result<> taken = current.isOpen() ? step(workspace, current.id) : Result<>();
            !taken && obstacle.isEmpty())
            obstacle = taken.error().message;
    }
    return obstacle;
}

Result<QMap<QString, QString>> parseDetails(const QString &text)
{
    // A comma parts two only where a name follows it.
    static const QRegularExpression separator(R"(\n|,(?=\s*\w+\s*=))");
    QMap<QString, QString> details;
    for (const QString &item : text.split(separator)) {
        const QString name = item.section('=', 0, 0).trimmed();
        const QString value = item.section('=', 1).trimmed();
        if (item.trimmed().isEmpty())
            continue;
        if (name.isEmpty() || value.isEmpty() || details.contains(name))
            return Error{Tr::tr("'%1' is no detail. Give each once, as NAME=VALUE.")
                             .arg(item.trimmed().left(longestEvidenceDetail))};
        details.insert(name, value);
    }
    return details;
}

} // namespace plumbline
