#pragma once

#include "solver/puzzles/swap/task.h"

namespace caracole::swapping {

/// Where the goal is the start with kinds exchanged in pairs, as when the colours change places, a
/// search from the goal would only repeat the one from the start under other names.
class Mirror {
public:
    /// None if the goal is no such image, or if the rules tell the two ends apart.
    static std::optional<Mirror> of(const Task& task);

    /// Renames the kinds in the way that turns the goal into the start.
    void reflect(const Placement& placement, Placement& image) const;

private:
    /// For each piece of the image, the piece whose node it takes.
    std::vector<int> originals_;
};

} // namespace caracole::swapping
