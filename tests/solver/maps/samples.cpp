#include "tests/solver/maps/samples.h"

#include "solver/puzzles/registry.h"
#include "tests/solver/swap/brute_force.h"
#include "tests/support/boards.h"

#include <deque>
#include <set>

namespace caracole::testing {
namespace {

Board smallBoard(Random& random, int longestSide) {
    const int rows = random.between(2, 4);
    const int columns = random.between(3, longestSide);
    return holedBoard(random, rows, columns, 12);
}

std::string anyOf(Random& random, const std::vector<std::string>& values) {
    return random.pick(values);
}

Puzzle anySmallPuzzle(Random& random, const std::string& type) {
    Board board = smallBoard(random, type == "capture" || type == "loop" ? 5 : 4);
    const std::string yesOrNo = anyOf(random, {"yes", "no"});
    const std::string piece =
        anyOf(random, {"knight", "knight", "king", "rook", "bishop", "queen"});
    if (type == "swap") {
        const int pairs = board.area() <= 9 ? random.between(1, 2) : 1;
        scatter(random, board, 'W', pairs);
        scatter(random, board, 'B', pairs);
        return makePuzzle(type, board,
                          {{"piece", piece},
                           {"safe", yesOrNo},
                           {"turns", anyOf(random, {"any", "any", "white-first"})},
                           {"count", anyOf(random, {"moves", "moves", "plays"})}});
    }
    scatter(random, board, 'k', type == "capture" ? 1 : random.below(2));
    if (type == "capture") {
        scatter(random, board, 'P', random.below(4));
        scatter(random, board, 'p', random.below(2));
        return makePuzzle(type, board, {{"piece", piece}, {"closed", yesOrNo}});
    }
    if (type == "tour") {
        const std::string leaper =
            board.area() > 12 ? "knight" : anyOf(random, {"knight", "wazir"});
        return makePuzzle(type, board, {{"piece", leaper}, {"closed", yesOrNo}});
    }
    return makePuzzle(type, board);
}

/// For a game whose board tells all that matters about it.
std::optional<int> fewestByPlaying(const Game& start) {
    std::set<std::string> seen = {std::string(start.board().letters())};
    std::deque<std::unique_ptr<Game>> queue;
    for (queue.push_back(start.clone()); !queue.empty(); queue.pop_front()) {
        const Game& game = *queue.front();
        if (game.isSolved()) {
            return game.length();
        }
        for (const Move move : game.legalMoves()) {
            auto next = game.clone();
            if (!next->play(move) && seen.emplace(next->board().letters()).second) {
                queue.push_back(std::move(next));
            }
        }
    }
    return std::nullopt;
}

std::optional<int> mostByPlaying(const Game& game) {
    std::optional<int> most = game.isSolved() ? std::optional(game.length()) : std::nullopt;
    for (const Move move : game.legalMoves()) {
        const auto next = game.clone();
        next->play(move);
        most = std::max(most, mostByPlaying(*next));
    }
    return most;
}

} // namespace

Puzzle smallPuzzle(Random& random, const std::string& type) {
    Puzzle puzzle = anySmallPuzzle(random, type);
    return typeOf(puzzle).problems(puzzle).empty() ? puzzle : smallPuzzle(random, type);
}

Puzzle withHole(Puzzle puzzle, Square hole) {
    puzzle.board.set(hole, letter::hole);
    if (puzzle.goal) {
        puzzle.goal->set(hole, letter::hole);
    }
    return puzzle;
}

std::optional<int> optimumByPlaying(const Puzzle& puzzle) {
    if (puzzle.type == "swap") {
        return swapping::BruteForce(puzzle).optimum();
    }
    const auto start = typeOf(puzzle).newGame(puzzle);
    if (puzzle.type == "capture") {
        return fewestByPlaying(*start);
    }
    if (puzzle.board.findFirst(letter::runner)) {
        return mostByPlaying(*start);
    }
    std::optional<int> most;
    for (const Square first : puzzle.board.find(letter::empty)) {
        const auto game = start->clone();
        game->startOn(first);
        most = std::max(most, mostByPlaying(*game));
    }
    return most;
}

} // namespace caracole::testing
