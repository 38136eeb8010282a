#pragma once

#include "model/check.h"

namespace plumbline {

/// Something that an outside system has done.
struct Activity
{
    /// A `Change` is one to the fields of a stream, or to the state of a loader.
    enum class Kind { Run, Load, Error, PullRequest, Commit, Change };

    QString id; ///< Within its system. A later reading of the same id takes its place.
    Kind kind = Kind::Run;
    QDateTime at;
    QString summary;                ///< A sentence. It holds no value of a row.
    std::optional<Outcome> outcome; ///< None while it lasts, and for what cannot fail.
    QStringList assets;             ///< Ids or names of those that it bears on, or the origin of them all.
    QStringList files;              ///< That it changed, from the repository's root.
    QString url;
    QDateTime startedAt; ///< Of a run, whose `at` is its end once it has one.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("kind", self.kind);
        field("at", self.at);
        field("summary", self.summary);
        field("outcome", self.outcome);
        field("assets", self.assets);
        field("files", self.files);
        field("url", self.url);
        field("started_at", self.startedAt);
    }
};

inline QStringList namesOf(Activity::Kind)
{
    return {"run", "load", "error", "pull_request", "commit", "change"};
}

} // namespace plumbline
