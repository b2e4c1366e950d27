#pragma once

#include "solver/puzzles/swap/move_counts/arcs.h"

namespace caracole::swapping {

/// An arc, and how often it may be made.
struct Allowance {
    Arc arc;
    int count = 0;
};

/// Moves to choose from, in no order.
struct Stock {
    const Arcs& arcs;
    std::vector<Allowance> allowances{};
    /// Those that are looked at, ascending. The others always give and take a piece.
    std::vector<int> nodes{};
};

/// All the moves, with their counts rounded up, and all the nodes that they touch. A piece that
/// never moves matters too under `safe`, and in turns, which it could pass by moving.
Stock stockOf(const Task& task, const Arcs& arcs, std::span<const double> counts);
/// The same for these nodes alone.
Stock stockAround(std::span<const int> nodes, const Arcs& arcs, std::span<const double> counts);

struct Ordering {
    enum class Result { Found, Impossible, Undecided };

    Result result = Result::Undecided;
    Steps moves;
};

/// Spends at most about `work` on an order in which moves from the stock lead from the start to the
/// goal, each from an occupied square to an empty one. Some may be left over.
Ordering findOrdering(const Task& task, const Stock& stock, std::int64_t work);

/// The same with the colours alternating, which takes far more work.
Ordering findOrderingInTurns(const Task& task, const Stock& stock, std::int64_t work);

/// Whether so much work shows that the stock has no ordering.
bool isJammed(const Task& task, const Stock& stock, std::int64_t work);

/// For a stock that has no ordering: few of its nodes, on which alone it has none already.
std::vector<int> findJam(const Task& task, const Stock& stock, std::int64_t workPerTrial);

} // namespace caracole::swapping
