#pragma once

#include "solver/puzzles/swap/negotiation/traffic.h"
#include "solver/search/random.h"

#include <array>

namespace caracole::swapping {

/// Finds one piece's cheapest itineraries through the traffic, by a dynamic programme over beats.
class Planner {
public:
    /// Leaps are tried eight at a time. Zeros fill a batch, and never pay.
    using Batch = std::array<int, 8>;

    Planner(const Task& task, const Grid& grid, const Traffic& traffic, Random& random);

    /// The piece must not be part of the traffic.
    void survey(int piece);
    /// What the piece pays to end on a cell. From `prohibitive` on, there is no way.
    int costOfEndingOn(int cell) const { return arrivals_[cell]; }
    /// Draws one of the cheapest ways there.
    void trace(int end, Itinerary& itinerary);

private:
    Toll* departures(int beat) { return departures_.data() + margin_ + beat * pitch_; }
    int drawOrigin(int beat, int cell, int cost);

    const Task& task_;
    const Grid& grid_;
    const Traffic& traffic_;
    Random& random_;
    std::vector<Batch> batches_;
    int margin_;
    int pitch_;
    int kind_ = 0;
    /// The least cost of standing on each cell at the latest tick.
    std::pmr::vector<Toll> arrivals_;
    /// The same for each beat's first tick, with the beat's toll paid. Margins part the beats.
    std::pmr::vector<Toll> departures_;
};

} // namespace caracole::swapping
