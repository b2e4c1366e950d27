// After the round trip through transparent pawns, branch and cut goes on under the true rules. It
// deepens on a target, and for each it lists the legs that a route within the target can use.
// Between its linear programs, the search through orders works on that list, and the detours on a
// better route. The cuts are quick where a few pawns in the way cost a move wherever they come in
// the route, and the orders at finding a route and at all that is left.

#include "solver/puzzles/capture/search.h"

#include "solver/engines/circuit/cheapest_cycle.h"
#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/round_trip.h"
#include "solver/engines/circuit/shortlist.h"
#include "solver/engines/circuit/side_rules.h"
#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/sliders/detours.h"
#include "solver/puzzles/capture/sliders/order_search.h"
#include "solver/puzzles/capture/sliders/precedence.h"
#include "solver/puzzles/capture/sliders/true_legs.h"
#include "solver/puzzles/capture/trip.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/context.h"
#include "solver/search/method.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace caracole::capture {
namespace {

/// This is far quicker without the side rules, and on most boards it is the whole proof.
void solveTransparent(circuit::RoundTripSearch& trip, Detours& detours, int stopCount,
                      SearchContext& context) {
    constexpr int proofPerDetours = 8;
    bool isProved = false;
    for (std::int64_t effort = 200 * std::int64_t{stopCount}; !isProved; effort *= 2) {
        isProved = trip.prove(proofPerDetours * effort);
        detours.startFrom(trip.cycle());
        runMethod(method::detours, context, [&] { detours.search(effort); });
    }
}

class SliderSearch final : private circuit::Client {
public:
    SliderSearch(const Field& field, const Legs& legs, Walker& walker, Detours& detours,
                 SearchContext& context)
        : field_(&field), legs_(&legs), walker_(&walker), detours_(&detours), context_(&context),
          trueLegs_(field, legs, context), precedence_(field, trueLegs_, context),
          began_(context.work()) {}

    /// `likely` has the edges to begin with.
    void run(const circuit::Graph& likely) {
        // Should rounding errors stall a proof, the next attempt takes other turns.
        while (!context_->isSettled()) {
            circuit::findCheapestCycle(*legs_, likely, *this, *context_);
        }
    }

private:
    /// A method that works between the linear programs.
    struct Guest {
        Method method;
        /// Its work for every 100 units of branch and cut's.
        int share;
        std::int64_t work = 0;
    };

    int best() const override { return context_->best().value_or(0) - field_->total(0); }
    int bound() const override {
        return context_->bound().value_or(field_->total(0)) - field_->total(0);
    }
    void takeCycle(std::span<const int> nodes) override {
        walker_->takeInOrder(pawnsAlong(nodes, *field_));
    }
    void takeBound(int bound) override {
        const int total = field_->total(bound);
        context_->proveBound(total, reason::linearProgram(*field_, total));
    }
    circuit::SideRules* sideRules() override { return &precedence_; }

    void takeShortlist(const circuit::Shortlist& shortlist) override {
        orders_.reset();
        if (shortlist.isComplete && context_->isOn(method::orders)) {
            orders_.emplace(*field_, *legs_, trueLegs_, *walker_, shortlist, *context_);
        }
    }
    void takeEdgesLeft(std::span<const circuit::Edge> edges) override {
        if (orders_) {
            orders_->keepTo(edges);
        }
    }

    void takeHint(std::span<const circuit::Edge> edges, std::span<const double> values) override {
        if (orders_) {
            orders_->favour(edges, values);
            giveTurn(ordersGuest_, [&](std::int64_t work) {
                if (!orders_->search(work)) {
                    orders_.reset();
                }
            });
        }
        giveTurn(detoursGuest_, [&](std::int64_t work) { detours_->search(work); });
    }

    void giveTurn(Guest& guest, const std::function<void(std::int64_t work)>& turn) {
        const std::int64_t now = context_->work();
        const std::int64_t hostWork = now - began_ - ordersGuest_.work - detoursGuest_.work;
        if (const std::int64_t due = hostWork * guest.share / 100 - guest.work; due > 0) {
            runMethod(guest.method, *context_, [&] { turn(due); });
            guest.work += context_->work() - now;
        }
    }

    const Field* field_;
    const Legs* legs_;
    Walker* walker_;
    Detours* detours_;
    SearchContext* context_;
    TrueLegs trueLegs_;
    Precedence precedence_;
    std::optional<OrderSearch> orders_;
    std::int64_t began_;
    Guest ordersGuest_{method::orders, 300};
    /// The more pawns, the more ties there are to avoid a block by, and the rarer any other proof.
    Guest detoursGuest_{method::detours,
                        std::clamp(field_->pawnCount() * field_->pawnCount() / 100, 50, 3000)};
};

} // namespace

void searchWithSlider(const Field& field, Legs legs, Walker& walker, SearchContext& context) {
    blockFirstLegs(field, legs, context);
    circuit::RoundTripSearch trip(asRoundTrip(field, legs, walker, context), context);
    Detours detours(field, legs, walker, context);
    solveTransparent(trip, detours, field.stopCount(), context);
    if (!context.isSettled()) {
        SliderSearch(field, legs, walker, detours, context).run(trip.likelyEdges(trip.cycle()));
    }
}

} // namespace caracole::capture
