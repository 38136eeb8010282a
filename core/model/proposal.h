#pragma once

#include "model/check.h"
#include "model/fact.h"
#include "model/policy.h"

#include <optional>

namespace plumbline {

enum class ProposalKind { Diff, Replay, Cleanup, Hold, Rerun, Fact, Migration, Signoff };
inline QStringList namesOf(ProposalKind)
{
    return {"diff", "replay", "cleanup", "hold", "rerun", "fact", "migration", "signoff"};
}

enum class ProposalState { Waiting, Approved, Rejected, Expired, Done, Failed, Withdrawn };
inline QStringList namesOf(ProposalState)
{
    return {"waiting", "approved", "rejected", "expired", "done", "failed", "withdrawn"};
}

enum class Verdict { Approve, Reject, Done };
inline QStringList namesOf(Verdict)
{
    return {"approve", "reject", "done"};
}

/// One step of a replay or a cleanup, for a person to carry out.
struct PlanStep
{
    QString text;
    QString statement; ///< To copy, if there is one. Plumbline never runs it.

    bool operator==(const PlanStep &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("text", self.text);
        field("statement", self.statement);
    }
};

/// What a table holds, and what it would hold after a fix that is a SELECT. Measured, read-only.
struct Preview
{
    struct Line
    {
        QString name; ///< `rows`, or `sum(amount)`.
        QString before;
        QString after;

        static void fields(auto &self, auto &&field)
        {
            field("name", self.name);
            field("before", self.before);
            field("after", self.after);
        }
    };

    QString asset; ///< Its name.
    QString connection;
    QString query;
    QList<Line> lines;
    QString problem; ///< Why there are none.

    static void fields(auto &self, auto &&field)
    {
        field("asset", self.asset);
        field("connection", self.connection);
        field("query", self.query);
        field("lines", self.lines);
        field("problem", self.problem);
    }
};

/// What a person signs: a proposal's id is the hash of this.
struct ProposalContent
{
    QString incident; ///< Or the planned change; empty if neither gave rise to it.
    ProposalKind kind = ProposalKind::Diff;
    QString title;
    QString summary;
    QString undo;
    QList<Check> checks;
    QStringList assetNames; ///< Every name of every asset that it changes; these pick its domains.
    QStringList after;      ///< Proposals that must be approved and done first.
    QString submittedBy;    ///< Empty for Plumbline's own drafts.
    bool escalated = false; ///< It replaces a request that expired unanswered.
    QDateTime createdAt;
    QDateTime expiresAt;

    QString project; ///< A diff's, or that of the model that a rerun builds: its `path` in plumbline.yml.
    QString diff;
    /// The SHA-256 of each file that it was drafted against, by path from the repository's root; empty for a
    /// new file.
    QMap<QString, QString> bases;

    QString jobName;
    std::optional<Job> job;
    std::optional<qint64> rowsLost; ///< Rows of the table that a rebuild would not bring back; measured.

    QString lossConnection;
    QString lossQuery; ///< That counted them, as `lost_rows`, and counts them again before the launch.

    std::optional<Fact> fact;

    // A release is a proposal of the kind `hold` that names the holds which it ends.
    QStringList releases;
    QStringList restores; ///< The switches that it turns on again.
    QStringList launches; ///< What the orchestrator will then start at once, a sentence each.

    QList<PlanStep> steps;
    bool lowersSums = false; ///< A rebuild would leave an aggregate with less than it holds.

    QString replaces; ///< The proposal of which it is an edit, or a renewal in the same words.
    QString editedBy; ///< Who signed that edit.
    QString undoes;   ///< The proposal that it takes back.

    std::optional<Preview> preview;
    QString fix;        ///< Which of a cause's fixes Plumbline drafted it as: `loaded_twice/cleanup`.
    QString fixBasis;   ///< A hash of the cause's details then.
    QString arisesFrom; ///< The incident of a fact, which outlives it and so is not among its proposals.

    static constexpr QLatin1StringView ofSaving{
        "saving/"}; ///< Starts the `fix` of one that only saves money.

    bool isPlan() const
    {
        return kind == ProposalKind::Replay || kind == ProposalKind::Cleanup ||
               kind == ProposalKind::Migration;
    }
    bool changesRows() const { return kind == ProposalKind::Rerun || isPlan(); }
    bool isHold() const { return kind == ProposalKind::Hold && releases.isEmpty(); }
    bool isRelease() const { return kind == ProposalKind::Hold && !releases.isEmpty(); }

    static void fields(auto &self, auto &&field)
    {
        field("incident", self.incident);
        field("kind", self.kind);
        field("title", self.title);
        field("summary", self.summary);
        field("undo", self.undo);
        field("checks", self.checks);
        field("asset_names", self.assetNames);
        field("after", self.after);
        field("submitted_by", self.submittedBy);
        field("escalated", self.escalated);
        field("created_at", self.createdAt);
        field("expires_at", self.expiresAt);
        field("project", self.project);
        field("diff", self.diff);
        field("bases", self.bases);
        field("job_name", self.jobName);
        field("job", self.job);
        field("rows_lost", self.rowsLost);
        field("loss_connection", self.lossConnection);
        field("loss_query", self.lossQuery);
        field("fact", self.fact);
        field("releases", self.releases);
        field("restores", self.restores);
        field("launches", self.launches);
        field("steps", self.steps);
        field("lowers_sums", self.lowersSums);
        field("replaces", self.replaces);
        field("edited_by", self.editedBy);
        field("undoes", self.undoes);
        field("preview", self.preview);
        field("fix", self.fix);
        field("fix_basis", self.fixBasis);
        field("arises_from", self.arisesFrom);
    }
};

/// A person's verdict, whose signature has been checked.
struct Decision
{
    Verdict verdict = Verdict::Approve;
    QString person;
    QString key;
    QString reason;
    QDateTime at;

    static void fields(auto &self, auto &&field)
    {
        field("verdict", self.verdict);
        field("person", self.person);
        field("key", self.key);
        field("reason", self.reason);
        field("at", self.at);
    }
};

/// The one attempt at a rerun, a hold or a release.
struct Run
{
    QDateTime startedAt;
    QString runner;              ///< The one that launched it, and alone can follow a command.
    QDateTime endedAt;           ///< Invalid while it runs.
    std::optional<int> exitCode; ///< None if it ended unobserved.
    QString remoteId;            ///< The orchestrator's for the run; empty until that is known.
    QStringList switches;        ///< That a hold found on, and turned off.
    QStringList precedents;      ///< The clean cases on whose strength it ran, if no one approved it.
    qint64 entry = 0;            ///< The number of the entry that journalled it.

    bool isUnasked() const { return !precedents.isEmpty(); }
};

/// A diff's pull request. It has no `url` until the code host is known to have opened it.
struct Offer
{
    QString repository;
    QString url;
};

/// A proposal and what has become of it.
struct Proposal
{
    QString id;
    ProposalContent content;
    ProposalState state = ProposalState::Waiting;
    QString stateReason;
    QList<Decision> decisions;
    bool approved = false; ///< Apart from the state, as a diff can be merged before it is approved.
    std::optional<Run> run;
    QString commit; ///< At which the deployed branch was first seen to hold a diff.
    std::optional<Offer> offer;
    Outcome ci = Outcome::NotEvaluated; ///< Of the deployed branch since a diff's merge, as last seen.
    QString ciCommit;
    qint64 settledEntry = 0; ///< The number of the entry that last changed its state.

    bool isRunning() const { return run && !run->endedAt.isValid(); }
    bool isPending() const { return state == ProposalState::Waiting || state == ProposalState::Approved; }

    /// When its run ended, or a person signed that it was carried out. Invalid before that.
    QDateTime doneAt() const
    {
        if (run)
            return run->endedAt;
        return !decisions.isEmpty() && decisions.last().verdict == Verdict::Done ? decisions.last().at
                                                                                 : QDateTime();
    }
};

} // namespace plumbline
