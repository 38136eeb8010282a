#include "lifecycle/consequences.h"

#include "sql/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

enum class ColumnUse { None, Passed, Named };

ColumnUse useOfColumn(const Flow &flow, const QString &column, const QString &code)
{
    ColumnUse use = ColumnUse::None;
    for (const ColumnLink &link : flow.columns) {
        const bool isFromIt = link.from.compare(column, Qt::CaseInsensitive) == 0;
        // Of a view's columns, even those of a star are fixed when it is made.
        if (isFromIt && (code.isEmpty() || wordsOfCode(code).contains(column.toLower())))
            return ColumnUse::Named;
        if (isFromIt || link == ColumnLink{everyColumn, everyColumn})
            use = ColumnUse::Passed;
    }
    return use;
}

/// Those that name what is gone: the table, or a column that may have come to them through stars.
QList<int> assetsThatFail(const Graph &graph, const Fault &fault, const ModelCode &codeOf)
{
    QList<int> failing;
    for (const QString &column : fault.columns.isEmpty() ? QStringList{QString()} : fault.columns) {
        QList<int> lacking = {graph.indexOf(fault.asset)};
        for (qsizetype at = 0; at < lacking.size(); ++at) {
            for (const int position : graph.flowsFrom(lacking[at])) {
                const Flow &flow = graph.flows()[position];
                if (!flow.isLive() || flow.through >= 0)
                    continue;
                const ColumnUse use = column.isEmpty()
                                          ? ColumnUse::Named
                                          : useOfColumn(flow, column, codeOf(graph.assets()[flow.to].id));
                if (use == ColumnUse::Named)
                    failing << flow.to;
                else if (use == ColumnUse::Passed && !lacking.contains(flow.to))
                    lacking << flow.to;
            }
        }
    }
    return failing;
}

} // namespace

bool Consequences::breakSomething() const
{
    return std::ranges::any_of(
        all, [](const Consequence &one) { return one.effect == Effect::Fails || one.reach.asset.isReader; });
}

Consequences consequencesOf(const Graph &graph, const Fault &fault, Fate fate, const ModelCode &codeOf,
                            const RadiusOptions &options)
{
    if (!graph.asset(fault.asset))
        return {};
    QHash<QString, Consequence> affected;
    for (const Reach &reach : BlastRadius(graph, {fault}, options).reaches())
        affected.insert(reach.asset.id, {reach});
    QList<Fault> failing;
    for (const int asset : fate == Fate::Wrong ? QList<int>() : assetsThatFail(graph, fault, codeOf)) {
        const auto known = affected.find(graph.assets()[asset].id);
        if (known != affected.end() && (fate == Fate::Gone || codeOf(known.key()).isEmpty())) {
            known->effect = Effect::Fails;
            failing << Fault{known.key()};
        }
    }
    for (const Reach &reach :
         failing.isEmpty() ? QList<Reach>() : BlastRadius(graph, failing, options).reaches()) {
        if (const auto known = affected.find(reach.asset.id);
            known != affected.end() && known->effect != Effect::Fails)
            known->effect = Effect::Stale;
    }
    const BlastRadius radius(graph, QList<Fault>{fault} + failing, options);
    Consequences consequences{.gaps = radius.gapMessages()};
    for (const Reach &reach : radius.reaches())
        consequences.all << affected.value(reach.asset.id, {reach, Effect::Stale});
    consequences.all.removeIf(
        [&](const Consequence &one) { return fate == Fate::Moved && one.effect == Effect::Affected; });
    return consequences;
}

QSet<QString> wordsOfCode(const QString &code)
{
    static const QRegularExpression word(R"([^\W\d]\w*)", QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> words;
    for (const Token &token : tokenize(code, Jinja::Present)) {
        if (token.isName()) {
            words << token.name().toLower();
        } else if (token.kind == TokenKind::JinjaValue || token.kind == TokenKind::JinjaTag) {
            for (const QRegularExpressionMatch &match : word.globalMatch(token.text))
                words << match.captured().toLower();
        }
    }
    return words;
}

} // namespace plumbline
