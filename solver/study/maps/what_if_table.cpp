#include "solver/study/maps/what_if_table.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <utility>
#include <vector>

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

WhatIfTable::WhatIfTable(Puzzle given) : SquareTable(std::move(given)), men_(menOf(puzzle())) {
    const std::optional<Board> goal = typeOf(puzzle()).goal(puzzle());
    for (const Square square : puzzle().board.find(letter::empty)) {
        if ((!goal || goal->at(square) == letter::empty) && !puzzle().marks.contains(square) &&
            !puzzle().clues.contains(square)) {
            addFreeSquare(square);
        }
    }
}

SquareTable::Question WhatIfTable::question(int variant) const {
    return questionOn(variant,
                      [hole = squareOf(variant), candidate = plainSolution_](Puzzle& holed) {
                          if (candidate) {
                              holed.solution = *candidate;
                          }
                          if (hole) {
                              holed.board.set(*hole, letter::hole);
                          }
                          if (hole && holed.goal) {
                              holed.goal->set(*hole, letter::hole);
                          }
                      });
}

void WhatIfTable::learn(int variant, const Outcome& outcome) {
    note(variant, outcome);
    if (outcome.length && (variant == plain || traits().holesOnlyHinder)) {
        shareSolution(*outcome.solution, *outcome.length);
        if (outcome.length == optimum(plain).length) {
            plainSolution_ = outcome.solution;
        }
    }
    if (variant == plain && traits().holesOnlyHinder) {
        boundAllBy(outcome);
    }
}

std::optional<HoleEffect> WhatIfTable::effectOn(Square square) const {
    const std::optional<int> variant = variantOf(square);
    if (!variant) {
        return std::nullopt;
    }
    return HoleEffect::between(optimum(plain), optimum(*variant));
}

int WhatIfTable::provedCount() const {
    return static_cast<int>(std::ranges::count_if(
        freeSquares(), [&](Square square) { return effectOn(square)->isProved; }));
}

void WhatIfTable::shareSolution(const Solution& solution, int length) {
    std::vector<bool> isSpoilt(variantCount());
    const auto touch = [&](Square square) {
        if (const std::optional<int> variant = variantOf(square)) {
            isSpoilt[*variant] = true;
        }
    };
    if (solution.first) {
        touch(*solution.first);
    }
    Board board = boardBefore(puzzle(), solution);
    for (const Move move : solution.moves) {
        const Offset step = men_[board.at(move.from)].rays.stepTowards(move.from, move.to).value();
        board.move(move.from, move.to);
        for (Square square = move.from; square != move.to;) {
            square = square + step;
            touch(square);
        }
    }
    for (int variant = 0; variant < variantCount(); ++variant) {
        if (variant == plain || (traits().holesOnlyBlockMoves && !isSpoilt[variant])) {
            note(variant, {.length = length});
        }
    }
}

} // namespace caracole
