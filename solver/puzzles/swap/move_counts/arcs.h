#pragma once

#include "solver/puzzles/swap/task.h"

#include <cmath>

namespace caracole::swapping {

/// Values of the linear program that differ by less count as equal.
constexpr double tolerance = 1e-6;

inline int roundedUp(double count) {
    return static_cast<int>(std::ceil(count - tolerance));
}

/// A move by any piece of one kind.
struct Arc {
    int kind = 0;
    int from = 0;
    int to = 0;

    friend auto operator<=>(const Arc&, const Arc&) = default;
};

/// Every move that each kind could make on an empty board. An arc's number is its column in the
/// linear program, whose value says how often the move is made.
class Arcs {
public:
    explicit Arcs(const Task& task);

    /// No more than this many will there be.
    static std::int64_t mostFor(const Task& task);

    int size() const { return static_cast<int>(arcs_.size()); }
    const Arc& operator[](int arc) const { return arcs_[arc]; }
    /// The arcs into and out of a node.
    std::span<const int> at(int node) const { return touching_[node]; }
    /// Calls `visit(arc, otherEnd)` for those of them that are made at all.
    template <typename Visit>
    void forEachMade(int node, std::span<const double> counts, Visit visit) const {
        for (const int arc : at(node)) {
            if (counts[arc] > tolerance) {
                visit(arc, arcs_[arc].from == node ? arcs_[arc].to : arcs_[arc].from);
            }
        }
    }

    /// The kind on a node, or `noKind`.
    int startOn(int node) const { return start_[node]; }
    int goalOn(int node) const { return goal_[node]; }

private:
    std::pmr::vector<Arc> arcs_;
    std::pmr::vector<std::pmr::vector<int>> touching_;
    std::pmr::vector<int> start_;
    std::pmr::vector<int> goal_;
};

} // namespace caracole::swapping
