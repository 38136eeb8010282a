#include "lineage/privacy.h"

#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

/// Through a job or a model whose columns are not known, any of them may have come along.
QList<int> holdersBehind(const Graph &graph, int asset)
{
    QList<int> holders;
    QSet<int> seen = {asset};
    for (QList<int> pending = {asset}; !pending.isEmpty();) {
        const int next = pending.takeFirst();
        if (!graph.details(next).columns.isEmpty() || !graph.details(next).personal.isEmpty() ||
            graph.assets()[next].isReader) {
            holders << next;
            continue;
        }
        for (const int index : graph.flowsInto(next)) {
            if (const Flow &flow = graph.flows()[index]; flow.isLive() && !seen.contains(flow.from)) {
                seen << flow.from;
                pending << flow.from;
            }
        }
    }
    return holders;
}

} // namespace

bool isNamedAsPersonal(const QString &column)
{
    static const QRegularExpression personal(
        "(^|_)(e_?mail|(tele|cell)?phone|mobile_(number|no)|msisdn|ssn|social_security|passport|iban|"
        "national_id|tax_id|(first|last|full|given|family|middle|maiden|sur|holder|customer|patient|contact)_"
        "?name|"
        "birth_?(date|day)|date_of_birth|dob|street|^address|(client|remote|user)_ip|"
        "(home|billing|shipping|postal|ip)_?addr(ess)?|address_line|(card|account)_?number|(card|account)_no)"
        "(_?(addr|address|number)|_no)?_?\\d?$");
    static const QRegularExpression aboutIt("^(is|has|num|n|count|send|allows?|via|by)_");
    const QString words = wordsOfName(column);
    return words.contains(personal) && !words.contains(aboutIt);
}

bool isPatternFor(const QString &pattern, const QStringList &assetNames)
{
    const QString asset = pattern.section('.', 0, -2);
    return std::ranges::any_of(assetNames, [&](const QString &name) { return globMatches(asset, name); });
}

PersonalColumns::PersonalColumns(const Asset &asset, const Graph &graph, const PrivacySettings &privacy)
    : m_privacy(privacy)
{
    const int index = graph.indexOf(asset.id);
    if (index >= 0)
        m_marks = graph.details(index).personal;
    if (!privacy.personal.isEmpty() || !privacy.impersonal.isEmpty())
        m_names = asset.names();
}

std::optional<PersonalMark> PersonalColumns::markOf(const QString &column) const
{
    const auto isAmong = [&](const QStringList &patterns) {
        return std::ranges::any_of(patterns, [&](const QString &pattern) {
            return globMatches(pattern.section('.', -1), column) && isPatternFor(pattern, m_names);
        });
    };
    if (isAmong(m_privacy.impersonal))
        return PersonalMark{PersonalMark::Basis::Cleared, settingsFileName};
    if (isAmong(m_privacy.personal))
        return PersonalMark{PersonalMark::Basis::Tagged, settingsFileName};
    for (const auto &[name, mark] : m_marks.asKeyValueRange()) {
        if (name.compare(column, Qt::CaseInsensitive) == 0)
            return mark;
    }
    if (m_privacy.suggests && isNamedAsPersonal(column))
        return PersonalMark{PersonalMark::Basis::Named};
    return std::nullopt;
}

bool PersonalColumns::has(const QString &column) const
{
    const auto mark = markOf(column);
    return mark && mark->isPersonal();
}

QString PersonalColumns::tagOf(const QString &series) const
{
    static const QRegularExpression tag("[{,]([^{},=]+)=");
    for (const auto &match : tag.globalMatch(series)) {
        if (has(match.captured(1)))
            return match.captured(1);
    }
    return {};
}

QStringList personalColumnsOf(const NodeDetails &details)
{
    QStringList columns;
    for (const auto &[name, mark] : details.personal.asKeyValueRange()) {
        if (mark.isPersonal())
            columns << name;
    }
    return columns;
}

QString personalReason(const PersonalMark &mark)
{
    switch (mark.basis) {
    case PersonalMark::Basis::Cleared:
        return Tr::tr("%1 says that it is not personal.").arg(mark.source);
    case PersonalMark::Basis::Tagged:
        return Tr::tr("It is tagged as personal in %1.").arg(mark.source);
    case PersonalMark::Basis::Named:
        return Tr::tr("Its name suggests personal data.");
    case PersonalMark::Basis::Counted:
        return Tr::tr("Its values fit the pattern '%1'.").arg(mark.source);
    case PersonalMark::Basis::Inherited:
        return Tr::tr("It is made of %1, which is personal.").arg(mark.source);
    case PersonalMark::Basis::Copied:
        return Tr::tr("It is copied into %1, which is personal.").arg(mark.source);
    }
    return {};
}

QList<PersonalRead> personalReadsOf(const Graph &graph, int reader)
{
    QList<PersonalRead> reads;
    for (const int index : graph.flowsInto(reader)) {
        const Flow &flow = graph.flows()[index];
        for (const int holder : flow.isLive() ? holdersBehind(graph, flow.from) : QList<int>()) {
            QStringList columns = personalColumnsOf(graph.details(holder));
            const bool isCertain = holder == flow.from && flow.hasAllColumns;
            columns.removeIf([&](const QString &column) {
                return isCertain && std::ranges::none_of(flow.columns, [&](const ColumnLink &link) {
                           return !link.isIndirect && (link.from == everyColumn ||
                                                       link.from.compare(column, Qt::CaseInsensitive) == 0);
                       });
            });
            const QString &from = graph.assets()[holder].name;
            if (!columns.isEmpty() && std::ranges::count(reads, from, &PersonalRead::from) == 0)
                reads << PersonalRead{graph.assets()[reader], from, columns, isCertain};
        }
    }
    return reads;
}

} // namespace plumbline
