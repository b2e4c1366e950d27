// Breadth-first search over the periods in which squares are vacant, as in safe interval path
// planning (Phillips and Likhachev, 2011). Waiting is free, so a vacancy is visited again only if
// more moves get there earlier.

#include "solver/puzzles/swap/rerouting/router.h"

namespace caracole::swapping {

Router::Router(const Task& task, Distances& distances, Random& random)
    : task_(task), distances_(distances), random_(random), directions_(task.piece().steps()),
      vacancies_(task), arrivals_(task.memory()), earliest_(task.memory()),
      flights_(task.memory()) {}

std::optional<int> Router::insert(Plan& plan, int piece, std::span<const int> targets,
                                  int mostMoves) {
    for (const Arrival& arrival : arrivals_) {
        earliest_[arrival.vacancy] = Period::forever;
    }
    arrivals_.clear();
    vacancies_.survey(plan, task_.kindOf(piece));
    earliest_.resize(vacancies_.count(), Period::forever);
    toTargets_.clear();
    for (const int target : targets) {
        toTargets_.push_back(distances_.to(target));
    }
    mostMoves_ = mostMoves;

    const std::optional<int> last = search(task_.start()[piece]);
    if (!last) {
        return std::nullopt;
    }
    splice(plan, piece, *last);
    return arrivals_[*last].node;
}

std::optional<int> Router::search(int start) {
    random_.shuffle(directions_);
    arrive({.node = start, .vacancy = start, .period = {0, 0}});
    for (int next = 0; next < std::ssize(arrivals_); ++next) {
        const int node = arrivals_[next].node;
        if (vacancies_[arrivals_[next].vacancy].period.last == Period::forever &&
            std::ranges::any_of(toTargets_, [&](auto distance) { return distance[node] == 0; })) {
            return next;
        }
        for (const Offset direction : directions_) {
            fly(next, direction);
        }
    }
    return std::nullopt;
}

void Router::fly(int origin, Offset direction) {
    const Arrival from = arrivals_[origin];
    const Period stay{from.period.first, vacancies_[from.vacancy].period.last};
    for (flights_.assign(1, {task_.graph().square(from.node), stay}); !flights_.empty();) {
        task_.context().poll();
        const Square square = flights_.back().square + direction;
        const Period window = flights_.back().period;
        flights_.pop_back();
        if (!task_.board().exists(square)) {
            continue;
        }
        const int node = task_.graph().node(square);
        for (int vacancy = vacancies_.latestOf(node);
             vacancy != Vacancies::none && vacancies_[vacancy].period.last >= window.first;
             vacancy = vacancies_[vacancy].earlier) {
            if (const Period period = window.within(vacancies_[vacancy].period);
                !period.isEmpty()) {
                arrive({node, vacancy, period, from.moves + 1, origin});
                if (task_.slides()) {
                    flights_.push_back({square, period});
                }
            }
        }
    }
}

void Router::arrive(const Arrival& arrival) {
    const auto isInReach = [&](std::span<const int> distance) {
        return arrival.moves + distance[arrival.node] <= mostMoves_;
    };
    if (arrival.period.first < earliest_[arrival.vacancy] &&
        std::ranges::any_of(toTargets_, isInReach)) {
        earliest_[arrival.vacancy] = arrival.period.first;
        arrivals_.push_back(arrival);
    }
}

/// Merges the route into the plan from the back. Each move's moment is drawn by lot, so that the
/// next piece to be rerouted meets new vacancies.
void Router::splice(Plan& plan, int piece, int lastArrival) {
    int unmoved = plan.length();
    plan.entries.resize(unmoved + arrivals_[lastArrival].moves);
    auto merged = plan.entries.end();
    for (Arrival arrival = arrivals_[lastArrival]; arrival.previous != noArrival;
         arrival = arrivals_[arrival.previous]) {
        const int moment =
            random_.between(arrival.period.first, std::min(arrival.period.last, unmoved));
        merged = std::copy_backward(plan.entries.begin() + moment, plan.entries.begin() + unmoved,
                                    merged);
        *--merged = {piece, {arrivals_[arrival.previous].node, arrival.node}};
        unmoved = moment;
    }
    plan.isOnBoard[piece] = true;
}

} // namespace caracole::swapping
