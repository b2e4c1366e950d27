#pragma once

#include "solver/puzzles/swap/move_counts/projection.h"

#include <unordered_set>

namespace caracole::swapping {

/// A solution of the linear program.
struct Point {
    std::vector<double> counts;
    std::vector<double> reducedCosts;
};

/// Finds inequalities that every solution of the puzzle obeys and a point does not.
class CutFinder {
public:
    CutFinder(const Task& task, const Arcs& arcs);

    /// Tries groups of squares that the point's moves connect, up to the first size that gives
    /// cuts.
    std::vector<lp::Row> findCuts(const Point& point);
    std::optional<lp::Row> cutOn(std::span<const int> nodes, const Point& point);

private:
    using Group = std::pmr::vector<int>;

    void linkNodes(const Point& point);
    std::pmr::vector<Group> enlarged(const std::pmr::vector<Group>& groups) const;
    std::uint64_t fingerprintOf(const Group& group) const;

    const Task& task_;
    const Arcs& arcs_;
    Projection projection_;
    /// For each node: those that the point's moves join it to, and a hash of those moves.
    std::pmr::vector<Group> links_;
    std::pmr::vector<std::uint64_t> fingerprints_;
    /// Most of a point stays the same from round to round. A false match only loses a cut.
    std::pmr::unordered_set<std::uint64_t> foundSound_;
};

} // namespace caracole::swapping
