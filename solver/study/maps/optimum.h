#pragma once

#include "solver/search/outcome.h"

#include <optional>

namespace caracole {

/// What is known of a puzzle's optimum, without the solution and the reasons.
struct Optimum {
    /// The length of a solution that exists.
    std::optional<int> best{};
    /// No solution is better than this.
    std::optional<int> bound{};
    bool isImpossible = false;

    /// A search that met a fault has shown nothing.
    static Optimum of(const Outcome& outcome);

    bool isProved() const { return isImpossible || (best && best == bound); }
    /// Takes in other facts about the same puzzle.
    void merge(const Optimum& other, Objective objective);
};

/// How a hole changes the optimum.
struct HoleEffect {
    enum class Kind {
        Unknown,         ///< nothing can be said yet
        Change,          ///< there are solutions with the hole and without it
        Impossible,      ///< proved to have no solution with the hole
        StillImpossible, ///< proved to have none either way
        BecomesPossible, ///< proved to have none without the hole, and has one with it
    };

    static HoleEffect between(const Optimum& plain, const Optimum& holed);

    Kind kind = Kind::Unknown;
    /// The best length with the hole, for a kind that has one.
    int length = 0;
    /// For a `Change`: that length less the best one without the hole.
    int difference = 0;
    /// If not, the numbers compare the best solutions found, and may yet move.
    bool isProved = false;
};

} // namespace caracole
