#include "solver/study/maps/start_table.h"

#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

Puzzle withoutWalker(const Puzzle& given) {
    Puzzle puzzle = questionOf(given);
    if (const std::optional<Square> first = menOf(given).walkerOn(given.board)) {
        puzzle.board.set(*first, letter::empty);
    }
    return puzzle;
}

/// One of the eight ways to turn or mirror a board.
struct Mirroring {
    bool flipsRows = false;
    bool flipsColumns = false;
    bool transposes = false;

    Square of(Square square, const Board& board) const {
        const int row = flipsRows ? board.rows() - 1 - square.row : square.row;
        const int column = flipsColumns ? board.columns() - 1 - square.column : square.column;
        return transposes ? Square{column, row} : Square{row, column};
    }

    bool keeps(const Puzzle& puzzle) const {
        const Board& board = puzzle.board;
        const auto keepsAll = [&](const auto& writings) {
            return std::ranges::all_of(writings, [&](const auto& writing) {
                const auto image = writings.find(of(writing.first, board));
                return image != writings.end() && image->second == writing.second;
            });
        };
        bool isSame = !transposes || board.rows() == board.columns();
        for (int index = 0; isSame && index < board.area(); ++index) {
            isSame = board.at(of(board.square(index), board)) == board.letters()[index];
        }
        return isSame && keepsAll(puzzle.marks) && keepsAll(puzzle.clues);
    }
};

// Every piece moves alike in a mirror, but a pawn attacks only forwards.
std::vector<Mirroring> mirroringsThatKeep(const Puzzle& puzzle, const Traits& traits) {
    const bool hasAttacks = traits.blackGuards || traits.whiteGuards || traits.givesCheck;
    std::vector<Mirroring> found;
    for (int ways = 1; ways < 8 && !hasAttacks; ++ways) {
        if (const Mirroring mirroring{(ways & 1) != 0, (ways & 2) != 0, (ways & 4) != 0};
            mirroring.keeps(puzzle)) {
            found.push_back(mirroring);
        }
    }
    return found;
}

} // namespace

bool StartTable::appliesTo(const Puzzle& puzzle) {
    return traitsOf(puzzle).hasOneWalker;
}

StartTable::StartTable(const Puzzle& given)
    : SquareTable(withoutWalker(given)), walker_(menOf(given).walker()->symbol) {
    const Board& board = puzzle().board;
    const std::vector<Mirroring> mirrorings = mirroringsThatKeep(puzzle(), traitsOf(given));
    for (const Square square : board.find(letter::empty)) {
        Square earliest = square;
        for (const Mirroring& mirroring : mirrorings) {
            earliest = std::min(earliest, mirroring.of(square, board));
        }
        addFreeSquare(square, variantOf(earliest));
    }
    if (const std::optional<Square> first = menOf(given).walkerOn(given.board)) {
        givenVariant_ = variantOf(*first).value();
    }
    isSearched_.resize(variantCount());
}

bool StartTable::isSettled(int variant) const {
    return (variant == plain && !choosesStart()) || optimum(variant).isProved();
}

SquareTable::Question StartTable::question(int variant) const {
    return questionOn(variant, [first = squareOf(variant), walker = walker_](Puzzle& started) {
        if (first) {
            started.board.set(*first, walker);
        }
    });
}

void StartTable::learn(int variant, const Outcome& outcome) {
    isSearched_[variant] = true;
    note(variant, outcome);
    if (outcome.length && choosesStart()) {
        note(plain, outcome.solutionAlone());
        shareRoute(outcome.solution->route(), *outcome.length);
    }
    if (variant == plain) {
        boundAllBy(outcome);
    }
    findBestBound();
}

std::optional<Prospect> StartTable::prospectOf(Square square) const {
    const std::optional<int> variant = variantOf(square);
    if (!variant) {
        return std::nullopt;
    }
    // The tail of another square's route says little, and would flicker.
    const Verdict& known = optimum(*variant);
    return Prospect{known.isProved() || isSearched_[*variant] ? known.length : std::nullopt,
                    known.isImpossible, known.isProved(),
                    known.length && known.length == bestBound_};
}

int StartTable::provedCount() const {
    return static_cast<int>(std::ranges::count_if(
        freeSquares(), [&](Square square) { return prospectOf(square)->isProved; }));
}

std::optional<int> StartTable::bestCount() const {
    int count = 0;
    for (const Square square : freeSquares()) {
        const Verdict& known = optimum(*variantOf(square));
        if (!known.isProved() && (!bestBound_ || known.bound == bestBound_)) {
            return std::nullopt;
        }
        count += known.length && known.length == bestBound_ ? 1 : 0;
    }
    return count;
}

// Clues fix where a route is counted from. Without them a cycle can begin on any of its squares,
// and an open route on any too, towards its end or, if that is free, back towards its beginning.
void StartTable::shareRoute(const std::vector<Square>& route, int length) {
    const bool hasFreeEnd = puzzle().marks.empty();
    for (int index = 0; index < (puzzle().clues.empty() ? length : 1); ++index) {
        const int open = std::max(length - index, hasFreeEnd ? index + 1 : 0);
        note(variantOf(route[index]).value(), {.length = traits().mustClose ? length : open});
    }
}

void StartTable::findBestBound() {
    bestBound_.reset();
    for (int variant = plain + 1; variant < variantCount(); ++variant) {
        const Verdict& known = optimum(variant);
        if (!known.bound && !known.isImpossible) {
            bestBound_.reset();
            return;
        }
        if (known.bound && (!bestBound_ || isBetter(objective(), *known.bound, *bestBound_))) {
            bestBound_ = known.bound;
        }
    }
}

} // namespace caracole
