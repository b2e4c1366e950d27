#pragma once

#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/flood.h"

#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::capture {

/// The way from one stop to another, as it was walked.
struct Leg {
    int from;
    int to;
    int moves;
};

/// Turns a plan into legal moves along shortest paths, and offers the route if it is the best yet.
class Walker {
public:
    Walker(const Field& field, SearchContext& context);

    /// Always goes for the nearest pawn. Returns the pawns that are out of reach: every move can
    /// be taken back, so no other route reaches them either.
    std::vector<Square> takeNearestFirst();

    /// Goes for every pawn in this order, but for those already taken on the way. All must be
    /// within reach. Returns the legs that it walked to them.
    std::vector<Leg> takeInOrder(std::span<const int> pawns);

private:
    void begin();
    template <typename IsGoal> bool walkTo(const IsGoal& isGoal);
    void finishAndOffer();

    const Field* field_;
    SearchContext* context_;
    Flood flood_;
    /// Every cell landed on, from the start.
    std::pmr::vector<int> route_;
    std::vector<bool> stands_;
};

} // namespace caracole::capture
