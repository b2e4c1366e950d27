#include "solver/format/loose/gate/gate.h"
#include "solver/format/loose/meaning/meaning.h"
#include "solver/format/reading.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <utility>

namespace caracole::loose {
namespace {

Layout alone(const Rows& grid, const Layout& layout) {
    return {.grids = {grid}, .title = layout.title};
}

bool goesOnFrom(const Reading& later, const Reading& earlier) {
    const std::vector<Square> route = later.puzzle.solution.route();
    const std::vector<Square> beginning = earlier.puzzle.solution.route();
    return later.puzzle.board == earlier.puzzle.board && earlier.puzzle.clues.empty() &&
           beginning.size() < route.size() &&
           std::ranges::equal(beginning, std::span(route).first(beginning.size()));
}

/// Where each goes on from the one before, a program has printed one route as it grew.
std::vector<Reading> readRoutes(const Layout& layout, const Hints& hints,
                                const Interpretation& shared) {
    std::vector<Reading> readings;
    bool isGrowing = true;
    const std::vector<Rows>& grids = layout.grids;
    for (const Rows& grid : grids) {
        const auto how = std::make_shared<Interpretation>(shared);
        std::optional<Reading> route = readStepNumbers(alone(grid, layout), hints, *how);
        if (!route && readings.empty() && &grid != &grids.back()) {
            continue; // too few steps to tell, as yet
        }
        if (!route) {
            return {};
        }
        route->interpretation = how;
        isGrowing = isGrowing && (readings.empty() || goesOnFrom(*route, readings.back()));
        readings.push_back(std::move(*route));
    }
    // A few numbers that make no route are more likely numbered pieces.
    const auto isNoRoute = [](const Reading& route) {
        const Puzzle& puzzle = route.puzzle;
        return route.illegalMove && 2 * std::ssize(puzzle.solution.moves) < puzzle.board.area();
    };
    if (std::ranges::all_of(readings, isNoRoute) ||
        (!isGrowing && readings.size() < grids.size())) {
        readings.clear();
    } else if (isGrowing) {
        readings.erase(readings.begin(), readings.end() - 1);
    }
    return readings;
}

/// The one piece that has left its square for another.
Move moveBetween(const Rows& before, const Rows& after, const Board& board, const Men& men) {
    std::vector<Square> changed;
    const auto cellOf = [](const Rows& grid, Square at) { return grid[at.row].cells[at.column]; };
    for (int index = 0; index < board.area(); ++index) {
        if (const Square at = board.square(index); cellOf(before, at) != cellOf(after, at)) {
            changed.push_back(at);
        }
    }
    for (std::size_t first = 0; changed.size() == 2 && first < 2; ++first) {
        const Move move{changed[first], changed[1 - first]};
        if (men.is(board.at(move.from), Role::Mover) &&
            cellOf(after, move.to) == cellOf(before, move.from)) {
            return move;
        }
    }
    throw InputError(after.front().line.start(),
                     phrase("Import", "This grid is not one move on from the one before. Give one "
                                      "board, a start and a goal, or the board after each move."));
}

Reading readPositions(const Layout& layout, const Hints& hints, Interpretation& how) {
    Reading reading = readSymbols(alone(layout.start(), layout), hints, how);
    Puzzle& puzzle = reading.puzzle;
    const std::vector<Rows>& grids = layout.grids;
    const Men men = menOf(puzzle);
    Board board = puzzle.board;
    puzzle.solution.first = men.walkerOn(board);
    for (std::size_t step = 1; step < grids.size() && !how.doubt; ++step) {
        const Move move = moveBetween(grids[step - 1], grids[step], board, men);
        board.move(move.from, move.to);
        puzzle.solution.moves.push_back(move);
    }
    how.remarks.push_back(phrase("Import", "The grids were read as the board after each move."));
    findIllegalMove(reading, [&](int step) { return grids[step].front().line.start(); });
    return reading;
}

} // namespace

std::vector<Reading> readGrids(const Layout& layout, const Hints& hints, Interpretation& how) {
    std::vector<Reading> readings;
    if (!layout.hasGoal()) {
        std::optional<Reading> steps = readStepNumbers(layout, hints, how);
        readings.push_back(steps ? std::move(*steps) : readSymbols(layout, hints, how));
    } else if (readings = readRoutes(layout, hints, how); readings.empty()) {
        requireOneSize(layout);
        readings.push_back(layout.grids.size() == 2 ? readSymbols(layout, hints, how)
                                                    : readPositions(layout, hints, how));
    }
    return readings;
}

} // namespace caracole::loose
