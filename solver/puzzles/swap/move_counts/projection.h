#pragma once

#include "solver/engines/lp/linear_program.h"
#include "solver/puzzles/swap/move_counts/arcs.h"

namespace caracole::swapping {

/// The puzzle as seen on a few squares. The rest of the board is one "outside" that can always give
/// or take a piece, so every real solution shows up here as a plan from the start to the goal.
///
/// Give the projected moves any weights: each solution then weighs at least as much as the lightest
/// plan. That is a linear inequality on how often each move is made.
class Projection {
public:
    /// The weight that stands for 1. Many small numbers divide it.
    static constexpr int unit = 55440;

    Projection(const Task& task, const Arcs& arcs);

    /// Looks at these nodes, with each arc made as often as `counts` says. Returns false if they
    /// have too many arrangements, or too few kinds to get in each other's way.
    bool focusOn(std::span<const int> nodes, std::span<const double> counts);

    /// How often each projected move is made, for those that are made at all.
    std::span<const double> usage() const { return usage_; }

    /// Takes a weight for each move of `usage`, and tells how often the lightest plan makes each.
    /// There is none if no plan of those moves is lighter than `unit`.
    std::optional<std::vector<int>> lightestPlan(std::span<const int> weights);

    /// The inequality for these weights. The unused moves get weights as low as it allows, first
    /// those whose arcs have the least reduced costs.
    lp::Row cut(std::span<const int> weights, std::span<const double> reducedCosts);

private:
    /// A few bits for each square: 0 if it is empty, or else the class of its piece.
    using Pattern = std::uint64_t;

    static constexpr int unnumbered = -1;

    struct PatternMove {
        /// It applies where the pattern shows `before` under `mask`, and leaves `after` there.
        Pattern mask = 0;
        Pattern before = 0;
        Pattern after = 0;
        int weight = unit;
        /// Under `safe`: the next move that differs only in the attacks that forbid it.
        int variant = unnumbered;
    };
    struct Label {
        Pattern pattern = 0;
        int distance = unit;
        int lastMove = 0;
    };
    struct Change {
        int slot;
        int distance;
        Label old;
    };

    int classifyKinds(std::span<const double> counts);
    template <typename Visit> void forEachArc(Visit visit) const;
    Pattern threatsTo(int kind, int node) const;
    bool isAttackedAtStart(int kind, int node) const;
    PatternMove ruleOf(const Arc& arc) const;
    int moveOf(const Arc& arc);
    Pattern patternOf(int kind, int place) const;

    void measure(std::span<const int> weights);
    int slotOf(Pattern pattern) const;
    int distanceOf(Pattern pattern) const { return labels_[slotOf(pattern)].distance; }
    void relabel(int slot, Label label);
    void relax(Change from, int firstMove, int endMove);
    bool spread(std::size_t firstChange, int floor);
    void undoChanges(std::size_t kept);
    bool tryWeight(int move, int weight);
    std::vector<int> leastWeights() const;

    const Task& task_;
    const Arcs& arcs_;
    std::vector<int> nodes_;
    /// Each node's place among `nodes_`, or `outside`.
    std::pmr::vector<int> places_;
    /// Kinds that play no part here share one class.
    std::vector<int> classes_;
    int bitsPerSquare_ = 0;
    Pattern start_ = 0;
    Pattern goal_ = 0;

    /// The moves of `usage_` come first.
    std::vector<PatternMove> moves_;
    std::vector<int> moveNumbers_;
    std::vector<double> usage_;
    /// Room for the numbers of all moves.
    std::vector<int> applying_;

    /// A hash table of distances from the start, where `unit` marks a vacant slot, and every change
    /// made to it. Changes are undone last first, which keeps the table in order.
    std::pmr::vector<Label> labels_;
    std::pmr::vector<Change> changes_;
};

} // namespace caracole::swapping
