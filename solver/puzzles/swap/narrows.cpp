// Pieces cannot pass each other on a line of squares that has no side exits.
//
// Take such a line that is the only way between two sides, of a and b squares, and list the pieces:
// those on the first side, those on the line in their order, those on the second side. Only pieces
// within one side can change places in the list, so only among its first a or among its last b. If
// there are no more empty squares than the line is long, those two groups do not overlap. Then each
// keeps its members for ever, and the pieces between them keep their order.

#include "solver/puzzles/swap/narrows.h"

#include <iterator>

namespace caracole::swapping {
namespace {

/// The part of the list that no move changes: its first group, sorted, and the pieces that follow
/// in order. The last group is whatever remains.
std::vector<int> lastingOrder(std::span<const int> side, std::span<const int> line, int emptyCount,
                              std::span<const int> contents) {
    std::vector<int> order = kindsAlong(side, contents);
    std::ranges::copy(kindsAlong(line, contents), std::back_inserter(order));
    order.resize(side.size() + line.size() - emptyCount);
    std::sort(order.begin(), order.begin() + std::ssize(side));
    return order;
}

bool needsReordering(const Region& region, std::span<const int> side, std::span<const int> line) {
    const int emptyCount = region.emptyCount();
    return lastingOrder(side, line, emptyCount, region.start) !=
           lastingOrder(side, line, emptyCount, region.goal);
}

} // namespace

Narrows::Narrows(const Task& task) : task_(task), side_(task) {}

std::optional<Message> Narrows::findObstacle(const Region& region) {
    const int passages = region.count([&](int node) { return region.degree(node) == 2; });
    if (passages == region.size()) {
        return checkRing(region);
    }
    const int emptyCount = region.emptyCount();
    if (emptyCount > passages + 2) {
        return std::nullopt;
    }
    for (const int end : region.nodes) {
        if (region.degree(end) == 2) {
            continue;
        }
        for (const int next : task_.graph().neighbours(end)) {
            if (auto obstacle = checkCorridor(region, lineFrom(region, end, next), emptyCount)) {
                return obstacle;
            }
        }
        if (auto obstacle = emptyCount == 1 ? checkDoorway(region, end) : std::nullopt) {
            return obstacle;
        }
    }
    return std::nullopt;
}

/// Goes on up to a junction, a dead end, or the first square again.
Narrows::Line Narrows::lineFrom(const Region& region, int first, int second) const {
    Line line({first, second}, task_.memory());
    while (region.degree(line.back()) == 2 && line.back() != first) {
        task_.context().poll();
        const std::span<const int> exits = task_.graph().neighbours(line.back());
        line.push_back(exits[0] == line[line.size() - 2] ? exits[1] : exits[0]);
    }
    return line;
}

std::optional<Message> Narrows::checkRing(const Region& region) const {
    const int first = region.nodes.front();
    Line ring = lineFrom(region, first, task_.graph().neighbours(first).front());
    ring.pop_back();
    std::vector<int> order = kindsAlong(ring, region.start);
    const std::vector<int> wanted = kindsAlong(ring, region.goal);
    for (std::size_t turns = 0; turns < order.size(); ++turns) {
        if (order == wanted) {
            return std::nullopt;
        }
        std::rotate(order.begin(), order.begin() + 1, order.end());
    }
    return phrase("Swap", "The moves from %1 lead round a ring of %2 squares, where pieces cannot "
                          "pass each other. The goal has them in another order.")
        .arg(task_.name(first))
        .arg(region.size())
        .about(task_.squaresOf(ring));
}

std::optional<Message> Narrows::checkCorridor(const Region& region, const Line& line,
                                              int emptyCount) {
    if (line.front() >= line.back() || emptyCount > std::ssize(line)) {
        return std::nullopt;
    }
    side_.fill(line.front(), [&](int node) { return node != line[1]; });
    const auto isWayRound = [&](int node) { return node != line.front() && side_.has(node); };
    if (std::ranges::any_of(task_.graph().neighbours(line.back()), isWayRound) ||
        !needsReordering(region, std::span(side_.reached()).subspan(1), line)) {
        return std::nullopt;
    }
    Message why = std::ssize(line) == region.size()
                      ? phrase("Swap", "The moves between %1 and %2 form a single path, where "
                                       "pieces cannot pass each other. The goal has them in "
                                       "another order.")
                      : phrase("Swap", "Pieces would have to pass each other in the corridor from "
                                       "%1 to %2, and there are too few empty squares to make "
                                       "way.");
    return std::move(why)
        .arg(task_.name(line.front()))
        .arg(task_.name(line.back()))
        .about(task_.squaresOf(line));
}

/// A doorway is a line of one square.
std::optional<Message> Narrows::checkDoorway(const Region& region, int doorway) {
    for (const int next : task_.graph().neighbours(doorway)) {
        side_.fill(next, [&](int node) { return node != doorway; });
        if (std::ssize(side_.reached()) == region.size() - 1) {
            break;
        }
        if (needsReordering(region, side_.reached(), {&doorway, 1})) {
            return phrase("Swap", "Pieces would have to pass each other on %1, the only way "
                                  "between two parts of the board. That takes a second empty "
                                  "square.")
                .arg(task_.name(doorway))
                .about({task_.graph().square(doorway)});
        }
    }
    return std::nullopt;
}

} // namespace caracole::swapping
