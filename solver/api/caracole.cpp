#include "solver/api/caracole.h"

#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace caracole::api {
namespace {

PuzzleError publicError(const InputError& error) {
    return {error.what(), error.place().line, error.place().column};
}

Puzzle finishedPuzzle(std::string_view text) {
    try {
        Reading reading = readPuzzleFile(text);
        if (reading.unfinished) {
            throw publicError(*reading.unfinished);
        }
        return std::move(reading.puzzle);
    } catch (const InputError& error) {
        throw publicError(error);
    }
}

Limits limitsOf(const Options& options) {
    const bool isValid = options.seconds > 0 && options.mebibytes > 0 && options.threads > 0;
    if (!isValid) {
        throw std::invalid_argument("The limits of time, memory and threads must be above zero.");
    }
    constexpr std::size_t mostMebibytes = std::numeric_limits<std::size_t>::max() / mebibyte;
    return {.seconds = options.seconds,
            .bytes = std::min(options.mebibytes, mostMebibytes) * mebibyte,
            .threads = options.threads};
}

Status publicStatus(caracole::Status status) {
    switch (status) {
    case caracole::Status::Optimal:
        return Status::Optimal;
    case caracole::Status::Feasible:
        return Status::Feasible;
    case caracole::Status::Impossible:
        return Status::Impossible;
    case caracole::Status::Unknown:
        break;
    }
    return Status::Unknown;
}

} // namespace

Answer solve(std::string_view puzzleText, const Options& options) {
    const Puzzle puzzle = finishedPuzzle(puzzleText);
    const Outcome outcome =
        caracole::solve(puzzle, {.limits = limitsOf(options), .observer = {.stop = options.stop}});

    Answer answer;
    answer.status = publicStatus(outcome.status());
    answer.length = outcome.length;
    answer.bound = outcome.bound;
    answer.reason = outcome.reason().english();
    if (!outcome.solution) {
        return answer;
    }
    for (const auto& [from, to] : outcome.solution->moves) {
        answer.moves.push_back({puzzle.board.name(from), puzzle.board.name(to)});
    }
    if (traitsOf(puzzle).hasOneWalker) {
        for (const Square square : outcome.solution->route()) {
            answer.route.push_back(puzzle.board.name(square));
        }
    }
    return answer;
}

} // namespace caracole::api
