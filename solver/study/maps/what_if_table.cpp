#include "solver/study/maps/what_if_table.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace caracole {

ChangeEffect ChangeEffect::between(const Verdict& plain, const Verdict& changed) {
    if (changed.isImpossible) {
        return {.kind = plain.isImpossible ? Kind::StillImpossible : Kind::Impossible,
                .isProved = true};
    }
    if (changed.length && plain.isImpossible) {
        return {.kind = Kind::BecomesPossible,
                .length = *changed.length,
                .isProved = changed.isProved()};
    }
    if (changed.length && plain.length) {
        return {Kind::Change, *changed.length, *changed.length - *plain.length,
                plain.isProved() && changed.isProved()};
    }
    return {};
}

WhatIfTable::WhatIfTable(Puzzle given, std::optional<Square> moved)
    : SquareTable(std::move(given)), men_(menOf(puzzle())), moved_(moved) {
    const Board& board = puzzle().board;
    const std::optional<Board> goal = typeOf(puzzle()).goal(puzzle());
    const auto isNeeded = [&](Square square) {
        return (goal && goal->at(square) != letter::empty) || puzzle().marks.contains(square) ||
               puzzle().clues.contains(square);
    };
    const bool fillsHoles = !moved && board.area() <= mostSquares;
    for (const Square square : board.find(std::string{letter::empty, letter::hole})) {
        if (board.exists(square) ? moved || !isNeeded(square) : fillsHoles) {
            addFreeSquare(square);
        }
    }
}

SquareTable::Question WhatIfTable::question(int variant) const {
    const auto change = [square = squareOf(variant), moved = moved_,
                         candidate = plainSolution_](Puzzle& changed) {
        if (candidate) {
            changed.solution = *candidate;
        }
        if (square && moved) {
            changed.board.move(*moved, *square);
        } else if (square) {
            const char content = changed.board.exists(*square) ? letter::hole : letter::empty;
            changed.board.set(*square, content);
            if (changed.goal) {
                changed.goal->set(*square, content);
            }
        }
    };
    return questionOn(variant, change);
}

// Where holes only hinder, a solution holds with more squares too, and a bound with fewer.
void WhatIfTable::learn(int variant, const Outcome& outcome) {
    note(variant, outcome);
    const bool carriesOver = !moved_ && traits().holesOnlyHinder && !addsSquare(variant);
    if (outcome.length && !moved_ && (variant == plain || carriesOver)) {
        shareSolution(*outcome.solution, *outcome.length);
        if (outcome.length == optimum(plain).length) {
            plainSolution_ = outcome.solution;
        }
    }
    for (int other = 0; other < variantCount() && variant == plain && carriesOver; ++other) {
        if (!addsSquare(other)) {
            note(other, outcome.proofAlone());
        }
    }
}

bool WhatIfTable::addsSquare(int variant) const {
    return variant != plain && !puzzle().board.exists(*squareOf(variant));
}

std::optional<ChangeEffect> WhatIfTable::effectOn(Square square) const {
    const std::optional<int> variant = variantOf(square);
    if (!variant) {
        return std::nullopt;
    }
    return ChangeEffect::between(optimum(plain), optimum(*variant));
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
        if (variant == plain ||
            (addsSquare(variant) ? traits().holesOnlyHinder
                                 : traits().holesOnlyBlockMoves && !isSpoilt[variant])) {
            note(variant, {.length = length});
        }
    }
}

} // namespace caracole
