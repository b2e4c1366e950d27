#include "solver/study/difficulty/novice.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <climits>

namespace caracole {
namespace {

/// As the crow flies, squared.
int gapToNearest(Square from, const std::vector<Square>& targets) {
    int least = INT_MAX;
    for (const Square target : targets) {
        const Offset gap = target - from;
        least = std::min(least, gap.rows * gap.rows + gap.columns * gap.columns);
    }
    return least;
}

bool reachesAny(const Board& board, const Man& man, Square from,
                const std::vector<Square>& targets) {
    bool reaches = false;
    man.rays.walk(from, [&](Square to) {
        reaches = reaches || std::ranges::count(targets, to) > 0;
        return board.contains(to) && board.at(to) == letter::empty;
    });
    return reaches;
}

bool areInLine(Move one, Move other) {
    const Offset first = one.to - one.from;
    const Offset second = other.to - other.from;
    return first.rows * second.columns == first.columns * second.rows;
}

/// Nobody stops a slider in the middle of a corridor.
bool canTurnAfter(Move move, const Board& board, const Man& man) {
    bool canTurn = !man.piece().slides();
    man.rays.walk(move.to, [&](Square to) {
        canTurn = canTurn || (board.exists(to) && !areInLine(move, {move.to, to}));
        return false;
    });
    return canTurn;
}

/// Whether so many of the piece's longest steps cover the gap along the row, the column and both
/// diagonals.
bool couldSpan(const Piece& piece, Offset gap, int moves) {
    const std::vector<Offset> steps = piece.steps();
    constexpr std::array<Offset, 4> axes = {{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    return std::ranges::all_of(axes, [&](Offset axis) {
        const auto along = [&](Offset step) {
            return std::abs(step.rows * axis.rows + step.columns * axis.columns);
        };
        return along(gap) <= moves * along(std::ranges::max(steps, {}, along));
    });
}

std::string wantedIn(const Puzzle& puzzle) {
    const Men men = menOf(puzzle);
    const Traits traits = traitsOf(puzzle);
    return men.symbolsWhere([&](const Man& man) {
        if (traits.givesCheck) {
            return man.role == Role::Prey && man.is(Piece::Kind::King);
        }
        return traits.seeksOnlyStars ? man.isStar() : man.role == Role::Prey;
    });
}

} // namespace

Novice::Novice(const Puzzle& puzzle)
    : goal_(typeOf(puzzle).goal(puzzle)),
      seeksLength_(typeOf(puzzle).description().objective == Objective::Most),
      wanted_(wantedIn(puzzle)), home_(menOf(puzzle).walkerOn(puzzle.board)) {
    for (const auto& [square, number] : puzzle.clues) {
        clues_[number] = square;
    }
}

std::vector<Move> Novice::favourites(Game& game, std::optional<Move> lastMove) const {
    std::vector<Move> moves;
    Appeal greatest = Appeal::Retreat;
    for (const Move move : game.legalMoves()) {
        Appeal appeal = seeksLength_ ? appealOnALongRoute(move, game) : appealOf(move, game);
        const bool staysOnItsLine =
            lastMove && lastMove->to == move.from &&
            (lastMove->from == move.to ||
             (game.manOn(move.from).piece().slides() && areInLine(*lastMove, move)));
        if (staysOnItsLine && !seeksLength_ && appeal <= Appeal::Approach) {
            appeal = Appeal::Retreat;
        }
        if (appeal > greatest) {
            greatest = appeal;
            moves.clear();
        }
        if (appeal == greatest) {
            moves.push_back(move);
        }
    }
    return moves;
}

Novice::Appeal Novice::appealOf(Move move, Game& game) const {
    const Man& man = game.manOn(move.from);
    const std::vector<Square> targets = targetsOf(man, game);
    const bool leavesItsGoal = goal_ && goal_->at(move.from) == man.symbol;
    const Change change = game.make(move);
    const bool gains = std::ranges::count(targets, move.to) > 0;
    const bool aims = !gains && reachesAny(game.board(), man, move.to, targets);
    const bool isStranded = !gains && !aims && !canTurnAfter(move, game.board(), man);
    Appeal appeal = Appeal::None;
    if (game.isSolved()) {
        appeal = Appeal::Finish;
    } else if (leavesItsGoal || isStranded) {
        appeal = Appeal::Retreat;
    } else if (gains) {
        appeal = Appeal::Gain;
    } else if (aims) {
        appeal = Appeal::Aim;
    } else if (gapToNearest(move.to, targets) < gapToNearest(move.from, targets)) {
        appeal = Appeal::Approach;
    }
    game.takeBack(change);
    return appeal;
}

// It keeps out of a dead end that is one step away, and does not close a loop while it can go on.
// It sees when the next clue is too far away.
Novice::Appeal Novice::appealOnALongRoute(Move move, Game& game) const {
    const Change change = game.make(move);
    bool goesOn = !game.legalMoves().empty();
    if (const auto clue = clues_.upper_bound(game.length()); clue != clues_.end()) {
        goesOn = goesOn && couldSpan(game.manOn(move.to).piece(), clue->second - move.to,
                                     clue->first - game.length());
    }
    const Appeal appeal = goesOn            ? Appeal::Approach
                          : game.isSolved() ? Appeal::None
                                            : Appeal::Retreat;
    game.takeBack(change);
    return appeal;
}

std::vector<Square> Novice::targetsOf(const Man& man, const Game& game) const {
    const Board& board = game.board();
    if (goal_) {
        std::vector<Square> squares = goal_->find(man.symbol);
        std::erase_if(squares, [&](Square square) { return board.at(square) == man.symbol; });
        return squares;
    }
    const std::vector<Square> squares = board.find(wanted_);
    return squares.empty() && home_ ? std::vector{*home_} : squares;
}

} // namespace caracole
