#include "solver/format/faults.h"

#include "solver/puzzles/registry.h"

namespace caracole {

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

} // namespace caracole
