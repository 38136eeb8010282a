#pragma once

#include "lifecycle/parity/side.h"

namespace plumbline {

/// A folder through which a person runs queries for Plumbline. Each query gives one column of text, in which
/// every row names its query and says how many rows there are. So its result can be saved in any format,
/// under any name.
class Exchange
{
public:
    static constexpr qint64 maxResultBytes = 64LL * 1024 * 1024;

    /// Only the results of queries that were written since `startedAt` count.
    static Result<Exchange> open(const QString &folder, const QDateTime &startedAt);

    const QDateTime &startedAt() const { return m_startedAt; }
    /// Until its result is there, this writes the query to a file whose name starts with `label`, and fails.
    Result<Rows> answer(const SideQuery &query, const Dialect &dialect, const QString &label);
    /// The files whose results are awaited.
    const QStringList &awaited() const { return m_awaited; }

private:
    /// The rows that one file has of one query.
    struct Answer
    {
        QString file;
        QList<QStringList> rows;
    };

    Exchange(QString folder, QDateTime startedAt)
        : m_folder(std::move(folder)), m_startedAt(std::move(startedAt))
    {
    }

    QString m_folder;
    QDateTime m_startedAt;
    QHash<QString, Answer> m_answers; ///< By ticket, from the newest file that has it.
    QStringList m_awaited;
};

/// An engine that Plumbline cannot connect to.
class OfflineSide : public ParitySide
{
public:
    /// An error unless Plumbline can write SQL that the platform runs by itself.
    static Result<> requireKnown(const QString &platform);

    /// `role` goes into the names of its files.
    OfflineSide(Exchange &exchange, QString platform, QString role)
        : m_exchange(exchange), m_platform(std::move(platform)), m_role(std::move(role))
    {
    }

    QString platform() const override { return m_platform; }
    const Dialect &dialect() const override;
    Result<TableInfo> describe(const Relation &relation) override;
    Result<Rows> select(const SideQuery &query) override;
    QDateTime askedAt() const override { return m_exchange.startedAt(); }

private:
    Exchange &m_exchange;
    QString m_platform;
    QString m_role;
    QString m_table; ///< That was described last.
};

} // namespace plumbline
