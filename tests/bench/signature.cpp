#include "solver/format/notation.h"
#include "solver/puzzles/registry.h"
#include "tests/bench/bench.h"

#include <QCryptographicHash>

namespace caracole::bench {

std::optional<std::string> signatureOf(const Case& item) {
    constexpr int largestArea = 100 * 100;
    // Work, not time, ends a search that has no proof, so that it ends at the same place each time.
    constexpr Limits limits{.seconds = 600, .work = 10'000'000};
    const Puzzle& puzzle = item.puzzle;
    if (puzzle.board.area() > largestArea) {
        return std::nullopt;
    }
    const Outcome outcome = solve(puzzle, {.limits = limits});
    std::string answer = outcome.reason().english();
    if (outcome.solution) {
        answer += writeSolution(puzzle.board, *outcome.solution, traitsOf(puzzle).notation());
    }
    const auto text = [](std::optional<int> number) {
        return number ? std::to_string(*number) : "none";
    };
    const QByteArray digest =
        QCryptographicHash::hash(answer, QCryptographicHash::Sha1).toHex().left(8);
    return puzzle.type + ", " + item.name + ": length " + text(outcome.length) + ", bound " +
           text(outcome.bound) + ", work " + std::to_string(outcome.work) + ", answer " +
           digest.toStdString();
}

} // namespace caracole::bench
