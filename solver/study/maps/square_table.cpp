#include "solver/study/maps/square_table.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <utility>

namespace caracole {

Outcome SquareTable::Question::answer(Limits limits, const std::atomic<bool>* stop) const {
    Puzzle variant = *puzzle;
    change(variant);
    const PuzzleType& type = typeOf(variant);
    if (!type.problems(variant).empty()) {
        return {{.isImpossible = true}, Ending::Proof};
    }
    const auto search = [&](const SearchStart& position, SearchContext& context) {
        if (knownBound) {
            context.proveBound(*knownBound, {});
        }
        if (!context.isSettled()) {
            type.search(position, context);
        }
    };
    return solveWith(search, variant, {.limits = limits, .observer = {stop}});
}

bool SquareTable::fits(const Board& board) {
    return board.squareCount() <= mostSquares;
}

SquareTable::SquareTable(Puzzle puzzle)
    : puzzle_(std::make_shared<const Puzzle>(std::move(puzzle))),
      objective_(typeOf(*puzzle_).description().objective), traits_(traitsOf(*puzzle_)) {}

void SquareTable::addFreeSquare(Square square, std::optional<int> sharedVariant) {
    freeSquares_.push_back(square);
    variantsOfSquares_.push_back(sharedVariant.value_or(variantCount()));
    if (!sharedVariant) {
        squaresOfVariants_.emplace_back(square);
        optima_.emplace_back();
    }
}

std::optional<int> SquareTable::variantOf(Square square) const {
    const auto found = std::ranges::lower_bound(freeSquares_, square);
    if (found == freeSquares_.end() || *found != square) {
        return std::nullopt;
    }
    return variantsOfSquares_[found - freeSquares_.begin()];
}

SquareTable::Question SquareTable::questionOn(int variant,
                                              std::function<void(Puzzle&)> change) const {
    return {puzzle_, std::move(change), optima_[variant].bound};
}

void SquareTable::note(int variant, const Verdict& facts) {
    optima_[variant].merge(
        {.length = facts.length, .bound = facts.bound, .isImpossible = facts.isImpossible},
        objective_);
}

void SquareTable::boundAllBy(const Verdict& facts) {
    const Verdict proof = facts.proofAlone();
    for (int variant = 0; variant < variantCount(); ++variant) {
        note(variant, proof);
    }
}

} // namespace caracole
