#include "lifecycle/answers/dimensions.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype mostSemanticJoins = 2;

void addColumnsOf(const SemanticModel &model, const QString &prefix, const QList<SemanticJoin> &joins,
                  QList<Reachable> &all)
{
    for (const SemanticColumn &column : model.dimensions + model.entities) {
        if (prefix != column.name + "__")
            all << Reachable{prefix + column.name, joins, column};
    }
}

QList<SemanticJoin> joinsFrom(const SemanticModel &model, const Semantics &semantics)
{
    QList<SemanticJoin> joins;
    for (const SemanticColumn &entity : model.entities) {
        for (const SemanticModel &other : semantics.models) {
            const auto key = std::ranges::find(other.entities, entity.name, &SemanticColumn::name);
            if (&other != &model && !other.hasVersions && key != other.entities.end() && key->isKey())
                joins << SemanticJoin{entity.name, &other};
        }
    }
    return joins;
}

} // namespace

Grouping Grouping::parse(const QString &written)
{
    const QString name = written.trimmed();
    if (const auto grain = enumNamed<Grain>(name.section("__", -1).toLower()))
        return {name.contains("__") ? name.section("__", 0, -2) : metricTime, grain};
    return {name};
}

QList<Reachable> reachableFrom(const SemanticModel &model, const Semantics &semantics)
{
    QList<Reachable> all;
    QStringList keys = {model.primaryEntity};
    for (const SemanticColumn &entity : model.entities) {
        all << Reachable{entity.name, {}, entity};
        keys << (entity.isKey() || entity.type == "natural" ? entity.name : QString());
    }
    keys.removeAll(QString());
    for (const QString &key : std::as_const(keys))
        addColumnsOf(model, key + "__", {}, all);

    for (QList<QList<SemanticJoin>> paths = {{}}; !paths.isEmpty(); paths.removeFirst()) {
        const QList<SemanticJoin> path = paths.first();
        QString prefix;
        for (const SemanticJoin &join : path)
            prefix += join.entity + "__";
        if (!path.isEmpty())
            addColumnsOf(*path.last().model, prefix, path, all);
        for (const SemanticJoin &join :
             path.size() < mostSemanticJoins
                 ? joinsFrom(path.isEmpty() ? model : *path.last().model, semantics)
                 : QList<SemanticJoin>()) {
            if (join.model != &model && std::ranges::count(path, join.entity, &SemanticJoin::entity) == 0)
                paths << path + QList{join};
        }
    }
    return all;
}

Result<Reachable> findReachable(const QList<Reachable> &all, const QString &name)
{
    const QString wanted = name.toLower();
    QList<Reachable> fitting = all;
    fitting.removeIf([&](const Reachable &one) { return one.name != wanted; });
    if (fitting.isEmpty())
        std::ranges::copy_if(all, std::back_inserter(fitting),
                             [&](const Reachable &one) { return one.name.endsWith("__" + wanted); });
    if (fitting.isEmpty()) {
        QStringList names = {metricTime};
        for (const Reachable &one : all)
            names << (wanted.contains("__") ? one.name : one.column.name);
        return Error{
            Tr::tr("It has no dimension '%1'. The nearest is '%2'.").arg(name, nearestWord(wanted, names))};
    }
    const Reachable &nearest = fitting.first();
    for (const Reachable &other : std::as_const(fitting)) {
        if (other.joins.size() == nearest.joins.size() && other.joins != nearest.joins)
            return Error{Tr::tr("'%1' could be %2 of %3, or %4 of %5.")
                             .arg(name, nearest.name, nearest.joins.last().model->name, other.name,
                                  other.joins.last().model->name)};
    }
    return nearest;
}

} // namespace plumbline
