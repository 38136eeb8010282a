#include "lineage/assembly/assembly.h"

#include "base/text.h"
#include "base/tr.h"
#include "lineage/detail_texts.h"
#include "lineage/privacy.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>

namespace plumbline {
namespace {

using MarkBasis = PersonalMark::Basis;

/// Marks the columns that are said or seem to be personal, and then those that hold the same.
class PersonalMarker
{
public:
    explicit PersonalMarker(Assembly &assembly)
        : m_assembly(assembly), m_graph(assembly.graph()), m_privacy(assembly.settings.privacy)
    {
    }

    // In the order of their weight, as a column keeps its first mark.
    void run()
    {
        markDeclared(m_privacy.impersonal, MarkBasis::Cleared);
        markDeclared(m_privacy.personal, MarkBasis::Tagged);
        for (const Project &project : std::as_const(m_assembly.estate.projects)) {
            for (const DbtNode &node : project.dbt.nodes)
                markTagged(node, project);
        }
        passOn();
        if (m_privacy.suggests) {
            markSuggested();
            passOn();
        }
    }

private:
    void mark(int asset, const QString &written, const PersonalMark &mark)
    {
        const QString known = m_graph.columnNamed(asset, written);
        const QString column = known.isEmpty() ? written : known;
        if (m_graph.details(asset).personal.contains(column))
            return;
        m_graph.markColumn(asset, column, mark);
        if (mark.isPersonal())
            m_pending.emplace_back(asset, column);
    }

    void markDeclared(const QStringList &patterns, MarkBasis basis)
    {
        QStringList idle = patterns;
        bool areAllKnown = !m_graph.assets().isEmpty();
        for (int asset = 0; !patterns.isEmpty() && asset < m_graph.assets().size(); ++asset) {
            const QStringList names = m_graph.assets()[asset].names();
            const QStringList columns = columnNamesOf(m_graph.details(asset).columns);
            for (const QString &pattern : patterns) {
                if (!isPatternFor(pattern, names))
                    continue;
                const QString wanted = pattern.section('.', -1);
                const bool isWild = pattern.contains('*') || pattern.contains('?');
                for (const QString &column : columns.isEmpty() && !isWild ? QStringList{wanted} : columns) {
                    if (globMatches(wanted, column)) {
                        mark(asset, column, {basis, settingsFileName});
                        idle.removeAll(pattern);
                    }
                }
                areAllKnown &= !columns.isEmpty() || m_graph.assets()[asset].relation.table.isEmpty();
            }
        }
        // A slip of the pen would leave a column unprotected.
        for (const QString &pattern : areAllKnown ? idle : QStringList())
            m_assembly.estate.notices << Tr::tr("%1: `privacy` names '%2', which is no known column.")
                                             .arg(m_privacy.place, pattern);
    }

    void markTagged(const DbtNode &node, const Project &project)
    {
        if (node.personalColumns.isEmpty() && node.columnTags.isEmpty())
            return;
        const int asset = m_graph.indexOf(assetIdOf(node, project));
        if (asset < 0)
            return;
        const QString file = node.propertiesFile.isEmpty() ? node.file : node.propertiesFile;
        for (const auto &[column, isPersonal] : node.personalColumns.asKeyValueRange())
            mark(asset, column, {isPersonal ? MarkBasis::Tagged : MarkBasis::Cleared, file});
        for (const auto &[column, tags] : node.columnTags.asKeyValueRange()) {
            if (std::ranges::any_of(tags, [this](const QString &tag) {
                    return m_privacy.tags.contains(tag, Qt::CaseInsensitive);
                }))
                mark(asset, column, {MarkBasis::Tagged, file});
        }
    }

    void markSuggested()
    {
        for (const auto &[id, marks] : m_assembly.findings.counted.asKeyValueRange()) {
            const int asset = m_graph.indexOf(id);
            for (auto counted = marks.begin(); asset >= 0 && counted != marks.end(); ++counted)
                mark(asset, counted.key(), *counted);
        }
        // An estate's million columns have few names.
        QHash<QString, bool> verdicts;
        for (int asset = 0; asset < m_graph.assets().size(); ++asset) {
            for (const AssetColumn &column : m_graph.details(asset).columns) {
                auto verdict = verdicts.find(column.name);
                if (verdict == verdicts.end())
                    verdict = verdicts.insert(column.name, isNamedAsPersonal(column.name));
                if (*verdict)
                    mark(asset, column.name, {MarkBasis::Named});
            }
        }
    }

    QString typeOf(int asset, const QString &column) const
    {
        return m_graph.details(asset).columns.value(m_graph.columnPosition(asset, column)).type.toLower();
    }

    bool isFigure(int asset, const QString &column) const
    {
        static const QRegularExpression figure(
            R"(\A(\w*int(eger|\d+)?|bool(ean)?|numeric|number|decimal|real|double|float\d*)\b)");
        return typeOf(asset, column).contains(figure);
    }

    /// As a count of addresses does, or a test of one.
    bool onlyCountsIt(const Flow &flow, const QString &from, const QString &to) const
    {
        static const QRegularExpression text("char|text|string");
        return from.compare(to, Qt::CaseInsensitive) != 0 && typeOf(flow.from, from).contains(text) &&
               isFigure(flow.to, to) && !isNamedAsPersonal(to);
    }

    /// Teams tag their staging models, and monitors read the sources. A figure under another name may be a
    /// sum, which says nothing of what was summed.
    void markOriginals(int asset, const QString &column, const PersonalMark &copied)
    {
        QList<std::pair<int, QString>> inputs;
        for (const int index : m_graph.flowsInto(asset)) {
            const Flow &flow = m_graph.flows()[index];
            for (const ColumnLink &link : flow.isLive() ? flow.columns : ColumnLinks()) {
                if (!link.isIndirect && link.from != everyColumn &&
                    link.to.compare(column, Qt::CaseInsensitive) == 0)
                    inputs.emplace_back(flow.from, link.from);
                else if (!link.isIndirect && link.to == everyColumn &&
                         !m_graph.columnNamed(flow.from, column).isEmpty())
                    inputs.emplace_back(flow.from, column);
            }
        }
        for (const auto &[from, name] : std::as_const(inputs)) {
            if (name.compare(column, Qt::CaseInsensitive) == 0 ||
                (inputs.size() == 1 && !isFigure(from, name) && !isFigure(asset, column)))
                mark(from, name, copied);
        }
    }

    QStringList madeOf(const Flow &flow, const QString &column) const
    {
        QStringList made;
        if (!flow.hasAllColumns)
            made << m_graph.columnNamed(flow.to, column);
        for (const ColumnLink &link : flow.columns) {
            if (link.isIndirect ||
                (link.from != everyColumn && link.from.compare(column, Qt::CaseInsensitive) != 0))
                continue;
            if (link.to == everyColumn)
                made << column;
            else if (!onlyCountsIt(flow, column, link.to))
                made << link.to;
        }
        made.removeAll(QString());
        return made;
    }

    void passOn()
    {
        for (; !m_pending.empty(); m_pending.pop_front()) {
            const auto [asset, column] = m_pending.front();
            const PersonalMark own = m_graph.details(asset).personal[column];
            const QString name = m_graph.assets()[asset].name + '.' + column;
            const PersonalMark inherited{MarkBasis::Inherited,
                                         own.basis == MarkBasis::Inherited ? own.source : name};
            if (own.basis == MarkBasis::Tagged || own.basis == MarkBasis::Copied)
                markOriginals(asset, column,
                              {MarkBasis::Copied, own.basis == MarkBasis::Copied ? own.source : name});
            for (const int index : m_graph.flowsFrom(asset)) {
                const Flow &flow = m_graph.flows()[index];
                for (const QString &made : flow.isLive() ? madeOf(flow, column) : QStringList())
                    mark(flow.to, made, inherited);
            }
        }
    }

    Assembly &m_assembly;
    Graph &m_graph;
    const PrivacySettings &m_privacy;
    std::deque<std::pair<int, QString>> m_pending;
};

} // namespace

void addPersonalMarks(Assembly &assembly)
{
    PersonalMarker(assembly).run();
}

} // namespace plumbline
