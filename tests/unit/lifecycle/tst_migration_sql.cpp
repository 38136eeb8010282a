#include "lifecycle/migration/migration_sql.h"
#include "lifecycle/migration/table_state.h"
#include "owned_database.h"

using namespace plumbline;
using namespace plumbline::testing;

Q_DECLARE_METATYPE(SchemaChange)

namespace {

using Kind = SchemaChange::Kind;

/// These would end a statement, a string or a comment that did not quote them.
const QString tableName = "Or\"d`ers'; --";
const QString noteName = "no\"te`, é 'x'";
const QString quotedTable = R"("Or""d`ers'; --")";
const QString quotedNote = R"("no""te`, é 'x'")";

} // namespace

/// The SQL of a migration, run forward and back by the database's owner.
class MigrationSqlTest : public QObject
{
    Q_OBJECT

    OwnedDatabase m_database;

    Result<QString> createTable(bool hasKey)
    {
        return m_database.sql(
            QString("create table %1 (id integer not null %3, %2 varchar(40) default 'it''s', "
                    "price decimal(12, 3) not null default 1.5 check (price >= 0), \"order\" integer, "
                    "code varchar(8) not null);"
                    "create index by_order on %1 (\"order\");"
                    "insert into %1 values (1, 'Zoë''s \"1\"', 19.995, 7, 'a'), (2, null, 0.001, null, 'b'),"
                    " (3, '', 20.004, 7, 'c'), (%4, 'twin', 19.996, 7, '%5')")
                .arg(quotedTable, quotedNote, hasKey ? "primary key" : "", hasKey ? "4" : "1",
                     hasKey ? "d" : "a"));
    }

    /// As the engine's own catalogue has it.
    QStringList schema() const
    {
        const QString name = m_database.warehouse().dialect().literal(tableName);
        const QMap<QString, QStringList> queries = {
            {"sqlite", {"select sql from sqlite_master where tbl_name = %1 order by 1"}},
            {"postgres",
             {"select column_name, data_type, character_maximum_length, numeric_precision, numeric_scale, "
              "is_nullable, "
              "column_default from information_schema.columns where table_name = %1 order by "
              "ordinal_position",
              "select indexdef from pg_indexes where tablename = %1 order by 1",
              "select conname, pg_get_constraintdef(c.oid) from pg_constraint c join pg_class t on t.oid = "
              "conrelid "
              "where relname = %1 order by 1"}},
            {"duckdb",
             {"select column_name, data_type, is_nullable, column_default from duckdb_columns() where "
              "table_name = %1 "
              "order by column_index",
              "select sql from duckdb_indexes() where table_name = %1 order by 1",
              "select constraint_text, constraint_column_names from duckdb_constraints() where table_name = "
              "%1 order by 1, 2"}},
            {"mysql",
             {"select column_name, column_type, is_nullable, column_default, collation_name from "
              "information_schema.columns "
              "where table_name = %1 order by ordinal_position",
              "select index_name, column_name, non_unique from information_schema.statistics where "
              "table_name = %1 order by 1, 2",
              "select constraint_name, check_clause from information_schema.check_constraints where "
              "table_name = %1 order by 1"}}};
        QStringList lines;
        for (const QString &query : queries[m_database.type()])
            lines += m_database.lines(query.arg(name));
        return lines;
    }

    QStringList rows() const
    {
        QStringList lines =
            m_database.lines("select * from " + m_database.warehouse().dialect().identifier(tableName));
        lines.sort();
        return lines;
    }

    std::optional<TableDefinition> definition() const
    {
        const auto read =
            readTableDefinition(m_database.warehouse(), m_database.type(), {.table = tableName});
        return read ? std::optional(*read) : std::nullopt;
    }

    Result<PlannedChange> planned(const SchemaChange &change, const QString &constraintName = {}) const
    {
        TRY_LET(table, readTableDefinition(m_database.warehouse(), m_database.type(), {.table = tableName}));
        PlannedChange plan{.platform = m_database.type(),
                           .table = table.table.relation,
                           .change = change,
                           .constraintName = constraintName};
        TRY(fitToTable(plan, table));
        return plan;
    }

    Result<MigrationSql> written(const SchemaChange &change) const
    {
        TRY_LET(plan, planned(change));
        return migrationSqlOf(plan);
    }

    Result<QString> run(const QStringList &statements) const
    {
        const Result<QString> done = m_database.sql(scriptOf(statements));
        return done ? done : Error{done.error().message + '\n' + scriptOf(statements)};
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("engine");
        for (const QString &engine : OwnedDatabase::takesVendors() ? QStringList{"duckdb", "mysql"}
                                                                   : QStringList{"sqlite", "postgres"})
            QTest::newRow(qPrintable(engine)) << engine;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, engine);
        m_database.setUp(engine);
    }

    void theRollbackRestoresSchemaAndRows_data()
    {
        QTest::addColumn<bool>("hasKey");
        QTest::addColumn<SchemaChange>("change");
        QTest::addColumn<bool>("savesFirst");
        for (const bool hasKey : {true, false}) {
            const auto add = [&](const char *name, const SchemaChange &change, bool savesFirst) {
                QTest::addRow("%s, %s", name, hasKey ? "keyed" : "without a key")
                    << hasKey << change << savesFirst;
            };
            add("add", {Kind::ColumnAdded, "se\"lect", {}, "decimal(9, 2)"}, false);
            add("drop", {Kind::ColumnRemoved, noteName}, true);
            add("drop a checked column", {Kind::ColumnRemoved, "price"}, true);
            add("drop an indexed column", {Kind::ColumnRemoved, "order"}, true);
            add("drop the last column", {Kind::ColumnRemoved, "code"}, true);
            add("drop the first column", {Kind::ColumnRemoved, "id"}, true);
            add("rename", {Kind::ColumnRenamed, noteName, noteName, "Re`mark\""}, false);
            add("rename an indexed column", {Kind::ColumnRenamed, "order", "order", "group"}, false);
            add("widen", {Kind::TypeChanged, "order", {}, "bigint"}, false);
            add("round", {Kind::TypeChanged, "price", {}, "decimal(12, 1)"}, true);
            add("number to text", {Kind::TypeChanged, "order", {}, "varchar(20)"}, true);
            add("unique", {Kind::ConstraintAdded, noteName, {}, "unique"}, false);
            add("check", {Kind::ConstraintAdded, {}, {}, "check (id < 100)"}, false);
            add("drop not null", {Kind::ConstraintRemoved, "code", "not null"}, false);
            add("drop the table", {Kind::TableDropped}, true);
        }
    }

    void theRollbackRestoresSchemaAndRows()
    {
        QFETCH(bool, hasKey);
        QFETCH(SchemaChange, change);
        QFETCH(bool, savesFirst);
        VERIFY_OK(createTable(hasKey));
        const QStringList schemaBefore = schema();
        const QStringList rowsBefore = rows();
        QVERIFY2(schemaBefore.filter("ERROR").isEmpty(), qPrintable(schemaBefore.join('\n')));
        QCOMPARE(rowsBefore.size(), 4);

        VERIFY_LET(plan, planned(change));
        VERIFY_LET(sql, migrationSqlOf(plan));
        QVERIFY(sql.restoresAll);
        QCOMPARE(!sql.savedAs.isEmpty(), savesFirst);
        QCOMPARE(sql.warnings.join(' ').contains("first saved in"), savesFirst);
        QVERIFY(!holdsChange(definition(), plan.change, {}, plan.platform));

        VERIFY_OK(run(sql.forward));
        QVERIFY(schema() != schemaBefore);
        QVERIFY(holdsChange(definition(), plan.change, {}, plan.platform));

        VERIFY_OK(run(sql.rollback));
        const bool comesBackLast = sql.warnings.join(' ').contains("puts the column last");
        QStringList schemaAfter = schema();
        if (comesBackLast) {
            QCOMPARE(plan.platform, "postgres");
            QVERIFY2(std::ranges::is_permutation(schemaAfter, schemaBefore),
                     qPrintable(schemaAfter.join('\n')));
            QStringList again = m_database.lines(
                QString("select id, %2, price, \"order\", code from %1").arg(quotedTable, quotedNote));
            again.sort();
            QCOMPARE(again, rowsBefore);
            return;
        }
        QCOMPARE(schemaAfter, schemaBefore);
        QCOMPARE(rows(), rowsBefore);
    }

    void whatIsWrittenMeanwhileOutlivesTheRollback()
    {
        VERIFY_OK(createTable(true));
        VERIFY_LET(sql, written({Kind::TypeChanged, "price", {}, "decimal(12, 1)"}));
        VERIFY_OK(run(sql.forward));
        VERIFY_OK(
            m_database.sql(QString("update %1 set price = 5.5 where id = 3; delete from %1 where id = 2;"
                                   "insert into %1 values (9, 'new', 7.5, 1, 'z')")
                               .arg(quotedTable)));
        VERIFY_OK(run(sql.rollback));
        const QString table = m_database.warehouse().dialect().identifier(tableName);
        QCOMPARE(m_database.lines("select id from " + table +
                                  " where price in (19.995, 19.996, 5.5, 7.5) order by id"),
                 (QStringList{"1", "3", "4", "9"}));
        QCOMPARE(rows().size(), 4);
    }

    void theRollbackOfAnAddedColumnSavesItsValues()
    {
        VERIFY_OK(createTable(true));
        VERIFY_LET(sql, written({Kind::ColumnAdded, "tip", {}, "integer"}));
        VERIFY_CONTAINS(sql.warnings.join(' '), "could lose what is written after the change");
        VERIFY_OK(run(sql.forward));
        VERIFY_OK(m_database.sql("update " + quotedTable + " set tip = 12 where id = 3"));
        VERIFY_OK(run(sql.rollback));
        QCOMPARE(m_database.lines("select id, tip from " +
                                  m_database.warehouse().dialect().identifier(sql.laterSavedAs)),
                 QStringList{"3 | 12"});
    }

    void aConversionIsTakenBackWithoutACast()
    {
        VERIFY_OK(createTable(true));
        const QStringList before = schema() + rows();
        VERIFY_LET(plan, planned({Kind::TypeChanged, "code", {}, "integer"}));
        plan.conversion = "length(code) + id";
        if (plan.platform == "mysql") {
            VERIFY_ERROR(migrationSqlOf(plan), "takes no USING");
            return;
        }
        VERIFY_LET(sql, migrationSqlOf(plan));
        VERIFY_OK(run(sql.forward));
        QCOMPARE(m_database.lines("select sum(code) from " + quotedTable), QStringList{"14"});
        VERIFY_OK(run(sql.rollback));
        QCOMPARE(schema() + rows(), before);
    }

    void sqliteKeepsItsRowIdsAndItsCounterAndGuardsWhatUsesAColumn()
    {
        if (m_database.type() != "sqlite")
            return;
        const auto roundTrip = [&](const SchemaChange &change) -> Result<QString> {
            TRY_LET(sql, written(change));
            return run(sql.forward + sql.rollback);
        };
        VERIFY_OK(m_database.sql(QString("create table %1 (a text unique, b text); insert into %1 values "
                                         "('x', 1), ('y', 2); delete from %1 where a = 'x'")
                                     .arg(quotedTable)));
        VERIFY_OK(roundTrip({Kind::ColumnRemoved, "a"}));
        QCOMPARE(m_database.lines("select rowid, a from " + quotedTable), QStringList{"2 | y"});

        VERIFY_OK(m_database.sql(QString("drop table %1; drop table if exists \"%2_saved_mig0\";"
                                         "create table %1 (id integer primary key autoincrement, a text, b "
                                         "text, c text as (b || '!'));"
                                         "create trigger copying after insert on %1 begin insert into orders "
                                         "(email) values (new.a); end;"
                                         "create table lines (parent references %1 (id)); insert into %1 (a) "
                                         "values ('x'), ('y'); delete from %1 where id = 2")
                                     .arg(quotedTable, quotedTable.mid(1).chopped(1))));
        VERIFY_ERROR(roundTrip({Kind::ColumnRemoved, "a"}), "drop them first: copying.");
        VERIFY_ERROR(roundTrip({Kind::ColumnRemoved, "b"}), "drop them first: c.");
        VERIFY_ERROR(roundTrip({Kind::ColumnRemoved, "id"}), "drop them first: lines.");
        VERIFY_OK(roundTrip({Kind::TableDropped}));
        QCOMPARE(m_database.lines("select seq from sqlite_sequence"), QStringList{"2"});
    }

    void aDroppedConstraintComesBack()
    {
        VERIFY_OK(
            m_database.sql("create table " + quotedTable +
                           " (id integer, code varchar(8), constraint \"one code\" unique (code, id))"));
        const QStringList before = schema();
        VERIFY_LET(sql, written({Kind::ConstraintRemoved, "code, id", "unique"}));
        VERIFY_OK(run(sql.forward));
        VERIFY_OK(m_database.sql("insert into " + quotedTable + " values (1, 'a'), (1, 'a'); delete from " +
                                 quotedTable));
        VERIFY_OK(run(sql.rollback));
        QCOMPARE(schema(), before);
    }

    void rowsThatBreakAConstraintAreCountedFirst()
    {
        VERIFY_OK(createTable(true));
        const auto obstacle = [&](const SchemaChange &change) {
            const auto plan = planned(change);
            return plan ? obstacleInRows(*plan, m_database.warehouse()) : plan.error().message;
        };
        VERIFY_CONTAINS(obstacle({Kind::ConstraintAdded, noteName, {}, "not null"}), "not met by 1 row");
        VERIFY_CONTAINS(obstacle({Kind::ConstraintAdded, "order", {}, "unique"}), "not met by 3 rows");
        VERIFY_CONTAINS(obstacle({Kind::ConstraintAdded, {}, {}, "check (price > 19.999)"}),
                        "not met by 3 rows");
        QCOMPARE(obstacle({Kind::ConstraintAdded, "code", {}, "unique"}), "");
        VERIFY_CONTAINS(obstacle({Kind::ColumnRemoved, "prize"}), "prize");
        VERIFY_CONTAINS(obstacle({Kind::ColumnRenamed, "code", "code", "price"}),
                        "already has a column price");
    }
};

QTEST_GUILESS_MAIN(MigrationSqlTest)
#include "tst_migration_sql.moc"
