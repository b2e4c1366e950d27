#pragma once

#include "solver/engines/circuit/problem.h"

#include <vector>

namespace caracole::circuit {

/// What the root's certificate says of the cycles that cost at most `target`. Such a cycle has only
/// these edges, and the following add up to no more than `allowance`: the reduced costs of its
/// edges, the prices of its returns to the groups, and all that side rules add to its cost.
struct Shortlist {
    struct Entry {
        Edge edge;
        double reducedCost = 0;
    };
    /// Every time but the first that a cycle enters these nodes has a price.
    struct Group {
        std::vector<int> nodes;
        double price = 0;
    };

    int target = 0;
    double allowance = 0;
    /// Without the required edges.
    std::vector<Entry> entries{};
    std::vector<Group> groups{};
    /// If not, there was no room for all the edges, here or in the tree, and neither proves
    /// anything.
    bool isComplete = true;
};

} // namespace caracole::circuit
