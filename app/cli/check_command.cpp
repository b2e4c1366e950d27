#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/wording.h"
#include "solver/puzzles/registry.h"
#include "solver/study/play/hint.h"
#include "solver/study/play/remarks.h"
#include "solver/study/play/review.h"

#include <utility>

namespace caracole::cli {
namespace {

void describeCheck(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        translated(phrase("Cli", "Replays a file's solution. Names its first illegal move, or "
                                 "compares it with the optimum.")));
    parser.addPositionalArgument(
        "FILE",
        translated(phrase(
            "Cli", "A puzzle with a solution, or a grid of step numbers; - is standard input.")));
    parser.addOptions({
        {"moves", translated(phrase("Cli", "Check the moves in this file instead.")), "FILE"},
        {"hint", translated(phrase("Cli", "Tell the next move of an unfinished solution."))},
    });
    addLimitOptions(parser);
    addInputOptions(parser);
}

void printRemark(const Message& remark) {
    if (!remark.isEmpty()) {
        print(translated(remark).toStdString() + '\n');
    }
}

Exit markSolution(Puzzle puzzle, const Limits& limits, bool givesHint) {
    const bool hasMoves = !puzzle.solution.isEmpty();
    Attempt attempt(puzzle);
    attempt.replay(std::exchange(puzzle.solution, {}));
    const Game& game = attempt.game();
    const Message length = typeOf(puzzle).lengthText(puzzle, game.length());
    // A marked first square is a whole open tour, but nobody has handed it in.
    const bool isFinished = hasMoves ? game.isSolved() : attempt.isFinished();
    if (!hasMoves && !isFinished) {
        printRemark(phrase("Cli", "Unfinished: there are no moves to check."));
    } else {
        printRemark((isFinished ? phrase("Cli", "Legal and finished: %1")
                                : phrase("Cli", "Legal but unfinished: %1 so far"))
                        .arg(length));
    }
    flushOutput();

    const InterruptTrap trap;
    const Standing standing = review(puzzle, attempt, limits, {&InterruptTrap::flag()});
    const Remarks remarks = isFinished ? remarksOnSolution(puzzle, game.length(), standing)
                                       : remarksOnPosition(puzzle, attempt, standing);
    printRemark(remarks.headline);
    for (const Message& detail : remarks.details) {
        printRemark(detail);
    }
    if (standing.slip) {
        printRemark(slipText(puzzle, attempt.played(), *standing.slip));
    }
    if (givesHint && standing.here.solution && !attempt.isOver()) {
        for (const Hint& hint : hintsAlong(*standing.here.solution, attempt)) {
            printRemark(hint.grade == Hint::Grade::Move ? hint.text : Message());
        }
    }
    if (InterruptTrap::flag()) {
        return Exit::Interrupted;
    }
    return isFinished ? Exit::Answered : Exit::CheckFailed;
}

Exit checkOne(Reading given, const QString& path, const QCommandLineParser& parser,
              const Limits& limits) {
    if (given.unfinished) {
        complainAbout(path, *given.unfinished);
        return Exit::BadInput;
    }
    std::optional<Reading> reading =
        parser.isSet("moves") ? loadMoves(parser.value("moves"), given.puzzle) : std::move(given);
    if (!reading) {
        return Exit::BadInput;
    }
    if (reading->illegalMove) {
        complainAbout(parser.isSet("moves") ? parser.value("moves") : path, *reading->illegalMove);
        printRemark(reading->illegalMove->cause());
        return Exit::CheckFailed;
    }
    return markSolution(std::move(reading->puzzle), limits, parser.isSet("hint"));
}

} // namespace

Exit checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    describeCheck(parser);
    const QString path = onlyFile(parseArguments(parser, "check", arguments), "check");
    const Limits limits = limitsFrom(parser);
    std::optional<std::vector<Reading>> readings = loadPuzzles(path, parser);
    if (!readings) {
        return Exit::BadInput;
    }
    keepChosenCase(*readings, parser);
    overrideRules(*readings, parser);
    if (readings->size() == 1) {
        return checkOne(std::move(readings->front()), path, parser, limits);
    }
    if (parser.isSet("moves")) {
        throw UsageError{
            translated(phrase("Cli", "--moves is for one puzzle. Choose it with --case."))};
    }
    Exit worst = Exit::Answered;
    int number = 0;
    for (Reading& reading : *readings) {
        print(number == 0 ? "" : "\n");
        const Message heading = phrase("Export", "Puzzle %1").arg(++number);
        printRemark(
            reading.puzzle.title.empty()
                ? heading
                : phrase("Export", "%1: %2").arg(heading).arg(printable(reading.puzzle.title)));
        flushOutput();
        worst = std::max(worst, checkOne(std::move(reading), path, parser, limits));
        if (worst == Exit::Interrupted) {
            break;
        }
    }
    return worst;
}

} // namespace caracole::cli
