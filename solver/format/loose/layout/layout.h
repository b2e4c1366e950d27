#pragma once

#include "solver/format/loose/cells/rows.h"
#include "solver/format/reading.h"

#include <string>

/// The second stage of reading a loose grid: the ways to find grids among the rows.
namespace caracole::loose {

/// What keeps grids apart, the weakest sign first. `Blanks` occur within one grid too.
enum class Seam { Nothing, Blanks, Heading, Space, Arrow, WideSpace, Words };

struct Layout {
    /// A board, a start and its goal, or a series. Past the gate they are rectangles.
    std::vector<Rows> grids{};
    Seam seam = Seam::Nothing;
    std::string title{};
    int titleLine = 0;
    /// Whether numbers beside the rows were left out that do not count up from the bottom.
    bool hasOwnRanks = false;

    const Rows& start() const { return grids.front(); }
    bool hasGoal() const { return grids.size() > 1; }
    Cell at(Square square) const { return start()[square.row].cells[square.column]; }
    Place placeOf(Square square) const { return start()[square.row].placeOf(at(square)); }
};

/// All the rows as one grid, and then each way to part them. Nothing if there are only words.
std::vector<Layout> proposeLayouts(const Sheet& sheet, const Hints& hints);

} // namespace caracole::loose
