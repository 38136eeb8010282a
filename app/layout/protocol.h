#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

/// What plumbline-layout reads and writes: numbers apart by white space, in pixels, with y downwards.
/// No name ever reaches Graphviz.
///
///     request                       reply
///     plumbline-layout 1            plumbline-layout 1
///     NODES EDGES                   X Y                  a centre for each node
///     WIDTH HEIGHT   each node      COUNT X Y X Y ...    for each edge: a start, then three points for
///     FROM TO        each edge                           each cubic Bézier curve
namespace plumbline::layout {

inline constexpr auto greeting = "plumbline-layout 1";
inline constexpr std::size_t maxNodes = 5'000;
inline constexpr std::size_t maxEdges = 50'000;

struct Pair
{
    double x = 0;
    double y = 0;
};

struct Link
{
    std::size_t from = 0;
    std::size_t to = 0;
};

struct Request
{
    std::vector<Pair> sizes;
    std::vector<Link> links;
};

struct Reply
{
    std::vector<Pair> centres;
    std::vector<std::vector<Pair>> curves;
};

/// None if it is of another version, malformed or too large.
std::optional<Request> readRequest(std::istream &in);
void writeReply(std::ostream &out, const Reply &reply);

} // namespace plumbline::layout
