#pragma once

#include "solver/engines/frontier/stage.h"

#include <optional>
#include <span>
#include <vector>

namespace caracole::frontier {

struct Goal {
    /// Routes that leave out more of the web's nodes are not wanted.
    int mostLoss = 0;
    /// The most frontiers to keep at once. Beyond that the least promising are dropped.
    int width = 0;
    /// The `SweepResult::leastLosses` of the reversed web, for the same goal or an easier one.
    std::span<const Losses> leastLossesBehind{};
};

struct SweepResult {
    /// The links of the best wanted route that was found.
    std::optional<std::vector<Move>> moves{};
    /// No wanted route that is better than that leaves out fewer nodes than this.
    int leastLoss = 0;
    /// The same among the first 0, 1, 2… nodes.
    std::vector<Losses> leastLosses{};
    /// Whether the memory forced a smaller width.
    bool isCramped = false;
};

/// One sweep for the route that leaves out the fewest nodes. The encoding must fit.
SweepResult sweepForLongest(const Web& web, const Encoding& encoding, const Goal& goal,
                            SearchContext& context);

} // namespace caracole::frontier
