#pragma once

#include "solver/puzzles/swap/flood.h"
#include "solver/puzzles/swap/region.h"

namespace caracole::swapping {

/// Finds places so narrow that pieces keep their order there, when the goal needs another order.
class Narrows {
public:
    explicit Narrows(const Task& task);

    /// The region must hold the same pieces at the start and in the goal.
    std::optional<Message> findObstacle(const Region& region);

private:
    using Line = std::pmr::vector<int>;

    Line lineFrom(const Region& region, int first, int second) const;
    std::optional<Message> checkRing(const Region& region) const;
    std::optional<Message> checkCorridor(const Region& region, const Line& line, int emptyCount);
    std::optional<Message> checkDoorway(const Region& region, int doorway);

    const Task& task_;
    /// The squares on one side of a line.
    Flood side_;
};

} // namespace caracole::swapping
