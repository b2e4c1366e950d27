#pragma once

#include "solver/puzzles/capture/sliders/matching.h"
#include "solver/search/context.h"

#include <optional>
#include <span>
#include <vector>

namespace caracole::capture {

/// A path through the stops that are left and a link back from its end are a cycle. So no one stop
/// may cut apart the links that the path can afford, which Hopcroft and Tarjan's search checks.
class Bottlenecks {
public:
    Bottlenecks(int stopCount, SearchContext& context)
        : context_(&context), numbers_(stopCount), freeLinks_(stopCount) {}

    /// Whether they rule out a path from `first` to `last` through all `stopsLeft`, which are
    /// three or more with those two, along links with a surcharge of at most `slack`.
    bool forbidPath(const Matching& matching, Matching::Weight slack, int first, int last,
                    int stopsLeft);

    /// After an answer of false, for a stop that is left: its links with no surcharge.
    int freeLinks(int stop) const { return freeLinks_[stop]; }

private:
    /// A stop on the search's path.
    struct Visit {
        int stop;
        int parent;
        std::span<const Matching::Arc> untried;
        /// The lowest number that the search from here has met.
        int lowest;
    };

    void enter(const Matching& matching, int stop, int parent);
    std::optional<int> nextNewStop(const Matching& matching, Matching::Weight slack);

    SearchContext* context_;
    /// By stop, from 1 in the order of the search.
    std::vector<int> numbers_;
    int numbered_ = 0;
    std::vector<int> freeLinks_;
    std::vector<Visit> path_;
};

} // namespace caracole::capture
