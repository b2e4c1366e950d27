#pragma once

#include "solver/study/maps/square_table.h"

#include <memory>
#include <optional>

namespace caracole {

/// What a change does to the optimum.
struct ChangeEffect {
    enum class Kind {
        Unknown,         ///< nothing can be said yet
        Change,          ///< there are solutions with the change and without it
        Impossible,      ///< proved to have no solution with the change
        StillImpossible, ///< proved to have none either way
        BecomesPossible, ///< proved to have none without the change, and has one with it
    };

    static ChangeEffect between(const Verdict& plain, const Verdict& changed);

    Kind kind = Kind::Unknown;
    /// The best length with the change, for a kind that has one.
    int length = 0;
    /// For a `Change`: that length less the best one without the change.
    int difference = 0;
    /// If not, the numbers compare the best solutions found, and may yet move.
    bool isProved = false;
};

/// The optimum with one change on each square that allows it. An empty square with no goal, mark or
/// clue becomes a hole, and a hole becomes a square. Or else one man moves to each empty square.
class WhatIfTable : public SquareTable {
public:
    /// The puzzle must fit, and have no problems.
    /// A man stands on `moved`.
    explicit WhatIfTable(Puzzle given, std::optional<Square> moved = {});

    std::optional<Square> moved() const { return moved_; }

    /// The variant that is the puzzle as it was given.
    int givenVariant() const { return plain; }
    bool isSettled(int variant) const { return optimum(variant).isProved(); }
    Question question(int variant) const;
    /// Also draws every conclusion that it allows about the other variants.
    void learn(int variant, const Outcome& outcome);

    /// Unset for a square that is not free.
    std::optional<ChangeEffect> effectOn(Square square) const;
    int provedCount() const;

private:
    void shareSolution(const Solution& solution, int length);

    bool addsSquare(int variant) const;

    Men men_;
    std::optional<Square> moved_;
    /// The plain puzzle's best solution, which is a good start wherever it is still legal.
    std::shared_ptr<const Solution> plainSolution_;
};

} // namespace caracole
