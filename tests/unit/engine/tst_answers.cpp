#include "engine/answers.h"
#include "surgery.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

QString linesOf(const Result<MetricAnswer> &answer)
{
    QStringList lines;
    for (QStringList row : answer ? answer->rows : QList<QStringList>()) {
        row.last() = QString::number(row.last().toDouble());
        lines << row.join(' ');
    }
    return answer ? lines.join(", ") : answer.error().message;
}

const QString tolls = "create table tolls (paid_at timestamp, paid_on date, \"Gate Name\" text, cars "
                      "integer, fee numeric(9, 2));"
                      "insert into tolls values ('2026-03-28 22:30:00', '2026-03-28', 'north', 1, 10.5), "
                      "('2026-03-29 22:30:00', '2026-03-29', 'north', 2, 20),"
                      "('2026-03-31 22:30:00', '2026-03-31', 'O''Hare', 4, 40), ('2026-04-02 08:00:00', "
                      "'2026-04-02', 'north', 0, 0)";

const QString tollMetrics =
    "timezone: Europe/Berlin\ndefinitions:\n"
    "  fees: {table: tolls, value: 'sum(fee) -- gross', time: paid_at, owner: Roads}\n"
    "  cars: {table: tolls, value: sum(cars), time: paid_on}\n"
    "  northern: {table: tolls, value: count(*), where: '\"Gate Name\" = ''north'' or 1 = 0'}\n"
    "  per_car: {ratio: [fees, cars]}\n  cars_each: {formula: cars / northern}\n"
    "  loop: {formula: loop + cars}\n  lost: {ratio: [fees, trucks]}\n  each_row: {table: tolls, value: "
    "fee}\n";

} // namespace

/// Metrics of plumbline.yml. Those of dbt's are compared with MetricFlow among the vendors' tests.
class TestAnswers : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDefinitionGivesItsNumber_data()
    {
        QTest::addColumn<bool>("isPostgres");
        QTest::newRow("sqlite") << false;
        QTest::newRow("postgres") << true;
    }

    void aDefinitionGivesItsNumber()
    {
        QFETCH(const bool, isPostgres);
        VERIFY_LET(server, isPostgres ? PostgresServer::start() : std::unique_ptr<PostgresServer>());
        WatchedFolder folder;
        VERIFY_OK(server ? server->execute("postgres", tolls) : folder.sql(tolls));
        VERIFY_OK(server ? folder.openOn(*server, tollMetrics) : folder.open(tollMetrics));
        const auto ask = [&](const QString &metric, const QStringList &by = {}, const QString &from = {},
                             const QString &to = {}) {
            const auto query = metricQueryOf(metric, by, from, to);
            return linesOf(query ? answerMetric(folder.engine->workspace(), *query) : query.error());
        };
        QCOMPARE(ask("fees"), "70.5");
        QCOMPARE(ask("fees", {}, "2026", "9999-12-31"), "70.5");
        QCOMPARE(ask("Fees", {"gate name"}, "2026-04"),
                 server && ask("fees", {"Gate Name"}).startsWith("north") ? "north 0, O'Hare 40"
                                                                          : "O'Hare 40, north 0");
        // The clocks go forward on the 29th, so 22:30 in UTC is the next day from then on.
        QCOMPARE(ask("fees", {"day"}, {}, "2026-04-01"), "2026-03-28 10.5, 2026-03-30 20, 2026-04-01 40");
        QCOMPARE(ask("fees", {"quarter"}), "2026-01-01 30.5, 2026-04-01 40");
        QCOMPARE(ask("cars", {"week"}, "2026-03-31", "2026-03-31"), "2026-03-30 4");
        QCOMPARE(ask("cars", {"paid_at__year"}), "2026-01-01 7");
        QCOMPARE(ask("per_car", {}, "2026-03-28", "20260328"), "10.5");
        QCOMPARE(ask("cars_each"), "2.33333");

        VERIFY_CONTAINS(ask("profit"), "There is no definition of 'profit'");
        VERIFY_CONTAINS(ask("lost"), "There is no definition of 'trucks'");
        VERIFY_CONTAINS(ask("loop"), "made of itself");
        VERIFY_CONTAINS(ask("each_row", {"cars"}), "must be an aggregate");
        VERIFY_CONTAINS(ask("fees", {"cars__month"}), "'cars' holds values that are no times");
        VERIFY_CONTAINS(ask("fees", {"gate"}), "no dimension 'gate'");
        VERIFY_CONTAINS(ask("northern", {}, "2026"), "no `time`");
        VERIFY_CONTAINS(ask("fees", {}, "03/04/2026"), "is no day");
        VERIFY_CONTAINS(ask("fees", {}, "2026-05", "2026-04"), "ends before it starts");
    }

    void aTimeIsReadHoweverItIsSpelt_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("expected");
        const QString both = "2026-09-01 1, 2026-10-01 1";
        QTest::newRow("milliseconds") << "integer"
                                      << "(1790000000000), (1792000000000)" << both;
        QTest::newRow("date keys") << "integer"
                                   << "(20260930), (20261001), (20261101)" << both;
        QTest::newRow("offsets") << "text"
                                 << "('2026-10-01T00:30:00+0100'), ('2026-10-02')" << both;
        QTest::newRow("slashes") << "text"
                                 << "('2026-09-01'), ('10/01/2026')"
                                 << "no times";
    }

    void aTimeIsReadHoweverItIsSpelt()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, values);
        QFETCH(const QString, expected);
        WatchedFolder folder;
        VERIFY_OK(folder.sql("create table calls (made " + type + "); insert into calls values " + values));
        VERIFY_OK(folder.open("definitions: {calls: {table: calls, value: count(*), time: made}}"));
        const QString lines = linesOf(answerMetric(folder.engine->workspace(),
                                                   *metricQueryOf("calls", {"month"}, "2026-09", "2026-10")));
        QVERIFY2(expected == "no times" ? lines.contains(expected) : lines == expected, qPrintable(lines));
    }

    void anIncidentWarnsAndThenIsItsReceipt()
    {
        Surgery surgery;
        VERIFY_OK(surgery.create("definitions: {fees: {table: bills, value: sum(fee), time: seen_at}}"));
        const auto ask = [&](const QString &from, const QString &to) {
            return answerMetric(surgery.workspace(), *metricQueryOf("fees", {}, from, to));
        };
        QCOMPARE(ask({}, {})->warnings, QStringList());
        QCOMPARE(ask({}, {})->sources, QStringList{"desk.visits"});

        VERIFY_OK(surgery.goWrong("fee = 0 where true"));
        VERIFY_CONTAINS(ask("2026-05", "2026-05")->warnings.join(' '),
                        "INC-1 is open, so this number may be wrong");

        VERIFY_OK(surgery.sql("update visits set fee = 20 + visit_id * 31 % 17"));
        VERIFY_OK(surgery.goWrong({}));
        QCOMPARE(surgery.incident().state, IncidentState::Resolved);
        VERIFY_LET(mended, ask("2026-05", "2026-05"));
        QCOMPARE(mended.warnings, QStringList());
        QCOMPARE(mended.corrections.value(0).id, "INC-1");
        QCOMPARE(ask("2026-04", "2026-04")->corrections.size(), 0);
    }
};

QTEST_GUILESS_MAIN(TestAnswers)
#include "tst_answers.moc"
