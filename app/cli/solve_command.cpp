#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/report.h"
#include "app/common/wording.h"
#include "solver/driver/solve.h"

namespace caracole::cli {
namespace {

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        translated(phrase("Cli", "Prints each puzzle's rules, verdict and moves.")));
    parser.addPositionalArgument(
        "FILE",
        translated(
            phrase("Cli", "A puzzle file, judge input, FEN or a grid; - is standard input.")),
        "FILE...");
    addInputOptions(parser);
    parser.addOptions({
        {"steps", translated(phrase("Cli", "Draw the board after each move."))},
        {"json", translated(phrase("Cli", "Print one JSON object a puzzle."))},
    });
    addLimitOptions(parser);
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

class SolveCommand {
public:
    explicit SolveCommand(const QCommandLineParser& parser)
        : parser_(parser), limits_(limitsFrom(parser)), asJson_(parser.isSet("json")),
          withSteps_(parser.isSet("steps")) {
        if (asJson_ && withSteps_) {
            throw UsageError{translated(phrase("Cli", "--steps cannot be used with --json."))};
        }
    }

    Exit solveFiles(const QStringList& paths) {
        for (const QString& path : paths) {
            solveFile(path);
            if (InterruptTrap::flag()) {
                return Exit::Interrupted;
            }
        }
        return status_;
    }

private:
    void solveFile(const QString& path) {
        const auto readings = loadPuzzles(path, parser_);
        if (!readings) {
            status_ = Exit::BadInput;
            return;
        }
        const InterruptTrap trap;
        for (const Reading& reading : *readings) {
            if (reading.illegalMove) {
                complainAbout(path, *reading.illegalMove);
            }
            if (reading.unfinished) {
                complainAbout(path, *reading.unfinished);
                status_ = Exit::BadInput;
            } else {
                solveOne(reading.puzzle);
            }
            if (InterruptTrap::flag()) {
                return;
            }
        }
    }

    void solveOne(const Puzzle& puzzle) {
        const Observer observer{&InterruptTrap::flag(), [&](const Outcome& outcome) {
                                    showProgress(progressLine(puzzle, outcome));
                                }};
        const Outcome outcome = solve(puzzle, {.limits = limits_, .observer = observer});
        if (asJson_) {
            print(jsonReport(puzzle, outcome));
        } else {
            print((isFirstReport_ ? "" : "\n") + textReport(puzzle, outcome));
        }
        if (withSteps_ && outcome.solution) {
            printSteps(puzzle, outcome.solution);
        }
        flushOutput();
        isFirstReport_ = false;
    }

    const QCommandLineParser& parser_;
    Limits limits_;
    bool asJson_;
    bool withSteps_;
    bool isFirstReport_ = true;
    Exit status_ = Exit::Answered;
};

} // namespace

Exit solveCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parseArguments(parser, "solve", arguments)) {
        return Exit::Answered;
    }
    if (parser.positionalArguments().isEmpty()) {
        throw UsageError{translated(phrase("Cli", "solve needs a file, or - for standard input."))};
    }
    return SolveCommand(parser).solveFiles(parser.positionalArguments());
}

} // namespace caracole::cli
