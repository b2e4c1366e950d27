#include "solver/format/reading.h"

#include "solver/puzzles/registry.h"
#include "solver/study/generator/comments.h"

#include <utility>

namespace caracole {
namespace {

std::string causeOf(const std::optional<InputError>& fault) {
    return fault ? fault->what() : "";
}

/// A grid of step numbers cannot show the move that closes a route, so the rules decide on it.
void fitClosingMove(Puzzle& puzzle) {
    Solution& route = puzzle.solution;
    if (route.moves.empty() || !typeOf(puzzle).problems(puzzle).empty()) {
        return;
    }
    if (route.moves.back().to == route.first) {
        route.moves.pop_back();
    }
    Solution closed = route;
    closed.extendTo(route.first.value());
    if (!typeOf(puzzle).newGame(puzzle)->replay(closed)) {
        route = std::move(closed);
    }
}

} // namespace

void findProblem(Reading& reading, const std::function<Place(Square)>& placeOfSquare) {
    const std::vector<Message> problems = typeOf(reading.puzzle).problems(reading.puzzle);
    if (!problems.empty()) {
        const std::vector<Square>& squares = problems.front().squares();
        reading.unfinished.emplace(placeOfSquare(squares.empty() ? Square() : squares.front()),
                                   problems.front());
    }
}

void findIllegalMove(Reading& reading, const std::function<Place(int)>& placeOfStep) {
    if (reading.unfinished) {
        return;
    }
    const Puzzle& puzzle = reading.puzzle;
    if (const std::optional<Foul> foul = typeOf(puzzle).newGame(puzzle)->replay(puzzle.solution)) {
        reading.illegalMove.emplace(
            placeOfStep(foul->step),
            foul->step == 0
                ? phrase("Import", "The route cannot begin there. %1").arg(foul->why)
                : phrase("Import", "Move %1 is illegal. %2").arg(foul->step).arg(foul->why));
    }
}

Reading judged(Puzzle puzzle) {
    Reading reading{std::move(puzzle)};
    const auto nowhere = [](auto /*part*/) { return Place(); };
    findProblem(reading, nowhere);
    findIllegalMove(reading, nowhere);
    return reading;
}

void changeRules(Reading& reading, Puzzle changed) {
    if (asksTheSame(reading.puzzle, changed)) {
        return;
    }
    if (reading.interpretation &&
        reading.interpretation->source == Interpretation::Source::StepNumbers) {
        fitClosingMove(changed);
    }
    generator::dropGeneratedComments(reading.puzzle, changed);
    const Reading before = judged(std::move(reading.puzzle));
    Reading after = judged(std::move(changed));
    reading.puzzle = std::move(after.puzzle);
    if (causeOf(before.unfinished) != causeOf(after.unfinished)) {
        reading.unfinished = std::move(after.unfinished);
    }
    if (causeOf(before.illegalMove) != causeOf(after.illegalMove)) {
        reading.illegalMove = std::move(after.illegalMove);
    }
}

} // namespace caracole
