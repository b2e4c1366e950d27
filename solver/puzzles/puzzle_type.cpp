#include "solver/puzzles/puzzle_type.h"

#include "solver/engines/general_search.h"

#include <algorithm>
#include <utility>

namespace caracole {

PuzzleType::PuzzleType(Description description) : description_(std::move(description)) {}

std::vector<Message> PuzzleType::problems(const Puzzle& puzzle) const {
    std::vector<Message> found = ownProblems(puzzle);
    const Men table = men(puzzle);
    std::vector<Square> walkers = table.walker() != nullptr
                                      ? puzzle.board.find(table.walker()->symbol)
                                      : std::vector<Square>();
    if (walkers.size() > 1) {
        // The surplus one leads, since an error in a file points at the first square named.
        std::swap(walkers[0], walkers[1]);
        found.push_back(
            phrase("PuzzleType", "Only one piece moves, but there is one on %1 and another on %2.")
                .arg(puzzle.board.name(walkers[1]))
                .arg(puzzle.board.name(walkers[0]))
                .about(walkers));
    }
    return found;
}

Men PuzzleType::men(const Puzzle& puzzle) const {
    if (!puzzle.men.rows().empty()) {
        return puzzle.men;
    }
    const std::optional<Piece> piece = chosenPiece(puzzle);
    if (!piece) {
        return description_.men;
    }
    // The generator asks for the same table several times for each of its boards.
    thread_local struct {
        Men usual;
        Men changed;
    } latest;
    if (latest.usual.rows().data() != description_.men.rows().data() ||
        latest.changed.firstMover().piece() != piece) {
        std::vector<Man> rows;
        for (const Man& man : description_.men.rows()) {
            rows.push_back(man.role == Role::Mover ? man.as(*piece) : man);
        }
        latest = {description_.men, Men(std::move(rows))};
    }
    return latest.changed;
}

Traits PuzzleType::traits(const Puzzle& puzzle) const {
    Traits stated = ownTraits(puzzle);
    stated.hasOneWalker = men(puzzle).walker() != nullptr;
    return stated;
}

std::vector<Figure> PuzzleType::brushes(const Puzzle& puzzle) const {
    const Men table = men(puzzle);
    std::vector<Figure> figures(table.rows().begin(), table.rows().end());
    figures.insert(figures.end(), description_.marks.begin(), description_.marks.end());
    return figures;
}

std::vector<Message> PuzzleType::rules(const Puzzle& puzzle) const {
    return {men(puzzle).firstMover().pieceName};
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
    return movesText(length);
}

Convention PuzzleType::convention(const Puzzle& /*puzzle*/) const {
    return {phrase("PuzzleType", "Every sequence of moves counts."), Likeness::None,
            phrase("PuzzleType", "Only one sequence of moves is shortest.")};
}

void PuzzleType::search(const SearchStart& position, SearchContext& context) const {
    if (const std::optional<Specialist> engine = specialistFor(position.puzzle)) {
        engine->search(position, context);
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
    if (const std::optional<Specialist> engine = specialistFor(start.puzzle)) {
        return engine->stateSpace(start, context);
    }
    const Traits stated = traits(start.puzzle);
    const bool isEachMoveAStep =
        stated.unit == Traits::Unit::Moves && (!stated.hasOneWalker || start.played.first);
    return isEachMoveAStep ? generalSpace(*newGame(start.puzzle), description_.objective, context)
                           : nullptr;
}

} // namespace caracole
