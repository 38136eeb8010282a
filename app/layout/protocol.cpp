#include "protocol.h"

#include <istream>
#include <ostream>
#include <string>

namespace plumbline::layout {

std::optional<Request> readRequest(std::istream &in)
{
    constexpr double longestSide = 10'000;
    std::string firstLine;
    std::size_t nodes = 0;
    std::size_t edges = 0;
    if (!std::getline(in, firstLine) || firstLine != greeting)
        return std::nullopt;
    if (!(in >> nodes >> edges) || nodes > maxNodes || edges > maxEdges)
        return std::nullopt;

    Request request{std::vector<Pair>(nodes), std::vector<Link>(edges)};
    for (Pair &size : request.sizes) {
        if (!(in >> size.x >> size.y) || size.x < 1 || size.y < 1 || size.x > longestSide ||
            size.y > longestSide)
            return std::nullopt;
    }
    for (Link &link : request.links) {
        if (!(in >> link.from >> link.to) || link.from >= nodes || link.to >= nodes)
            return std::nullopt;
    }
    return request;
}

void writeReply(std::ostream &out, const Reply &reply)
{
    out << greeting << '\n';
    for (const Pair &centre : reply.centres)
        out << centre.x << ' ' << centre.y << '\n';
    for (const auto &curve : reply.curves) {
        out << curve.size();
        for (const Pair &point : curve)
            out << ' ' << point.x << ' ' << point.y;
        out << '\n';
    }
}

} // namespace plumbline::layout
