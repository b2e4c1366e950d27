#pragma once

#include "solver/puzzles/swap/move_counts/ordering.h"
#include "solver/search/random.h"

#include <unordered_set>

namespace caracole::swapping {

/// Ascending nodes on which a stock of moves has no ordering, even if all other squares always give
/// and take a piece.
using Jam = std::vector<int>;

/// Finds jams from the bottom up, where a search for a whole ordering would get lost.
///
/// A jam has few moves across its border. Most are lanes, on which two kinds meet head on. So a
/// group grows from each square along its busiest moves, and is tested at several sizes.
class JamFinder {
public:
    JamFinder(const Task& task, const Arcs& arcs);

    /// The counts are rounded up. A group whose test needs more work counts as clear.
    std::vector<Jam> findJams(std::span<const double> counts, std::int64_t workPerTest);

private:
    /// The moves between a node and one other.
    struct Link {
        int node = 0;
        double count = 0;
        int kind = 0;
        bool isMixed = false;
    };
    struct Site {
        std::vector<Link> links;
        double count = 0;
        std::uint64_t fingerprint = 0;
        /// How strongly the growing group draws it in.
        double pull = 0;
        bool isInGroup = false;
        bool isCovered = false;
    };

    void survey(std::span<const double> counts);
    std::optional<Jam> jamAround(int seed, std::span<const double> counts,
                                 std::int64_t workPerTest);
    std::vector<int> grow(int seed);

    const Task& task_;
    const Arcs& arcs_;
    Random random_{1};
    std::pmr::vector<Site> sites_;
    /// As in `CutFinder`.
    std::pmr::unordered_set<std::uint64_t> foundClear_;
};

} // namespace caracole::swapping
