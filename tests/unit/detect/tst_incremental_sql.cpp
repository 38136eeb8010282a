#include "detect/completeness/incremental_sql.h"
#include "lineage/readers/dbt_manifest.h"
#include "support/paths.h"
#include "support/results.h"

#include <QDir>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr auto block = "{% if is_incremental() %} where t > (select max(t) from {{ this }}) {% endif %}";

Result<IncrementalSql> derive(QString raw, const QString &compiled = {})
{
    const DbtNode input{
        .id = "model.p.input", .resourceType = "model", .name = "input", .relationName = "db.s.input"};
    const DbtNode model{
        .id = "model.p.m",
        .relation = {"db", "s", "asset"},
        .relationName = "db.s.asset",
        .parents = {input.id},
        .incremental = IncrementalConfig{.rawCode = raw.replace("BLOCK", block), .compiledCode = compiled}};
    return deriveIncrementalSql(model, {.nodes = {input, model}});
}

} // namespace

class TestIncrementalSql : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFilterIsFoundHoweverTheModelWasCompiled_data()
    {
        QTest::addColumn<QString>("raw");
        QTest::addColumn<QString>("compiled");
        const QString withMacro = "{{ config(x={'a': 1}) }} with c as (select {{ f() }} from {{ ref('input') "
                                  "}} BLOCK) select * from c";
        QTest::newRow("incremental build") << withMacro
                                           << "with c as (select t from db.s.input\n-- new only\nWHERE t > "
                                              "(select max(t)\n from db.s.asset)\n) select * from c;";
        QTest::newRow("full build") << withMacro
                                    << "with c as (select t from db.s.input\n\n) select * from c";
        QTest::newRow("only parsed")
            << "{# note #}with c as (select t from {{ ref(\"input\") }} BLOCK) select * from c"
            << "";
    }

    void theFilterIsFoundHoweverTheModelWasCompiled()
    {
        QFETCH(QString, raw);
        QFETCH(QString, compiled);
        VERIFY_LET(sql, derive(raw, compiled));
        QCOMPARE(sql.unfiltered.simplified(), "with c as (select t from db.s.input ) select * from c");
        QCOMPARE(sql.filtered.simplified(), "with c as (select t from db.s.input where t > (select max(t) "
                                            "from db.s.asset) ) select * from c");
        QCOMPARE(sql.watermarkCandidates.first(), "t");
    }

    void aBlockThatStartsAnotherIsNotCutFromIt()
    {
        const QString shorter = "and t > (select max(t) from {{ this }})";
        const QString raw =
            QString("select {{ f() }} from a where true {% if is_incremental() %} %1 {% endif %} union all "
                    "select 2 from "
                    "db.s.asset_config where true {% if is_incremental() %} %1 - 4 {% endif %}")
                .arg(shorter);
        const QString compiled =
            "select 1 from a where true and t > (select max(t) from db.s.asset) union all select 2 from "
            "db.s.asset_config where true and t > (select max(t) from db.s.asset) - 4";
        VERIFY_LET(sql, derive(raw, compiled));
        QCOMPARE(sql.unfiltered.simplified(),
                 "select 1 from a where true union all select 2 from db.s.asset_config where true");
    }

    void aConditionOnPurposeInsideTheBlockStays()
    {
        VERIFY_LET(sql, derive("select * from a {% if is_incremental() %} where kind <> 'test' and t > now() "
                               "- 3 {% endif %}"));
        QCOMPARE(sql.expected.simplified(), "select * from a where kind <> 'test'");
        QCOMPARE(sql.unfiltered, "select * from a");
    }

    void whatIsNotSafeHasItsReason_data()
    {
        QTest::addColumn<QString>("raw");
        QTest::addColumn<QString>("compiled");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no block") << "select 1"
                                  << "select 1"
                                  << "no is_incremental() block";
        QTest::newRow("else") << "select 1 {% if is_incremental() %} where a {% else %} where b {% endif %}"
                              << ""
                              << "else branch";
        QTest::newRow("negated") << "select 1 {% if not is_incremental() %} where a {% endif %}"
                                 << ""
                                 << "bare";
        QTest::newRow("other Jinja")
            << "select 1 {% if is_incremental() %} where a > '{{ var(\"x\") }}' {% endif %}"
            << ""
            << "other Jinja";
        QTest::newRow("a CTE")
            << "with a as (select 1) {% if is_incremental() %}, b as (select 2){% endif %} select 1"
            << ""
            << "not a filter";
        QTest::newRow("more than a filter")
            << "select 1 {% if is_incremental() %} where a limit 5 {% endif %}"
            << ""
            << "not a filter";
        QTest::newRow("clock") << "select current_date from a BLOCK"
                               << ""
                               << "current_date";
        QTest::newRow("own table") << "select * from {{ this }} BLOCK"
                                   << ""
                                   << "its own table";
        QTest::newRow("not compiled") << "select {{ f() }} from a BLOCK"
                                      << ""
                                      << "no compiled SQL";
        QTest::newRow("place unknown") << "select * from {{ f() }} BLOCK {{ g() }}"
                                       << "select * from a order by 1"
                                       << "full build";
        QTest::newRow("repeated") << "{% for x in y %} select 1 BLOCK {% endfor %}"
                                  << "select 1 where t > (select max(t) from db.s.asset) select 1 where t > "
                                     "(select max(t) from db.s.asset)"
                                  << "one for one";
    }

    void whatIsNotSafeHasItsReason()
    {
        QFETCH(QString, raw);
        QFETCH(QString, compiled);
        QFETCH(QString, reason);
        VERIFY_ERROR(derive(raw, compiled), reason);
    }

    void mostRealModelsAreDerivedAndEachOtherHasItsReason()
    {
        const QDir corpus(sharedPath("corpus/dbt"));
        if (!corpus.exists())
            QSKIP("The corpus of real dbt projects is not beside the repository.");
        int derived = 0;
        QMap<QString, int> reasons;
        int refused = 0;
        for (const QString &name : corpus.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            VERIFY_LET(project, readDbtManifest(findDbtManifest(corpus.filePath(name))));
            for (const DbtNode &model : std::as_const(project.nodes)) {
                if (!model.incremental)
                    continue;
                const auto sql = deriveIncrementalSql(model, project);
                if (!sql) {
                    ++refused;
                    ++reasons[sql.error().message];
                    continue;
                }
                ++derived;
                const Tokens unfiltered = tokenize(sql->unfiltered);
                QVERIFY2(unfiltered.first().isAnyOf({"select", "with"}) && unfiltered.last().depth == 0,
                         qPrintable(model.id));
                QVERIFY2(!sql->unfiltered.contains("{{") && !sql->unfiltered.contains("{%"),
                         qPrintable(model.id));
                // Put together again, it is what dbt compiled: with the filter, or after a full build
                // without.
                const Tokens compiled = tokenize(model.incremental->compiledCode);
                QVERIFY2(compiled.isEmpty() || sameTokens(compiled, tokenize(sql->filtered)) ||
                             sameTokens(compiled, unfiltered),
                         qPrintable(model.id));
            }
        }
        qInfo("Derived for %d of %d incremental models.", derived, derived + refused);
        for (auto reason = reasons.cbegin(); reason != reasons.cend(); ++reason)
            qInfo("%2d: %s", *reason, qPrintable(reason.key()));
        QCOMPARE(derived + refused, 59);
        QVERIFY(derived >= 38);
        QVERIFY(!reasons.contains(QString()));
    }
};

QTEST_GUILESS_MAIN(TestIncrementalSql)
#include "tst_incremental_sql.moc"
