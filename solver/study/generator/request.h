#pragma once

#include "solver/model/symmetry.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/study/difficulty/difficulty.h"

#include <cstdint>
#include <functional>
#include <map>

namespace caracole::generator {

constexpr int largestSide = 100;
constexpr int mostPuzzles = 1000;
/// Each square needs a count of its own.
constexpr int mostSquaresForClues = 400;
/// A seed that is drawn at random is short enough to copy by hand.
constexpr int largestDrawnSeed = 999'999;

/// What the generator is asked for. The same request gives the same puzzles on every run.
struct Request {
    /// Holds the type and the options; set those through the type's `Option`s. Its board is unused.
    Puzzle rules;
    int rows = 1;
    int columns = 1;
    /// For the key of each of the type's `Ingredient`s.
    std::map<std::string, int, std::less<>> amounts{};
    /// Men in place of the usual ones, as in `Recipe::chessmen`. Empty for the usual ones.
    std::string chessmen{};
    /// Unset, the generator chooses.
    std::optional<int> holes{};
    /// The wanted optimum. Unset, any will do.
    std::optional<int> length{};
    /// In the sense of the type's `Convention`.
    bool isUnique = false;
    /// Unset, any will do.
    std::optional<Level> level{};
    /// In place of one level: a third of the puzzles at each, from the easiest to the hardest.
    bool rises = false;
    std::uint64_t seed = 1;
    /// No two of the puzzles are the same, even when turned or mirrored. Asking for more leaves
    /// the first ones as they are, unless they rise.
    int count = 1;
    /// Makes ranges of some numbers above, by giving their upper ends. Each puzzle draws its own.
    /// The keys are those of `amounts`, and "rows", "columns", "holes" and "length".
    std::map<std::string, int, std::less<>> upTo{};
    /// Each puzzle's limit is its optimum or one less, by lot.
    bool hasTightLimit = false;
    /// Test cases for a contest program: see `cases.h`.
    bool isForJudge = false;
    Symmetry symmetry = Symmetry::None;

    /// The type's usual size and pieces.
    static Request usual(const PuzzleType& type);
    /// The same, with the men that suit these rules.
    static Request usual(const Puzzle& rules);

    /// Those of the type's recipe that hold under its rules.
    std::vector<const Variation*> variations() const;
    /// The level of the puzzle that is sought after so many.
    std::optional<Level> levelAfter(int found) const;
    /// Whether it goes onto the boards.
    bool uses(const Ingredient& ingredient) const {
        return chessmen.empty() || ingredient.joinsChessmen;
    }

    /// With one number for each range, which `choose` picks between its ends.
    Request narrowed(const std::function<int(int least, int most)>& choose) const;
    Request lowest() const;
    Request highest() const;

    int amountOf(const Ingredient& ingredient) const;
    bool wantsClues() const;
    /// The letters of all the pieces and marks on each board.
    std::string pieces() const;
    /// A board of those pieces with its rules, its men and any goal.
    Puzzle puzzleOn(Board board) const;
    /// The pieces in reading order, then the holes asked for, then empty squares. It needs a valid
    /// size, and leaves out what has no room.
    Puzzle sample() const;

    friend bool operator==(const Request&, const Request&) = default;
};

/// What is wrong with a request on its face: a number out of range, or rules that contradict.
std::optional<Message> whyInvalid(const Request& request);

} // namespace caracole::generator
