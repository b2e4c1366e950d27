#pragma once

#include "solver/engines/outline_turns.h"
#include "solver/model/puzzle.h"
#include "solver/search/random.h"

namespace caracole::generator {

/// The ways to put a puzzle's men and marks on its squares, one on each at most.
class Placements {
public:
    /// A letter for each square that is no hole, in reading order.
    using Placement = std::string;

    explicit Placements(const Puzzle& puzzle);

    /// The puzzle's own, but that a mark under a man has moved to an empty square.
    const Placement& given() const { return given_; }
    /// Roughly, where that is very many. Those that are alike all count.
    double count() const;
    Puzzle puzzleOf(const Placement& placement) const;
    /// The same for all that are one puzzle but for a turn, a mirror or an exchange of colours.
    Placement standardOf(const Placement& placement) const;
    /// Moves a man, or exchanges two.
    void change(Placement& placement, Random& random) const;

private:
    Puzzle bare_;
    std::vector<Square> squares_;
    Placement given_;
    /// For each turn that keeps the puzzle: the place that each place is taken to.
    std::vector<std::vector<int>> turns_;
    /// Each letter's twin, where exchanging the colours keeps the puzzle.
    std::optional<std::array<char, 256>> twins_;
};

} // namespace caracole::generator
