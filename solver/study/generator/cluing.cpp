#include "solver/study/generator/cluing.h"

#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"

#include <algorithm>
#include <numeric>

namespace caracole::generator {

Cluer::Cluer(const Generated& solved, Random& random) : random_(random), result_(solved) {
    pickCountedRoute();
    route_ = result_.outcome.solution->route();
    route_.resize(solved.outcome.length.value_or(0));
    shuffleRoute();
    for (int place = 0; place < std::ssize(route_); ++place) {
        result_.puzzle.clues[route_[place]] = place + 1;
    }
}

void Cluer::pickCountedRoute() {
    constexpr Limits brief{std::numeric_limits<double>::infinity(), 64 * mebibyte, 400'000};
    const Count count = countSolutions(result_.puzzle, result_.outcome, {.limits = brief});
    work_ += count.work;
    result_.outcome.solution = std::make_shared<const Solution>(
        count.solutions.at(random_.next() % count.solutions.size()));
}

// A route's end steps onto one of its earlier squares, and what follows that is walked backwards.
// The result has the same squares, and is kept whenever it also obeys the other rules.
void Cluer::shuffleRoute() {
    const auto start = typeOf(result_.puzzle).newGame(result_.puzzle);
    const std::vector<Offset> steps = start->men().firstMover().piece().steps();
    const bool mustClose = traitsOf(result_.puzzle).mustClose;
    const bool hasFreeStart = !start->men().walkerOn(start->board());
    std::vector<Square> route = route_;
    for (std::size_t turn = 0; turn < 40 * route.size(); ++turn) {
        work_ += std::ssize(route) / 8;
        if (hasFreeStart && random_.percent(10)) {
            std::ranges::reverse(route);
        }
        const auto pivot = std::ranges::find(route, route.back() + random_.pick(steps));
        if (pivot == route.end()) {
            continue;
        }
        std::reverse(pivot + 1, route.end());
        Solution solution = Solution::along(route);
        if (mustClose) {
            solution.extendTo(route.front());
        }
        if (const auto game = start->clone(); !game->replay(solution) && game->isSolved()) {
            route_ = route;
            result_.outcome.solution = std::make_shared<const Solution>(std::move(solution));
        }
    }
}

void Cluer::thin(std::size_t fewest, const Limits& limitsEach,
                 const std::function<bool()>& isOver) {
    std::vector<int> places(std::max<std::size_t>(route_.size(), 2) - 2);
    std::iota(places.begin(), places.end(), 1);
    random_.shuffle(places);
    Clues& clues = result_.puzzle.clues;
    for (const int place : places) {
        if (clues.size() <= fewest || isOver()) {
            return;
        }
        clues.erase(route_[place]);
        const Count count =
            countSolutions(result_.puzzle, result_.outcome,
                           {.limits = limitsEach, .enough = 2, .isStepByStep = true});
        work_ += count.work;
        if (count.isExact && count.total == 1) {
            takenAway_.push_back(place);
        } else {
            clues[route_[place]] = place + 1;
        }
    }
}

bool Cluer::ease() {
    if (takenAway_.empty()) {
        return false;
    }
    for (std::size_t left = 1 + takenAway_.size() / 10; left > 0; --left) {
        result_.puzzle.clues[route_[takenAway_.back()]] = takenAway_.back() + 1;
        takenAway_.pop_back();
    }
    return true;
}

} // namespace caracole::generator
