#pragma once

#include "solver/puzzles/loop/layer.h"
#include "solver/puzzles/loop/outlook.h"

#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// Thins a sweep's layers by their outlook, and keeps account of what that may have cost.
class Beam {
public:
    Beam(const Strips& strips, int mostPartials, SearchContext& context);

    bool thinsAfter(int column) const { return outlook_.knows(column); }

    /// Drops the partial loops that cannot reach `shortest` squares, and then, if too many are
    /// left, the least promising. `swept` is the worth of all squares so far.
    void thin(Layer& layer, Square last, int swept, int shortest);

    /// No loop that was dropped for lack of room is longer than this. It is 0 if none was.
    int droppedBound() const { return droppedPromise_ / Outlook::parts / 4 * 4; }

private:
    struct Threshold {
        int grade;
        /// How many of just that grade may stay.
        int room;
    };

    Threshold findThreshold(int bestPromise);

    Outlook outlook_;
    int mostPartials_;
    int droppedPromise_ = 0;
    /// For each partial loop, the longest that it could become, in `Outlook::parts`.
    std::pmr::vector<int> promises_;
};

} // namespace caracole::loop
