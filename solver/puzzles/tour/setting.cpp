#include "solver/puzzles/tour/setting.h"

#include "solver/puzzles/tour/rules.h"

namespace caracole::tour {

Recipe recipe() {
    return {.rows = 5,
            .columns = 5,
            .ingredients =
                {{"start", phrase("Tour", "Mark the first square"), {letter::runner}, 0, 0, 1}},
            .trimsToSolution = true};
}

Convention convention(const Puzzle& puzzle) {
    if (Rules::of(puzzle).closed) {
        return {phrase("Tour", "A closed route counts once, whatever its first square and "
                               "direction."),
                Likeness::None,
                phrase("Tour", "Only one closed route is longest, whatever its first square and "
                               "direction.")};
    }
    if (puzzle.board.findFirst(letter::runner)) {
        return {phrase("Tour", "Every sequence of moves from the first square counts."),
                Likeness::None, phrase("Tour", "Only one route from the first square is longest.")};
    }
    return {phrase("Tour", "Every sequence of squares counts, so a route and its reverse are two."),
            Likeness::Reversal,
            phrase("Tour", "Only one route is longest, apart from its reverse.")};
}

std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) {
    const Rules rules = Rules::of(sample);
    if (rules.closed && length < 3) {
        return phrase("Game", "A closed route needs at least three squares.");
    }
    if (rules.closed && rules.piece.kind() == Piece::Kind::Leaper && length % 2 != 0) {
        return phrase("Tour", "A closed route of this piece has an even number of squares.");
    }
    return std::nullopt;
}

} // namespace caracole::tour
