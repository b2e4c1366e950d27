#include "solver/study/generator/placements.h"

#include "solver/model/symmetry.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/boards.h"

namespace caracole::generator {
namespace {

bool keepsWhatStays(const OutlineTurn& turn, const Puzzle& puzzle,
                    std::span<const Square> squares) {
    const bool mustKeepRows = hasForward(puzzle);
    const auto clueOn = [&](Square at) {
        return puzzle.clues.contains(at) ? puzzle.clues.at(at) : 0;
    };
    return std::ranges::all_of(squares, [&](Square square) {
        const Square image = puzzle.board.square(turn[puzzle.board.index(square)]);
        return (!mustKeepRows || image.row == square.row) && clueOn(image) == clueOn(square) &&
               (!puzzle.goal || puzzle.goal->at(image) == puzzle.goal->at(square));
    });
}

/// Where the goal is to exchange the colours, it can be no matter which is which.
std::optional<std::array<char, 256>> twinsIn(const Puzzle& puzzle) {
    if (puzzle.goal || !typeOf(puzzle).goal(puzzle) || traitsOf(puzzle).firstTurn ||
        hasForward(puzzle)) {
        return std::nullopt;
    }
    const Men men = menOf(puzzle);
    std::array<char, 256> twins{};
    twins[letter::empty] = letter::empty;
    for (const Man* man : men.on(puzzle.board)) {
        const char twin = twinOf(man->symbol, men, puzzle.board);
        // A man with a colour and no twin could tell the colours apart, as by his attacks.
        const bool isPaired = (twin != man->symbol || man->side == Side::Neutral) &&
                              twinOf(twin, men, puzzle.board) == man->symbol;
        if (!isPaired || puzzle.board.count({&twin, 1}) != puzzle.board.count({&man->symbol, 1})) {
            return std::nullopt;
        }
        twins[static_cast<unsigned char>(man->symbol)] = twin;
    }
    return twins;
}

} // namespace

Placements::Placements(const Puzzle& puzzle)
    : bare_(questionOf(puzzle)),
      squares_(puzzle.board.find(menOf(puzzle).symbols() + letter::empty)),
      twins_(twinsIn(puzzle)) {
    const auto placeOf = [&](Square square) {
        return static_cast<int>(std::ranges::lower_bound(squares_, square) - squares_.begin());
    };
    for (const Square square : squares_) {
        given_ += puzzle.board.at(square);
    }
    for (const auto& [square, mark] : std::exchange(bare_.marks, {})) {
        const std::size_t place =
            given_[placeOf(square)] == letter::empty ? placeOf(square) : given_.find(letter::empty);
        given_.at(place) = mark;
    }
    for (const OutlineTurn& turn : turnsOfOutline(puzzle.board)) {
        if (keepsWhatStays(turn, puzzle, squares_)) {
            std::vector<int>& places = turns_.emplace_back();
            for (const Square square : squares_) {
                places.push_back(placeOf(puzzle.board.square(turn[puzzle.board.index(square)])));
            }
        }
    }
}

double Placements::count() const {
    return countOrders(given_);
}

Puzzle Placements::puzzleOf(const Placement& placement) const {
    Puzzle puzzle = bare_;
    for (std::size_t place = 0; place < squares_.size(); ++place) {
        puzzle.board.set(squares_[place], placement[place]);
    }
    liftMarks(puzzle);
    return puzzle;
}

Placements::Placement Placements::standardOf(const Placement& placement) const {
    Placement least = placement;
    Placement image = placement;
    for (const std::vector<int>& turn : turns_) {
        for (std::size_t place = 0; place < turn.size(); ++place) {
            image[turn[place]] = placement[place];
        }
        least = std::min(least, image);
        if (twins_) {
            std::ranges::transform(image, image.begin(),
                                   [&](unsigned char cell) { return (*twins_)[cell]; });
            least = std::min(least, image);
        }
    }
    return least;
}

void Placements::change(Placement& placement, Random& random) const {
    std::vector<int> taken;
    for (int place = 0; place < std::ssize(squares_); ++place) {
        if (placement[place] != letter::empty) {
            taken.push_back(place);
        }
    }
    std::swap(placement[random.pick(taken)],
              placement[random.below(static_cast<int>(squares_.size()))]);
}

} // namespace caracole::generator
