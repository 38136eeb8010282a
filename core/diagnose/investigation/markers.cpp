#include "diagnose/investigation/markers.h"

#include "detect/picks/column_names.h"

#include <QRegularExpression>

namespace plumbline {

namespace {

constexpr qsizetype fewestSenders = 10;

bool soundsForeign(const QString &text)
{
    static const QRegularExpression foreign("(^|[^a-z])(test(s|ing|er)?|loadtest|qa|e2e|bots?|robot|crawler|"
                                            "spider|scraper|internal|staff|employee|staging|sandbox|dev|"
                                            "synthetic|canary|smoke|dummy|fake|demo|healthcheck|monitor(ing)?"
                                            "|probe)([^a-z]|$)|[a-z]bot([^a-z]|$)");
    return wordsOfName(text).contains(foreign);
}

/// Customers may use one too, so it tells only where it is new.
bool soundsLikeAScript(const QString &text)
{
    static const QRegularExpression script(
        R"((headless\w*|curl|wget|python-\w+|k6|locust|jmeter|selenium)/\d)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(script);
}

QList<Marker> markersByLabel(const ProbedTable &table, const Profile &profile, const QList<Shift> &shifts)
{
    QList<Marker> markers;
    for (const Shift &shift : shifts) {
        if (shift.kind != Shift::Kind::Segment || !shift.isRise())
            continue;
        Segment foreign = shift.segment;
        static const QStringList yes = {"1", "t", "true", "y", "yes"};
        const bool isFlag = soundsForeign(foreign.column.name);
        foreign.labels.removeIf([&](const QString &label) {
            const bool isNew =
                profile.rows(Phase::Before, {foreign.column, {label}}) < 0.01 * profile.rows(Phase::Before);
            return !soundsForeign(label) && !(isNew && soundsLikeAScript(label)) &&
                   !(isFlag && yes.contains(label, Qt::CaseInsensitive));
        });
        const Segment &segment = foreign.labels.isEmpty() ? shift.segment : foreign;
        const QString label = segment.labels.first();
        const bool isOfOne =
            segment.labels.size() == 1 &&
            (profile.segmentsOf(segment.column).size() >= fewestSenders ||
             (profile.segmentsOf(segment.column).size() == 2 && yes.contains(label, Qt::CaseInsensitive)));
        markers << Marker{segment.column, table.within(segment), segment.text(), !foreign.labels.isEmpty(),
                          isOfOne};
    }
    return markers;
}

/// Each is counted over a sample of the rows since the onset.
QList<Marker> candidatesInText(const ProbedTable &table, const Profile &profile)
{
    static const QStringList patterns = {
        "test%",       "%@test%",       "%+test%",   "%.test",    "%@example.%", "qa%",        "%loadtest%",
        "%bot/%",      "%bot",          "%bot %",    "%crawler%", "%spider%",    "%headless%", "%internal%",
        "%synthetic%", "%healthcheck%", "%monitor%", "curl/%",    "python-%"};
    QList<Marker> candidates;
    qsizetype searched = 0;
    for (const Column &column : profile.columns) {
        const QString name = table.quoted(column);
        if (std::ranges::count(profile.dimensions, column.name, &Column::name) > 0)
            continue;
        if (column.kind == ColumnKind::Integer && soundsForeign(column.name))
            candidates << Marker{column, name + " <> 0", column.name + " <> 0", true};
        if (column.kind != ColumnKind::Text || ++searched > 6)
            continue;
        for (const QString &pattern : patterns)
            candidates << Marker{column, "lower(" + name + ") like " + table.dialect().literal(pattern),
                                 column.name + " like '" + pattern + '\'', true};
    }
    return candidates;
}

QString sampleSinceOnset(const ProbedTable &table, const Profile &profile)
{
    const Period settled = profile.window.settled();
    const QDateTime from = std::max(settled.from, settled.until.addSecs(-table.state.plan.every.count()));
    return "(select *" + table.from({table.within(Period{from, profile.window.damaged.until})}) +
           "\nlimit 20000) as first_rows";
}

Result<std::optional<Marker>> markerInText(const ProbedTable &table, const Profile &profile)
{
    const QList<Marker> candidates = candidatesInText(table, profile);
    if (candidates.isEmpty())
        return std::nullopt;
    QStringList counts;
    for (const Marker &candidate : candidates)
        counts << countIf(candidate.condition) + " as marked_" + QString::number(counts.size());
    TRY_LET(probe,
            table.probe("select " + counts.join(",\n    ") + "\nfrom " + sampleSinceOnset(table, profile)));
    const QStringList row = probe.rows.rows.value(0);
    const auto most =
        std::ranges::max_element(row, {}, [](const QString &count) { return count.toLongLong(); });
    return most != row.end() && most->toLongLong() >= 10 ? std::optional(candidates[most - row.begin()])
                                                         : std::nullopt;
}

/// The value itself may be personal, so the condition finds it again.
Result<QList<Marker>> markersByOneValue(const ProbedTable &table, const Profile &profile)
{
    static const QRegularExpression actor(
        "(^|_)(user|customer|account|client|member|visitor|session|device|ip|email|agent)(_|$)");
    constexpr qsizetype mostColumns = 6;
    QList<Column> columns = profile.columns;
    columns.removeIf([&](const Column &column) {
        return (column.kind != ColumnKind::Text && column.kind != ColumnKind::Integer) ||
               isNamedAsAmount(column) ||
               std::ranges::count(profile.dimensions + table.key, column.name, &Column::name) > 0 ||
               column.name == table.state.plan.time.column || column.name == table.state.plan.loadTime.column;
    });
    std::ranges::stable_sort(columns, std::greater{}, [](const Column &column) {
        return std::pair(wordsOfName(column.name).contains(actor), isNamedAsLabel(column));
    });
    columns = columns.mid(0, mostColumns);
    QList<Marker> markers;
    if (columns.isEmpty())
        return markers;
    QStringList counts;
    for (const QString &name : table.quoted(columns))
        counts << QString("select %1 as place, count(*) as senders, max(copies) as most_rows, sum(copies) as "
                          "row_count\n"
                          "from (select count(*) as copies from sampled where %2 is not null group by %2) as "
                          "by_value")
                      .arg(QString::number(counts.size()), name);
    TRY_LET(probe, table.probe("with sampled as (select " + table.quoted(columns).join(", ") + " from " +
                               sampleSinceOnset(table, profile) + ")\n" + counts.join("\nunion all\n") +
                               "\norder by 1"));
    for (qsizetype index = 0; index < probe.rows.rows.size(); ++index) {
        const QString name = table.quoted(columns[index]);
        if (probe.count("senders", index) >= fewestSenders &&
            probe.count("most_rows", index) * 10 >= probe.count("row_count", index))
            markers << Marker{columns[index],
                              name + " = (select " + name + " from " + sampleSinceOnset(table, profile) +
                                  "\nwhere " + name +
                                  " is not null group by 1 order by count(*) desc limit 1)",
                              Tr::tr("%1 has its commonest value").arg(columns[index].name), false, true};
    }
    return markers.mid(0, 2);
}

} // namespace

Result<QList<Marker>> findMarkers(const ProbedTable &table, const Profile &profile,
                                  const QList<Shift> &shifts)
{
    QList<Marker> markers = markersByLabel(table, profile, shifts);
    if (std::ranges::none_of(markers, &Marker::saysForeign)) {
        TRY_LET(inText, markerInText(table, profile));
        if (inText)
            markers << *inText;
        TRY_LET(byOneValue, markersByOneValue(table, profile));
        markers += byOneValue;
    }
    std::ranges::stable_sort(markers, std::greater{}, [](const Marker &marker) {
        return std::pair(marker.saysForeign, marker.isOfOneSender);
    });
    return markers;
}

Result<MarkedRows> countMarked(const ProbedTable &table, const Profile &profile, const Marker &marker)
{
    const auto count = [&](const Period &period) {
        return table.probe("select count(*) as row_count, " + countIf(marker.condition) + " as marked_rows" +
                           table.from({table.within(period)}));
    };
    TRY_LET(before,
            count({profile.window.damaged.from.addDays(-7), profile.window.damaged.from.addDays(-5)}));
    TRY_LET(after, count(profile.window.damaged));
    const double usual = before.number("marked_rows") /
                         std::max(1.0, before.number("row_count") - before.number("marked_rows"));
    const double marked = after.number("marked_rows");
    const double share = marked / std::max(1.0, after.number("row_count"));
    return MarkedRows{
        marked - usual * (after.number("row_count") - marked), share, usual / (1 + usual),
        after.evidence(Tr::tr("Since the onset, %1 in %2 of the rows, against %3 before.")
                           .arg(marker.text, shareText(share), shareText(usual / (1 + usual))))};
}

} // namespace plumbline
