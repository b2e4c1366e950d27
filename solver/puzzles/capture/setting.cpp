#include "solver/puzzles/capture/setting.h"

#include "solver/puzzles/capture/rules.h"

#include <algorithm>

namespace caracole::capture {

Recipe recipe() {
    return {.staples = {letter::runner},
            .ingredients = {{"pawns", phrase("Capture", "Pawns"), {pawn}, 1, 4, 200},
                            {"blockers", phrase("Capture", "Blockers"), {enemyBlocker}, 0, 0, 999}},
            .choosesHoles = false};
}

Convention convention(const Puzzle& puzzle) {
    if (Rules::of(puzzle).closed) {
        return {phrase("Capture", "Every sequence of moves counts, so a route and its reverse "
                                  "are two."),
                Likeness::Reversal,
                phrase("Capture", "Only one route is shortest, apart from its reverse.")};
    }
    return {phrase("Capture", "Every sequence of moves counts."), Likeness::None,
            phrase("Capture", "Only one sequence of moves is shortest.")};
}

std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) {
    const Rules rules = Rules::of(sample);
    const int legs = sample.board.count({&pawn, 1}) + (rules.closed ? 1 : 0);
    if (length < legs) {
        return pluralPhrase("Capture", "A move takes one pawn at most, so the route needs at "
                                       "least %n move(s).")
            .count(legs);
    }
    if (rules.closed && rules.piece.kind() == Piece::Kind::Leaper && length % 2 != 0) {
        return phrase("Capture", "This piece needs an even number of moves to get back to its "
                                 "first square.");
    }
    // A walk round a spanning tree takes every pawn and comes home.
    const int squares = sample.board.area() - sample.board.count(closedLetters);
    if (const int most = std::min(legs, 2) * (squares - 1); length > most) {
        return pluralPhrase("Capture", "On so few squares, no best route takes more than %n "
                                       "move(s).")
            .count(most);
    }
    return std::nullopt;
}

} // namespace caracole::capture
