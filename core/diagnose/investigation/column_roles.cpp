#include "diagnose/investigation/column_roles.h"

#include "detect/picks/column_names.h"

#include <QRegularExpression>

namespace plumbline {

namespace {

bool isNamedAsRelease(const Column &column)
{
    static const QRegularExpression release("(^|_)(version|ver|release|build)(_|$)");
    return wordsOfName(column.name).contains(release);
}

} // namespace

bool isRelease(const Column &dimension, const Profile &profile)
{
    static const QRegularExpression version(R"(\A(v\d+(\.\d+)*|\d+(\.\d+){1,3})([-+]\w+)?\z)");
    return isNamedAsRelease(dimension) ||
           std::ranges::all_of(profile.segmentsOf(dimension), [](const Segment &segment) {
               return segment.labels.first().contains(version);
           });
}

bool isVariantOf(const Column &sibling, const Column &column)
{
    const QString rest = sibling.name.mid(column.name.size());
    return sibling.name.startsWith(column.name, Qt::CaseInsensitive) && !rest.isEmpty() &&
           !rest.front().isLetter() &&
           (rest.startsWith("__") || sibling.isNumber() != column.isNumber() ||
            (column.kind == ColumnKind::Integer && sibling.kind != column.kind));
}

bool isNamedAsFeeder(const Column &column)
{
    static const QRegularExpression feeder("(^|_)(host|hostname|server|node|partition|shard|collector|"
                                           "gateway|broker|producer|worker|pod|feed|datacenter|dc)(_|$)");
    return wordsOfName(column.name).contains(feeder) && !isNamedAsRelease(column);
}

} // namespace plumbline
