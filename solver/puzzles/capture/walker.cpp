#include "solver/puzzles/capture/walker.h"

#include <algorithm>
#include <utility>

namespace caracole::capture {

Walker::Walker(const Field& field, SearchContext& context)
    : field_(&field), context_(&context), flood_(field, context), route_(context.memory()) {}

/// Walks to the nearest goal, if one is within reach, and takes the pawns that it lands on.
template <typename IsGoal> bool Walker::walkTo(const IsGoal& isGoal) {
    const auto stands = [&](int pawn) -> bool { return stands_[pawn]; };
    if (!flood_.spread(route_.back(), stands, isGoal)) {
        return false;
    }
    int last = flood_.reached().back();
    const std::size_t first = route_.size();
    route_.resize(first + flood_.movesTo(last));
    for (std::size_t index = route_.size(); index-- > first; last = flood_.previous(last)) {
        route_[index] = last;
        if (const int pawn = field_->pawnAt(last); pawn != Field::noPawn) {
            stands_[pawn] = false;
        }
    }
    return true;
}

std::vector<Square> Walker::takeNearestFirst() {
    begin();
    const auto holdsPawn = [&](int cell) {
        return field_->pawnAt(cell) != Field::noPawn && stands_[field_->pawnAt(cell)];
    };
    int taken = 0;
    while (taken < field_->pawnCount() && walkTo(holdsPawn)) {
        ++taken;
    }
    std::vector<Square> outOfReach;
    for (int pawn = 0; pawn < field_->pawnCount(); ++pawn) {
        if (stands_[pawn]) {
            outOfReach.push_back(field_->squareOf(pawn));
        }
    }
    if (outOfReach.empty()) {
        finishAndOffer();
    }
    std::ranges::sort(outOfReach);
    return outOfReach;
}

std::vector<Leg> Walker::takeInOrder(std::span<const int> pawns) {
    begin();
    std::vector<Leg> legs;
    legs.reserve(pawns.size());
    for (const int pawn : pawns) {
        if (stands_[pawn]) {
            const int goal = field_->cellOf(pawn);
            walkTo([&](int cell) { return cell == goal; });
            legs.push_back(
                {legs.empty() ? field_->start() : legs.back().to, pawn, flood_.movesTo(goal)});
        }
    }
    finishAndOffer();
    return legs;
}

void Walker::begin() {
    route_.assign(1, field_->cellOf(field_->start()));
    stands_.assign(field_->pawnCount(), true);
}

void Walker::finishAndOffer() {
    if (field_->isClosed() && route_.back() != field_->cellOf(field_->finish())) {
        walkTo([home = field_->cellOf(field_->finish())](int cell) { return cell == home; });
    }
    const int moves = static_cast<int>(route_.size()) - 1;
    if (!context_->wouldImprove(field_->total(moves))) {
        return;
    }
    Solution solution = field_->position().played;
    solution.moves.reserve(solution.moves.size() + moves);
    for (int move = 0; move < moves; ++move) {
        solution.moves.push_back({field_->square(route_[move]), field_->square(route_[move + 1])});
    }
    context_->offer(std::move(solution));
    context_->poll(std::int64_t{4} * moves);
}

} // namespace caracole::capture
