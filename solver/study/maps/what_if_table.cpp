#include "solver/study/maps/what_if_table.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {

HoleEffect HoleEffect::between(const Verdict& plain, const Verdict& holed) {
    if (holed.isImpossible) {
        return {.kind = plain.isImpossible ? Kind::StillImpossible : Kind::Impossible,
                .isProved = true};
    }
    if (holed.length && plain.isImpossible) {
        return {
            .kind = Kind::BecomesPossible, .length = *holed.length, .isProved = holed.isProved()};
    }
    if (holed.length && plain.length) {
        return {Kind::Change, *holed.length, *holed.length - *plain.length,
                plain.isProved() && holed.isProved()};
    }
    return {};
}

Outcome WhatIfTable::Question::answer(Limits limits, const std::atomic<bool>* stop) const {
    Puzzle variant = *puzzle;
    if (candidate) {
        variant.solution = *candidate;
    }
    if (hole) {
        variant.board.set(*hole, letter::hole);
        if (variant.goal) {
            variant.goal->set(*hole, letter::hole);
        }
    }
    const auto search = [&](const SearchStart& position, SearchContext& context) {
        if (knownBound) {
            context.proveBound(*knownBound, {});
        }
        if (!context.isSettled()) {
            typeOf(variant).search(position, context);
        }
    };
    return solveWith(search, variant, {.limits = limits, .observer = {stop}});
}

bool WhatIfTable::fits(const Board& board) {
    return board.squareCount() <= mostSquares;
}

WhatIfTable::WhatIfTable(Puzzle puzzle)
    : puzzle_(std::make_shared<const Puzzle>(std::move(puzzle))), men_(menOf(*puzzle_)) {
    const PuzzleType& type = typeOf(*puzzle_);
    objective_ = type.description().objective;
    traits_ = type.traits(*puzzle_);

    const std::optional<Board> goal = type.goal(*puzzle_);
    for (const Square square : puzzle_->board.find(letter::empty)) {
        if ((!goal || goal->at(square) == letter::empty) && !puzzle_->marks.contains(square) &&
            !puzzle_->clues.contains(square)) {
            freeSquares_.push_back(square);
        }
    }
    optima_.resize(freeSquares_.size() + 1);
}

WhatIfTable::Question WhatIfTable::question(int variant) const {
    return {puzzle_, variant == plain ? std::nullopt : std::optional(freeSquares_[variant - 1]),
            optima_[variant].bound, plainSolution_};
}

void WhatIfTable::learn(int variant, const Outcome& outcome) {
    const Verdict facts{
        .length = outcome.length, .bound = outcome.bound, .isImpossible = outcome.isImpossible};
    optima_[variant].merge(facts, objective_);
    if (facts.length && (variant == plain || traits_.holesOnlyHinder)) {
        shareSolution(*outcome.solution, *facts.length);
        if (facts.length == optima_[plain].length) {
            plainSolution_ = outcome.solution;
        }
    }
    if (variant == plain && traits_.holesOnlyHinder) {
        for (Verdict& optimum : optima_) {
            optimum.merge(facts.proofAlone(), objective_);
        }
    }
}

std::optional<HoleEffect> WhatIfTable::effectOn(Square square) const {
    const std::optional<int> variant = variantOf(square);
    if (!variant) {
        return std::nullopt;
    }
    return HoleEffect::between(optima_[plain], optima_[*variant]);
}

int WhatIfTable::provedCount() const {
    return static_cast<int>(
        std::count_if(optima_.begin() + 1, optima_.end(), [&](const Verdict& holed) {
            return HoleEffect::between(optima_[plain], holed).isProved;
        }));
}

std::optional<int> WhatIfTable::variantOf(Square square) const {
    const auto found = std::lower_bound(freeSquares_.begin(), freeSquares_.end(), square);
    if (found == freeSquares_.end() || *found != square) {
        return std::nullopt;
    }
    return static_cast<int>(found - freeSquares_.begin()) + 1;
}

void WhatIfTable::shareSolution(const Solution& solution, int length) {
    std::vector<bool> isSpoilt(optima_.size());
    const auto touch = [&](Square square) {
        if (const std::optional<int> variant = variantOf(square)) {
            isSpoilt[*variant] = true;
        }
    };
    if (solution.first) {
        touch(*solution.first);
    }
    Board board = boardBefore(*puzzle_, solution);
    for (const Move move : solution.moves) {
        const Offset step = men_[board.at(move.from)].rays.stepTowards(move.from, move.to).value();
        board.move(move.from, move.to);
        for (Square square = move.from; square != move.to;) {
            square = square + step;
            touch(square);
        }
    }
    for (int variant = 0; variant < variantCount(); ++variant) {
        if (variant == plain || (traits_.holesOnlyBlockMoves && !isSpoilt[variant])) {
            optima_[variant].merge({.length = length}, objective_);
        }
    }
}

} // namespace caracole
