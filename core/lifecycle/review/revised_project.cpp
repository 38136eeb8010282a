#include "lifecycle/review/revised_project.h"

#include "base/files.h"
#include "base/text_files.h"
#include "config/dbt_project_file.h"
#include "lifecycle/consequences.h"
#include "lifecycle/review/dbt_files.h"
#include "lineage/readers/dbt_template.h"
#include "model/platform.h"
#include "sql/tokens.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

bool isSameCode(const QString &one, const QString &other)
{
    return withLineFeeds(one).trimmed() == withLineFeeds(other).trimmed();
}

QString withReferences(QString compiled, const DbtNode &model, const DbtProject &project)
{
    QList<const DbtNode *> inputs;
    for (const QString &id : model.parents + QStringList{model.id}) {
        if (const DbtNode *input = project.node(id); input && !input->relationName.isEmpty())
            inputs << input;
    }
    // Without quotes, one name can start another.
    std::ranges::sort(inputs, std::greater{},
                      [](const DbtNode *input) { return input->relationName.size(); });
    for (const DbtNode *input : std::as_const(inputs))
        compiled.replace(input->relationName,
                         input->sourceName.isEmpty()
                             ? QString("{{ ref('%1') }}").arg(input->name)
                             : QString("{{ source('%1', '%2') }}").arg(input->sourceName, input->name));
    return compiled;
}

/// Such a macro may read any column, by names that only the warehouse or its package knows.
bool handsTableToMacro(const Tokens &tokens)
{
    return std::ranges::any_of(tokens, [](const Token &token) {
        const bool isJinja = token.kind == TokenKind::JinjaValue || token.kind == TokenKind::JinjaTag;
        const QString text = QString(token.text).remove(' ');
        return isJinja && (text.contains("ref(") || text.contains("source(")) &&
               !renderDbtTemplate(token.text, [](const DbtReference &) { return "table"; });
    });
}

} // namespace

Result<RevisedProject::Manifest> RevisedProject::readManifest(const QString &path)
{
    if (path.isEmpty())
        return Manifest();
    TRY_LET(project, readDbtManifest(path));
    TRY_LET(code, readDbtCode(path));
    return Manifest{project, code};
}

Result<RevisedProject> RevisedProject::read(const Project &known, const ReviewManifests &manifests,
                                            const CodeChange &change)
{
    TRY_LET(base, readManifest(manifests.base.isEmpty() ? manifests.known : manifests.base));
    TRY_LET(head, readManifest(manifests.head));
    const Manifest &carrier = manifests.head.isEmpty() ? base : head;
    const DbtProject &production = known.dbt.nodes.isEmpty() ? base.project : known.dbt;
    const QString &folder = known.settings.folder;
    TRY_LET(projectFile,
            QFile::exists(folder + '/' + dbtProjectFileName) ? loadDbtProjectFile(folder) : DbtProjectFile());

    RevisedProject revised;
    revised.m_carrier = !manifests.head.isEmpty()  ? manifests.head
                        : manifests.base.isEmpty() ? manifests.known
                                                   : manifests.base;
    revised.m_traced = revised.m_carrier.isEmpty() ? production : carrier.project;
    if (revised.m_traced.name.isEmpty())
        revised.m_traced.name = projectFile.name;
    QList<DbtNode> &nodes = revised.m_traced.nodes;
    std::ranges::copy_if(base.project.nodes, std::back_inserter(nodes),
                         [&](const DbtNode &node) { return !carrier.project.node(node.id); });
    for (const Revision revision : {Revision::Base, Revision::Head}) {
        TRY_LET(files, change.contentOf(folder, revision, {".sql", ".py"}));
        for (const ChangedFile &file : change.filesIn(folder)) {
            if (const auto &seed = file.at(revision); seed && file.path.endsWith(".csv"))
                files.insert(file.path, *seed);
        }
        revised.takeFiles(files, revision, projectFile.modelPaths,
                          revision == Revision::Base ? QList<const Manifest *>{&base}
                                                     : QList<const Manifest *>{&head, &base});
    }
    std::ranges::sort(nodes, {}, &DbtNode::id);
    revised.relink(carrier);

    revised.m_project = {known.settings, revised.m_traced};
    for (DbtNode &node : revised.m_project.dbt.nodes) {
        if (const DbtNode *deployed = production.node(node.id))
            node.relation = deployed->relation;
    }
    return revised;
}

void RevisedProject::takeFiles(const QMap<QString, QByteArray> &files, Revision revision,
                               const QStringList &modelPaths, const QList<const Manifest *> &manifests)
{
    // By name alone, as dbt does, so that a moved file stays the same model.
    QHash<QString, QString> idByFileName;
    for (const DbtNode &node : std::as_const(m_traced.nodes)) {
        if (node.package == m_traced.name &&
            QStringList{"model", "snapshot", "seed"}.contains(node.resourceType))
            idByFileName.insert(node.resourceType == "snapshot" ? node.file : node.file.section('/', -1),
                                node.id);
    }
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        const QString text = withLineFeeds(decodeText(bytes));
        const bool isModel = !path.endsWith(".csv") &&
                             std::ranges::any_of(modelPaths, [&, path = path](const QString &folder) {
                                 return path.startsWith(QDir::cleanPath(folder) + '/');
                             });
        QString id = idByFileName.value(isModel || path.endsWith(".csv") ? path.section('/', -1) : path);
        if (id.isEmpty() && isModel)
            id = m_traced.nodes.emplace_back(newNode(path)).id;
        if (id.isEmpty()) {
            m_macros[static_cast<int>(revision)].insert(
                path.startsWith("dbt_packages/") ? QMap<QString, QString>() : macrosIn(text));
            continue;
        }
        DbtCode code{text};
        for (const Manifest *manifest : manifests) {
            const DbtNode *node = manifest->project.node(id);
            if (const DbtCode own = manifest->code.value(id);
                node && code.compiled.isEmpty() && isSameCode(own.raw, text))
                code.compiled = withReferences(own.compiled, *node, manifest->project);
        }
        RevisedModel &model = m_models[id];
        model.file = path;
        (revision == Revision::Base ? model.before : model.after) = code;
    }
}

/// It is taken to be built beside the model whose file is nearest.
DbtNode RevisedProject::newNode(const QString &file) const
{
    const QString name = QFileInfo(file).completeBaseName();
    DbtNode node{.id = "model." + m_traced.name + '.' + name,
                 .resourceType = "model",
                 .package = m_traced.name,
                 .name = name,
                 .file = file};
    qsizetype nearest = -1;
    for (const DbtNode &other : m_traced.nodes) {
        const qsizetype shared = std::ranges::mismatch(file, other.file).in1 - file.begin();
        if (other.resourceType == "model" && !other.relation.table.isEmpty() && shared > nearest) {
            nearest = shared;
            node.relation = other.relation;
        }
    }
    node.relation.table = unquotedName(platformNamed(m_traced.adapter), name);
    return node;
}

void RevisedProject::relink(const Manifest &carrier)
{
    m_code = carrier.code;
    for (DbtNode &node : m_traced.nodes) {
        const RevisedModel model = m_models.value(node.id);
        const QString code = model.after.value_or(model.before.value_or(DbtCode())).raw;
        const QString listed = carrier.code.value(node.id, model.before.value_or(DbtCode())).raw;
        if (node.resourceType != "model" || code.isEmpty() ||
            (carrier.code.contains(node.id) && isSameCode(listed, code)))
            continue;
        m_code.insert(node.id, {code});
        // What it reads through a macro stays.
        const QStringList former = referencesIn(listed, m_traced);
        node.parents.removeIf([&](const QString &id) { return former.contains(id); });
        node.parents += referencesIn(code, m_traced);
        node.parents.removeDuplicates();
        node.parents.sort();
    }
    // What goes reads nothing any more.
    for (DbtNode &node : m_traced.nodes) {
        const bool isRemoved = m_models.contains(node.id)
                                   ? !m_models[node.id].after
                                   : !m_carrier.isEmpty() && !carrier.project.node(node.id);
        if (isRemoved) {
            node.parents.clear();
            m_code.insert(node.id, {});
        }
    }
}

QString RevisedProject::codeOf(const QString &id) const
{
    const DbtCode code = m_code.value(id);
    return code.compiled.isEmpty() ? code.raw : code.compiled;
}

/// A model that could not be traced can still read only the columns that it names, or passes on with a star.
void RevisedProject::linkByWords(FragmentEdge &edge) const
{
    QString code = codeOf(edge.to);
    const QMap<QString, QString> &macros = macrosAt(Revision::Head);
    QSet<QString> words = wordsOfCode(code);
    for (qsizetype known = 0; std::exchange(known, words.size()) < words.size();) {
        for (const QString &word : QSet<QString>(words))
            words += wordsOfCode(macros.value(word) + macros.value("default__" + word));
    }
    const Tokens tokens = tokenize(code, Jinja::Present);
    if (tokens.isEmpty() || m_models.value(edge.to).file.endsWith(".py") || !words.contains("select") ||
        handsTableToMacro(tokens))
        return;
    for (const QString &word : std::as_const(words))
        edge.columns << ColumnLink{word, everyColumn, true};
    for (qsizetype at = 1; at < tokens.size(); ++at) {
        if (tokens[at].is("*") && tokens[at - 1].isAnyOf({"select", "distinct", ",", "."}))
            edge.columns << ColumnLink{everyColumn, everyColumn};
    }
    edge.hasAllColumns = true;
}

Result<Fragment> RevisedProject::lineage(const QHash<QString, QStringList> &formerColumns) const
{
    TRY_LET(fragment, readRevisedLineage(m_carrier, m_traced, {m_code, formerColumns}));
    for (FragmentEdge &edge : fragment.edges) {
        if (!edge.hasAllColumns)
            linkByWords(edge);
    }
    return std::move(fragment);
}

} // namespace plumbline
