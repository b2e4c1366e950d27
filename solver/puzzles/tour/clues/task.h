#pragma once

#include "solver/puzzles/tour/clues/reach.h"

namespace caracole::tour::clues {

/// A position of a tour with clues. The squares played count as clues.
class Task {
public:
    Task(const SearchStart& position, SearchContext& context);
    /// Its `Reach` points at its rules.
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    const Board& board() const { return board_; }
    const RouteRules& rules() const { return rules_; }
    Reach& reach() { return reach_; }
    /// Without the last square, whose step depends on the length.
    const Givens& givens() const { return givens_; }
    /// So many of the first givens are moves that were played, or the square that they began on.
    int playedCount() const { return playedCount_; }
    Square square(int node) const { return reach_.graph().square(node); }

    /// No route is shorter.
    int leastLength() const;
    /// These givens and the last square, for a route of this length. Unset if they rule it out.
    std::optional<Givens> withEnd(Givens givens, int length) const;

private:
    const Board& board_;
    RouteRules rules_;
    Reach reach_;
    Givens givens_;
    int playedCount_;
};

} // namespace caracole::tour::clues
