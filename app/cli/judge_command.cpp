#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/wording.h"
#include "solver/driver/solve.h"
#include "solver/format/book.h"
#include "solver/format/judge_input.h"
#include "solver/format/lines.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <limits>

namespace caracole::cli {
namespace {

/// Every case must get its own line, so one that cannot be judged refuses the whole input.
std::vector<Reading> readJudgeableCases(std::string_view text, const QCommandLineParser& parser) {
    if (!LineReader(text).next()) {
        throw InputError({}, phrase("Cli", "The input is empty."));
    }
    const bool isBook = isPuzzleFile(text);
    std::vector<Reading> cases = isBook ? readBook(text) : readJudgeInput(text);
    keepChosenCase(cases, parser);
    for (const Reading& reading : cases) {
        if (reading.unfinished) {
            throw InputError(*reading.unfinished);
        }
        if (!reading.puzzle.options.contains("limit")) {
            throw InputError(
                {}, isBook ? phrase("Cli", "judge needs a \"limit:\" in every puzzle. Use solve.")
                           : phrase("Cli", "The move limit is missing above the board."));
        }
    }
    return cases;
}

} // namespace

Exit judgeCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Reads UVa 11405 input and prints Yes or No for each case.")));
    parser.addPositionalArgument(
        "FILE", translated(phrase("Cli", "The input; standard input if left out.")), "[FILE]");
    addCaseOption(parser);
    const QStringList paths = parseArguments(parser, "judge", arguments);
    if (paths.size() > 1) {
        throw UsageError{translated(phrase("Cli", "judge reads one file at most."))};
    }
    const auto cases = readInput(paths.value(0, "-"), [&](std::string_view text) {
        return readJudgeableCases(text, parser);
    });
    if (!cases) {
        return Exit::BadInput;
    }

    const InterruptTrap trap;
    const SolveOptions options{.limits = {.seconds = std::numeric_limits<double>::infinity()},
                               .observer = {&InterruptTrap::flag()}};
    for (const Reading& reading : *cases) {
        const Puzzle& puzzle = reading.puzzle;
        const Outcome outcome = solve(puzzle, options);
        if (InterruptTrap::flag()) {
            return Exit::Interrupted;
        }
        const std::optional<bool> isEnough = typeOf(puzzle).findings(puzzle, outcome).at(0).answer;
        if (!isEnough) {
            throw OutputError{translated(outcome.reason()).toStdString()};
        }
        print(*isEnough ? "Yes\n" : "No\n");
    }
    return Exit::Answered;
}

} // namespace caracole::cli
