#pragma once

#include "solver/search/outcome.h"
#include "solver/study/play/attempt.h"

#include <map>
#include <optional>
#include <vector>

namespace caracole {

/// How much worse the best finish is at one step than at an earlier one.
struct Loss {
    int atLeast = 0;
    bool isExact = false;
};

/// What is proved about a player's position.
struct Standing {
    enum class Kind { Undecided, OnBestRoute, Behind, DeadEnd };

    Kind kind = Kind::Undecided;
    /// The best finish from here, and that of the whole puzzle.
    Outcome here;
    Outcome whole;
    Loss inAll{};
    Loss byLastStep{};
    /// The step that left the best routes, once it is known. Step 0 is the choice of a first
    /// square.
    std::optional<int> slip{};
};

/// Judges the positions along a player's line of moves, from searches that its owner runs.
///
/// One search tells of many positions. A solution is open to every step that it shares with the
/// line, and a bound holds for every later step. So following a hint needs no search at all.
class Coach {
public:
    explicit Coach(const Puzzle& puzzle);

    /// The line must be legal. What is known of the steps that it shares with the last one is kept.
    void follow(std::shared_ptr<const Solution> line);
    /// Takes a search from a step of the line, ended or not, and adds it to what is known there.
    void learn(int step, const Outcome& outcome);

    Standing standingAt(int step) const;
    /// The step to search from next, to say more about this one. It never asks for the puzzle as a
    /// whole, nor again for a step whose search has ended.
    std::optional<int> questionAbout(int step) const;
    Solution movesUpTo(int step) const { return beginningOf(*line_, step); }

private:
    struct KnownSolution {
        Verdict verdict;
        /// The last step that it shares with the line.
        int lastShared;
    };
    /// The last step that is known to be on a best route, and the first that is known not to be.
    struct Bracket {
        int onRoute;
        int offRoute;
    };

    Outcome outlookAt(int step) const;
    Standing::Kind kindOf(const Outcome& here, const Outcome& whole) const;
    std::optional<Bracket> bracketSlip(int step) const;
    bool isWorthAsking(int step) const;

    Objective objective_;
    /// The earliest step at which the player has chosen something.
    int firstChoice_;
    std::shared_ptr<const Solution> line_ = std::make_shared<const Solution>();
    std::map<int, Outcome> searches_;
    std::vector<KnownSolution> solutions_;
};

} // namespace caracole
