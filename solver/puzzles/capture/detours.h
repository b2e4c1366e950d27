#pragma once

#include "solver/engines/circuit/local_search.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"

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

    /// Starts from a short cycle through the stops, and offers routes for about so much work.
    void search(std::span<const int> cycle, std::int64_t work);

private:
    /// Returns the ends of the legs whose tolls have risen.
    std::vector<int> walkAndCharge(std::span<const int> cycle);
    void setToll(int from, int to, int toll);

    const Field* field_;
    const Legs* legs_;
    Walker* walker_;
    SearchContext* context_;
    /// The legs in fractions of a move, with their tolls.
    Legs prices_;
    circuit::LocalSearch local_;
    std::vector<Leg> tolled_;
    Random random_{1};
};

} // namespace caracole::capture
