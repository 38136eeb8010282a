#include "lifecycle/review/dbt_review.h"

#include "base/text.h"
#include "base/tr.h"
#include "config/dbt_project_file.h"
#include "config/yaml/yaml_editing.h"
#include "config/yaml/yaml_text.h"
#include "lifecycle/consequences.h"
#include "lifecycle/review/dbt_files.h"
#include "lifecycle/review/query_change.h"
#include "lineage/detail_texts.h"
#include "model/platform.h"
#include "sql/select_blocks.h"

#include <QDir>

#include <QRegularExpression>
#include <algorithm>

namespace plumbline {
namespace {

using ConfigsByName = QMap<QString, QMap<QString, QString>>;

/// By name, also where they stand under that of a package.
QMap<QString, QString> variablesOfProject(const YamlNode &project)
{
    QMap<QString, QString> variables;
    for (const YamlNode &variable : project["vars"].children) {
        for (const YamlNode &one : variable.isMap() ? variable.children + QList{variable} : QList{variable})
            variables[one.key.toLower()] += flowText(one);
    }
    return variables;
}

/// The settings of dbt_project.yml that can take a model's table away, each after its path.
QStringList switchesIn(const YamlNode &folder)
{
    QStringList switches;
    for (const YamlNode &member : folder.children) {
        const QString key = QString(member.key).remove('+');
        if (!member.isMap() && (QStringList{"enabled", "schema", "database", "alias"}.contains(key) ||
                                member.text == "ephemeral"))
            switches << key + '=' + member.text;
        for (const QString &below : switchesIn(member))
            switches << key + '/' + below;
    }
    switches.sort();
    return switches;
}

bool unitesAStar(const QString &code)
{
    return std::ranges::any_of(readSelectBlocks(significantTokens(code)), [](const SelectBlock &block) {
        return block.isInSetOperation && std::ranges::any_of(block.items, &SelectItem::isStar);
    });
}

class DbtReviewer
{
public:
    DbtReviewer(const RevisedProject &revised, const CodeChange &change, const Graph &graph)
        : m_revised(revised), m_project(revised.project()), m_change(change), m_graph(graph)
    {
    }

    DbtAlterations review()
    {
        for (const ChangedFile &file : m_change.filesIn(m_project.settings.folder))
            readProperties(file);
        const QStringList macros =
            differingKeys(m_revised.macrosAt(Revision::Base), m_revised.macrosAt(Revision::Head));
        m_changedWords = withCallers(m_changedWords + QSet(macros.begin(), macros.end()),
                                     m_revised.macrosAt(Revision::Head));
        for (const DbtNode &node : m_project.dbt.nodes) {
            const qsizetype known = m_all.found.size() + m_all.harmless.size();
            if (m_revised.models().contains(node.id))
                reviewModel(node, m_revised.models()[node.id]);
            else if (node.resourceType == "source")
                reviewSource(node);
            if (const RevisedModel model = m_revised.models().value(node.id);
                model.before && model.after && m_all.found.size() + m_all.harmless.size() > known)
                m_all.changedModels << node.id;
        }
        for (const QString &macro : macros) {
            if (macro.startsWith("generate_"))
                m_all.unassessed << Tr::tr("The macro %1 changes, and may move any model.").arg(macro);
        }
        return m_all;
    }

private:
    QString placeOf(const QString &file) const
    {
        return QDir(m_change.root)
            .relativeFilePath(QDir(m_project.settings.folder).canonicalPath() + '/' + file);
    }

    Alteration subjectOf(const DbtNode &node, const QString &file) const
    {
        return {.asset = assetIdOf(node, m_project),
                .name = node.sourceName.isEmpty() ? node.name : node.sourceName + '.' + node.name,
                .file = placeOf(file)};
    }

    void readProperties(const ChangedFile &file)
    {
        if (!file.path.endsWith(".yml") && !file.path.endsWith(".yaml"))
            return;
        std::array<YamlNode, 2> roots;
        for (const Revision revision : {Revision::Base, Revision::Head}) {
            const auto root = parseYaml(file.textAt(revision), placeOf(file.path), RepeatedKeys::LastWins);
            if (!root && revision == Revision::Head && file.textAt(Revision::Base).contains("models:"))
                m_all.unread << root.error().message;
            roots[static_cast<int>(revision)] = root ? *root : YamlNode();
        }
        if (file.path == dbtProjectFileName) {
            for (const QString &name :
                 differingKeys(variablesOfProject(roots[0]), variablesOfProject(roots[1])))
                m_changedWords << name;
            if (!isSameYaml(roots[0]["models"], roots[1]["models"]))
                (switchesIn(roots[0]["models"]) == switchesIn(roots[1]["models"]) ? m_all.unassessed
                                                                                  : m_all.unread)
                    << Tr::tr("%1: The settings under `models` change.").arg(placeOf(file.path));
        } else if (file.path == "packages.yml" || file.path == "dependencies.yml") {
            if (!isSameYaml(roots[0], roots[1]))
                m_all.unassessed << Tr::tr("%1: The project's packages change.").arg(placeOf(file.path));
        } else {
            m_configsBefore.insert(configsIn(roots[0]));
            m_configsAfter.insert(configsIn(roots[1]));
        }
    }

    void reviewModel(const DbtNode &node, const RevisedModel &model)
    {
        const Alteration subject = subjectOf(node, model.file);
        if (model.after && (!model.before || model.before->raw != model.after->raw))
            reviewReferences(subject, model.after->raw);
        if (!model.before) {
            m_all.harmless << Tr::tr("%1 is new.").arg(subject.name);
        } else if (!model.after) {
            m_all.found << altered(subject, Alteration::Kind::TableRemoved,
                                   Tr::tr("%1 is removed.").arg(subject.name));
        } else if (node.resourceType == "seed") {
            reviewSeed(node, subject, model.before->raw, model.after->raw);
        } else {
            reviewConfig(subject, model.before->raw, model.after->raw);
            reviewCode(node, subject, *model.before, *model.after);
        }
    }

    void reviewReferences(const Alteration &subject, const QString &code)
    {
        static const QRegularExpression call(R"(\bref\s*\(\s*['"]([^'"]+)['"]\s*\))");
        for (const Token &token : significantTokens(code)) {
            const QString name =
                token.kind == TokenKind::JinjaValue ? call.match(token.text).captured(1) : QString();
            // It may be a new seed or snapshot.
            const auto mayDefineIt = [&](const ChangedFile &file) {
                return file.after &&
                       (file.path.endsWith('/' + name + ".csv") ||
                        (file.path.contains("snapshot") && file.after->contains(name.toUtf8())));
            };
            if (!name.isEmpty() && std::ranges::count(m_project.dbt.nodes, name, &DbtNode::name) == 0 &&
                std::ranges::none_of(m_change.files, mayDefineIt))
                m_all.unread
                    << Tr::tr("%1: It refers to %2, and no such model is known.").arg(subject.file, name);
        }
    }

    QList<DbtNode> childrenOf(const DbtNode &parent) const
    {
        QList<DbtNode> children = m_project.dbt.nodes;
        children.removeIf([&](const DbtNode &node) {
            return !node.parents.contains(parent.id) || !m_revised.models().contains(node.id);
        });
        return children;
    }

    /// One that comes or goes changes no table, but dbt refuses a model that still names it.
    void reviewSource(const DbtNode &node)
    {
        const Alteration subject = subjectOf(node, node.file);
        if (m_configsBefore.contains(subject.name) == m_configsAfter.contains(subject.name))
            reviewConfig(subject, {}, {});
        else if (m_configsBefore.contains(subject.name) && !childrenOf(node).isEmpty())
            m_all.found << altered(subject, Alteration::Kind::TableRemoved,
                                   Tr::tr("%1 is removed.").arg(subject.name));
    }

    void reviewSeed(const DbtNode &node, const Alteration &subject, const QString &before,
                    const QString &after)
    {
        QueryChange change;
        const QStringList had = columnsOfSeed(before);
        const QStringList has = columnsOfSeed(after);
        std::ranges::copy_if(had, std::back_inserter(change.dropped),
                             [&](const QString &name) { return !has.contains(name, Qt::CaseInsensitive); });
        std::ranges::copy_if(has, std::back_inserter(change.added),
                             [&](const QString &name) { return !had.contains(name, Qt::CaseInsensitive); });
        m_all.formerColumns.insert(node.id, change.dropped);
        m_all += alterationsOf(change, subject);
        if (change.isEmpty() && before.trimmed() != after.trimmed())
            m_all.found << altered(subject, Alteration::Kind::RowsChanged,
                                   Tr::tr("The rows of the seed %1 change.").arg(subject.name));
    }

    void reviewConfig(const Alteration &subject, const QString &before, const QString &after)
    {
        QMap<QString, QString> had = m_configsBefore.value(subject.name);
        QMap<QString, QString> has = m_configsAfter.value(subject.name);
        if (before != after) {
            had.insert(configOfModel(before));
            has.insert(configOfModel(after));
        }
        const QStringList keys = differingKeys(had, has);
        if (keys.contains("enabled") &&
            has.value("enabled").trimmed().compare("false", Qt::CaseInsensitive) == 0)
            m_all.found << altered(subject, Alteration::Kind::TableRemoved,
                                   Tr::tr("%1 is disabled.").arg(subject.name));
        else if (!before.isEmpty() &&
                 (keys.contains("alias") || keys.contains("schema") || keys.contains("database") ||
                  (keys.contains("materialized") && has["materialized"].contains("ephemeral"))))
            m_all.found << altered(subject, Alteration::Kind::TableMoved,
                                   Tr::tr("%1 is no longer built where it was.").arg(subject.name));
        else if (!keys.isEmpty())
            m_all.found << altered(
                subject, Alteration::Kind::RowsChanged,
                Tr::tr("The settings of %1 change: %2.").arg(subject.name, keys.join(", ")));
    }

    QueryChange compared(const QString &before, const QString &after) const
    {
        return compareQueries(before, after, platformNamed(m_project.dbt.adapter), [&](const QString &name) {
            const Asset input = m_graph.named(name).value(0);
            return input.id.isEmpty() ? QStringList()
                                      : columnNamesOf(m_graph.details(m_graph.indexOf(input.id)).columns);
        });
    }

    void reviewCode(const DbtNode &node, const Alteration &subject, const DbtCode &before,
                    const DbtCode &after)
    {
        const bool usesChanged =
            !m_changedWords.isEmpty() && wordsOfJinja(after.raw).intersects(m_changedWords);
        if (before.raw == after.raw && !usesChanged)
            return;
        const bool isPython = subject.file.endsWith(".py");
        QueryChange change = isPython ? QueryChange{.altersRows = true} : compared(before.raw, after.raw);
        // An incremental model compiles to other SQL where its table is absent, so compiled SQL comes second.
        const bool isCompiled = !isPython && !before.compiled.isEmpty() && !after.compiled.isEmpty() &&
                                before.compiled != after.compiled;
        if (isCompiled && (usesChanged || !change.problem.isEmpty()))
            change = compared(before.compiled, after.compiled);
        else if (usesChanged)
            change.altersRows = true;
        m_all.formerColumns.insert(node.id, change.formerColumns());
        m_all += alterationsOf(change, subject);
        for (const DbtNode &child : change.movesColumns ? childrenOf(node) : QList<DbtNode>()) {
            if (unitesAStar(m_revised.codeOf(child.id)))
                m_all.found << altered(
                    subjectOf(child, child.file), Alteration::Kind::RowsChanged,
                    Tr::tr(
                        "%1 has `*` in a union, which goes by the places of columns, and those of %2 change.")
                        .arg(child.name, subject.name));
        }
        if (change.isEmpty() && before.raw != after.raw &&
            sameTokens(significantTokens(before.raw), significantTokens(after.raw)) &&
            configOfModel(before.raw) == configOfModel(after.raw))
            m_all.harmless
                << Tr::tr("The SQL of %1 changes only in its comments or layout.").arg(subject.name);
        if (node.incremental && node.incremental->onSchemaChange == "fail" &&
            !(change.added + change.formerColumns()).isEmpty())
            m_all.found << altered(
                subject, Alteration::Kind::RowsChanged,
                Tr::tr("%1 has `on_schema_change: fail`, so it needs a full refresh.").arg(subject.name));
    }

    static QSet<QString> wordsOfJinja(const QString &code)
    {
        QSet<QString> words;
        for (const Token &token : tokenize(code, Jinja::Present)) {
            if (token.kind == TokenKind::JinjaValue || token.kind == TokenKind::JinjaTag)
                words += wordsOfCode(token.text);
        }
        return words;
    }

    const RevisedProject &m_revised;
    const Project &m_project;
    const CodeChange &m_change;
    const Graph &m_graph;
    ConfigsByName m_configsBefore;
    ConfigsByName m_configsAfter;
    QSet<QString> m_changedWords; ///< The names of macros and variables.
    DbtAlterations m_all;
};

} // namespace

DbtAlterations reviewDbtProject(const RevisedProject &revised, const CodeChange &change, const Graph &graph)
{
    return DbtReviewer(revised, change, graph).review();
}

} // namespace plumbline
