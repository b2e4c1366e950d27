#pragma once

#include "solver/puzzles/loop/kinds.h"
#include "solver/puzzles/loop/patch.h"
#include "solver/search/context.h"

#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// A largest set of squares among which the rook can get from each to every other. Every loop
/// lies within one region.
struct Region {
    int number = 0;
    Rectangle box;
    KindBound bound;
};

/// The regions of a board that could hold a loop with the moves already played.
class Regions {
public:
    Regions(const SearchStart& position, SearchContext& context);

    /// The greatest bound first.
    const std::pmr::vector<Region>& list() const { return list_; }
    /// The region's box, with all other squares closed.
    Canvas canvasOf(const Region& region, SearchContext& context) const;
    /// The reason for the region's bound, with its squares if they are few enough to look at.
    Message explainBound(const Region& region) const;

private:
    bool holds(const Region& region, Square square) const {
        return numbers_[board_.index(square)] == region.number;
    }

    Patch board_;
    std::pmr::vector<int> numbers_;
    std::pmr::vector<Region> list_;
};

} // namespace caracole::loop
