#pragma once

#include "demo/stories/story.h"

namespace plumbline::demo {

/// An accounting system, which Meltano loads at 02:00. A commit drops one stream from the selection, on the
/// day on which finance issues 212 credit notes.
class CreditNotes
{
public:
    /// The last run that loads them is at 02:00 on `faultDay`.
    CreditNotes(QString folder, const QDate &faultDay);

    static Story story();
    static Files files();

    /// Fills the accounting system.
    Result<> issueUntil(const QDateTime &now) const;
    /// Makes each run up to `time` that has not been made, and the commit.
    Result<> runUntil(const QDateTime &time);

private:
    QString m_folder;
    QDate m_faultDay;
    QDateTime m_nextRun;
};

} // namespace plumbline::demo
