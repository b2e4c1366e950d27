#include "solver/puzzles/swap/setting.h"

#include "solver/puzzles/swap/rules.h"

namespace caracole::swapping {

Recipe recipe() {
    return {.rows = 4,
            .columns = 4,
            .ingredients = {
                {"pieces", phrase("Swap", "Pieces a side"), {white, black}, 1, 2, 20},
                {"lettered", phrase("Swap", "Lettered pieces"), {otherLetters.front()}, 0, 0, 20},
            }};
}

Convention convention(const Puzzle& puzzle) {
    const Rules rules = Rules::of(puzzle);
    if (rules.countsPlays && !rules.firstTurn) {
        return {phrase("Swap", "Every sequence of plays counts. A play is told by where it begins "
                               "and ends, not by the way between."),
                Likeness::Reordering,
                phrase("Swap", "All best solutions make the same plays, apart from their order "
                               "and from playing the whole solution backwards.")};
    }
    return {phrase("Swap", "Every sequence of moves counts, so the same moves in another order "
                           "are another solution."),
            Likeness::Reordering,
            phrase("Swap", "All best solutions make the same moves, apart from their order and "
                           "from playing the whole solution backwards.")};
}

std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) {
    const Rules rules = Rules::of(sample);
    if (const int movers = sample.board.count(pieceLetters) - sample.board.count(otherLetters);
        length <= movers) {
        return phrase("Swap", "Each of the %1 white and black pieces must move, and one of them "
                              "must first make room, so it takes at least %2.")
            .arg(movers)
            .arg(movers + 1);
    }
    const bool countsMoves = !rules.countsPlays || rules.firstTurn;
    if (countsMoves && rules.piece.kind() == Piece::Kind::Leaper && length % 2 != 0) {
        return phrase("Swap", "These pieces need an even number of moves to stand on the same "
                              "squares again.");
    }
    return std::nullopt;
}

} // namespace caracole::swapping
