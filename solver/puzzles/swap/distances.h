#pragma once

#include "solver/puzzles/swap/task.h"

#include <map>

namespace caracole::swapping {

/// The fewest moves between squares for a piece that has the board to itself.
class Distances {
public:
    /// It takes what it can from `known`, which must no longer change.
    explicit Distances(const Task& task, const Distances* known = nullptr)
        : task_(task), known_(known) {}

    /// Each node's distance to the target, measured on first use and valid from then on. Where
    /// there is no way it is the number of nodes, which is more than any real distance.
    std::span<const int> to(int target);

private:
    std::pmr::vector<int> measure(int target) const;

    const Task& task_;
    const Distances* known_;
    std::map<int, std::pmr::vector<int>> tables_;
};

} // namespace caracole::swapping
