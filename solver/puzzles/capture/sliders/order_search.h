#pragma once

#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/shortlist.h"
#include "solver/engines/key_table.h"
#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/sliders/bottlenecks.h"
#include "solver/puzzles/capture/sliders/matching.h"
#include "solver/puzzles/capture/sliders/true_legs.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/context.h"
#include "solver/search/random.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace caracole::capture {

/// Takes a slider's pawns in every order that a shortlist allows, with true legs, until it has the
/// best route within the shortlist's target or has proved that there is none.
class OrderSearch {
public:
    OrderSearch(const Field& field, const Legs& legs, TrueLegs& trueLegs, Walker& walker,
                const circuit::Shortlist& shortlist, SearchContext& context);

    /// Goes on for about so much work. Returns whether there is more to do.
    bool search(std::int64_t work);

    /// A better route within the target has no other legs than these.
    void keepTo(std::span<const circuit::Edge> edges);
    /// The legs of this solution of the linear program are to be tried sooner.
    void favour(std::span<const circuit::Edge> edges, std::span<const double> values);

private:
    using Weight = Matching::Weight;

    /// One of the shortlist's, and what the route so far has done to it.
    struct Group {
        /// By stop: 1 inside and 0 outside.
        std::pmr::vector<std::uint8_t> sides;
        Weight price = 0;
        /// By side.
        std::array<int, 2> standingPawns{};
        int crossings = 0;
    };
    struct Step {
        int pawn;
        int moves;
        /// Of the link, and of the moves that the pawns in the way add to it.
        Weight weight;
        double rank;
    };
    struct Favourite {
        int stop;
        double value;
    };
    /// A state on the route, and its steps that are still to be tried, the next one last.
    struct Fork {
        int state;
        int moves;
        Weight allowance;
        std::vector<Step> untried;
        /// The matching's, before any of them.
        std::size_t mark;
    };

    Group groupOf(const circuit::Shortlist::Group& listed) const;
    void match();
    int ceiling() const;
    void forgetIfMemoryIsShort();

    bool dive();
    void arrive(int moves, Weight allowance);
    std::optional<Weight> slackWithin(Weight allowance);
    Weight priceOfReturns() const;
    std::vector<Step> steps(int moves, Weight slack);
    double rankOf(int pawn, Weight surcharge);
    void noteStandingPawns();
    void take(int pawn);
    void returnToLastFork();

    const Field* field_;
    const Legs* legs_;
    TrueLegs* trueLegs_;
    Walker* walker_;
    SearchContext* context_;
    int target_;
    Weight allowance_;
    std::pmr::vector<Matching::Link> links_;

    /// The start and the pawns taken, and by pawn its place there.
    std::vector<int> route_;
    std::vector<int> turns_;
    std::vector<Group> groups_;
    /// Of the rest of the route.
    std::optional<Matching> matching_;
    Bottlenecks bottlenecks_;

    /// A state is a bit for each pawn taken, and then the last stop.
    std::vector<std::uint64_t> key_;
    KeyTable states_;
    /// By state: the fewest moves to it after which it has proved dead.
    std::pmr::deque<int> deadAfter_;
    /// Not a recursion, since a route may have thousands of pawns and a thread little stack.
    std::vector<Fork> forks_;

    Random random_{1};
    /// By stop: its edges' recent values in the linear program.
    std::vector<std::vector<Favourite>> favourites_;
    /// By pawn: how often of late it still stood when a dive was given up.
    std::vector<double> neglect_;
};

} // namespace caracole::capture
