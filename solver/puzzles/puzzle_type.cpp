#include "solver/puzzles/puzzle_type.h"

#include "solver/engines/general_search.h"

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

std::vector<Message> PuzzleType::rules(const Puzzle& puzzle) const {
    return {traits(puzzle).piece.label()};
}

Message PuzzleType::lengthText(const Puzzle& puzzle, int length) const {
    switch (traits(puzzle).unit) {
    case Traits::Unit::Plays:
        return pluralPhrase("PuzzleType", "%n play(s)").count(length);
    case Traits::Unit::Squares:
        return pluralPhrase("PuzzleType", "%n square(s)").count(length);
    case Traits::Unit::Moves:
        break;
    }
    return pluralPhrase("PuzzleType", "%n move(s)").count(length);
}

Convention PuzzleType::convention(const Puzzle& /*puzzle*/) const {
    return {phrase("PuzzleType", "Every sequence of moves counts."), Likeness::None,
            phrase("PuzzleType", "Only one sequence of moves is shortest.")};
}

std::optional<Message> PuzzleType::whyNeverOptimal(const Puzzle& /*sample*/, int /*length*/) const {
    return std::nullopt;
}

void PuzzleType::search(const SearchStart& position, SearchContext& context) const {
    if (const Engine engine = engineFor(position.puzzle)) {
        engine(position, context);
    } else {
        searchByTheRules(position, context);
    }
}

void PuzzleType::searchByTheRules(const SearchStart& position, SearchContext& context) const {
    const bool choosesStart = traits(position.puzzle).hasOneWalker && !position.played.first;
    searchGenerally(*newGame(position.puzzle), position.played, choosesStart,
                    description_.objective, context);
}

std::unique_ptr<StateSpace> PuzzleType::stateSpace(const SearchStart& start,
                                                   SearchContext& context) const {
    const Traits stated = traits(start.puzzle);
    const bool isEachMoveAStep =
        stated.unit == Traits::Unit::Moves && (!stated.hasOneWalker || start.played.first);
    return isEachMoveAStep ? generalSpace(*newGame(start.puzzle), description_.objective, context)
                           : nullptr;
}

std::vector<Message> PuzzleType::ownProblems(const Puzzle& /*puzzle*/) const {
    return {};
}

} // namespace caracole
