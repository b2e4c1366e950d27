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
    /// All that the moves touch, ascending.
    std::vector<int> nodes{};
};

/// The counts must be whole numbers, within the tolerance.
Stock stockOf(const Arcs& arcs, std::span<const double> counts);

struct Ordering {
    enum class Result { Found, Impossible, Undecided };

    Result result = Result::Undecided;
    Steps moves;
};

/// Spends at most about `work` on an order in which moves from the stock lead from the start to the
/// goal, each from an occupied square to an empty one. Some may be left over.
Ordering findOrdering(const Task& task, const Stock& stock, std::int64_t work);

/// For a stock that has no ordering: few of its nodes, on which alone it has none already, even if
/// all other squares always give and take a piece.
std::vector<int> findJam(const Task& task, const Stock& stock);

} // namespace caracole::swapping
