#pragma once

#include "demo/stories/enrollment_loader.h"
#include "demo/stories/story.h"

namespace plumbline::demo {

/// A course platform. Its incremental models skip backdated rows: some refunds one day, and a partner's
/// enrollments the next.
class Royalties
{
public:
    /// The build at `badBuildAt` skips the enrollments.
    Royalties(QString folder, const QDateTime &badBuildAt);

    static Story story();
    static inline const QString earlierAsset = "fct_refunds";

    Files files() const;
    Result<> loadUntil(const QDateTime &time);
    Result<> loadAndBuild(const QDateTime &time);
    static Result<> rebuild(const QString &folder, const QDateTime &now);

private:
    QString m_folder;
    QDateTime m_badBuildAt;
    EnrollmentLoader m_loader;
    bool m_isBuilt = false;
};

} // namespace plumbline::demo
