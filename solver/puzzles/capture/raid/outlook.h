#pragma once

#include "solver/puzzles/capture/raid/raid.h"
#include "solver/puzzles/capture/raid/shares.h"

#include <array>
#include <optional>
#include <vector>

namespace caracole::capture {

/// How many moves a raid still needs at least.
class Outlook {
public:
    /// The raid must stand at its start.
    explicit Outlook(const Raid& raid);

    /// Takes note of the raid's position. The next two tell of that.
    void update();
    /// It is not solved.
    int now();
    /// 0 only if the move solves it.
    int after(int mover, int to);

    std::optional<std::int64_t> costOfSharpening() const;
    void sharpen() { shares_.emplace(raid_, toHome_); }

private:
    using Distances = std::pmr::vector<int>;

    void measureToTargets(Wave& wave);
    void measureToChecks(Wave& wave);
    int estimate(int mover, int to, int taken);
    int movesToCheck(int mover, int to) const;
    int walkerNeeds(std::uint64_t targets, int cell);
    /// The cheapest tree that joins the targets, given the cost of the first link to each.
    int spanningTree(std::uint64_t targets, std::array<int, 64>& links) const;
    int distance(int mover, int cell, int target) const {
        return toTargets_[raid_.kindOf(mover) * raid_.targetCount() + target][cell];
    }

    const Raid& raid_;
    /// All of these pass through every man. By kind, and then by target; empty if too large.
    std::vector<Distances> toTargets_;
    /// By kind: to the nearest cell from which it would attack the king.
    std::vector<Distances> toChecks_;
    Distances toHome_;
    /// Between two targets, for the best kind.
    std::vector<int> gaps_;
    /// The set of targets that a walker's tree was last grown for, and its cost.
    std::pair<std::uint64_t, int> lastTree_{0, 0};
    std::optional<Shares> shares_;
};

} // namespace caracole::capture
