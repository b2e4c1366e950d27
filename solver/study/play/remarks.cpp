#include "solver/study/play/remarks.h"

#include "solver/puzzles/registry.h"

#include <cstdlib>

namespace caracole {
namespace {

Remarks onFallingBehind(const Puzzle& puzzle, const Standing& standing) {
    const auto worded = [&](Loss loss, Message exact, Message atLeast) {
        return std::move(loss.isExact ? exact : atLeast)
            .arg(typeOf(puzzle).lengthText(puzzle, loss.atLeast));
    };
    const Message inAll =
        worded(standing.inAll, phrase("Coach", "So far, your way is worse than the best by %1."),
               phrase("Coach", "So far, your way is worse than the best by at least %1."));
    if (standing.byLastStep.atLeast == 0) {
        Remarks remarks{phrase("Coach", "There was a better way"), {inAll}};
        if (standing.byLastStep.isExact) {
            remarks.details.insert(remarks.details.begin(),
                                   phrase("Coach", "That last move was fine."));
        }
        return remarks;
    }
    Remarks remarks{worded(standing.byLastStep, phrase("Coach", "That cost %1"),
                           phrase("Coach", "That cost at least %1"))};
    if (standing.inAll.atLeast > standing.byLastStep.atLeast) {
        remarks.details.push_back(inAll);
    }
    return remarks;
}

Remarks onStayingOnTrack() {
    return {phrase("Coach", "Good! Keep going")};
}

Remarks onNotKnowing(const Standing& standing) {
    Remarks remarks{phrase("Coach", "Not known yet")};
    remarks.details.push_back(
        standing.here.solution
            ? phrase("Coach",
                     "You can finish from here. Whether this is the best way is not known yet.")
            : phrase("Coach", "No way to finish has been found so far, but there may be one."));
    const Outcome& open = standing.here.isProved() ? standing.whole : standing.here;
    remarks.details.push_back(open.ending == Ending::None ? phrase("Coach", "The search goes on.")
                                                          : open.whyEnded);
    return remarks;
}

/// For an attempt that is over and unsolved.
Message whyNoFinish(const Puzzle& puzzle, const Attempt& attempt) {
    if (const auto clue = attempt.nextClue()) {
        return phrase("Coach",
                      "There is no move left to make, and number %1 on %2 has not been reached.")
            .arg(clue->second)
            .arg(puzzle.board.name(clue->first));
    }
    if (!puzzle.marks.empty() && traitsOf(puzzle).countsSquares()) {
        return phrase("Coach", "There is no move left to make, and the route must end on %1.")
            .arg(puzzle.board.name(puzzle.marks.begin()->first));
    }
    return phrase("Coach", "There is no move left to make.");
}

Remarks onPosition(const Puzzle& puzzle, const Attempt& attempt, const Standing& standing) {
    switch (standing.kind) {
    case Standing::Kind::OnBestRoute:
        return onStayingOnTrack();
    case Standing::Kind::Behind:
        return onFallingBehind(puzzle, standing);
    case Standing::Kind::DeadEnd:
        if (standing.whole.isImpossible) {
            return {phrase("Coach", "This puzzle has no solution"), {standing.whole.proof}};
        }
        return {phrase("Coach", "You cannot finish from here"),
                {attempt.isOver() ? whyNoFinish(puzzle, attempt) : standing.here.proof}};
    case Standing::Kind::Undecided:
        break;
    }
    return traitsOf(puzzle).hasOneLength && standing.here.solution ? onStayingOnTrack()
                                                                   : onNotKnowing(standing);
}

Remarks onSolution(const Puzzle& puzzle, int length, const Standing& standing) {
    const PuzzleType& type = typeOf(puzzle);
    const Outcome& whole = standing.whole;
    if (type.traits(puzzle).hasOneLength) {
        return {phrase("Coach", "Well done! You solved it")};
    }
    const bool wantsFewest = type.description().objective == Objective::Fewest;
    if (earnsFullMarks(length, standing) && length <= 1) {
        return {phrase("Coach", "Perfect!")};
    }
    if (!puzzle.clues.empty() && length == puzzle.board.squareCount()) {
        return {phrase("Coach", "Perfect!"), {phrase("Coach", "Every square has its number.")}};
    }
    if (earnsFullMarks(length, standing)) {
        Message praise = wantsFewest ? phrase("Coach", "Nobody can do it in fewer than %1.")
                                     : phrase("Coach", "Nobody can reach more than %1.");
        return {phrase("Coach", "Perfect!"),
                {std::move(praise).arg(type.lengthText(puzzle, length))}};
    }
    if (!whole.length || !isBetter(type.description().objective, *whole.length, length)) {
        return {phrase("Coach", "Excellent!"),
                {phrase("Coach", "Nobody knows a better way, though there may be one.")}};
    }
    Message comparison = wantsFewest ? phrase("Coach", "You took %1. It can be done in %2.")
                                     : phrase("Coach", "You reached %1. There is a way with %2.");
    return {phrase("Coach", "Well done! Can you do even better?"),
            {std::move(comparison).arg(type.lengthText(puzzle, length)).arg(*whole.length)}};
}

Message limitText(const Puzzle& puzzle) {
    return typeOf(puzzle).lengthText(puzzle, *typeOf(puzzle).limit(puzzle));
}

} // namespace

Message outlookText(const Puzzle& puzzle, const Outcome& position) {
    const PuzzleType& type = typeOf(puzzle);
    if (position.isImpossible || !position.bound || type.traits(puzzle).hasOneLength) {
        return {};
    }
    return (type.description().objective == Objective::Fewest
                ? phrase("Coach", "This line takes at least %1 in all")
                : phrase("Coach", "This line reaches at most %1"))
        .arg(type.lengthText(puzzle, *position.bound));
}

bool passesLimit(const Puzzle& puzzle, const Outcome& position) {
    const std::optional<int> limit = typeOf(puzzle).limit(puzzle);
    return limit && position.bound && *position.bound > *limit;
}

Remarks remarksOnPosition(const Puzzle& puzzle, const Attempt& attempt, const Standing& standing) {
    Remarks remarks = onPosition(puzzle, attempt, standing);
    const std::optional<int> limit = typeOf(puzzle).limit(puzzle);
    if (passesLimit(puzzle, standing.here)) {
        const bool isHopeless = passesLimit(puzzle, standing.whole);
        if (attempt.step() > 0) {
            remarks.details.insert(remarks.details.begin(),
                                   phrase("Coach", "%1.").arg(remarks.headline));
        }
        if (isHopeless) {
            remarks.details.insert(remarks.details.begin(),
                                   phrase("Coach", "You can still look for the shortest way."));
        }
        remarks.headline = (isHopeless ? phrase("Coach", "Nobody can do this in %1")
                                       : phrase("Coach", "No way to finish in %1 from here"))
                               .arg(limitText(puzzle));
    } else if (limit && standing.kind == Standing::Kind::Behind && standing.here.length &&
               *standing.here.length <= *limit) {
        remarks.details.push_back(
            phrase("Coach", "You can still finish within the limit of %1.").arg(limitText(puzzle)));
    }
    return remarks;
}

Remarks remarksOnSolution(const Puzzle& puzzle, int length, const Standing& standing) {
    Remarks remarks = onSolution(puzzle, length, standing);
    const std::optional<int> limit = typeOf(puzzle).limit(puzzle);
    if (limit && length <= *limit) {
        remarks.details.push_back(
            phrase("Coach", "It is within the limit of %1.").arg(limitText(puzzle)));
    } else if (limit) {
        remarks.headline =
            phrase("Coach", "Finished, but over the limit of %1").arg(limitText(puzzle));
        if (earnsFullMarks(length, standing)) {
            remarks.details = {
                phrase("Coach",
                       "There is no shorter way than your %1, so nobody can keep to the limit.")
                    .arg(typeOf(puzzle).lengthText(puzzle, length))};
        }
    }
    return remarks;
}

Message slipText(const Puzzle& puzzle, const Solution& line, int slip) {
    const Board& board = puzzle.board;
    if (slip == 0) {
        return phrase("Coach", "There is a better square to start on than %1.")
            .arg(board.name(*line.first));
    }
    const Move move = line.moves[slip - 1];
    // Where squares are counted, lists number a move by the square that it reaches.
    const bool countsSquares = traitsOf(puzzle).countsSquares();
    const int squareNumber = move.to == line.first ? 1 : slip + 1;
    return (countsSquares
                ? phrase("Coach", "The first slip was the step to square number %1, from %2 to %3.")
                : phrase("Coach", "The first slip was move %1, from %2 to %3."))
        .arg(countsSquares ? squareNumber : slip)
        .arg(board.name(move.from))
        .arg(board.name(move.to));
}

} // namespace caracole
