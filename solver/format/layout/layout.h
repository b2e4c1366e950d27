#pragma once

#include "solver/format/cells/rows.h"
#include "solver/format/reading.h"

#include <string>

/// The second stage of reading a loose grid: finding the board, and any goal, among the rows.
namespace caracole::loose {

struct Layout {
    std::string title{};
    int titleLine = 0;
    /// Rectangles of one size, within the limits of a board. The goal is empty if there is none.
    Rows start{};
    Rows goal{};
    /// Any after the second.
    std::vector<Rows> later{};

    std::vector<const Rows*> grids() const;

    Place placeOf(Square square) const {
        return start[square.row].placeOf(start[square.row].cells[square.column]);
    }
};

/// `start` is empty if there are only words. Throws `InputError` on a grid that is malformed.
Layout findLayout(Sheet sheet, const Hints& hints, Interpretation& how);

} // namespace caracole::loose
