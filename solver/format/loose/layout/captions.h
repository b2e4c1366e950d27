#pragma once

#include "solver/format/loose/layout/layout.h"

/// What the words around grids say about them.
namespace caracole::loose {

/// Where a line has words such as "before" and "goal".
struct Caption {
    Caption() = default;
    explicit Caption(const Line& line);

    bool namesGrid() const { return start || goal; }
    bool namesOnlyStart() const { return start && !goal; }
    bool namesOnlyGoal() const { return goal && !start; }
    /// Whether it is there to name a grid, and is no sentence.
    bool isShort() const { return namesGrid() && words <= 4; }
    /// Two headings are worded alike, unlike a sentence that only mentions both grids.
    bool namesPair() const;

    int words = 0;
    std::optional<int> start;
    std::optional<int> goal;
    /// "Goal position" says nothing else, unlike "White to start".
    bool isBare = true;
    /// Whether it leads from one grid to the next, as "becomes" does.
    bool isLink = false;
};

/// Whether captions, or an arrow to the left, put the goal before the start.
bool isGoalFirst(const Rows& wordedRows, const Layout& layout);

/// Takes the first line of prose above the grids that is no caption.
void findTitle(const Rows& wordedRows, Layout& layout);

} // namespace caracole::loose
