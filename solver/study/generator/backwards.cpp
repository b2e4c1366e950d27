#include "solver/study/generator/backwards.h"

#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole::generator {
namespace {

struct Taker {
    Square square;
    int moves = 0;
};

/// The empty squares from which the man on this one could have come.
std::vector<Square> originsOf(const Board& board, const Man& man, Square square) {
    std::vector<Square> origins;
    Rays(man.piece(), man.side != Side::Black).walk(square, [&](Square from) {
        const bool isFree = board.contains(from) && board.at(from) == letter::empty;
        if (isFree) {
            origins.push_back(from);
        }
        return isFree;
    });
    return origins;
}

/// Steps a taker back and leaves the victim in its place, or else puts the victim anywhere.
Square untake(Board& board, const Men& men, std::vector<Taker>& takers, char victim,
              Random& random) {
    // The work is shared out, which suits rules that limit each man's moves.
    random.shuffle(takers);
    std::ranges::stable_partition(takers, [](const Taker& taker) { return taker.moves < 2; });
    for (Taker& taker : takers) {
        const Square landing = taker.square;
        if (const auto origins = originsOf(board, men[board.at(landing)], landing);
            !origins.empty()) {
            taker = {random.pick(origins), taker.moves + 1};
            board.moveBack(taker.square, landing, victim);
            return landing;
        }
    }
    const Square anywhere = random.pick(board.find(letter::empty));
    board.set(anywhere, victim);
    return anywhere;
}

} // namespace

Board playedBackwards(const Puzzle& puzzle, Random& random) {
    const Men men = menOf(puzzle);
    Board board = puzzle.board;
    std::vector<Square> taken = board.find(men.symbols(Role::Prey));
    // With no prey the movers take one another, and a king had better be the last.
    if (taken.empty()) {
        taken = board.find(men.symbols(Role::Mover));
        random.shuffle(taken);
        std::ranges::stable_partition(
            taken, [&](Square square) { return !men[board.at(square)].is(Piece::Kind::King); });
        taken.pop_back();
    }
    std::string victims;
    for (const Square square : taken) {
        victims += board.at(square);
        board.set(square, letter::empty);
    }
    std::vector<Taker> takers;
    for (const Square square : board.find(men.symbols(Role::Mover))) {
        takers.push_back({square});
    }
    for (const char victim : victims) {
        const Square square = untake(board, men, takers, victim, random);
        if (men.is(victim, Role::Mover)) {
            takers.push_back({square});
        }
    }
    return board;
}

} // namespace caracole::generator
