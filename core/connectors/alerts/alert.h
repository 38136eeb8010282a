#pragma once

#include "model/severity.h"

#include <QDateTime>

namespace plumbline {

/// One message. Each says in full how its subject stands, so that any can be read alone.
struct Alert
{
    enum class Kind { Opened, Changed, Request, Note, Acknowledged, Closed };

    struct Line
    {
        QString label;
        QString text;

        static void fields(auto &self, auto &&field)
        {
            field("label", self.label);
            field("text", self.text);
        }
    };

    Kind kind = Kind::Opened;
    QString id;      ///< The same at every try.
    QString key;     ///< The same for every message about one subject, and in no other workspace.
    QString subject; ///< `INC-7`; empty for what is no incident.
    QString title;
    QString state;
    Severity severity = Severity::Low;
    bool isWorse =
        false; ///< Its severity has risen since the last message, or a repair has failed its check.
    QDateTime at;
    QString asset;
    QStringList domains;
    QString news; ///< What has happened since the last message.
    QList<Line> lines;
    QString query;
    QString link;
    QStringList proposals; ///< That a request is for.

    /// `INC-7: Rows are missing from orders`.
    QString headline() const { return subject.isEmpty() ? title : subject + ": " + title; }
    /// Its lines and its link, for a service that takes plain text.
    QString description() const;

    static void fields(auto &self, auto &&field)
    {
        field("event", self.kind);
        field("id", self.id);
        field("key", self.key);
        field("incident", self.subject);
        field("title", self.title);
        field("state", self.state);
        field("severity", self.severity);
        field("worse", self.isWorse);
        field("at", self.at);
        field("asset", self.asset);
        field("domains", self.domains);
        field("news", self.news);
        field("lines", self.lines);
        field("query", self.query);
        field("link", self.link);
        field("proposals", self.proposals);
    }
};

inline QStringList namesOf(Alert::Kind)
{
    return {"opened", "changed", "approval_requested", "note", "acknowledged", "closed"};
}

/// At most `limit` UTF-16 units, with no character cut in half, and an ellipsis where it is cut.
QString cutText(const QString &text, qsizetype limit);

} // namespace plumbline
