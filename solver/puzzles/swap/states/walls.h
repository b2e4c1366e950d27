#pragma once

#include "solver/puzzles/swap/task.h"

namespace caracole::swapping {

/// Pieces that stand on targets of their own kind can wall off the others.
class Walls {
public:
    Walls(const Task& task, const Placement& target);

    /// How many pieces cannot get a target of their own unless one that has arrived moves again.
    int countStranded(const Placement& placement);

private:
    void labelRoom(int seed, int room);

    const Task& task_;
    const Placement& target_;
    std::pmr::vector<int> targetKinds_;
    /// For each node: wall, unseen, or the number of the room that it lies in.
    std::pmr::vector<int> rooms_;
    std::pmr::vector<int> pending_;
    /// For each room and kind, the pieces less the targets.
    std::vector<int> surpluses_;
};

} // namespace caracole::swapping
