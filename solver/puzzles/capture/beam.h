#pragma once

#include "solver/engines/key_table.h"
#include "solver/puzzles/capture/subset_table.h"
#include "solver/puzzles/capture/walker.h"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

namespace caracole::capture {

/// The exact search for sliders, whose pawns stand in the way until they are taken.
class Beam {
public:
    static constexpr int mostPawns = 63;

    /// Every pawn must be within reach.
    Beam(const Field& field, const Legs& legs, Walker& walker, SearchContext& context);

    /// Keeps `width` states for each number of pawns taken, offers the best route among them, and
    /// proves a bound. If it had room for every state, the puzzle is settled. A `table` makes the
    /// estimates far sharper.
    void sweep(std::size_t width, const SubsetTable* table);

private:
    struct State {
        PawnSet left;
        int stop;
        int moves;
        /// No whole route through this state is shorter.
        int estimate;
        /// The place in `trail_` of the capture before this state's, and then of its own.
        int trail;
    };
    struct Capture {
        int pawn;
        int previous;
    };

    void expand(const State& state, const SubsetTable* table);
    void add(const State& state);
    int keepBest(std::size_t width);
    int cheapestEntries(PawnSet pawns) const;
    std::vector<int> orderOf(const State& state) const;

    const Field* field_;
    const Legs* legs_;
    Walker* walker_;
    SearchContext* context_;
    Flood flood_;
    /// By pawn: the shortest leg that ends there.
    std::vector<int> shortestLegs_;
    /// Deques, because Stop cannot wait while a huge vector grows.
    std::pmr::deque<State> layer_;
    std::pmr::deque<State> next_;
    /// Numbers the states of `next_`.
    KeyTable keys_;
    std::pmr::deque<Capture> trail_;
};

} // namespace caracole::capture
