#include "solver/puzzles/swap/negotiation/planner.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

// The two hot loops. They have no branches and their arrays do not overlap, so they are vectorised.

void stay(int cells, const Toll* __restrict tolls, Toll* __restrict departures,
          Toll* __restrict arrivals) {
    for (int cell = 0; cell < cells; ++cell) {
        departures[cell] = std::min(prohibitive, static_cast<Toll>(arrivals[cell] + tolls[cell]));
        arrivals[cell] = departures[cell];
    }
}

void leap(int cells, Planner::Batch leaps, const Toll* __restrict tolls,
          const Toll* __restrict departures, Toll* __restrict arrivals) {
    for (int cell = 0; cell < cells; ++cell) {
        Toll origin = prohibitive;
        for (const int difference : leaps) {
            origin = std::min(origin, Toll{departures[cell + difference]});
        }
        arrivals[cell] =
            std::min(Toll{arrivals[cell]}, static_cast<Toll>(origin + tollPerMove + tolls[cell]));
    }
}

} // namespace

Planner::Planner(const Task& task, const Grid& grid, const Traffic& traffic, Random& random)
    : task_(task), grid_(grid), traffic_(traffic), random_(random), margin_(grid.margin()),
      pitch_(grid.size() + margin_), arrivals_(grid.size(), task.memory()),
      departures_(margin_ + traffic.beats() * pitch_, prohibitive, task.memory()) {
    constexpr std::size_t batchSize = Batch().size();
    batches_.resize((grid.leaps().size() + batchSize - 1) / batchSize);
    for (std::size_t index = 0; index < grid.leaps().size(); ++index) {
        batches_[index / batchSize][index % batchSize] = grid.leaps()[index];
    }
}

void Planner::survey(int piece) {
    kind_ = task_.kindOf(piece);
    std::ranges::fill(arrivals_, prohibitive);
    arrivals_[grid_.cellOf(task_.start()[piece])] = 0;
    for (int beat = 0; beat < traffic_.beats(); ++beat) {
        const Toll* tolls = traffic_.tolls(kind_, beat).data();
        stay(grid_.size(), tolls, departures(beat), arrivals_.data());
        for (const Batch& batch : batches_) {
            leap(grid_.size(), batch, tolls, departures(beat), arrivals_.data());
        }
    }
    task_.context().poll(std::ssize(batches_) * traffic_.beats() * (grid_.size() + 32) / 48);
}

void Planner::trace(int end, Itinerary& itinerary) {
    itinerary.resize(traffic_.beats() + 1);
    itinerary.back() = end;
    int cost = arrivals_[end];
    for (int beat = traffic_.beats() - 1; beat >= 0; --beat) {
        const int origin = drawOrigin(beat, itinerary[beat + 1], cost);
        cost = departures(beat)[origin] - traffic_.tolls(kind_, beat)[origin];
        itinerary[beat] = origin;
    }
    task_.context().poll(traffic_.beats() / 2);
}

/// Where the piece may have begun a beat that it ends on this cell at this cost.
int Planner::drawOrigin(int beat, int cell, int cost) {
    const Toll* before = departures(beat);
    // Where waiting is as cheap, these odds spread the moves evenly over the beats that are left.
    if (before[cell] == cost && random_.below(beat + 1) > cost / tollPerMove) {
        return cell;
    }
    const int costBeforeLeap = cost - tollPerMove - traffic_.tolls(kind_, beat)[cell];
    int origin = cell;
    int seen = 0;
    for (const int difference : grid_.leaps()) {
        if (before[cell + difference] == costBeforeLeap && random_.below(++seen) == 0) {
            origin = cell + difference;
        }
    }
    return origin;
}

} // namespace caracole::swapping
