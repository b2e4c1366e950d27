#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/report.h"
#include "app/cli/sizes.h"
#include "app/common/wording.h"
#include "solver/driver/solve.h"

#include <utility>

namespace caracole::cli {
namespace {

void describeSolve(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        translated(phrase("Cli", "Prints each puzzle's rules, verdict and moves.")));
    addFileArgument(parser, "FILE...");
    parser.addOption({"steps", translated(phrase("Cli", "Draw the board after each move."))});
    addJsonOption(parser);
    addSizeOptions(parser);
    addLimitOptions(parser);
    addInputOptions(parser);
}

QString progressLine(const Puzzle& puzzle, const Outcome& outcome) {
    if (outcome.ending != Ending::None) {
        return {};
    }
    QString line =
        translated(outcome.length ? phrase("Cli", "Searching: %1 so far.")
                                        .arg(lengthLabel(puzzle, *outcome.length).toStdString())
                                  : phrase("Cli", "Searching."));
    if (outcome.bound > 0) {
        line += " " + boundLabel(puzzle, *outcome.bound);
    }
    return line;
}

} // namespace

Exit solveCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    describeSolve(parser);
    const QStringList paths = parseArguments(parser, "solve", arguments);
    const Limits limits = limitsFrom(parser);
    if (parser.isSet("json") && parser.isSet("steps")) {
        throw UsageError{translated(phrase("Cli", "--steps cannot be used with --json."))};
    }
    std::string gap;
    const auto answer = [&](const Puzzle& puzzle, const Origin& origin) {
        const Observer observer{&InterruptTrap::flag(), [&](const Outcome& outcome) {
                                    showProgress(progressLine(puzzle, outcome));
                                }};
        const Outcome outcome = solve(puzzle, {.limits = limits, .observer = observer});
        print(parser.isSet("json") ? jsonReport(puzzle, origin, outcome).text()
                                   : std::exchange(gap, "\n") + textReport(puzzle, outcome));
        if (parser.isSet("steps") && outcome.solution) {
            printSteps(puzzle, outcome.solution);
        }
        flushOutput();
        return true;
    };
    return asksForSizes(parser) ? answerSizes(parser, false, answer)
                                : answerEach(someFiles(paths, "solve"), parser, answer);
}

} // namespace caracole::cli
