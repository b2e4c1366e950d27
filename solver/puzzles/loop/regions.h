#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/search/position.h"

#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// A largest set of squares among which the rook can get from each to every other. Every loop
/// lies within one region.
struct Region {
    int number = 0;
    Rectangle box;
    /// Four times the region's squares in its smallest class of row and column parity.
    int classBound = 0;
};

/// The regions of a board that could hold a loop with the moves already played.
class Regions {
public:
    Regions(const Position& position, SearchContext& context);

    /// The greatest class bound first.
    const std::pmr::vector<Region>& list() const { return list_; }
    /// The region's box, with all other squares closed.
    Patch patchOf(const Region& region, SearchContext& context) const;

private:
    Patch board_;
    std::pmr::vector<int> numbers_;
    std::pmr::vector<Region> list_;
};

} // namespace caracole::loop
