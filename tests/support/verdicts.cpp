#include "tests/support/verdicts.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

namespace caracole::testing {
namespace {

QByteArray numberOrNone(std::optional<int> number) {
    return number ? QByteArray::number(*number) : "none";
}

QByteArray report(const char* flaw, const Puzzle& puzzle, const Outcome& outcome,
                  std::optional<int> optimum) {
    QByteArray text = flaw + (": length " + numberOrNone(outcome.length)) + ", bound " +
                      numberOrNone(outcome.bound) + ", optimum " + numberOrNone(optimum) + " (" +
                      QByteArray::fromStdString(outcome.reason().english()) + ") on " +
                      describe(puzzle);
    // Qt Test shortens long values, and the board is what a reader needs.
    qWarning("%s", text.constData());
    return text;
}

} // namespace

QByteArray flawInClaims(const Puzzle& puzzle, const Outcome& outcome, std::optional<int> optimum) {
    const Objective objective = typeOf(puzzle).description().objective;
    const char* flaw = nullptr;
    if (outcome.ending == Ending::Fault) {
        flaw = "a fault";
    } else if (outcome.reason().isEmpty()) {
        flaw = "no reason";
    } else if (outcome.isImpossible && optimum) {
        flaw = "falsely impossible";
    } else if (outcome.length && (!optimum || isBetter(objective, *outcome.length, *optimum))) {
        flaw = "better than the optimum";
    } else if (outcome.bound && optimum && isBetter(objective, *optimum, *outcome.bound)) {
        flaw = "a false bound";
    }
    return flaw == nullptr ? QByteArray() : report(flaw, puzzle, outcome, optimum);
}

QByteArray flawInProof(const Puzzle& puzzle, const Outcome& outcome, std::optional<int> optimum) {
    if (outcome.isProved()) {
        return flawInClaims(puzzle, outcome, optimum);
    }
    return report("no proof", puzzle, outcome, optimum);
}

QByteArray flawWhenCutShort(const Search& search, const Puzzle& puzzle,
                            std::optional<int> optimum) {
    const Outcome whole = solveWith(search, puzzle);
    const Outcome again = solveWith(search, puzzle);
    if (whole.work != again.work || whole.length != again.length ||
        (whole.solution && *whole.solution != *again.solution)) {
        return report("two runs differ", puzzle, again, optimum);
    }
    QByteArray flaw = flawInProof(puzzle, whole, optimum);
    for (std::int64_t work = 0; work < whole.work && flaw.isEmpty(); work += 1 + work / 3) {
        flaw = flawInClaims(puzzle, solveWith(search, puzzle, {.limits = {.work = work}}), optimum);
    }
    for (std::size_t bytes = 64; bytes < whole.peakBytes && flaw.isEmpty(); bytes *= 4) {
        // A starved search may go on improving by lean methods, so its work is capped too.
        const Limits limits{.bytes = bytes, .work = 2 * whole.work + 1};
        flaw = flawInClaims(puzzle, solveWith(search, puzzle, {.limits = limits}), optimum);
    }
    return flaw;
}

} // namespace caracole::testing
