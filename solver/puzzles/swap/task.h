#pragma once

#include "solver/engines/move_graph.h"
#include "solver/puzzles/swap/rules.h"
#include "solver/search/context.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace caracole::swapping {

/// A move, or a whole play, between two nodes of the task's graph.
struct Step {
    int from = 0;
    int to = 0;

    Step reversed() const { return {to, from}; }
    friend bool operator==(const Step&, const Step&) = default;
};

using Steps = std::pmr::vector<Step>;

/// Appends the steps that take back a way, from its end to its beginning.
inline void appendReversed(const Steps& way, Steps& steps) {
    std::transform(way.rbegin(), way.rend(), std::back_inserter(steps),
                   [](Step step) { return step.reversed(); });
}

/// The node of each piece. Pieces are numbered kind by kind, a kind being one man of the table.
using Placement = std::vector<int>;

constexpr int noKind = -1;

/// What is left to do from a position, in the terms that all the searches share.
class Task {
public:
    /// Whether the searches know this puzzle: all its men move, and alike, each has its place in
    /// the goal, and no colour has two kinds. For `turns` and `safe` the table must have both
    /// colours.
    static bool takes(const Puzzle& puzzle);

    Task(const SearchStart& position, SearchContext& context);
    /// The same task for a method with a context of its own. The two share the graph.
    Task(const Task& task, SearchContext& own);

    /// Joins squares that are one move apart, or for a slider one square apart along its lines.
    const MoveGraph& graph() const { return *graph_; }
    const Board& board() const { return position_.board; }
    std::string name(int node) const { return board().name(graph_->square(node)); }
    /// The square of the straight-line distance.
    int squaredGap(int one, int other) const;
    /// One square along a slide.
    Offset directionOf(Step slide) const;
    std::vector<Square> squaresOf(std::span<const int> nodes) const;

    const Piece& piece() const { return rays_.piece(); }
    bool slides() const { return rays_.slides(); }
    bool mustStaySafe() const { return rules_.safe; }
    bool hasTurns() const { return firstMover_ != noKind; }
    /// With turns no piece moves twice running, so there plays are moves and this is false.
    bool countsPlays() const { return rules_.countsPlays && !hasTurns(); }
    /// Whether a move depends on its own two squares alone.
    bool hasLocalMoves() const { return !slides() && !mustStaySafe() && !hasTurns(); }
    /// Every leaper's graph is bipartite, which fixes the parity of each kind's number of moves.
    bool hasParity() const { return piece().kind() == Piece::Kind::Leaper && !countsPlays(); }
    /// No two solutions' lengths differ by less.
    int lengthStep() const { return hasParity() ? 2 : 1; }

    int pieceCount() const { return static_cast<int>(kinds_.size()); }
    /// With `turns` or `safe` there are two kinds: 0 is White and 1 is Black.
    int kindCount() const { return static_cast<int>(men_.size()); }
    int kindOf(int piece) const { return kinds_[piece]; }
    const Man& manOf(int kind) const { return *men_[kind]; }
    int firstPiece(int kind) const { return firstPiece_[kind]; }
    std::span<const int> nodesOf(int kind, const Placement& placement) const {
        return {placement.data() + firstPiece_[kind], placement.data() + firstPiece_[kind + 1]};
    }

    /// Both are in ascending order within each kind.
    const Placement& start() const { return start_; }
    const Placement& goal() const { return goal_; }
    /// The kind on each node, or `noKind`.
    std::pmr::vector<int> contents(const Placement& placement) const;

    /// The kind whose turn it is, or `noKind` if any may move.
    int firstMover() const { return firstMover_; }
    /// The piece whose play is under way, so that it moves on at no cost.
    std::optional<int> pieceInPlay() const { return pieceInPlay_; }

    /// Calls `visit` with each node one move away. It returns whether a slide may go on past it.
    template <typename Visit> void forEachReach(int from, Visit visit) const {
        if (!slides()) {
            for (const int to : graph_->neighbours(from)) {
                visit(to);
            }
            return;
        }
        rays_.walk(graph_->square(from),
                   [&](Square to) { return board().exists(to) && visit(graph_->node(to)); });
    }

    /// Calls `visit` with each node that a move passes over between its ends. A leap has none.
    template <typename Visit> void forEachPassed(Step move, Visit visit) const {
        if (!slides()) {
            return;
        }
        const Offset direction = directionOf(move);
        for (Square passed = graph_->square(move.from) + direction; graph_->node(passed) != move.to;
             passed = passed + direction) {
            context_->poll();
            visit(graph_->node(passed));
        }
    }

    // The searches count from the position. These add what was played before it.

    bool isUnderWay() const { return !position_.played.moves.empty(); }
    /// Only a solution shorter than this would be an improvement.
    int lengthToBeat() const;
    int provedLength() const { return context_->bound().value_or(0) - position_.length; }
    void proveAtLeast(int length, Message why) const;
    /// Takes single moves, also where plays are counted.
    void offer(const Steps& moves) const;
    /// The moves of the best solution so far, which must exist.
    Steps bestMoves() const;

    SearchContext& context() const { return *context_; }
    MemoryBudget* memory() const { return context_->memory(); }

private:
    Task(const Task&) = default;

    void placePieces();

    const SearchStart& position_;
    SearchContext* context_;
    Rules rules_;
    std::vector<const Man*> men_;
    Rays rays_;
    std::shared_ptr<const MoveGraph> graph_;
    std::vector<int> kinds_;
    std::vector<int> firstPiece_{0};
    Placement start_;
    Placement goal_;
    int firstMover_ = noKind;
    std::optional<int> pieceInPlay_;
};

/// Who moves after `mover`.
constexpr int nextMover(int mover) {
    return mover == noKind ? noKind : 1 - mover;
}

} // namespace caracole::swapping
