#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/post.h"
#include "app/common/wording.h"
#include "solver/driver/solve.h"
#include "solver/format/conversion.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <array>
#include <utility>

namespace caracole::cli {
namespace {

struct Target {
    const char* name;
    /// Unset for a post, which tells the verdict too.
    std::optional<TextFormat> format;
};

constexpr std::array targets = {
    Target{"puzzle", TextFormat::PuzzleFile}, Target{"uva", TextFormat::JudgeInput},
    Target{"fen", TextFormat::Fen},           Target{"pgn", TextFormat::Pgn},
    Target{"moves", TextFormat::MoveList},    Target{"grouped", TextFormat::GroupedMoves},
    Target{"steps", TextFormat::StepGrid},    Target{"diagram", TextFormat::Diagram},
    Target{"markdown", std::nullopt},
};

std::string targetNames() {
    QStringList names;
    std::ranges::transform(targets, std::back_inserter(names), &Target::name);
    return names.join(", ").toStdString();
}

std::optional<TextFormat> targetFormat(const QCommandLineParser& parser) {
    for (const Target& target : targets) {
        if (parser.value("to").toLower() == target.name) {
            return target.format;
        }
    }
    throw UsageError{
        translated(phrase("Cli", "convert needs --to, one of: %1.").arg(targetNames()))};
}

Outcome solveToConvert(const Puzzle& puzzle, const Limits& limits) {
    const InterruptTrap trap;
    return solve(puzzle, {.limits = limits, .observer = {&InterruptTrap::flag()}});
}

bool needsSolving(const Puzzle& puzzle, std::optional<TextFormat> format) {
    const bool writesMoves = format == TextFormat::GroupedMoves ||
                             (format == TextFormat::StepGrid && traitsOf(puzzle).countsSquares());
    if (!writesMoves || puzzle.solution.isEmpty()) {
        return writesMoves;
    }
    const auto game = typeOf(puzzle).newGame(puzzle);
    return game->replay(puzzle.solution) || !game->isSolved();
}

/// Stores the best solution found, and says if it is not proved. Returns whether there is one.
bool storeSolution(Puzzle& puzzle, const Limits& limits, const QString& path,
                   std::optional<int> number) {
    const Outcome outcome = solveToConvert(puzzle, limits);
    if (!outcome.solution) {
        const Message cause =
            followedBy(phrase("Convert", "There are no moves to write."), outcome.reason());
        complainAbout(path, {{},
                             number ? phrase("Export", "%1: %2")
                                          .arg(phrase("Export", "Puzzle %1").arg(*number))
                                          .arg(cause)
                                    : cause});
        return false;
    }
    if (!outcome.isProved()) {
        warn(translated(
            followedBy(phrase("Cli", "This solution is not proved best."), outcome.reason())));
    }
    puzzle.solution = *outcome.solution;
    return true;
}

Exit printPosts(const std::vector<Puzzle>& puzzles, const Limits& limits) {
    std::string gap;
    for (const Puzzle& puzzle : puzzles) {
        const Outcome outcome = solveToConvert(puzzle, limits);
        if (outcome.status() == Status::Unknown) {
            warn(translated(
                followedBy(phrase("Cli", "The post has no solution."), outcome.reason())));
        }
        print(std::exchange(gap, "\n") + markdownPost(puzzle, outcome));
        if (InterruptTrap::flag()) {
            return Exit::Interrupted;
        }
    }
    return Exit::Answered;
}

} // namespace

Exit convertCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Prints a puzzle in another format, and says what that loses.")));
    addFileArgument(parser, "FILE");
    parser.addOption(
        {"to", translated(phrase("Cli", "The format, one of: %1.").arg(targetNames())), "FORMAT"});
    addLimitOptions(parser);
    addInputOptions(parser);
    const QString path = onlyFile(parseArguments(parser, "convert", arguments), "convert");
    const std::optional<TextFormat> format = targetFormat(parser);
    const Limits limits = limitsFrom(parser);
    std::optional<Chosen> chosen = loadChosen(path, parser);
    if (!chosen) {
        return Exit::BadInput;
    }
    auto& [readings, origin] = *chosen;
    overrideRules(readings, parser);
    const std::string title = parser.isSet("case") ? "" : readings.front().bookTitle;
    std::vector<Puzzle> puzzles;
    for (Reading& reading : readings) {
        complainOfFaults(path, reading);
        if (reading.unfinished) {
            return Exit::BadInput;
        }
        if (needsSolving(reading.puzzle, format)) {
            const bool hasMoves = storeSolution(reading.puzzle, limits, path, origin.number);
            if (!hasMoves || InterruptTrap::flag()) {
                return InterruptTrap::flag() ? Exit::Interrupted : Exit::BadInput;
            }
        }
        puzzles.push_back(std::move(reading.puzzle));
        origin.advance();
    }
    if (!format) {
        return printPosts(puzzles, limits);
    }

    const Conversion conversion = convert(puzzles, *format, title, inUsersWords);
    if (conversion.refusal) {
        complainAbout(path,
                      {{},
                       puzzles.size() == 1
                           ? *conversion.refusal
                           : phrase("Cli", "%1 Choose one with --case.").arg(*conversion.refusal)});
        return Exit::BadInput;
    }
    for (const Message& loss : conversion.losses) {
        warn(translated(loss));
    }
    print(conversion.text);
    return Exit::Answered;
}

} // namespace caracole::cli
