#include "engine/scan/second_look.h"

#include "diagnose/diagnose.h"
#include "diagnose/grouping.h"
#include "diagnose/lookouts/lookouts.h"
#include "diagnose/paging.h"
#include "diagnose/proof.h"
#include "engine/documents.h"
#include "engine/scan/stored_monitors.h"
#include "engine/signal_intake.h"
#include "engine/surroundings.h"
#include "engine/teaching.h"

#include <QDeadlineTimer>

namespace plumbline {

namespace {

/// For all the tables of one scan; the others wait for the next.
constexpr Seconds timeForLookouts{3};
constexpr Seconds timeForInvestigations{15};
constexpr Seconds restOfAnAsset = std::chrono::hours(3);
constexpr Seconds restOfALookout = std::chrono::hours(20);

/// The workspace document `second_looks`.
struct SecondLooks
{
    static constexpr auto key = "second_looks";

    struct Look
    {
        QDateTime lookedOutAt;
        QDateTime investigatedAt;
        QDateTime upTo; ///< The newest signal then.

        static void fields(auto &self, auto &&field)
        {
            field("looked_out_at", self.lookedOutAt);
            field("investigated_at", self.investigatedAt);
            field("up_to", self.upTo);
        }
    };

    QMap<QString, Look> assets;
    QDateTime lookoutsRestUntil;
    QDateTime dayBegan;
    qint64 spentMsecs = 0; ///< Of the warehouses' time, since then.

    static void fields(auto &self, auto &&field)
    {
        field("assets", self.assets);
        field("lookouts_rest_until", self.lookoutsRestUntil);
        field("day_began", self.dayBegan);
        field("spent_ms", self.spentMsecs);
    }
};

bool isUnexplained(const Incident &incident)
{
    return incident.diagnosis.cause.status < CauseStatus::Suspected && incident.proposals.isEmpty() &&
           std::ranges::all_of(incident.signals, [](const Signal &signal) {
               return signal.isPoint() || signal.kind == SignalKind::Freshness ||
                      signal.grounds == Grounds::None;
           });
}

class SecondLook
{
public:
    SecondLook(Workspace &workspace, Surroundings around, SecondLooks &looks)
        : m_workspace(workspace), m_around(std::move(around)), m_looks(looks)
    {
    }

    void gather(const QList<Signal> &signals)
    {
        for (const Signal &signal : signals) {
            if (Signal weak = signal; signal.kind != SignalKind::Schema && signal.kind != SignalKind::Test) {
                weak.grounds = Grounds::None;
                consider(weak);
            }
        }
        QSet<QString> jumped;
        for (const Observation &seen : std::as_const(m_around.observations)) {
            if (seen.isJump() && seen.at > m_around.now.addDays(-8))
                jumped << seen.asset;
        }
        for (const QString &asset : std::as_const(jumped))
            consider(signalOfJump(asset, m_around));
    }

    Result<> lookOut()
    {
        TRY_LET(stored, loadDocuments<StoredTable>(m_workspace.store(), document::table));
        QList<StoredTable> due = stored.values();
        due.removeIf([&](const StoredTable &table) {
            const QDateTime last = m_looks.assets.value(table.coverage.asset).lookedOutAt;
            const Plan plan = table.state.value_or(TableState()).plan;
            const Asset *asset = graph().asset(table.coverage.asset);
            return !asset || table.coverage.depth != Depth::Rows || !plan.time ||
                   (last.isValid() && Seconds(last.secsTo(m_around.now)) < restOfALookout) ||
                   !mayOpenOn(*asset);
        });
        std::ranges::stable_sort(due, std::less{}, [&](const StoredTable &table) {
            return m_looks.assets.value(table.coverage.asset).lookedOutAt;
        });
        const QDeadlineTimer deadline(timeForLookouts);
        for (auto table = due.cbegin(); table != due.cend() && !deadline.hasExpired(); ++table) {
            m_looks.assets[table->coverage.asset].lookedOutAt = m_around.now;
            // What cannot be read, its own monitors report.
            std::ignore = lookAt(*graph().asset(table->coverage.asset));
        }
        m_looks.lookoutsRestUntil = m_around.now.addSecs(deadline.hasExpired() ? 0 : 1800);
        return {};
    }

    Result<> investigate()
    {
        QStringList assets = m_doubts.keys();
        std::ranges::stable_sort(assets, {}, [&](const QString &id) { return graph().ancestors(id).size(); });
        const QDeadlineTimer deadline(timeForInvestigations);
        for (const QString &id : std::as_const(assets)) {
            QList<Signal> signals = m_doubts[id];
            SecondLooks::Look &look = m_looks.assets[id];
            const QDateTime newest = std::ranges::max(signals, {}, &Signal::at).at;
            if ((look.investigatedAt.isValid() && newest == look.upTo) || !mayOpenOn(*graph().asset(id)))
                continue;
            const QDateTime restedAt = look.investigatedAt.isValid()
                                           ? look.investigatedAt.addSecs(restOfAnAsset.count())
                                           : m_around.now;
            if (restedAt > m_around.now || deadline.hasExpired()) {
                // Its lookouts must see again what they have seen.
                look.lookedOutAt = std::min(look.lookedOutAt, restedAt.addSecs(-restOfALookout.count()));
                continue;
            }
            look.investigatedAt = m_around.now;
            look.upTo = newest;
            sortByPrecedence(signals, graph());
            if (!isExplained(signals))
                continue;
            signals.first().grounds = Grounds::Corroborated;
            TRY(openOnGrounds(m_workspace.ledger(), signals, graph()));
        }
        return {};
    }

private:
    const Graph &graph() const { return m_around.estate->graph; }

    /// An incident at or above it has its own investigation, which knows more once it has found a cause.
    bool mayOpenOn(const Asset &asset) const
    {
        const History &history = m_workspace.history();
        const QSet<QString> feeding = graph().ancestors(asset.id) << asset.id;
        return opensIncidents(history, asset) &&
               std::ranges::none_of(history.incidents(),
                                    [&](const Incident &incident) {
                                        return incident.isOpen() && !isUnexplained(incident) &&
                                               (feeding.contains(incident.asset.id) ||
                                                feeding.contains(incident.diagnosis.origin));
                                    }) &&
               std::ranges::none_of(
                   quietPeriodsOver(history, graph(), asset.id), [&](const QuietPeriod &period) {
                       return period.until > m_around.now.addDays(-1) && period.from <= m_around.now;
                   });
    }

    /// It belongs to no incident, or may explain one at or below it whose cause is still sought.
    bool isNews(const Signal &signal) const
    {
        const Placement placement = placeSignal(signal, m_around.incidents, graph());
        const auto joined = std::ranges::find(m_around.incidents, placement.incident, &Incident::id);
        return placement.kind == Placement::Kind::NewIncident ||
               (placement.kind == Placement::Kind::Joins && isUnexplained(*joined) &&
                (graph().ancestors(joined->asset.id) << joined->asset.id).contains(signal.asset));
    }

    void consider(const std::optional<Signal> &signal)
    {
        if (!signal || !graph().asset(signal->asset) || !isNews(*signal))
            return;
        const bool isQuiet = std::ranges::any_of(
            quietPeriodsOver(m_workspace.history(), graph(), signal->asset),
            [&](const QuietPeriod &period) { return silences(period, *signal, m_around.now); });
        if (!isQuiet && std::ranges::none_of(m_around.incidents, [&](const Incident &incident) {
                return settles(incident, *signal);
            }))
            m_doubts[signal->asset] << *signal;
    }

    /// A fix or a dismissal may leave the origin's rows as they are, and a lookout would see them for a week.
    bool settles(const Incident &incident, const Signal &signal) const
    {
        if (incident.state == IncidentState::Dismissed && signal.monitor.startsWith(designPrefix) &&
            std::ranges::count(incident.signals, signal.monitor, &Signal::monitor) > 0)
            return true;
        if (incident.isOpen() || incident.closedAt.addDays(8) <= m_around.now)
            return false;
        const bool beganBefore = incident.closedAt > signal.onset();
        if (incident.state != IncidentState::Dismissed)
            return incident.diagnosis.origin == signal.asset && beganBefore &&
                   incident.diagnosis.cause.status >= CauseStatus::Suspected;
        const QSet<QString> feeding = graph().ancestors(signal.asset) << signal.asset;
        const bool isSameLook =
            isOfLookout(signal) && std::ranges::any_of(incident.signals, [&](const Signal &earlier) {
                return earlier.metric.name == signal.metric.name;
            });
        return (feeding.contains(incident.asset.id) || feeding.contains(incident.diagnosis.origin)) &&
               (beganBefore || isSameLook);
    }

    Result<> lookAt(const Asset &asset)
    {
        Probes probes(m_around.warehouse, m_around.settings->limits);
        TRY_LET(warehouse, probes.warehouse(asset.connection));
        TRY_LET(table, openTable(asset, *warehouse, m_around));
        for (const auto look : {lookAtLastDay, lookAtLag, lookAtCopies, lookAtFlatCounts, lookAtCarryOver,
                                lookAtLateLoad, lookAtInheritedKey}) {
            const auto signal = look({table, m_around, probes});
            if (signal)
                consider(*signal);
        }
        m_looks.spentMsecs += probes.timeSpent().count();
        return {};
    }

    /// And is not the fault of an origin for which this look has opened an incident already.
    bool isExplained(const QList<Signal> &signals)
    {
        const Signal &first = signals.first();
        const auto subject = Case::open(
            {.asset = *graph().asset(first.asset), .openedAt = m_around.now, .signals = signals}, m_around);
        const Diagnosis diagnosis = subject ? diagnose(**subject) : Diagnosis();
        m_looks.spentMsecs += subject ? (*subject)->probes().timeSpent().count() : 0;
        // With nothing that fails, the next scan would take it for recovered.
        const bool staysOpen =
            !diagnosis.checks.isEmpty() || first.kind == SignalKind::Bucket ||
            m_around.statuses({first.asset}).value(first.monitor).outcome == Outcome::Failed;
        const bool opens =
            staysOpen && !m_origins.contains(diagnosis.origin) &&
            diagnosis.cause.status >=
                (first.grounds == Grounds::None ? CauseStatus::Confirmed : CauseStatus::Suspected);
        if (opens)
            m_origins << diagnosis.origin;
        return opens;
    }

    Workspace &m_workspace;
    Surroundings m_around;
    SecondLooks &m_looks;
    QMap<QString, QList<Signal>> m_doubts; ///< By asset.
    QSet<QString> m_origins;
};

} // namespace

Result<> takeSecondLook(Workspace &workspace, const QList<Signal> &signals)
{
    TRY_LET(looks, loadWorkspaceDocument<SecondLooks>(workspace.store()));
    const Limits &limits = workspace.settings().limits;
    const QDateTime now = workspace.now();
    if (!looks.dayBegan.isValid() || looks.dayBegan.addDays(1) <= now) {
        looks.dayBegan = now;
        looks.spentMsecs = 0;
    }
    const bool areLookoutsDue = !looks.lookoutsRestUntil.isValid() || looks.lookoutsRestUntil <= now;
    if (limits.diagnosisQueries == 0 ||
        std::chrono::milliseconds(looks.spentMsecs) >= limits.completenessPerDay ||
        (signals.isEmpty() && !areLookoutsDue))
        return {};
    TRY_LET(around, surroundingsOf(workspace));
    looks.assets.removeIf([&](QMap<QString, SecondLooks::Look>::iterator look) {
        return !around.estate->graph.asset(look.key());
    });
    SecondLook look(workspace, around, looks);
    look.gather(signals);
    if (areLookoutsDue)
        TRY(look.lookOut());
    TRY(look.investigate());
    return saveWorkspaceDocument(workspace.store(), looks);
}

} // namespace plumbline
