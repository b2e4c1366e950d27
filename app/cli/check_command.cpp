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

/// Says why if there is no one finished puzzle to check.
std::optional<Reading> readForChecking(const QString& path, const QCommandLineParser& parser) {
    std::optional<std::vector<Reading>> readings = loadPuzzles(path, parser);
    if (!readings) {
        return std::nullopt;
    }
    Reading& reading = readings->front();
    if (readings->size() > 1) {
        complainAbout(path, {{}, phrase("Cli", "check takes one puzzle, and this holds several.")});
        return std::nullopt;
    }
    if (reading.unfinished) {
        complainAbout(path, *reading.unfinished);
        return std::nullopt;
    }
    return parser.isSet("moves") ? loadMoves(parser.value("moves"), reading.puzzle)
                                 : std::move(reading);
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

} // namespace

Exit checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    describeCheck(parser);
    const QString path = parseForFile(parser, "check", arguments);
    const Limits limits = limitsFrom(parser);
    std::optional<Reading> reading = readForChecking(path, parser);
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

} // namespace caracole::cli
