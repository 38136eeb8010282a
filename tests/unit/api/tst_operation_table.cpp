#include "api/operations.h"
#include "api/reply_schema.h"
#include "base/files.h"
#include "base/json.h"
#include "support/paths.h"
#include "support/reply_check.h"
#include "support/results.h"

#include <QRegularExpression>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

QString codeList(const QStringList &names)
{
    return '`' + names.join("`, `") + '`';
}

QString effectsOf(const Operation &operation)
{
    QStringList effects = {operation.writes ? "writes" : "only reads"};
    if (operation.asksWarehouse)
        effects << "queries a warehouse";
    if (operation.reachesOutside)
        effects << "calls an outside service";
    if (operation.isDestructive)
        effects << "may replace or close something";
    const QString last = effects.takeLast();
    return "It " + (effects.isEmpty() ? last : effects.join(", ") + " and " + last) +
           (operation.writes && operation.isIdempotent ? ". It is safe to repeat." : ".");
}

QString argumentRows(const QJsonObject &schema, const QString &prefix = {})
{
    const QJsonObject properties = schema["properties"].toObject();
    const QJsonArray required = schema["required"].toArray();
    QStringList names = properties.keys();
    names.removeAll("customerId");
    std::ranges::stable_partition(names, [&](const QString &name) { return required.contains(name); });
    QString rows;
    for (const QString &name : std::as_const(names)) {
        const QJsonValue property = properties[name];
        const bool isArray = property["type"] == "array";
        const QJsonValue value = isArray ? property["items"] : property;
        const QStringList choices = value["enum"].toVariant().toStringList();
        const QString path = prefix + name + (isArray ? "[]" : "");
        rows += "| `" + path + (required.contains(name) ? "` (required) | " : "` | ") +
                (choices.isEmpty() ? value["type"].toString() : codeList(choices)) + " | " +
                property["description"].toString().replace('*', "\\*") + " |\n" +
                argumentRows(value.toObject(), path + '.');
    }
    return rows;
}

QString referenceText()
{
    QString index = "| Operation | Scope | Toolsets |\n|---|---|---|\n";
    QString sections;
    for (const Operation &operation : operations()) {
        index += QString("| [`%1`](#%1) | %2 | %3 |\n")
                     .arg(operation.name, enumName(operation.scope), operation.toolsets.join(", "));
        sections += QString("\n### %1\n\n%2\n\n%3\n\n| Argument | Type | Meaning |\n|---|---|---|\n%4")
                        .arg(operation.name, operation.description, effectsOf(operation),
                             argumentRows(operation.inputSchema));
    }
    return index + sections;
}

} // namespace

/// What the table declares. tst_operations holds the operations to it.
class TestOperationTable : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachIsDeclaredInFull_data()
    {
        QTest::addColumn<QString>("name");
        for (const Operation &operation : operations())
            QTest::newRow(qPrintable(operation.name)) << operation.name;
    }

    void eachIsDeclaredInFull()
    {
        QFETCH(QString, name);
        VERIFY_LET(operation, operationCalled(name));
        QCOMPARE(std::ranges::count(operations(), name, &Operation::name), 1);
        QVERIFY(!operation->title.isEmpty() && !operation->description.isEmpty());
        QCOMPARE(operation->inputSchema["type"], "object");
        QVERIFY(operation->outputSchema.contains("properties") || operation->outputSchema.contains("items"));
        QVERIFY(!operation->toolsets.isEmpty());
        QVERIFY((operation->run == nullptr) != (operation->runAs == nullptr));
        QCOMPARE(operation->scope == TokenScope::Read, !operation->writes);
        QVERIFY(operation->writes || (!operation->isDestructive && !operation->reachesOutside));
    }

    void eachToolsetIsWhatItsClientsExpect_data()
    {
        QTest::addColumn<QString>("names");
        QTest::newRow("dw-incidents")
            << "add_evidence diagnose_incident get_incident get_incident_history get_metric_points "
               "get_proposal get_receipt get_root_cause list_incidents list_metrics list_proposals "
               "list_receipts monitor_metrics propose_fix remediate";
        QTest::newRow("dw-context-catalog")
            << "answer_metric assess_impact blast_radius_analysis check_freshness get_cost get_lineage "
               "get_privacy_report list_definitions search_across_platforms "
               "trace_cross_platform_lineage update_lineage";
        QTest::newRow("dw-quality") << "get_anomalies get_quality_score run_quality_check";
        QTest::newRow("dw-schema") << "assess_impact detect_schema_change generate_migration get_change "
                                      "get_schema_snapshot list_changes propose_migration";
        QTest::newRow("dw-connectors") << "get_dbt_model_lineage resolve_opsgenie_alert send_opsgenie_alert "
                                          "send_slack_alert trigger_dagster_job";
    }

    void eachToolsetIsWhatItsClientsExpect()
    {
        QFETCH(QString, names);
        const QString toolset = QTest::currentDataTag();
        QVERIFY(toolsetNames().contains(toolset));
        QStringList found;
        for (const Operation &operation : operations()) {
            if (operation.toolsets.contains(toolset))
                found << operation.name;
        }
        found.sort();
        QCOMPARE(found.join(' '), names);
    }

    void noneTakesADecisionAKeyOrAName()
    {
        const QRegularExpression forbidden(
            "approv|reject|sign(?!al)|resume|dismiss|policy|passphrase|key|^as$|by$|person|caller",
            QRegularExpression::CaseInsensitiveOption);
        for (const Operation &operation : operations()) {
            const QStringList words = operation.inputSchema["properties"].toObject().keys() << operation.name;
            QCOMPARE(words.filter(forbidden), QStringList());
        }
    }

    void theNotationGivesJsonSchema()
    {
        const QJsonObject schema = api::replySchema("{a b?: number|null \"Both\", c, d: [{e?: x/y}]}");
        QCOMPARE(
            QString::fromUtf8(canonicalJson(schema)).remove('"'),
            "{properties:{a:{description:Both,type:[number,null]},b:{description:Both,type:[number,null]},"
            "c:{type:string},d:{items:{properties:{e:{enum:[x,y],type:string}},type:object},type:array}},"
            "required:[a,c,d],type:object}");
        QJsonObject reply{{"a", QJsonValue()}, {"c", "text"}, {"d", QJsonArray{QJsonObject{{"e", "z"}}}}};
        QCOMPARE(misfitOf(reply, schema), "reply.d[0].e is none of its choices: z");
        reply["c"] = 1;
        QCOMPARE(misfitOf(reply, schema), "reply.c has the wrong type");
        reply.remove("a");
        QCOMPARE(misfitOf(reply, schema), "reply lacks a");
    }

    void theReferencePageIsUpToDate()
    {
        const QString path = sourcePath("docs/reference/operations.md");
        const QByteArray mark = "<!-- The rest is generated. -->\n\n";
        VERIFY_LET(page, readFile(path, mebibyte));
        QVERIFY(page.contains(mark));
        const QByteArray wanted = page.left(page.indexOf(mark)) + mark + referenceText().toUtf8();
        if (qEnvironmentVariableIsSet("PLUMBLINE_WRITE_DOCS"))
            VERIFY_OK(writeFile(path, wanted));
        else
            QVERIFY2(page == wanted, "Run `PLUMBLINE_WRITE_DOCS=1 tests/run -R tst_operation_table`.");
    }
};

QTEST_GUILESS_MAIN(TestOperationTable)
#include "tst_operation_table.moc"
