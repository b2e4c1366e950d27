#pragma once

#include "solver/study/maps/square_table.h"

#include <memory>
#include <optional>

namespace caracole {

/// How a hole changes the optimum.
struct HoleEffect {
    enum class Kind {
        Unknown,         ///< nothing can be said yet
        Change,          ///< there are solutions with the hole and without it
        Impossible,      ///< proved to have no solution with the hole
        StillImpossible, ///< proved to have none either way
        BecomesPossible, ///< proved to have none without the hole, and has one with it
    };

    static HoleEffect between(const Verdict& plain, const Verdict& holed);

    Kind kind = Kind::Unknown;
    /// The best length with the hole, for a kind that has one.
    int length = 0;
    /// For a `Change`: that length less the best one without the hole.
    int difference = 0;
    /// If not, the numbers compare the best solutions found, and may yet move.
    bool isProved = false;
};

/// The optimum with a hole on each square that has no piece, goal, mark or clue.
class WhatIfTable : public SquareTable {
public:
    /// The puzzle must fit, and have no problems.
    explicit WhatIfTable(Puzzle given);

    /// The variant that is the puzzle as it was given.
    int givenVariant() const { return plain; }
    bool isSettled(int variant) const { return optimum(variant).isProved(); }
    Question question(int variant) const;
    /// Also draws every conclusion that it allows about the other variants.
    void learn(int variant, const Outcome& outcome);

    /// Unset for a square that is not free.
    std::optional<HoleEffect> effectOn(Square square) const;
    int provedCount() const;

private:
    void shareSolution(const Solution& solution, int length);

    Men men_;
    /// The plain puzzle's best solution, which is a good start wherever it is still legal.
    std::shared_ptr<const Solution> plainSolution_;
};

} // namespace caracole
