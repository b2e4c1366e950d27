#pragma once

#include "solver/model/puzzle.h"
#include "solver/puzzles/description.h"
#include "solver/search/outcome.h"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace caracole {

/// What is known of a puzzle's optimum with one change, made on each free square in turn. Each of
/// those puzzles is a variant, and the one without the change is variant `plain`.
class SquareTable {
public:
    static constexpr int plain = 0;
    /// Each free square needs a search of its own.
    static constexpr int mostSquares = 10'000;

    /// One variant to search. It can be taken to another thread.
    struct Question {
        std::shared_ptr<const Puzzle> puzzle;
        std::function<void(Puzzle&)> change;
        std::optional<int> knownBound;

        /// A change that contradicts the puzzle's rules leaves no solution.
        Outcome answer(Limits limits, const std::atomic<bool>* stop) const;
    };

    static bool fits(const Board& board);

    const Traits& traits() const { return traits_; }
    int variantCount() const { return static_cast<int>(optima_.size()); }
    /// Without its solution and its proof, of which there would be thousands.
    const Verdict& optimum(int variant) const { return optima_[variant]; }
    /// The squares that have a variant, in reading order.
    const std::vector<Square>& freeSquares() const { return freeSquares_; }

protected:
    /// The puzzle must fit.
    explicit SquareTable(Puzzle puzzle);

    const Puzzle& puzzle() const { return *puzzle_; }
    Objective objective() const { return objective_; }

    /// In reading order. It gets a new variant, unless it shares that of an earlier square.
    void addFreeSquare(Square square, std::optional<int> sharedVariant = {});
    std::optional<int> variantOf(Square square) const;
    /// The first that has this variant. Unset for `plain`.
    std::optional<Square> squareOf(int variant) const { return squaresOfVariants_[variant]; }

    Question questionOn(int variant, std::function<void(Puzzle&)> change) const;
    void note(int variant, const Verdict& facts);
    /// For a proof about the plain puzzle, where no variant can do better than that.
    void boundAllBy(const Verdict& facts);

private:
    std::shared_ptr<const Puzzle> puzzle_;
    Objective objective_;
    Traits traits_;
    std::vector<Square> freeSquares_;
    /// In step with `freeSquares_`.
    std::vector<int> variantsOfSquares_;
    std::vector<std::optional<Square>> squaresOfVariants_{std::nullopt};
    std::vector<Verdict> optima_{Verdict()};
};

} // namespace caracole
