#pragma once

#include "solver/model/solution.h"
#include "solver/puzzles/description.h"

#include <algorithm>
#include <optional>
#include <span>

namespace caracole {

struct Illustration;

/// How a tour is drawn. The last two take the place of the switches for lines and numbers.
enum class TourLook { Arrows, Line, Numbers };

struct TrailStyle {
    bool hasLines = true;
    bool hasNumbers = true;
    /// Where the rules forbid attacks, the guarded squares are marked.
    bool hasGuards = false;
    TourLook tourLook = TourLook::Arrows;

    friend bool operator==(const TrailStyle&, const TrailStyle&) = default;
};

/// The part of a solution that leaves a trail.
struct Trail {
    const Solution* solution = nullptr;
    /// How many moves have been made.
    int made = 0;
    /// How far the next move has got, from 0 up to but not including 1.
    double progress = 0;
    TrailStyle style{};
    /// Drawn evenly and faintly under the starting position, as a preview.
    bool isQuiet = false;
    /// Drawn evenly and in full over the starting position, to be read as a whole.
    bool isOverview = false;
    /// Earlier moves than this one, counted from 0, leave no trail.
    int firstShown = 0;
    /// Old moves fade once a move and not all the time, so that less changes between frames.
    bool fadesByMoves = false;
    /// All the moves of one piece, made or to come, to be drawn in place of the latest ones.
    std::span<const int> journey{};

    std::optional<Move> moveUnderWay() const {
        return progress > 0 ? std::optional(solution->moves[made]) : std::nullopt;
    }
    /// The index of that move, or else of the last one made. At the start it is -1.
    int latest() const { return progress > 0 ? made : made - 1; }
    /// A man vanishes as its captor lands.
    double opacityOn(Square square) const {
        const std::optional<Move> moving = moveUnderWay();
        return moving && moving->to == square ? std::min(1.0, 4 * (1 - progress)) : 1;
    }
};

/// One picture of a puzzle, as plain data. It owns none of its boards.
struct Scene {
    const Description* type = nullptr;
    Men men{};
    Traits traits{};
    /// The position after the trail's moves, or the start under a quiet trail or an overview.
    const Board* board = nullptr;
    /// The puzzle's own board.
    const Board* start = nullptr;
    /// Shown as quiet markers.
    const Board* goal = nullptr;
    const Marks* marks = nullptr;
    const Clues* clues = nullptr;
    Trail trail{};
    /// Squares that a problem or a reason points at.
    std::span<const Square> highlights{};
    /// They belong to a proof, so nothing is wrong with them.
    bool highlightsReason = false;
    /// The picture of one step of an explanation.
    const Illustration* illustration = nullptr;
    bool hasCoordinates = true;
    /// `board` is the goal, and no position of the game.
    bool isGoal = false;
    /// Under a goal that is being painted and leaves men out.
    bool showsStartFaintly = false;
    /// The trail has solved the puzzle, so the men that it took leave a trace.
    bool isFinished = false;
    /// Where both sides guard: the one that is being moved or painted, and must keep clear.
    std::optional<Side> sideInHand{};
    /// Other values will fill the squares. Whoever draws them draws the signs over them.
    bool isUnderOverlay = false;

    bool hasClues() const { return clues != nullptr && !clues->empty(); }
    /// Whether a `TourLook` applies. Among clues, the numbers are the answer.
    bool isTour() const {
        return traits.countsSquares() && traits.notation() == Notation::Route && !hasClues();
    }
    TourLook tourLook() const {
        const TrailStyle& style = trail.style;
        if (!isTour()) {
            return TourLook::Arrows;
        }
        const bool hasOnlyNumbers = style.hasNumbers && !style.hasLines;
        return style.tourLook == TourLook::Arrows && hasOnlyNumbers ? TourLook::Numbers
                                                                    : style.tourLook;
    }
    /// A route that is told by numbers ends as a grid of them, and the piece would hide one.
    bool showsNumbersAlone() const {
        return (hasClues() || tourLook() == TourLook::Numbers) && (isFinished || trail.isOverview);
    }
    /// How much of its square a man fills. All the arrows of several pieces need room.
    double manScale() const { return trail.isOverview && !traits.hasOneWalker ? 0.66 : 1; }
    /// Whether a man is drawn at rest on the square.
    bool showsManOn(Square square) const {
        const bool isLeaving =
            trail.progress > 0 && trail.solution->moves[trail.made].from == square;
        return men.find(board->at(square)) != nullptr && !isLeaving && !showsNumbersAlone();
    }
};

/// The number that a trail or a list gives to the position after `step` moves. Where squares are
/// counted, the first one is number 1.
inline int stepNumber(const Traits& traits, int step) {
    return traits.countsSquares() ? step + 1 : step;
}

/// Whether the route is one straight line between centres. It needs no arrows where it never
/// crosses itself, where every square is numbered, or where the person wants none.
inline bool isPlainLine(const Scene& scene) {
    return scene.traits.isUncrossed || scene.hasClues() || scene.tourLook() == TourLook::Line;
}

/// Where a route stands after `step` moves.
inline Square squareAfter(const Solution& route, int step) {
    return step == 0 ? route.first.value() : route.moves[step - 1].to;
}

/// Where squares are counted, the move that closes a route reaches no new one.
inline bool closesRoute(const Traits& traits, const Solution& solution, int step) {
    return traits.countsSquares() && step > 0 && solution.moves[step - 1].to == solution.first;
}

} // namespace caracole
