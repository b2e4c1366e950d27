#include "solver/puzzles/capture/sliders/true_legs.h"

#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/flood.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/search/context.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <span>
#include <vector>

namespace caracole::capture {

TrueLegs::TrueLegs(const Field& field, const Legs& legs, SearchContext& context)
    : field_(&field), legs_(&legs), context_(&context), flood_(field, context),
      longest_(legs.size(), context), latest_(legs.size(), context), facts_(1, context.memory()),
      pawns_(context.memory()), isInSight_(field.cellCount(), context.memory()) {}

/// Searches the board, and fills `passed_`. The search ends a move early, at the first cell from
/// which the goal is in sight, and that saves nearly all of it.
template <typename Stands> int TrueLegs::measure(int from, int to, const Stands& stands) {
    const int first = field_->cellOf(from);
    const int last = field_->cellOf(to);
    for (const int cell : inSight_) {
        isInSight_[cell] = 0;
    }
    inSight_.clear();
    for (const int step : field_->steps()) {
        for (int cell = last + step; field_->isOpen(cell); cell += step) {
            isInSight_[cell] = 1;
            inSight_.push_back(cell);
            if (field_->pawnAt(cell) != Field::noPawn && stands(field_->pawnAt(cell))) {
                break;
            }
        }
    }
    context_->poll(4 + std::ssize(inSight_) / 4);

    int corner = first;
    if (isInSight_[first] == 0) {
        flood_.spread(first, stands, [&](int cell) { return isInSight_[cell] != 0; });
        corner = flood_.reached().back();
    }
    passed_.clear();
    notePassed(corner, last);
    int moves = 1;
    for (; corner != first; corner = flood_.previous(corner), ++moves) {
        notePassed(flood_.previous(corner), corner);
    }
    return moves;
}

void TrueLegs::notePassed(int fromCell, int toCell) {
    const Offset way = field_->square(toCell) - field_->square(fromCell);
    const int step = (toCell - fromCell) / std::max(std::abs(way.rows), std::abs(way.columns));
    for (int cell = fromCell + step; cell != toCell; cell += step) {
        if (field_->pawnAt(cell) != Field::noPawn) {
            passed_.push_back(field_->pawnAt(cell));
        }
    }
}

int TrueLegs::longest(int from, int to) {
    if (longest_(from, to) == 0) {
        longest_.set(from, to, measure(from, to, [](int /*pawn*/) { return true; }));
    }
    return longest_(from, to);
}

int TrueLegs::moves(int from, int to, Standing stands) {
    int least = (*legs_)(from, to);
    int most = std::numeric_limits<int>::max();
    for (int index = latest_(from, to); index != 0; index = facts_[index].older) {
        const Fact& fact = facts_[index];
        if (fact.kind == Fact::Kind::Way && fact.moves < most && applies(fact, stands)) {
            most = fact.moves;
        } else if (fact.kind == Fact::Kind::Block && fact.moves > least && applies(fact, stands)) {
            least = fact.moves;
        }
        if (least == most) {
            return least;
        }
    }
    const int moves = measure(from, to, stands);
    if (moves < most) {
        note(from, to, Fact::Kind::Way, moves, passed_);
    }
    if (moves > least) {
        block(from, to, moves, stands);
    }
    return moves;
}

// Any shorter way passes over a standing pawn, so each round adds one.
std::span<const int> TrueLegs::block(int from, int to, int moves, Standing stands) {
    for (int index = latest_(from, to); index != 0; index = facts_[index].older) {
        const Fact& fact = facts_[index];
        if (fact.kind == Fact::Kind::Block && fact.moves >= moves && applies(fact, stands)) {
            return pawnsOf(fact);
        }
    }
    std::vector<int> chosen;
    const auto isChosen = [&](int pawn) { return std::ranges::find(chosen, pawn) != chosen.end(); };
    while (measure(from, to, isChosen) < moves) {
        chosen.push_back(*std::ranges::find_if(passed_, stands));
    }
    return pawnsOf(note(from, to, Fact::Kind::Block, moves, chosen));
}

// A block has a pawn on every shorter way, so each such way is a choice of one more.
TrueLegs::Blocks TrueLegs::someBlocks(int from, int to, int moves) {
    constexpr std::size_t mostTries = 24;
    Blocks blocks(context_->memory());
    std::vector<std::vector<int>> tries(1);
    for (std::size_t next = 0; next < std::min(tries.size(), mostTries); ++next) {
        const std::vector<int> chosen = tries[next];
        const auto isPart = [&](const auto& block) { return std::ranges::includes(chosen, block); };
        if (std::ranges::any_of(blocks, isPart)) {
            continue;
        }
        const auto isChosen = [&](int pawn) { return std::ranges::binary_search(chosen, pawn); };
        if (measure(from, to, isChosen) >= moves) {
            blocks.emplace_back(chosen.begin(), chosen.end());
            continue;
        }
        for (const int pawn : passed_) {
            std::vector<int>& more = tries.emplace_back(chosen);
            more.insert(std::ranges::upper_bound(more, pawn), pawn);
        }
    }
    return blocks;
}

std::span<const int> TrueLegs::pawnsOf(const Fact& fact) const {
    return std::span(pawns_).subspan(fact.firstPawn, fact.pawnCount);
}

bool TrueLegs::applies(const Fact& fact, Standing stands) const {
    const bool mustStand = fact.kind == Fact::Kind::Block;
    for (const int pawn : pawnsOf(fact)) {
        if (stands(pawn) != mustStand) {
            return false;
        }
    }
    return true;
}

const TrueLegs::Fact& TrueLegs::note(int from, int to, Fact::Kind kind, int moves,
                                     std::span<const int> pawns) {
    context_->poll(4);
    facts_.push_back({kind, moves, static_cast<int>(pawns_.size()), static_cast<int>(pawns.size()),
                      latest_(from, to)});
    pawns_.insert(pawns_.end(), pawns.begin(), pawns.end());
    latest_.set(from, to, static_cast<int>(facts_.size()) - 1);
    return facts_.back();
}

} // namespace caracole::capture
