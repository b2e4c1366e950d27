// A depth-first search over the states (last pawn taken, pawns left). Going forwards it knows which
// pawns stand, so every leg is a true one.
//
// A route within the target keeps to the shortlist's allowance. What it has spent is known, and
// the matching bounds the rest. So a state is pruned only if no such route passes through it, and
// stays dead however it is reached again in as many moves. The search starts again often, to get
// away from an early mistake, and loses nothing by that.

#include "solver/puzzles/capture/sliders/order_search.h"

#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/shortlist.h"
#include "solver/engines/circuit/support.h"
#include "solver/engines/key_table.h"
#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/sliders/matching.h"
#include "solver/puzzles/capture/sliders/true_legs.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/context.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace caracole::capture {
namespace {

/// The weight of one move. It has many divisors, so that sums of reduced costs which tie still do.
constexpr Matching::Weight moveWeight = 720'720;
constexpr int never = std::numeric_limits<int>::max();

Matching::Weight weightOf(double moves) {
    return std::llround(moves * moveWeight);
}

/// A bit for each pawn, and a word for the last one taken.
int wordsPerState(const Field& field) {
    return field.pawnCount() / 64 + 2;
}

} // namespace

OrderSearch::OrderSearch(const Field& field, const Legs& legs, TrueLegs& trueLegs, Walker& walker,
                         const circuit::Shortlist& shortlist, SearchContext& context)
    : field_(&field), legs_(&legs), trueLegs_(&trueLegs), walker_(&walker), context_(&context),
      target_(shortlist.target),
      // Rounding adds less than 1 to each link of a route.
      allowance_(weightOf(shortlist.allowance) + field.stopCount()),
      links_(context.memory()), route_{field.start()}, turns_(field.pawnCount(), never),
      bottlenecks_(field.stopCount(), context), key_(wordsPerState(field)),
      states_(static_cast<int>(key_.size()), context), deadAfter_(context.memory()),
      favourites_(field.stopCount()), neglect_(field.pawnCount()) {
    for (const auto& [edge, reducedCost] : shortlist.entries) {
        links_.push_back({edge.from, edge.to, weightOf(reducedCost)});
    }
    for (const circuit::Shortlist::Group& group : shortlist.groups) {
        groups_.push_back(groupOf(group));
    }
    match();
}

OrderSearch::Group OrderSearch::groupOf(const circuit::Shortlist::Group& listed) const {
    context_->poll(1 + field_->stopCount() / 16);
    Group group{std::pmr::vector<std::uint8_t>(field_->stopCount(), context_->memory()),
                static_cast<Weight>(listed.price * moveWeight)};
    for (const int stop : listed.nodes) {
        group.sides[stop] = 1;
    }
    for (int pawn = 0; pawn < field_->pawnCount(); ++pawn) {
        ++group.standingPawns[group.sides[pawn]];
    }
    group.crossings = group.sides[field_->start()] ^ group.sides[field_->finish()];
    return group;
}

void OrderSearch::match() {
    std::vector<int> wants(field_->stopCount(), 2);
    wants[field_->start()] = wants[field_->finish()] = 1;
    matching_.emplace(links_, wants, *context_);
}

void OrderSearch::keepTo(std::span<const circuit::Edge> edges) {
    context_->poll(2 * std::ssize(links_));
    std::pmr::vector<std::pair<int, int>> kept(context_->memory());
    for (const circuit::Edge& edge : edges) {
        kept.emplace_back(std::minmax(edge.from, edge.to));
    }
    std::ranges::sort(kept);
    std::erase_if(links_, [&](const Matching::Link& link) {
        return !std::ranges::binary_search(kept,
                                           std::pair<int, int>(std::minmax(link.from, link.to)));
    });
    match();
}

void OrderSearch::favour(std::span<const circuit::Edge> edges, std::span<const double> values) {
    constexpr double weightOfLatest = 0.2;
    constexpr double negligible = 0.01;
    context_->poll(2 * std::ssize(favourites_));
    for (std::vector<Favourite>& favourites : favourites_) {
        std::erase_if(favourites, [](const Favourite& old) { return old.value < negligible; });
        for (Favourite& favourite : favourites) {
            favourite.value *= 1 - weightOfLatest;
        }
    }
    const auto add = [&](int from, int to, double value) {
        const auto known = std::ranges::find(favourites_[from], to, &Favourite::stop);
        if (known == favourites_[from].end()) {
            favourites_[from].push_back({to, value});
        } else {
            known->value += value;
        }
    };
    for (std::size_t index = 0; index < edges.size(); ++index) {
        if (values[index] > circuit::tolerance) {
            add(edges[index].from, edges[index].to, weightOfLatest * values[index]);
            add(edges[index].to, edges[index].from, weightOfLatest * values[index]);
        }
    }
}

bool OrderSearch::search(std::int64_t work) {
    assert(forks_.empty() && route_.size() == 1); // it cannot go on after an exception in mid-dive
    const std::int64_t lastWork = context_->work() + work;
    while (context_->bound().value_or(0) <= field_->total(ceiling())) {
        if (context_->work() >= lastWork) {
            return true;
        }
        forgetIfMemoryIsShort();
        if (dive()) {
            const int bound = field_->total(ceiling() + 1);
            context_->proveBound(bound, reason::everyOrder(*field_, bound));
        }
    }
    return false;
}

/// The most moves of a route that is still sought.
int OrderSearch::ceiling() const {
    return std::min(target_, context_->best().value_or(never) - field_->total(0) - 1);
}

/// The dead states only save time, so they leave room for their table to grow and for the cuts.
void OrderSearch::forgetIfMemoryIsShort() {
    const std::size_t bytesPerState = 64 + sizeof(std::uint64_t) * key_.size();
    if (states_.size() * bytesPerState > context_->memory()->available()) {
        states_.clear();
        deadAfter_.clear();
    }
}

/// Returns whether the start has proved dead. Otherwise it has given up after so many dead states.
bool OrderSearch::dive() {
    constexpr int failuresPerDive = 300;
    int failures = 0;
    for (arrive(0, allowance_); !forks_.empty();) {
        returnToLastFork();
        Fork& fork = forks_.back();
        if (fork.untried.empty()) {
            deadAfter_[fork.state] = fork.moves;
            forks_.pop_back();
            ++failures;
        } else if (failures < failuresPerDive) {
            const Step step = fork.untried.back();
            fork.untried.pop_back();
            take(step.pawn);
            arrive(fork.moves + step.moves, fork.allowance - step.weight);
        } else {
            noteStandingPawns();
            forks_.resize(1);
            returnToLastFork();
            forks_.clear();
            return false;
        }
    }
    return true;
}

/// Makes the route's end a fork, unless the route is whole or the state is known to be dead.
void OrderSearch::arrive(int moves, Weight allowance) {
    context_->poll(6 + std::ssize(groups_) / 4);
    if (std::ssize(route_) > field_->pawnCount()) {
        if (moves + (*legs_)(route_.back(), field_->finish()) <= ceiling()) {
            walker_->takeInOrder(std::span(route_).subspan(1));
        }
        return;
    }
    key_.back() = route_.back();
    const KeyTable::Entry state = states_.insert(key_);
    if (state.isNew) {
        deadAfter_.push_back(never);
    } else if (moves >= deadAfter_[state.id]) {
        return;
    }
    const std::optional<Weight> slack = slackWithin(allowance);
    forks_.push_back({state.id, moves, allowance,
                      slack ? steps(moves, *slack) : std::vector<Step>(), matching_->mark()});
}

/// How much heavier than the matching the rest of the route may be, with each link counted twice as
/// there. Nothing if no rest fits.
std::optional<OrderSearch::Weight> OrderSearch::slackWithin(Weight allowance) {
    const Weight limit = 2 * (allowance - priceOfReturns());
    if (!matching_->mend(limit)) {
        return std::nullopt;
    }
    const Weight slack = limit - matching_->weight();
    const int stopsLeft = field_->stopCount() - static_cast<int>(route_.size()) + 1;
    if (bottlenecks_.forbidPath(*matching_, slack, route_.back(), field_->finish(), stopsLeft)) {
        return std::nullopt;
    }
    return slack;
}

/// Counts the crossings of each group's border so far, and those that the rest cannot avoid.
OrderSearch::Weight OrderSearch::priceOfReturns() const {
    Weight price = 0;
    for (const Group& group : groups_) {
        const int side = group.sides[route_.back()];
        int crossings = group.crossings;
        if (side != group.sides[field_->finish()]) {
            crossings += 1;
        } else if (group.standingPawns[1 - side] > 0) {
            crossings += 2;
        }
        price += group.price * (crossings / 2 - 1);
    }
    return price;
}

/// The pawns that may come next, the most promising last.
std::vector<OrderSearch::Step> OrderSearch::steps(int moves, Weight slack) {
    const int stop = route_.back();
    const int turn = static_cast<int>(route_.size());
    const int longestLeg = ceiling() - moves - (field_->pawnCount() - turn);
    std::vector<Step> steps;
    for (const Matching::Arc& arc : matching_->arcs(stop)) {
        if (arc.to == field_->finish() || matching_->isGone(arc.to) ||
            matching_->surcharge(stop, arc) > slack) {
            continue;
        }
        context_->poll(2);
        const int leg = trueLegs_->moves(stop, arc.to, {turns_, turn});
        const Weight detour = (leg - (*legs_)(stop, arc.to)) * moveWeight;
        const Weight surcharge = matching_->surcharge(stop, arc) + 2 * detour;
        if (leg <= longestLeg && surcharge <= slack) {
            steps.push_back({arc.to, leg, arc.weight + detour, rankOf(arc.to, surcharge)});
        }
    }
    std::ranges::stable_sort(steps, {}, &Step::rank);
    std::ranges::reverse(steps);
    return steps;
}

/// Warnsdorff's rule, that the pawn with the fewest links goes first, with the other signs counted
/// as so many links. A pawn that the dives keep leaving for last is the hard one, and moves up.
double OrderSearch::rankOf(int pawn, Weight surcharge) {
    constexpr double linksPerMove = 20;
    constexpr double linksIfNeglected = 15;
    constexpr double linksIfFavourite = 8;
    const double noise = random_.below(20) / 10.0;
    const std::vector<Favourite>& favourites = favourites_[route_.back()];
    const auto favourite = std::ranges::find(favourites, pawn, &Favourite::stop);
    return bottlenecks_.freeLinks(pawn) + noise +
           linksPerMove * static_cast<double>(surcharge) / (2 * moveWeight) -
           linksIfNeglected * neglect_[pawn] -
           linksIfFavourite * (favourite == favourites.end() ? 0 : favourite->value);
}

void OrderSearch::noteStandingPawns() {
    constexpr double weightOfLatest = 0.1;
    for (int pawn = 0; pawn < field_->pawnCount(); ++pawn) {
        neglect_[pawn] += weightOfLatest * ((turns_[pawn] == never ? 1 : 0) - neglect_[pawn]);
    }
}

void OrderSearch::take(int pawn) {
    matching_->lower(route_.back());
    matching_->lower(pawn);
    for (Group& group : groups_) {
        group.crossings += group.sides[route_.back()] ^ group.sides[pawn];
        --group.standingPawns[group.sides[pawn]];
    }
    turns_[pawn] = static_cast<int>(route_.size());
    key_[pawn / 64] ^= std::uint64_t{1} << pawn % 64;
    route_.push_back(pawn);
}

void OrderSearch::returnToLastFork() {
    while (route_.size() > forks_.size()) {
        const int pawn = route_.back();
        route_.pop_back();
        for (Group& group : groups_) {
            group.crossings -= group.sides[route_.back()] ^ group.sides[pawn];
            ++group.standingPawns[group.sides[pawn]];
        }
        turns_[pawn] = never;
        key_[pawn / 64] ^= std::uint64_t{1} << pawn % 64;
    }
    matching_->undoTo(forks_.back().mark);
}

} // namespace caracole::capture
