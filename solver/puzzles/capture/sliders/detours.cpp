#include "solver/puzzles/capture/sliders/detours.h"

#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/trip.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/context.h"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace caracole::capture {
namespace {

/// A toll rises by such parts of a move, so that at first it only breaks ties.
constexpr int partsPerMove = 4;

Legs inParts(const Legs& legs, SearchContext& context) {
    Legs prices(legs.size(), context);
    for (int from = 0; from < legs.size(); ++from) {
        context.poll(1 + from / 8);
        for (int to = 0; to < from; ++to) {
            prices.set(from, to, partsPerMove * legs(from, to));
        }
    }
    return prices;
}

} // namespace

Detours::Detours(const Field& field, const Legs& legs, Walker& walker, SearchContext& context)
    : field_(&field), legs_(&legs), walker_(&walker), context_(&context),
      prices_(inParts(legs, context)), local_(prices_, tieOf(field), context) {}

void Detours::startFrom(std::span<const int> cycle) {
    givenCycle_.assign(cycle.begin(), cycle.end());
    nextReturn_ = work_;
}

void Detours::search(std::int64_t work) {
    // The tolls may lead to longer cycles, from which the local search seldom finds back.
    if (work_ >= nextReturn_) {
        stops_ = givenCycle_;
        nextReturn_ = work_ + work_ / 4;
    }
    work_ += work;
    constexpr int kicksPerWalk = 4;
    const std::int64_t lastWork = context_->work() + work;
    while (context_->work() < lastWork) {
        const std::vector<int> charged = walkAndCharge();
        if (charged.empty() && !tolled_.empty()) {
            // A leg that was blocked in one order may be free in another, so tolls lapse.
            std::swap(tolled_[random_.below(static_cast<int>(tolled_.size()))], tolled_.back());
            setToll(tolled_.back().from, tolled_.back().to, 0);
            tolled_.pop_back();
        }
        local_.start(stops_, charged);
        for (int kick = 0; kick < kicksPerWalk; ++kick) {
            local_.kickNear(random_.pick(charged.empty() ? stops_ : charged), random_);
        }
        stops_.assign(local_.cycle().begin(), local_.cycle().end());
    }
}

/// Returns the ends of the legs whose tolls have risen.
std::vector<int> Detours::walkAndCharge() {
    std::vector<int> charged;
    for (const Leg& leg : walker_->takeInOrder(pawnsAlong(stops_, *field_))) {
        const int price = prices_(leg.from, leg.to);
        if (price < partsPerMove * leg.moves) {
            const int toll = price - partsPerMove * (*legs_)(leg.from, leg.to);
            if (toll == 0) {
                tolled_.push_back(leg);
            }
            setToll(leg.from, leg.to, toll + 1);
            charged.insert(charged.end(), {leg.from, leg.to});
        }
    }
    return charged;
}

void Detours::setToll(int from, int to, int toll) {
    prices_.set(from, to, partsPerMove * (*legs_)(from, to) + toll);
    local_.findNeighbours(from);
    local_.findNeighbours(to);
}

} // namespace caracole::capture
