#include "engine/lineage/diff_changes.h"

#include "connectors/code/diff_format.h"
#include "lifecycle/review/ddl_review.h"
#include "sql/ddl.h"
#include "sql/tokens.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

struct ColumnEdit
{
    QString column; ///< Empty for the whole table.
    QString type;
};

QString changeTypeOf(const Alteration &alteration)
{
    using enum Alteration::Kind;
    static const QMap<Alteration::Kind, QString> types = {{TableRemoved, "table_drop"},
                                                          {ColumnRemoved, "column_drop"},
                                                          {ColumnRenamed, "column_rename"},
                                                          {ColumnRetyped, "column_type_change"},
                                                          {FieldMoved, "column_rename"}};
    if (alteration.kind == NoLongerLoaded)
        return alteration.columns.isEmpty() ? "table_drop" : "column_drop";
    return types.value(alteration.kind, "model_refactor");
}

const ColumnEdit wholeEdit{{}, "model_refactor"};

/// The expression of `a`, `t.a` or `... AS a`. Empty for any other text.
Tokens expressionOfItem(const Tokens &item)
{
    const bool hasClause = std::ranges::any_of(item, [](const Token &token) {
        return token.kind == TokenKind::JinjaTag || token.depth < 0 ||
               (token.depth == 0 && token.isAnyOf({"select", "distinct", "from", "join", "where", "by"}));
    });
    if (hasClause || !item.last().isName() || item.last().depth != 0)
        return {};
    if (item.size() > 2 && item[item.size() - 2].is("as"))
        return item.first(item.size() - 2);
    return item.size() == 1 || (item.size() == 3 && item[1].is(".")) ? item : Tokens();
}

/// The items of a select list that an edit drops or renames; `wholeEdit` for anything else that it does.
QList<ColumnEdit> editsOfItems(const Edit &edit)
{
    QList<Tokens> added = splitAt(tokenize(edit.added, Jinja::Present), ",");

    QList<ColumnEdit> edits;

    for (const Tokens &item : splitAt(tokenize(edit.removed, Jinja::Present), ",")) {
        // Only in their order, which a union or a GROUP BY may go by.
        if (!added.isEmpty() && sameTokens(added.first(), item)) {
            added.removeFirst();
            continue;
        }
        const Tokens expression = expressionOfItem(item);
        if (expression.isEmpty())
            return {wholeEdit};
        const bool isRenamed = !added.isEmpty() && sameTokens(expressionOfItem(added.first()), expression);
        if (isRenamed)
            added.removeFirst();
        edits << ColumnEdit{item.last().name(), isRenamed ? "column_rename" : "column_drop"};
    }
    return added.isEmpty() ? edits : QList{wholeEdit};
}

/// Whether what a column is made of has no other use in its asset. Only then can a line that names it be
/// nothing but its item in a select list.
bool standsAlone(const Graph &graph, int asset, const QString &column)
{
    bool isMade = false;
    for (const int position : graph.flowsInto(asset)) {
        const Flow &flow = graph.flows()[position];
        if (!flow.isLive())
            continue;
        QSet<QString> inputs;
        for (const ColumnLink &link : flow.columns) {
            if (link.to == column)
                inputs << link.from;
        }
        const auto isOtherUse = [&](const ColumnLink &link) {
            return link.to != column && inputs.contains(link.from);
        };
        if (!flow.hasAllColumns || std::ranges::any_of(flow.columns, isOtherUse))
            return false;
        isMade |= !inputs.isEmpty();
    }
    return isMade;
}

class DiffReader
{
public:
    explicit DiffReader(const Graph &graph) : m_graph(graph)
    {
        for (int asset = 0; asset < graph.assets().size(); ++asset) {
            if (const QString &file = graph.details(asset).file; !file.isEmpty())
                m_byFileName[file.section('/', -1)] << asset;
        }
    }

    void read(const FileEdits &file)
    {
        static const QStringList code = {"sql", "py", "yml", "yaml", "lkml", "csv"};
        m_path = file.path;
        const QString suffix = QFileInfo(m_path).suffix().toLower();
        const bool hasDdl = suffix == "sql" && readDdl(file);
        const QList<int> assets = assetsDefinedInFile();
        if (assets.isEmpty() && !hasDdl && code.contains(suffix))
            result.unmatched << m_path;
        for (const int asset : assets) {
            if (file.isDeleted)
                add(asset, {{}, "table_drop"});
            else if (suffix == "sql" && assets.size() == 1)
                readEdits(asset, file);
            else
                add(asset, wholeEdit);
        }
    }

    DiffChanges result;

private:
    bool pathEndsWith(const QString &tail) const { return m_path == tail || m_path.endsWith('/' + tail); }

    /// A diff's paths start at the repository's root, and an asset's file at its project's folder.
    QList<int> assetsDefinedInFile() const
    {
        QList<int> inAnyProject;
        QList<int> inThatProject;
        for (const int asset : m_byFileName.value(m_path.section('/', -1))) {
            const NodeDetails &details = m_graph.details(asset);
            if (pathEndsWith(details.file))
                inAnyProject << asset;
            if (std::ranges::any_of(details.origins, [&](const QString &origin) {
                    return pathEndsWith(origin.section(':', -1) + '/' + details.file);
                }))
                inThatProject << asset;
        }
        return inThatProject.isEmpty() ? inAnyProject : inThatProject;
    }

    void readEdits(int asset, const FileEdits &file)
    {
        const auto isOnlyComments = [](const Edit &edit) {
            return sameTokens(tokenize(edit.removed, Jinja::Present), tokenize(edit.added, Jinja::Present));
        };
        if (!file.edits.isEmpty() && std::ranges::all_of(file.edits, isOnlyComments))
            return;
        QList<ColumnEdit> edits;
        for (const Edit &edit : file.edits)
            edits += editsOfItems(edit);
        const bool isNarrow = !edits.isEmpty() && std::ranges::all_of(edits, [&](const ColumnEdit &edit) {
            return standsAlone(m_graph, asset, m_graph.columnNamed(asset, edit.column));
        });
        for (const ColumnEdit &edit : isNarrow ? edits : QList{wholeEdit})
            add(asset, edit);
    }

    /// Returns whether the added lines alter or drop a table.
    bool readDdl(const FileEdits &file)
    {
        QString added;
        for (const Edit &edit : file.edits)
            added += edit.added + ";\n";
        const Alterations alterations = reviewDdl({{file.path, std::nullopt, added.toUtf8()}}, m_graph, true);
        for (const Alteration &alteration : alterations.found)
            add(m_graph.indexOf(alteration.asset), {alteration.columns.value(0), changeTypeOf(alteration)});
        result.unmatched += alterations.unassessed + alterations.unread;
        return !alterations.found.isEmpty() || !(alterations.harmless + alterations.unassessed).isEmpty();
    }

    void add(int asset, const ColumnEdit &edit)
    {
        const QString column = m_graph.columnNamed(asset, edit.column);
        const QString &id = m_graph.assets()[asset].id;
        if (const QStringList key = {id, column, edit.type}; !m_seen.contains(key)) {
            m_seen << key;
            result.changes << DiffChange{
                {id, column.isEmpty() ? QStringList() : QStringList{column}}, edit.type, m_path};
        }
    }

    const Graph &m_graph;
    QHash<QString, QList<int>> m_byFileName;
    QString m_path;
    QSet<QStringList> m_seen;
};

} // namespace

DiffChanges changesInReview(const Graph &graph, const CodeReview &review)
{
    DiffChanges all{.unmatched = review.unread + review.unassessed};
    for (const ReviewFinding &finding : review.findings) {
        const Alteration &one = finding.alteration;
        if (!graph.asset(one.asset)) {
            all.unmatched << one.file + ": " + one.name;
            continue;
        }
        for (const QString &column : one.columns.isEmpty() ? QStringList{QString()} : one.columns)
            all.changes << DiffChange{{one.asset, column.isEmpty() ? QStringList() : QStringList{column}},
                                      changeTypeOf(one),
                                      one.file};
    }
    return all;
}

Result<DiffChanges> changesInDiff(const Graph &graph, const QString &diff)
{
    // The graph knows a moved file by its old path, which Git gives on a line of its own.
    static const QRegularExpression moved(R"(^rename from (.+?)\r?$)", QRegularExpression::MultilineOption);
    QList<FileEdits> files;
    for (const QRegularExpressionMatch &match : moved.globalMatch(diff))
        files << FileEdits{match.captured(1)};
    if (files.isEmpty() || diff.contains("\n+++ ")) {
        TRY_LET(edited, readDiff(diff));
        files += edited;
    }
    DiffReader reader(graph);
    for (const FileEdits &file : std::as_const(files))
        reader.read(file);
    return reader.result;
}

} // namespace plumbline
