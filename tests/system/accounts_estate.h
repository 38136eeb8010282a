#pragma once

#include "base/times.h"
#include "support/paths.h"
#include "support/plumb_user.h"
#include "support/postgres_server.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace plumbline::testing {

/// An accounting system that Meltano loads into PostgreSQL, with dbt and Evidence on top: the files of
/// `credit_notes/`, in Git. Every program that it runs takes `now` for the time.
class AccountsEstate : public PlumbUser
{
public:
    QString now;

    Result<> create()
    {
        TRY_LET(started, PostgresServer::start());
        m_server = std::move(started);
        environment.insert({{"PGHOST", "127.0.0.1"},
                            {"PGPORT", QString::number(m_server->port())},
                            {"PGUSER", m_server->user()},
                            {"PGPASSWORD", m_server->password()},
                            {"PGDATABASE", "postgres"},
                            {"XERO_FOLDER", path("xero")},
                            {"MELTANO_SEND_ANONYMOUS_USAGE_STATS", "false"},
                            {"LD_PRELOAD", programPath("shifted_clock.so")}});
        const QDir files(sourcePath("tests/system/credit_notes"));
        for (QDirIterator next(files.path(), QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
            const QString copy = path(files.relativeFilePath(next.next()));
            if (!QFileInfo(copy).dir().mkpath(".") || !QFile::copy(next.filePath(), copy))
                return Error{"It cannot be written."}.at(copy);
        }
        write(".gitignore", "xero/\n.meltano/\n.plumbline/\ntarget/\nlogs/\n.user.yml\n");
        return {};
    }

    /// Adds documents to a stream of the accounting system, a minute apart. They come to `dollars` in all.
    void issue(const QString &stream, const QDateTime &from, int count, int dollars)
    {
        QString lines = read("xero/" + stream + ".jsonl");
        for (int cents = dollars * 100; count > 0; --count) {
            const int share = cents / count + (count > 1 ? m_dice.bounded(-2000, 2000) : 0);
            cents -= share;
            const QJsonObject document{{"id", stream + '-' + QString::number(++m_documents)},
                                       {"customer", "C" + QString::number(m_dice.bounded(60))},
                                       {"total", share / 100.0},
                                       {"issued_at", toRfc3339(from.addSecs((250 - count) * 60LL))}};
            lines += QString::fromUtf8(QJsonDocument(document).toJson(QJsonDocument::Compact)) + '\n';
        }
        write("xero/" + stream + ".jsonl", lines);
    }

    /// 9 to 40 credit notes, unless `withCreditNotes` is false.
    void issueOrdinaryDay(const QDate &day, bool withCreditNotes = true)
    {
        const QDateTime morning(day, QTime(8, 0), Qt::UTC);
        for (const char *stream : {"invoices", "payments"}) {
            const int count = m_dice.bounded(55, 66);
            issue(stream, morning, count, count * 900);
        }
        if (const int count = 9 + static_cast<int>(day.toJulianDay() * 11 % 32); withCreditNotes)
            issue("credit_notes", morning, count, count * 228);
    }

    QString sql(const QString &statements) const
    {
        const auto value = m_server->execute("postgres", statements);
        return value ? *value : value.error().message;
    }

    /// Runs a command in a folder of the repository.
    Finished runIn(const QString &folder, const QStringList &command) const
    {
        QMap<QString, QString> shifted = environment;
        shifted["SHIFTED_CLOCK_SECONDS"] =
            QString::number(QDateTime::currentDateTimeUtc().secsTo(parseTime(now)));
        return runProgram(command.first(), command.mid(1), path(folder), shifted);
    }

    /// It takes ten minutes.
    Finished loadAndBuild()
    {
        const Finished loaded = runIn("load", {"meltano", "run", "load-xero"});
        now = toRfc3339(parseTime(now).addSecs(600));
        return loaded.exitCode == 0 ? runIn("transform", {"dbt", "build"}) : loaded;
    }

    Finished plumbNow(const QStringList &arguments) const
    {
        return runIn({}, QStringList{programPath("plumb")} + arguments);
    }
    QJsonDocument jsonNow(const QStringList &arguments) const
    {
        return QJsonDocument::fromJson(plumbNow(arguments + QStringList{"--json"}).out.toUtf8());
    }

    /// Gives its hash.
    QString commitNow(const QString &message) const
    {
        qputenv("GIT_COMMITTER_DATE", parseTime(now).toString(Qt::ISODate).toUtf8());
        commitAll(message);
        qunsetenv("GIT_COMMITTER_DATE");
        return git(path(), {"rev-parse", "HEAD"}).out.trimmed();
    }

private:
    std::unique_ptr<PostgresServer> m_server;
    QRandomGenerator m_dice{2};
    int m_documents = 0;
};

} // namespace plumbline::testing
