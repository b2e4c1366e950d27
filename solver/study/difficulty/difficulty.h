#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <atomic>

/// How hard a puzzle is for a person. See docs/developers/studies.md.
namespace caracole {

enum class Level { Easy, Medium, Hard };

/// A word to show.
Message levelName(Level level);

struct Difficulty {
    /// How often a novice's first choice of move leaves the best routes, on average, if each time
    /// they are put back on one. In hundredths, so that every machine gets the same.
    int slips = 0;
    /// What measuring took, in the units of `SearchContext::poll`.
    std::int64_t work = 0;

    /// The most slips of an easy puzzle, and of a medium one.
    static constexpr int mostForEasy = 75;
    static constexpr int mostForMedium = 175;

    Level level() const;
    /// How many slips it lacks for that level, or has too many.
    int distanceTo(Level level) const;
};

/// Unset unless the optimum is proved, or if the board or the solution is too large.
std::optional<Difficulty> measureDifficulty(const Puzzle& puzzle, const Outcome& solved,
                                            const std::atomic<bool>* stop = nullptr);

} // namespace caracole
