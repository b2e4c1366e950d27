#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/wording.h"
#include "solver/format/genre.h"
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
    addJsonOption(parser);
    addLimitOptions(parser);
    addInputOptions(parser);
}

void printRemark(const Message& remark) {
    if (!remark.isEmpty()) {
        print(translated(remark).toStdString() + '\n');
    }
}

/// A puzzle's moves, played as far as they are legal.
struct Replay {
    explicit Replay(Puzzle given)
        : puzzle(std::move(given)), hasMoves(!puzzle.solution.isEmpty()), attempt(puzzle) {
        attempt.replay(std::exchange(puzzle.solution, {}));
    }

    /// A marked first square is a whole open tour, but nobody has handed it in.
    bool isFinished() const { return hasMoves ? attempt.game().isSolved() : attempt.isFinished(); }
    int length() const { return attempt.game().length(); }
    bool isTour() const { return genreOf(puzzle.type) == Genre::Tour; }

    /// Whether a tour returns to its first square, or could with one more move.
    bool isClosed() const {
        Solution route = attempt.played();
        if (route.moves.empty() || traitsOf(puzzle).mustClose) {
            return !route.moves.empty() && isFinished();
        }
        Puzzle closed = questionOf(puzzle);
        closed.marks.clear();
        closed.clues.clear();
        typeOf(closed).description().option("closed")->set(closed, "yes");
        route.extendTo(route.first.value());
        return !typeOf(closed).newGame(closed)->replay(route);
    }

    Puzzle puzzle;
    bool hasMoves;
    Attempt attempt;
};

void printState(const Replay& replay) {
    const Message length = typeOf(replay.puzzle).lengthText(replay.puzzle, replay.length());
    if (!replay.isFinished()) {
        printRemark(replay.hasMoves ? phrase("Cli", "Legal but unfinished: %1 so far").arg(length)
                                    : phrase("Cli", "Unfinished: there are no moves to check."));
        return;
    }
    printRemark(phrase("Cli", "Legal and finished: %1").arg(length));
    if (replay.isTour()) {
        printRemark(
            replay.isClosed()
                ? phrase("Cli", "The tour is closed: a move joins its last square to its first.")
                : phrase("Cli",
                         "The tour is open: no legal move joins its last square to its first."));
    }
}

void printReview(const Replay& replay, const Limits& limits, bool givesHint) {
    const Puzzle& puzzle = replay.puzzle;
    const Attempt& attempt = replay.attempt;
    const Standing standing = review(puzzle, attempt, limits, {&InterruptTrap::flag()});
    const Remarks remarks = replay.isFinished()
                                ? remarksOnSolution(puzzle, replay.length(), standing)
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
}

/// For a finished solution. Unset while that is unproved.
std::optional<bool> isBest(const Replay& replay, const Limits& limits) {
    if (traitsOf(replay.puzzle).hasOneLength) {
        return true;
    }
    const Standing standing =
        review(replay.puzzle, replay.attempt, limits, {&InterruptTrap::flag()});
    if (earnsFullMarks(replay.length(), standing)) {
        return true;
    }
    const Objective objective = typeOf(replay.puzzle).description().objective;
    const bool isBeaten =
        standing.whole.length && isBetter(objective, *standing.whole.length, replay.length());
    return isBeaten ? std::optional(false) : std::nullopt;
}

std::string checkJson(const Replay& replay, const std::optional<InputError>& foul,
                      const Origin& origin, const Limits& limits) {
    const bool isFinished = !foul && replay.isFinished();
    JsonLine json(replay.puzzle, origin);
    json.add("legal", jsonAnswer(!foul));
    json.add("finished", jsonAnswer(isFinished));
    json.add("length", std::to_string(replay.length()));
    json.add("best", jsonAnswer(isFinished ? isBest(replay, limits) : std::optional(false)));
    if (replay.isTour()) {
        json.add("closed", jsonAnswer(!foul && replay.isClosed()));
    }
    if (foul) {
        json.add("reason", jsonString(foul->what()));
    }
    return json.text();
}

Exit checkOne(Reading given, const QString& path, const Origin& origin,
              const QCommandLineParser& parser, const Limits& limits) {
    if (given.unfinished) {
        complainAbout(path, *given.unfinished);
        return Exit::BadInput;
    }
    const std::optional<InputError>& foul = given.illegalMove;
    if (foul) {
        complainAbout(path, *foul);
    }
    const Replay replay(std::move(given.puzzle));
    const InterruptTrap trap;
    if (parser.isSet("json")) {
        print(checkJson(replay, foul, origin, limits));
    } else if (foul) {
        printRemark(foul->cause());
    } else {
        printState(replay);
        flushOutput();
        printReview(replay, limits, parser.isSet("hint"));
    }
    flushOutput();
    if (InterruptTrap::flag()) {
        return Exit::Interrupted;
    }
    return !foul && replay.isFinished() ? Exit::Answered : Exit::CheckFailed;
}

Exit checkMovesIn(const QString& path, const Puzzle& puzzle, const Origin& origin,
                  const QCommandLineParser& parser, const Limits& limits) {
    std::optional<std::vector<Reading>> solutions = loadMoves(path, puzzle);
    if (!solutions) {
        return Exit::BadInput;
    }
    Exit worst = Exit::Answered;
    for (std::size_t index = 0; index < solutions->size() && worst != Exit::Interrupted; ++index) {
        if (solutions->size() > 1 && !parser.isSet("json")) {
            print(index == 0 ? "" : "\n");
            printRemark(phrase("Count", "Solution %1:").arg(index + 1));
        }
        worst = std::max(worst,
                         checkOne(std::move(solutions->at(index)), path, origin, parser, limits));
    }
    return worst;
}

void printHeading(const Puzzle& puzzle, int number) {
    print(number == 1 ? "" : "\n");
    const Message heading = phrase("Export", "Puzzle %1").arg(number);
    printRemark(puzzle.title.empty()
                    ? heading
                    : phrase("Export", "%1: %2").arg(heading).arg(printable(puzzle.title)));
    flushOutput();
}

} // namespace

Exit checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    describeCheck(parser);
    const QString path = onlyFile(parseArguments(parser, "check", arguments), "check");
    const Limits limits = limitsFrom(parser);
    if (parser.isSet("json") && parser.isSet("hint")) {
        throw UsageError{translated(phrase("Cli", "--hint cannot be used with --json."))};
    }
    std::optional<Chosen> chosen = loadChosen(path, parser);
    if (!chosen) {
        return Exit::BadInput;
    }
    auto& [readings, origin] = *chosen;
    overrideRules(readings, parser);
    const bool areSeveral = readings.size() > 1;
    if (areSeveral && parser.isSet("moves")) {
        throw UsageError{
            translated(phrase("Cli", "--moves is for one puzzle. Choose it with --case."))};
    }
    if (parser.isSet("moves") && !readings.front().unfinished) {
        return checkMovesIn(parser.value("moves"), readings.front().puzzle, origin, parser, limits);
    }
    Exit worst = Exit::Answered;
    for (Reading& reading : readings) {
        if (areSeveral && !parser.isSet("json")) {
            printHeading(reading.puzzle, origin.number.value());
        }
        worst = std::max(worst, checkOne(std::move(reading), path, origin, parser, limits));
        origin.advance();
        if (worst == Exit::Interrupted) {
            break;
        }
    }
    return worst;
}

} // namespace caracole::cli
