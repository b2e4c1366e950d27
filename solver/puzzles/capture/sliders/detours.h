#pragma once

#include "solver/engines/circuit/local_search.h"
#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/context.h"
#include "solver/search/random.h"

#include <cstdint>
#include <span>
#include <vector>

namespace caracole::capture {

/// A heuristic for sliders. Of the many shortest cycles through transparent pawns, it looks for one
/// in which no standing pawn is in the way: it walks a cycle, charges a toll on each leg that
/// took longer than measured, and lets the local search find a way round the tolls.
class Detours {
public:
    Detours(const Field& field, const Legs& legs, Walker& walker, SearchContext& context);

    /// `cycle` is a short one through the stops.
    void startFrom(std::span<const int> cycle);
    /// Goes on offering routes for about so much work.
    void search(std::int64_t work);

private:
    std::vector<int> walkAndCharge();
    void setToll(int from, int to, int toll);

    const Field* field_;
    const Legs* legs_;
    Walker* walker_;
    SearchContext* context_;
    /// The legs in fractions of a move, with their tolls.
    Legs prices_;
    circuit::LocalSearch local_;
    std::vector<int> givenCycle_;
    std::vector<int> stops_;
    /// Its work so far, and when it next goes back to the first cycle.
    std::int64_t work_ = 0;
    std::int64_t nextReturn_ = 0;
    std::vector<Leg> tolled_;
    Random random_{1};
};

} // namespace caracole::capture
