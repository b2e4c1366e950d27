#pragma once

#include "solver/model/piece.h"
#include "solver/model/puzzle.h"
#include "solver/puzzles/description.h"
#include "solver/search/context.h"
#include "solver/search/outcome.h"

#include <memory>
#include <optional>
#include <vector>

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

/// What is known of a puzzle's optimum as it stands, and with a hole on each free square in turn.
/// Each of those puzzles is a variant, and the one with no new hole is variant `plain`.
class WhatIfTable {
public:
    static constexpr int plain = 0;
    /// Each free square needs a search of its own.
    static constexpr int mostSquares = 10'000;

    /// One variant to search. It can be taken to another thread.
    struct Question {
        std::shared_ptr<const Puzzle> puzzle;
        std::optional<Square> hole;
        std::optional<int> knownBound;
        /// The plain puzzle's best solution, which is a good start wherever it is still legal.
        std::shared_ptr<const Solution> candidate;

        Outcome answer(Limits limits, const std::atomic<bool>* stop) const;
    };

    static bool fits(const Board& board);
    /// The puzzle must fit, and have no problems.
    explicit WhatIfTable(Puzzle puzzle);

    int variantCount() const { return static_cast<int>(optima_.size()); }
    /// Without its solution and its proof, of which there would be thousands.
    const Verdict& optimum(int variant) const { return optima_[variant]; }
    Question question(int variant) const;
    /// Also draws every conclusion that it allows about the other variants.
    void learn(int variant, const Outcome& outcome);

    /// The squares with no piece and no goal on them, in reading order.
    const std::vector<Square>& freeSquares() const { return freeSquares_; }
    /// Unset for a square that is not free.
    std::optional<HoleEffect> effectOn(Square square) const;
    int provedCount() const;

private:
    std::optional<int> variantOf(Square square) const;
    void shareSolution(const Solution& solution, int length);

    std::shared_ptr<const Puzzle> puzzle_;
    Men men_;
    Objective objective_;

    Traits traits_;
    std::vector<Square> freeSquares_;
    std::vector<Verdict> optima_;
    std::shared_ptr<const Solution> plainSolution_;
};

} // namespace caracole
