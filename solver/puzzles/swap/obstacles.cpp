// Each check finds something that no move changes, and that differs between the start and the goal.
// A slide is a series of one-square steps, and `turns` and `safe` only forbid moves, so what holds
// for free one-square steps holds under all rules.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/flood.h"
#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/task.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace caracole::swapping {
namespace {

/// A connected part of the graph: no piece can enter or leave it.
struct Region {
    const Task& task;
    std::span<const int> nodes;
    /// The kind on each node of the whole graph.
    std::span<const int> start;
    std::span<const int> goal;

    int size() const { return static_cast<int>(nodes.size()); }
    int degree(int node) const { return static_cast<int>(task.graph().neighbours(node).size()); }

    template <typename Predicate> int count(Predicate predicate) const {
        task.context().poll(1 + size() / 8);
        return static_cast<int>(std::ranges::count_if(nodes, predicate));
    }
    int emptyCount() const {
        return count([&](int node) { return start[node] == noKind; });
    }
};

/// The kinds of the pieces on some nodes, in the same order.
std::vector<int> kindsAlong(std::span<const int> nodes, std::span<const int> contents) {
    std::vector<int> kinds;
    for (const int node : nodes) {
        if (contents[node] != noKind) {
            kinds.push_back(contents[node]);
        }
    }
    return kinds;
}

/// A whole region explains best, unless it is too large to take in.
std::vector<Square> squaresToShow(const Region& region) {
    constexpr int mostShown = 1024;
    return region.task.squaresOf(
        region.nodes.first(region.size() <= mostShown ? region.size() : 1));
}

std::optional<Message> checkCounts(const Region& region) {
    const Task& task = region.task;
    const std::vector<int> present = kindsAlong(region.nodes, region.start);
    const std::vector<int> wanted = kindsAlong(region.nodes, region.goal);
    for (int kind = 0; kind < task.kindCount(); ++kind) {
        const auto atStart = std::ranges::count(present, kind);
        const auto inGoal = std::ranges::count(wanted, kind);
        if (atStart == inGoal) {
            continue;
        }
        const std::string square = task.name(region.nodes.front());
        if (region.size() == 1) {
            return phrase("Swap", "%1 has to change, but no move leads to it or from it.")
                .arg(square)
                .about(squaresToShow(region));
        }
        return phrase("Swap", "No piece can enter or leave the squares that moves connect with %1. "
                              "%2 has %3 there at the start, but %4 in the goal.")
            .arg(square)
            .arg(task.manOf(kind).name)
            .arg(atStart)
            .arg(inGoal)
            .about(squaresToShow(region));
    }
    return std::nullopt;
}

std::optional<Message> checkRoom(const Region& region) {
    if (region.emptyCount() > 0) {
        return std::nullopt;
    }
    return phrase("Swap", "All the squares that moves connect with %1 are occupied, so the pieces "
                          "there can never move.")
        .arg(region.task.name(region.nodes.front()))
        .about(squaresToShow(region));
}

// Pieces cannot pass each other on a line of squares that has no side exits.
//
// Take such a line that is the only way between two sides, of a and b squares, and list the pieces:
// those on the first side, those on the line in their order, those on the second side. Only pieces
// within one side can change places in the list, so only among its first a or among its last b. If
// there are no more empty squares than the line is long, those two groups do not overlap. Then each
// keeps its members for ever, and the pieces between them keep their order.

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

/// Finds places so narrow that pieces keep their order there, when the goal needs another order.
class Narrows {
public:
    explicit Narrows(const Task& task) : task_(task), side_(task) {}

    /// The region must hold the same pieces at the start and in the goal.
    std::optional<Message> findObstacle(const Region& region);

private:
    using Line = std::pmr::vector<int>;

    Line lineFrom(const Region& region, int first, int second) const;
    std::optional<Message> checkRing(const Region& region) const;
    std::optional<Message> checkCorridor(const Region& region, const Line& line, int emptyCount);
    std::optional<Message> checkDoorway(const Region& region, int doorway);

    const Task& task_;
    /// The squares on one side of a line.
    Flood side_;
};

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

bool isOddPermutation(std::vector<int> order, const std::vector<int>& wanted) {
    bool isOdd = false;
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (order[place] != wanted[place]) {
            std::swap(order[place], *std::ranges::find(order, wanted[place]));
            isOdd = !isOdd;
        }
    }
    return isOdd;
}

// The argument of the fifteen puzzle. Each move exchanges the one empty square with a piece, and on
// a bipartite graph its start and its goal fix the parity of the number of moves.
std::optional<Message> checkPermutation(const Region& region, const Flood& flood) {
    const Task& task = region.task;
    const Piece::Kind piece = task.piece().kind();
    if (region.size() > task.kindCount() + 1 || region.emptyCount() != 1 ||
        piece == Piece::Kind::King || piece == Piece::Kind::Queen ||
        piece == Piece::Kind::Compound) {
        return std::nullopt;
    }
    std::vector<int> order;
    std::vector<int> wanted;
    std::size_t gapTravel = 0;
    for (const int node : region.nodes) {
        if (std::ranges::count(order, region.start[node]) > 0) {
            return std::nullopt; // like pieces can change places unseen
        }
        order.push_back(region.start[node]);
        wanted.push_back(region.goal[node]);
        if ((order.back() == noKind) != (wanted.back() == noKind)) {
            gapTravel += flood.wayBack(node).size();
        }
    }
    if (isOddPermutation(order, wanted) == (gapTravel % 2 == 1)) {
        return std::nullopt;
    }
    return phrase("Swap", "With one empty square and no two pieces alike, at most half of all "
                          "arrangements can be reached, as in the fifteen puzzle. The goal is in "
                          "the other half.")
        .about(squaresToShow(region));
}

std::optional<Message> checkRegions(const Task& task) {
    const std::pmr::vector<int> start = task.contents(task.start());
    const std::pmr::vector<int> goal = task.contents(task.goal());
    std::pmr::vector<bool> isChecked(task.graph().size(), false, task.memory());
    Flood flood(task);
    Narrows narrows(task);
    for (const int node : task.start()) {
        if (isChecked[node] || start[node] == goal[node]) {
            continue;
        }
        flood.fill(node, Flood::anywhere);
        const Region region{task, flood.reached(), start, goal};
        for (const int member : region.nodes) {
            isChecked[member] = true;
        }
        std::optional<Message> obstacle = checkCounts(region);
        obstacle = obstacle ? obstacle : checkRoom(region);
        obstacle = obstacle ? obstacle : narrows.findObstacle(region);
        obstacle = obstacle ? obstacle : checkPermutation(region, flood);
        if (obstacle) {
            return obstacle;
        }
    }
    return std::nullopt;
}

std::optional<Message> checkFirstAndLastMove(const Task& task) {
    Lineup lineup(task);
    const int mover = task.firstMover();
    bool canMove = false;
    for (int piece = 0; piece < task.pieceCount() && !canMove; ++piece) {
        canMove =
            (mover == noKind || mover == task.kindOf(piece)) && !lineup.landings(piece).empty();
    }
    if (!canMove && mover != noKind) {
        return phrase("Swap", "%1 must move, but has no legal move.")
            .arg(task.manOf(mover).name)
            .about(task.squaresOf(task.nodesOf(mover, task.start())));
    }
    if (!canMove) {
        return phrase("Swap", "No piece has a legal move.").about(task.squaresOf(task.start()));
    }
    lineup.arrange(task.goal());
    if (const auto attack = task.mustStaySafe() ? lineup.findAttack() : std::nullopt) {
        return phrase("Swap", "In the goal, the pieces on %1 and %2 attack each other, which the "
                              "rules forbid.")
            .arg(task.name(attack->from))
            .arg(task.name(attack->to))
            .about(task.squaresOf(std::array{attack->from, attack->to}));
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> findObstacle(const Task& task) {
    const std::optional<Message> obstacle = checkRegions(task);
    return obstacle ? obstacle : checkFirstAndLastMove(task);
}

} // namespace caracole::swapping
