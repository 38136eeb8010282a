#include "diagnose/meltano/reselection.h"

#include "base/tr.h"
#include "diagnose/fixes/yaml_edits.h"
#include "lineage/readers/meltano/fnmatch.h"
#include "lineage/readers/meltano/plugin.h"

namespace plumbline {

namespace {

constexpr int mostEdits = 200;
const QByteArray utf8Mark = "\xef\xbb\xbf";

bool isExclusion(const YamlNode &item)
{
    return item.text.startsWith('!');
}

QString streamOfPattern(const QString &pattern)
{
    return MeltanoSelection{.select = {pattern}}.streamPatterns().value(0);
}

QList<BlockingRule> blockingIn(const YamlNode &list, const QString &stream)
{
    const bool isFilter = BlockingRule{.list = list}.isOfFilter();
    const auto selects = [&](const QStringList &patterns) {
        return (isFilter ? MeltanoSelection{.selectFilter = patterns} : MeltanoSelection{.select = patterns})
            .selectsStream(stream);
    };
    QList<BlockingRule> rules;
    QStringList inclusions;
    for (const YamlNode &item : list.children) {
        if (!isExclusion(item))
            inclusions << item.text;
        else if (!selects({"*", item.text}))
            rules << BlockingRule{BlockingRule::Kind::Exclusion, list, item};
    }
    if (list.isList() && !selects(inclusions))
        rules.prepend({BlockingRule::Kind::Omission, list});
    return rules;
}

/// All of a stream, spelled as the list spells its others.
QString patternOfStream(QString stream, const YamlNode &list)
{
    const bool areBare =
        std::ranges::none_of(list.children, [](const YamlNode &item) { return item.text.contains('.'); });
    return stream.replace('.', "\\.") + (areBare && !list.children.isEmpty() ? "" : ".*");
}

/// Those that it had, so that no column is extracted which was not before; or else one like its neighbours'.
QStringList patternsToAdd(const BlockingRule &rule, const SelectionHistory &history)
{
    const QString &stream = history.route.stream;
    const MeltanoSelection before = history.before.value_or(StreamRoute()).pipeline.selection;
    QStringList patterns = rule.isOfFilter() ? before.selectFilter : before.select;
    patterns.removeIf([&](const QString &pattern) {
        return streamOfPattern(pattern) != stream ||
               std::ranges::count(rule.list.children, pattern, &YamlNode::text) > 0;
    });
    if (std::ranges::all_of(patterns, [](const QString &pattern) { return pattern.startsWith('!'); }))
        patterns.prepend(patternOfStream(stream, rule.list));
    return patterns;
}

std::optional<QString> withStreamAdded(QString text, const BlockingRule &rule,
                                       const SelectionHistory &history)
{
    const QList<YamlNode> &items = rule.list.children;
    const auto inclusion = std::find_if_not(items.crbegin(), items.crend(), isExclusion);
    const YamlNode *after =
        inclusion != items.crend() ? &*inclusion : (items.isEmpty() ? nullptr : &items.last());
    const QStringList patterns = patternsToAdd(rule, history);
    // Each goes right after the same item, so the last goes first.
    for (auto pattern = patterns.crbegin(); pattern != patterns.crend(); ++pattern) {
        const auto longer = withItemAdded(text, rule.list, after, *pattern);
        if (!longer)
            return std::nullopt;
        text = *longer;
    }
    return text;
}

/// The other known streams that an exclusion fits stay out, each by its own name.
std::optional<QString> withExclusionNarrowed(QString text, const BlockingRule &rule,
                                             const QStringList &otherStreams)
{
    YamlNode list = rule.list;
    for (const QString &stream : otherStreams) {
        if (!meltano::matchesPattern(stream, streamOfPattern(rule.item.text)))
            continue;
        const auto longer =
            withItemAdded(text, rule.list, &rule.item, '!' + patternOfStream(stream, rule.list));
        if (!longer)
            return std::nullopt;
        text = *longer;
        list.children << YamlNode();
    }
    return withItemRemoved(text, list, rule.item);
}

Result<QString> withoutRule(const QString &text, const BlockingRule &rule, const SelectionHistory &history,
                            const QStringList &otherStreams)
{
    std::optional<QString> changed;
    if (rule.kind == BlockingRule::Kind::Omission)
        changed = withStreamAdded(text, rule, history);
    else if (rule.kind == BlockingRule::Kind::Metadata)
        changed = withValueChanged(text, rule.item, rule.item.key == "selected" ? "true" : "available");
    else
        changed = withExclusionNarrowed(text, rule, otherStreams);
    if (!changed)
        return Error{Tr::tr("the rule at %1 is not written plainly").arg(rule.node().place())};
    return *changed;
}

/// Gives the other extractors that gain the stream.
Result<QStringList> compareSelections(const MeltanoProject &before, const MeltanoProject &after,
                                      const StreamRoute &route, const KnownStreams &known)
{
    if (before.extractors.size() != after.extractors.size() || !after.failures.isEmpty())
        return Error{Tr::tr("the edited project could not be read")};
    QStringList others;
    for (qsizetype index = 0; index < before.extractors.size(); ++index) {
        const MeltanoExtractor &old = before.extractors[index];
        // The last stands for any that no rule names.
        for (const QString &stream :
             streamsNamedBy(old) + known.value(old.name) + QStringList{route.stream, "\n"}) {
            if (old.selection.selectsStream(stream) ==
                after.extractors[index].selection.selectsStream(stream))
                continue;
            if (stream != route.stream)
                return Error{Tr::tr("the edit would also change which other streams of %1 are selected")
                                 .arg(old.name)};
            others << old.name;
        }
    }
    others.removeAll(route.extractor);
    others.removeDuplicates();
    return others;
}

} // namespace

QList<BlockingRule> rulesBlocking(const StreamRoute &route, const MeltanoRules &rules)
{
    const auto plugin = meltano::Plugin::find(rules.files, "extractors", route.extractor);
    if (!plugin)
        return {};
    QStringList unset;
    QList<BlockingRule> blocking;
    if (!route.pipeline.selection.hasCatalogFile) {
        blocking = blockingIn(plugin->value("_select", unset), route.stream);
        for (const meltano::Leaf &leaf : plugin->leaves("_metadata", unset)) {
            if (!MeltanoSelection{.metadata = {{leaf.path.join('.'), leaf.value.text}}}.selectsStream(
                    route.stream))
                blocking << BlockingRule{BlockingRule::Kind::Metadata, {}, leaf.value};
        }
    }
    YamlNode filter = plugin->value("_select_filter", unset);
    // A variable's value has no key.
    filter.key = filter.key.isEmpty() ? "select_filter" : filter.key;
    return blocking + blockingIn(filter, route.stream);
}

Result<Reselection> reselect(const Asset &table, const SelectionHistory &history, const KnownStreams &known)
{
    const StreamRoute &route = history.route;
    if (route.naming == StreamRoute::Naming::Unclear)
        return Error{
            Tr::tr(
                "how the extractor spells the stream is not known; `meltano select %1 --list --all` shows it")
                .arg(route.extractor)};
    MeltanoSnapshot snapshot = history.deployed;
    MeltanoRules rules = history.rules;
    Reselection reselection;
    QStringList otherStreams = known.value(route.extractor) + route.namedStreams;
    otherStreams.removeDuplicates();
    otherStreams.removeAll(route.stream);
    for (int edits = 0; edits < mostEdits; ++edits) {
        const QList<BlockingRule> blocking = rulesBlocking(route, rules);
        if (blocking.isEmpty())
            break;
        const QString file = blocking.first().node().file;
        if (!snapshot.files.contains(file) || file.endsWith(".lock"))
            return Error{Tr::tr("the rule is in a variable or a lock file, and not in the project's YAML")};
        const QByteArray bytes = snapshot.files[file];
        TRY_LET(text,
                withoutRule(QString::fromUtf8(bytes.mid(bytes.startsWith(utf8Mark) ? utf8Mark.size() : 0)),
                            blocking.first(), history, otherStreams));
        if (const QString &pattern = blocking.first().item.text;
            meltano::hasWildcard(streamOfPattern(pattern)))
            reselection.wildcardsRemoved << pattern;
        reselection.texts[file] = text;
        snapshot.files[file] = text.toUtf8();
        TRY_LET(reread, snapshot.read());
        if (rulesBlocking(route, reread).size() >= blocking.size())
            break;
        rules = reread;
    }
    TRY_LET(edited, snapshot.read());
    const QList<StreamRoute> routes = routesInto(table, edited.project, {{route.extractor, {route.stream}}});
    if (std::ranges::none_of(routes, [&](const StreamRoute &now) {
            return now.extractor == route.extractor && now.isSelected;
        }))
        return Error{Tr::tr("no edit of `select`, `select_filter` or `metadata` brings it back: see its "
                            "catalog, its stream maps and its schedule's variables")};
    TRY_LET(others, compareSelections(history.rules.project, edited.project, route, known));
    reselection.otherExtractors = others;
    return reselection;
}

} // namespace plumbline
