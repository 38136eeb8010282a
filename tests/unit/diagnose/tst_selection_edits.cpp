#include "diagnose/fixes/yaml_edits.h"
#include "diagnose/meltano/reselection.h"
#include "support/plumb_user.h"
#include "support/results.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr auto loaders = "  loaders: [{name: target-postgres, config: {default_target_schema: raw}}]\n";

/// A Meltano project in a folder of its repository, which is to load `raw.refunds`.
class Project : public PlumbUser
{
public:
    ProjectSettings settings{.type = "meltano", .path = "load", .folder = path("load")};
    Asset table{.relation = {{}, "raw", "refunds"}, .platform = "postgres"};
    KnownStreams known = {{"tap", {"invoices"}}};

    /// `rules` are keys of the extractor `tap`.
    static QString fileWith(const QString &rules)
    {
        return "plugins:\n" + QString(loaders) + "  extractors:\n  - name: tap\n" + rules + '\n';
    }

    void commit(const QString &text, const QString &message, const QString &file = "meltano.yml") const
    {
        write("load/" + file, text);
        commitAll(message);
    }

    Result<SelectionHistory> history() const
    {
        TRY_LET(read,
                selectionHistoryOf(table, settings, known, QDateTime::currentDateTimeUtc().addDays(-1)));
        return read ? Result<SelectionHistory>(*read) : Error{"No extractor could load it."};
    }

    Result<Reselection> edit() const
    {
        TRY_LET(read, history());
        return reselect(table, read, known);
    }
};

} // namespace

class TestSelectionEdits : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRuleIsMendedInItsOwnStyle_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("mended");
        const auto add = [](const char *name, const QString &rules, const QString &mended) {
            QTest::newRow(name) << QString("    " + rules).replace("\n", "\n    ")
                                << QString("    " + mended).replace("\n", "\n    ");
        };
        add("block", "select:\n- invoices.* # Why.\n# More.\n- '!invoices.iban'",
            "select:\n- invoices.* # Why.\n- refunds.*\n# More.\n- '!invoices.iban'");
        add("quoted", "select:\n  - \"invoices.*\"", "select:\n  - \"invoices.*\"\n  - \"refunds.*\"");
        add("flow", "select: ['invoices.*'] # [x]", "select: ['invoices.*', 'refunds.*'] # [x]");
        add("flow on lines", "select: [\n  invoices.* # Why.\n  ]",
            "select: [\n  invoices.*, # Why.\n  refunds.*\n  ]");
        add("bare", "select: [invoices]", "select: [invoices, refunds]");
        add("empty", "select: []", "select: [refunds.*]");
        add("source schema", "select: [public-invoices.*]", "select: [public-invoices.*, public-refunds.*]");
        add("exclusion", "select:\n- '*.*'\n- '!refunds.*'\n- '!*.iban'", "select:\n- '*.*'\n- '!*.iban'");
        add("flow exclusion", "select: ['*.*', '!refunds']", "select: ['*.*']");
        add("only an exclusion", "select: ['!refunds.*']", "select: ['refunds.*']");
        add("wildcard exclusion", "select:\n- '*.*'\n- '!*s.*'", "select:\n- '*.*'\n- '!invoices.*'");
        add("filter", "select_filter: [invoices]", "select_filter: [invoices, refunds]");
        add("filter's last exclusion", "select_filter:\n- '!refunds'\nconfig: {}", "config: {}");
        add("metadata", "metadata:\n  refunds: {selected: false} # Slow.",
            "metadata:\n  refunds: {selected: true} # Slow.");
        add("two rules", "select: [invoices.*]\nselect_filter: ['!refunds']",
            "select: [invoices.*, refunds.*]\nselect_filter: []");
        add("anchor", "annotations: {list: &streams [invoices.*]}\nselect: *streams",
            "annotations: {list: &streams [invoices.*, refunds.*]}\nselect: *streams");
    }

    void theRuleIsMendedInItsOwnStyle()
    {
        QFETCH(QString, rules);
        QFETCH(QString, mended);
        for (const char *lineBreak : {"\n", "\r\n"}) {
            const Project project;
            project.write("load/meltano.yml", Project::fileWith(rules).replace("\n", lineBreak));
            VERIFY_LET(edit, project.edit());
            QCOMPARE(edit.texts.value("meltano.yml"), Project::fileWith(mended).replace("\n", lineBreak));
        }
    }

    void whereNoEditIsSafeTheReasonIsGiven_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("reason");
        QTest::newRow("variable") << "    env: {TAP__SELECT: '[\"invoices.*\"]'}"
                                  << "in a variable";
        QTest::newRow("spelling") << "    select: [Invoices.*]"
                                  << "spells the stream";
        QTest::newRow("all off") << "    metadata: {'*': {selected: false}}"
                                 << "other streams";
        QTest::newRow("stream map") << "    config: {stream_maps: {refunds: null}}"
                                    << "its stream maps";
    }

    void whereNoEditIsSafeTheReasonIsGiven()
    {
        QFETCH(QString, rules);
        QFETCH(QString, reason);
        const Project project;
        project.write("load/meltano.yml", Project::fileWith(rules));
        VERIFY_ERROR(project.edit(), reason);
    }

    void theEnvironmentsRuleInAnIncludedFileIsBlamedAndMended()
    {
        const Project project;
        const QString main = "default_environment: prod\ninclude_paths: ['./envs/**/*.yml']\n" +
                             Project::fileWith("    select: ['*.*']");
        const QString environment =
            "environments:\n- name: %1\n  config: {plugins: {extractors: [{name: tap, select: [%2]}]}}\n";
        project.write("load/envs/prod.yml", "environments: [{name: prod}]\n");
        project.commit(main, "Start");
        project.commit(environment.arg("dev", "invoices.*"), "Another environment", "envs/more/dev.yml");
        project.commit(environment.arg("prod", "invoices.*"), "The culprit", "envs/prod.yml");
        project.commit("plugins: [", "Break it");
        project.commit(main + "# Tidy.\n", "Mend it");
        VERIFY_LET(history, project.history());
        VERIFY_CONTAINS(history.droppedBy.value_or(Activity()).summary, "The culprit");
        VERIFY_LET(edit, project.edit());
        QCOMPARE(edit.texts, (QMap<QString, QString>{
                                 {"envs/prod.yml", environment.arg("prod", "invoices.*, refunds.*")}}));
    }

    void noMoreColumnsComeBackThanWereSelected()
    {
        const Project project;
        project.commit(Project::fileWith("    select: [Invoices.*, Refunds.id, Refunds.total]"), "Start");
        project.commit(Project::fileWith("    select: [Invoices.*]"), "Drop it");
        VERIFY_LET(edit, project.edit());
        QCOMPARE(edit.texts.value("meltano.yml"),
                 Project::fileWith("    select: [Invoices.*, Refunds.id, Refunds.total]"));
    }

    void aStreamThatMovedToAnotherExtractorIsStillSelected()
    {
        const Project project;
        project.commit(Project::fileWith("    select: [invoices.*, refunds.*]"), "Start");
        project.commit(
            Project::fileWith("    select: [invoices.*]\n  - name: tap-slow\n    select: [refunds.*]"),
            "Split");
        VERIFY_LET(history, project.history());
        QVERIFY(history.route.isSelected && !history.droppedBy);
        QCOMPARE(history.route.extractor, "tap-slow");
    }

    void anEditThatIsNotCommittedIsNoPartOfTheDeployedRules()
    {
        const Project project;
        project.commit(Project::fileWith("    select: [refunds.*]"), "Start");
        project.write("load/meltano.yml", Project::fileWith("    select: [invoices.*]"));
        VERIFY_LET(history, project.history());
        QVERIFY(history.route.isSelected && history.isOmittedOnDisk);
    }

    void membersJoinAMapInItsOwnStyle_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("longer");
        QTest::newRow("block") << "- name: a # Why.\n  x: 1"
                               << "- name: a # Why.\n  k: v\n  x: 1";
        QTest::newRow("flow") << "- {name: 'a', x: 1}"
                              << "- {name: 'a', k: v, x: 1}";
        QTest::newRow("block with no name") << "-\n  x: 1"
                                            << "-\n  k: v\n  x: 1";
        QTest::newRow("flow with no name") << "- {x: 1}"
                                           << "- {k: v, x: 1}";
    }

    void membersJoinAMapInItsOwnStyle()
    {
        QFETCH(QString, text);
        QFETCH(QString, longer);
        VERIFY_LET(root, parseEditedYaml(text, "sources.yml"));
        const YamlNode member{.kind = YamlNode::Kind::Scalar, .key = "k", .text = "v"};
        QCOMPARE(withMembersAdded(text, root.children.first(), {member}).value_or(QString()), longer);
    }
};

QTEST_GUILESS_MAIN(TestSelectionEdits)
#include "tst_selection_edits.moc"
