#include "solver/puzzles/puzzle_type.h"

#include <algorithm>
#include <utility>

namespace caracole {

PuzzleType::PuzzleType(Description description) : description_(std::move(description)) {}

std::vector<Message> PuzzleType::problems(const Puzzle& puzzle) const {
    std::vector<Message> found = ownProblems(puzzle);
    std::vector<Square> runners = puzzle.board.find(letter::runner);
    if (runners.size() > 1) {
        // The surplus one leads, since an error in a file points at the first square named.
        std::swap(runners[0], runners[1]);
        found.push_back(
            phrase("PuzzleType", "Only one piece moves, but there is one on %1 and another on %2.")
                .arg(puzzle.board.name(runners[1]))
                .arg(puzzle.board.name(runners[0]))
                .about(runners));
    }
    return found;
}

std::optional<Board> PuzzleType::goal(const Puzzle& /*puzzle*/) const {
    return std::nullopt;
}

std::vector<Finding> PuzzleType::findings(const Puzzle& /*puzzle*/,
                                          const Outcome& /*outcome*/) const {
    return {};
}

std::vector<Message> PuzzleType::ownProblems(const Puzzle& /*puzzle*/) const {
    return {};
}

} // namespace caracole
