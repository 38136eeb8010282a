#pragma once

#include <QDateTime>

namespace plumbline {

/// News of an asset that pages no one: a jump in a source's rows, a new segment, an added column.
struct Observation
{
    QString asset;
    QString key; ///< Tells it from the asset's other observations, so that it is recorded once.
    QDateTime at;
    QString summary;

    static constexpr QLatin1StringView ofFailedBuild{"build:"}; ///< Starts its key, and its monitor's id.

    bool isOfFailedBuild() const { return key.startsWith(ofFailedBuild); }
    bool isJump() const { return key.startsWith("jump "); }

    static void fields(auto &self, auto &&field)
    {
        field("asset", self.asset);
        field("key", self.key);
        field("at", self.at);
        field("summary", self.summary);
    }
};

/// Planned work on an asset. Meanwhile neither it nor what reads it opens an incident, or teaches a band.
struct QuietPeriod
{
    QString asset;
    QString assetName;
    QDateTime from;
    QDateTime until;
    QString reason;
    QString by;

    bool covers(const QDateTime &time) const { return time >= from && time < until; }

    static void fields(auto &self, auto &&field)
    {
        field("asset", self.asset);
        field("asset_name", self.assetName);
        field("from", self.from);
        field("until", self.until);
        field("reason", self.reason);
        field("by", self.by);
    }
};

} // namespace plumbline
