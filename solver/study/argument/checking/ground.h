#pragma once

#include "solver/model/route_rules.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/study/argument/claims.h"

#include <functional>
#include <map>

namespace caracole::argument {

/// More moves than any route has, and still safe to add up.
constexpr int unreachable = 4'000'000;

/// A value for each square, which may be asked for off the board.
template <typename Value> class SquareMap {
public:
    explicit SquareMap(const Board& board, Value usual = {})
        : board_(&board), usual_(usual), values_(board.area(), usual) {}

    Value operator[](Square square) const {
        return board_->contains(square) ? Value(values_[board_->index(square)]) : usual_;
    }
    void set(Square square, Value value) { values_[board_->index(square)] = value; }

private:
    const Board* board_;
    Value usual_;
    std::vector<Value> values_;
};

/// What an argument may take for granted: the puzzle's rules, and how far one square is from
/// another for a man with nothing in his way but holes and obstacles.
class Ground {
public:
    /// It is told of all work, in the units of a search, and may throw to end it.
    using Meter = std::function<void(std::int64_t)>;

    /// The puzzle has no problems, and must outlive this.
    explicit Ground(const Puzzle& asked, Meter meter = {});

    void spend(std::int64_t work) const {
        if (meter_) {
            meter_(work);
        }
    }
    bool hasLoneHunter() const { return traits.seeksPrey && traits.hasOneWalker; }
    bool isOpen(Square square) const {
        return board.exists(square) && !men.is(board.at(square), Role::Obstacle);
    }
    /// The open squares that are one leap away, or one square along a slide, for any of the men.
    Squares stepsFrom(Square from, std::span<const Man* const> kinds) const;
    Squares stepsFrom(Square from) const { return stepsFrom(from, movers); }
    /// The same for whole moves of one man.
    Squares movesFrom(Square from, const Man& man) const;
    int distance(const Man& man, Square from, Square to) const;
    /// Some moves must lead there.
    Walk shortestWalk(const Man& man, Square from, Square to) const;

    Squares openSquares() const;
    Squares moversOn(const Board& position) const;
    /// What must be taken.
    Squares targetsOn(const Board& position) const;
    /// Whether there is a colour for each square, and every move changes between 0 and 1.
    bool alternates(const Colouring& colours) const;

    const Puzzle& puzzle;
    const Board& board;
    const PuzzleType& type;
    const Men men;
    const Traits traits;
    const std::optional<Board> goal;
    /// For a route that visits no square twice.
    const std::optional<RouteRules> route;
    /// The kinds that can move.
    const std::vector<const Man*> movers;

private:
    Meter meter_;
    mutable std::map<std::pair<char, Square>, SquareMap<int>> distances_;
};

} // namespace caracole::argument
