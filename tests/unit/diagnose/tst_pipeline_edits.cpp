#include "connectors/code/unified_diff.h"
#include "diagnose/moved_field/pipeline_edit.h"
#include "support/plumb_user.h"
#include "support/results.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::moved_field;
using namespace plumbline::testing;

namespace {

FilledColumn movedDistance()
{
    return {.column = "km",
            .filler = "0",
            .rightfulColumn = "state",
            .rightfulValues = "'void'",
            .movedTo = "leg.m",
            .divisor = "1000"};
}

QString pipelineWith(const QString &rest)
{
    return "CREATE OR REPLACE PIPELINE p AS LOAD DATA KAFKA 'broker/rides'\n" + rest;
}

} // namespace

class TestPipelineEdits : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void edits_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("isNullable");
        QTest::addColumn<int>("guard");
        const auto row = [](const char *name, const char *before, const char *after, bool isNullable,
                            Guard guard) {
            QTest::newRow(name) << pipelineWith(before) << pipelineWith(after) << isNullable
                                << static_cast<int>(guard);
        };
        row("the last mapping, with a comment and CRLF",
            "INTO TABLE t FORMAT JSON (\r\n\tstate <- s,\r\n\tkm <- fare::km DEFAULT 0 -- far\r\n);",
            "REPLACE INTO TABLE t FORMAT JSON (\r\n\t@state <- s,\r\n\t@km <- fare::km DEFAULT NULL, -- "
            "far\r\n\t@m <- leg::m DEFAULT NULL\r\n)\r\n"
            "SET state = @state,\r\n    km = COALESCE(@km, @m / 1000, CASE WHEN @state = 'void' THEN 0 END);",
            true, Guard::Monitor);
        row("a column that takes no null",
            "INTO TABLE t FORMAT JSON (@m <- x, km <- fare::km DEFAULT 0)\nSET x = @m WHERE x > 0;",
            "REPLACE INTO TABLE t FORMAT JSON (@m <- x, @km <- fare::km DEFAULT NULL, @m_2 <- leg::m DEFAULT "
            "NULL)\n"
            "SET x = @m,\n    km = COALESCE(@km, @m_2 / 1000, 0) WHERE x > 0;",
            false, Guard::Default);
        row("errors are skipped, and stay so",
            "SKIP ALL ERRORS INTO TABLE t FORMAT JSON (@s <- s, km <- km DEFAULT 0) SET state = @s;",
            "SKIP ALL ERRORS INTO TABLE t FORMAT JSON (@s <- s, @km <- km DEFAULT NULL, @m <- leg::m DEFAULT "
            "NULL) SET state = @s,\n"
            "    km = COALESCE(@km, @m / 1000, CASE WHEN @s = 'void' THEN 0 END);",
            false, Guard::SkipErrors);
        row("an expression is kept",
            "INTO TABLE t FORMAT JSON (@d <- d DEFAULT 0) SET km = @d * 2 ON DUPLICATE KEY UPDATE km = "
            "VALUES(km);",
            "INTO TABLE t FORMAT JSON (@d <- d DEFAULT 0, @m <- leg::m DEFAULT NULL) SET km = COALESCE(@m / "
            "1000, @d * 2) "
            "ON DUPLICATE KEY UPDATE km = VALUES(km);",
            true, Guard::Default);
    }

    void edits()
    {
        QFETCH(QString, before);
        QFETCH(bool, isNullable);
        VERIFY_LET(edit, withMovedField(before, "p", movedDistance(), isNullable));
        QTEST(edit.script, "after");
        QTEST(static_cast<int>(edit.guard), "guard");
        VERIFY_ERROR(withMovedField(edit.script, "p", movedDistance(), isNullable), "already maps");
    }

    void refusesWhatIsNotSafe()
    {
        const auto edit = [](const QString &rest) {
            return withMovedField(pipelineWith(rest), "p", movedDistance(), true);
        };
        VERIFY_ERROR(edit("INTO PROCEDURE f FORMAT JSON (km <- km DEFAULT 0);"), "straight into its table");
        VERIFY_ERROR(edit("INTO TABLE t FORMAT AVRO (km <- km);"), "straight into its table");
        VERIFY_ERROR(edit("INTO TABLE t FORMAT JSON (miles <- km);"), "no mapping for km");
        VERIFY_ERROR(edit("CREDENTIALS 'x' INTO TABLE t FORMAT JSON (km <- km DEFAULT 0);"), "CREDENTIALS");
        VERIFY_ERROR(edit("INTO TABLE t FORMAT JSON (km <- km"), "cannot be read");
    }

    void noDiffShowsCredentialsAndGitTakesIt()
    {
        const QString before =
            "create pipeline p as\nload data kafka 'broker/rides'\nconfig '{\n\"a\": \"hush\"}'\n"
            "credentials -- of the loader\n'hush'\ninto table t format json (\n  a <- a,\n  b <- b,\n  c <- "
            "c,\n  d <- d,\n"
            "  e <- e,\n  f <- f,\n  g <- g,\n  km <- km default 0\n);\n-- CREDENTIALS 'hush'\n";
        VERIFY_ERROR(withMovedField(before, "p", movedDistance(), true), "CREDENTIALS");
        const QString spaced = QString(before).replace(");\n", ");\n\n");
        VERIFY_LET(edit, withMovedField(spaced, "p", movedDistance(), true));
        VERIFY_LET(diff, unifiedDiff({{"p.sql", spaced.toUtf8(), edit.script.toUtf8()}}));
        QVERIFY2(!diff.contains("hush") && !diff.contains("credentials"), qPrintable(diff));
        VERIFY_CONTAINS(diff, "+create or replace pipeline p as");

        const PlumbUser user;
        user.write("p.sql", spaced);
        user.commitAll("Load rides");
        VERIFY_LET(old, Checkout::open(user.path(), {}));
        VERIFY_LET(wasDeployed, isDeployed(diff, *old));
        QVERIFY(!wasDeployed);
        VERIFY_EXIT(git(user.path(), {"apply", "-"}, diff.toUtf8()), 0);
        QCOMPARE(user.read("p.sql"), edit.script);
        user.commitAll("Load metres too");
        VERIFY_LET(merged, Checkout::open(user.path(), {}));
        VERIFY_LET(isThere, isDeployed(diff, *merged));
        QVERIFY(isThere);

        VERIFY_ERROR(unifiedDiff({{"p.sql", spaced.toUtf8(), spaced.toUtf8().replace("rides", "trips")}}),
                     "line 3");
    }
};

QTEST_GUILESS_MAIN(TestPipelineEdits)
#include "tst_pipeline_edits.moc"
