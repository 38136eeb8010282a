#include "lifecycle/review/query_change.h"
#include "lifecycle/type_names.h"

#include <QTest>

using namespace plumbline;

/// What an edit of a model does to its result.
class QueryChangeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyASafeChangeOfTypeKeepsEveryValue()
    {
        for (const char *pair :
             {"character varying(20)>varchar(40)", "numeric(12,2)>decimal(14, 2)", "integer>int8",
              "int>numeric(12,2)", "numeric(9,2)>numeric", "varchar(9)>text", "float4>float"})
            QVERIFY2(
                keepsEveryValue(QString(pair).section('>', 0, 0), QString(pair).section('>', 1), "postgres"),
                pair);
        for (const char *pair :
             {"DECIMAL(18,6)>decimal", "bigint>int", "bigint>decimal(12,2)", "decimal(9,2)>decimal(9,3)",
              "double>float", "datetime(6)>datetime", ">text"})
            QVERIFY2(
                !keepsEveryValue(QString(pair).section('>', 0, 0), QString(pair).section('>', 1), "duckdb"),
                pair);
    }

    void anEditIsToldByItsEffect_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("effect");
        const QString from = " from {{ ref('orders') }}";
        const QString plain = "select id, total" + from;
        const auto add = [](const char *name, const QString &before, const QString &after,
                            const QString &effect) { QTest::newRow(name) << before << after << effect; };
        add("comments and layout", plain,
            "-- Why.\nSELECT id, {# key #}\n  total /* net */ FROM {{ref( \"orders\" )}};", "");
        add("config", plain, "{{ config(tags=['x']) }}\n" + plain, "");
        add("added", plain, "select id, total, total * 2 as twice" + from, "+twice");
        add("reordered", plain, "select total, id" + from, "");
        add("dropped", plain, "select id" + from, "-total");
        add("renamed", plain, "select id, total as amount" + from, "total>amount");
        add("computed otherwise", plain, "select id, total / 100 as total" + from, "~total");
        add("narrowed", "select id::bigint as id" + from, "select id::smallint as id" + from, "id:smallint");
        add("another name for its type", "select id::int as id" + from, "select id::integer as id" + from,
            "~id");
        add("swapped under a place", plain + " order by 2 limit 3",
            "select total, id" + from + " order by 2 limit 3", "rows");
        add("added after a place", plain + " order by 2 limit 3",
            "select id, total, note" + from + " order by 2 limit 3", "+note");
        add("filtered", plain, plain + " where total > 0", "rows");
        add("a star is spelled out", "select *" + from, "select id, total" + from, "-note");
        add("a star replaces the list", plain, "select *" + from, "+note");
        add("dropped in a CTE", "with a as (" + plain + ") select * from a",
            "with a as (select id" + from + ") select * from a", "-total");
        add("computed in a CTE", "with a as (" + plain + ") select id, total + 1 as more from a",
            "with a as (select id, -total as total" + from + ") select id, total + 1 as more from a",
            "~more");
        add("unused in a CTE", "with a as (" + plain + ") select id from a",
            "with a as (select id" + from + ") select id from a", "");
        add("added under DISTINCT", "select distinct id" + from, "select distinct id, note" + from,
            "+note rows");
        add("swapped in a union", plain + " union all " + plain, plain + " union all select total, id" + from,
            "rows");
        add("under an if", plain + " {% if is_incremental() %} where id > 5 {% endif %}",
            plain + " {% if is_incremental() %} where id > 6 {% endif %}", "rows");
        add("a macro's columns", "select id, {{ star(except=['a']) }}" + from,
            "select id, {{ star(except=['a', 'b']) }}" + from, "unknown");
    }

    void anEditIsToldByItsEffect()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const QueryChange change = compareQueries(before, after, "postgres", [](const QString &name) {
            return name == "orders" ? QStringList{"id", "total", "note"} : QStringList();
        });
        QStringList effects;
        for (const auto &[sign, columns] :
             {std::pair{'+', change.added}, {'-', change.dropped}, {'~', change.altered}}) {
            if (!columns.isEmpty())
                effects << sign + columns.join(',');
        }
        for (const auto &[column, to] : change.renamed.asKeyValueRange())
            effects << column + '>' + to;
        for (const auto &[column, types] : change.retyped.asKeyValueRange())
            effects << column + ':' + types.second;
        if (change.altersRows || !change.problem.isEmpty())
            effects << (change.problem.isEmpty() ? "rows" : "unknown");
        QTEST(effects.join(' '), "effect");
    }
};

QTEST_GUILESS_MAIN(QueryChangeTest)
#include "tst_query_change.moc"
