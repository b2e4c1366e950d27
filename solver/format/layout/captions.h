#pragma once

#include "solver/format/cells/rows.h"

namespace caracole::loose {

/// What the words around two grids say about which is the start.
class Captions {
public:
    /// Takes each line of words in turn, with the number of grids that have begun above it.
    void note(const Line& line, int gridsAbove);

    /// Whether words beside a row of the first grid make it the top of the second.
    bool beginsSecondGrid(const Line& line) const;
    /// Whether there is a line such as "Start  Goal", for two grids side by side.
    bool announcesPair() const { return hasPairAbove_ || hasPairBelow_; }
    bool hasPairAbove() const { return hasPairAbove_; }
    /// Whether there is more than an arrow below the first grid.
    bool hasWordsBelow() const { return hasWordsBelow_; }
    bool isGoalFirst() const { return isGoalFirst_; }

private:
    bool hasPairAbove_ = false;
    bool hasPairBelow_ = false;
    bool hasWordsBelow_ = false;
    bool isGoalFirst_ = false;
    bool hasStartHeading_ = false;
    bool hasGoalHeading_ = false;
    bool hasGoalBelowFirst_ = false;
};

} // namespace caracole::loose
