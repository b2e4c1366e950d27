// Each check finds something that no move changes, and that differs between the start and the goal.
// A slide is a series of one-square steps, and `turns` and `safe` only forbid moves, so what holds
// for free one-square steps holds under all rules.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/narrows.h"

#include <array>

namespace caracole::swapping {
namespace {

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
