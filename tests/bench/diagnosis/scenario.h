#pragma once

#include "code.h"
#include "feed_sql.h"

#include <functional>

namespace plumbline::bench {

struct Variant;

/// Everything that happens in one case. Nothing has been written or run yet.
struct Scenario
{
    struct Statement
    {
        qint64 at = 0;
        QString sql;
        Side side = Side::Warehouse;
    };
    struct Commit
    {
        qint64 at = 0;
        QString message;
        std::function<void(Code &)> change;
    };
    struct Build
    {
        qint64 at = 0;
        bool fails = false; ///< For a reason outside the code.
    };
    struct LoaderRun
    {
        qint64 startedAt = 0;
        qint64 endedAt = 0;
        QString state = "SUCCESS";
    };

    const Variant *variant = nullptr;
    Dice dice;
    Design design;
    Feed feed;
    QList<Feed> siblings;
    Code code;        ///< As first committed.
    QString settings; ///< All of plumbline.yml but its connections.

    QList<Statement> statements;
    QList<std::pair<qint64, Role>> newColumns;
    QList<Commit> commits;
    QList<Build> builds;
    QList<LoaderRun> loaderRuns;
    QList<qint64> scans;

    QString damageSql; ///< Counts the damaged rows at the end, where the facts do not tell.
    QStringList notes; ///< What was drawn, for someone who looks into a miss.

    /// Those from the onset on.
    void forRecent(const std::function<void(Fact &)> &change);
    /// Adds about `share` as many again from the onset on, at the same times of day.
    void addRecent(double share, const std::function<void(Fact &)> &change);
    int drawSegment();
    void commitAtOnset(const QString &message, const std::function<void(Code &)> &change);
    void note(const QString &what, double value) { notes << what + ' ' + QString::number(value, 'g', 4); }
    /// A query of the staging model's rows, as `e`, that meet the model's first conditions and one more.
    QString countStaged(const QString &condition) const;
};

const Variant &variantOf(quint32 seed);
Scenario drawScenario(quint32 seed, const Variant &variant, const DesignOptions &options);

QString drawSettings(const Design &design, Dice &dice);
/// Changes and commits that break nothing, some near the onset.
void addHarmlessChanges(Scenario &scenario);

} // namespace plumbline::bench
